//! What servers on one PostgreSQL tell each other. A hint may be lost: events come from the tables.

use std::future::poll_fn;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use tokio_postgres::AsyncMessage;

use super::connection::{Connection, Value};
use super::postgres::{PostgresAddress, in_time};
use super::{GameNumber, StoreError};
use snl_room::wire::{PlayerId, Seq};

/// So many of the longest hints fit in a notification's 8,000 bytes.
const HINTS_A_NOTIFICATION: usize = 32;
/// How often the listening connection is tested.
const TEST_EVERY: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hint {
    /// A game has this event.
    Moved(GameNumber, Seq),
    /// These people have a game open.
    Here(GameNumber, Vec<PlayerId>),
    /// Someone has just opened a game, and would like to know who else has.
    WhoIsHere(GameNumber),
    /// The host has just shown that they are not idle.
    HostIsActive(GameNumber),
}

impl Hint {
    pub fn game(&self) -> GameNumber {
        let (Self::Moved(game, _)
        | Self::Here(game, _)
        | Self::WhoIsHere(game)
        | Self::HostIsActive(game)) = self;
        *game
    }
}

pub enum Heard {
    Hints(Vec<Hint>),
    /// Listening has begun anew, so any game may have moved unheard.
    Anything,
}

/// Sends `hints` when the connection's transaction commits.
pub fn send(db: &mut Connection, sender: u64, hints: &[Hint]) -> Result<(), StoreError> {
    let payload = |hints| serde_json::to_string(&(sender, hints)).expect("hints are plain data");
    let payloads: Vec<_> = hints.chunks(HINTS_A_NOTIFICATION).map(payload).collect();
    let notify =
        "SELECT count(pg_notify('snl', line)) FROM unnest(string_to_array($1, E'\\n')) line";
    db.execute(notify, &[Value::Text(&payloads.join("\n"))]).map(drop)
}

/// Passes on the hints of servers other than `own`, for ever.
pub async fn listen(address: &PostgresAddress, own: u64, hear: impl Fn(Heard)) {
    loop {
        if let Ok((client, mut connection)) = in_time(address.connect()).await {
            let keep_listening = async {
                in_time(client.batch_execute("LISTEN snl")).await?;
                hear(Heard::Anything);
                loop {
                    sleep(TEST_EVERY).await;
                    in_time(client.batch_execute("SELECT 1")).await?;
                }
            };
            let relay = async {
                while let Some(message) = poll_fn(|context| connection.poll_message(context)).await
                {
                    let AsyncMessage::Notification(notification) = message? else { continue };
                    match serde_json::from_str::<(u64, Vec<Hint>)>(notification.payload()) {
                        Ok((sender, _)) if sender == own => {}
                        Ok((_, hints)) => hear(Heard::Hints(hints)),
                        // A later release's hint may be about any game.
                        Err(_) => hear(Heard::Anything),
                    }
                }
                Ok(())
            };
            let ended: Result<(), StoreError> = tokio::select! {
                ended = keep_listening => ended,
                ended = relay => ended,
            };
            let cause = ended.err().map(|error| error.0);
            tracing::warn!(cause, "lost the connection that listens to other servers");
        }
        sleep(RETRY).await;
    }
}
