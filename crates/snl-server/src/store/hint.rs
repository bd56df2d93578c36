//! What servers on one PostgreSQL tell each other. A hint may be lost: events come from the tables.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::{GameNumber, StoreError, in_time};
use crate::wire::{PlayerId, Seq};

const CHANNEL: &str = "snl";
/// So many of the longest hints fit in a notification's 8,000 bytes.
const HINTS_A_NOTIFICATION: usize = 60;
/// The silence after which the listening connection is tested.
const QUIET: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hint {
    /// A game has this event.
    Moved(GameNumber, Seq),
    /// These people have a game open.
    Here(GameNumber, Vec<PlayerId>),
    /// Someone has just opened a game, and would like to know who else has.
    WhoIsHere(GameNumber),
}

impl Hint {
    pub fn game(&self) -> GameNumber {
        let (Self::Moved(game, _) | Self::Here(game, _) | Self::WhoIsHere(game)) = self;
        *game
    }
}

pub enum Heard {
    Hints(Vec<Hint>),
    /// Listening has begun anew, so any game may have moved unheard.
    Anything,
}

/// Sends `hints` when the connection's transaction commits.
pub async fn send(db: &mut AnyConnection, sender: u64, hints: &[Hint]) -> sqlx::Result<()> {
    for hints in hints.chunks(HINTS_A_NOTIFICATION) {
        let payload = serde_json::to_string(&(sender, hints)).expect("hints are plain data");
        let notify = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload);
        notify.execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn listen(url: &str, own: u64, hear: impl Fn(Heard)) {
    loop {
        if let Ok(listener) = in_time(subscribe(url)).await {
            hear(Heard::Anything);
            let cause = relay(listener, own, &hear).await.err().map(|error| error.to_string());
            tracing::warn!(cause, "lost the connection that listens to other servers");
        }
        sleep(RETRY).await;
    }
}

async fn subscribe(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    // A silent reconnection would hide that hints were lost.
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

/// Passes on other servers' hints until the connection is lost.
async fn relay(mut listener: PgListener, own: u64, hear: impl Fn(Heard)) -> Result<(), StoreError> {
    loop {
        let Ok(received) = timeout(QUIET, listener.try_recv()).await else {
            in_time(sqlx::query("SELECT 1").execute(&mut listener)).await?;
            continue;
        };
        let Some(notification) = received? else { return Ok(()) };
        match serde_json::from_str::<(u64, Vec<Hint>)>(notification.payload()) {
            Ok((sender, _)) if sender == own => {}
            Ok((_, hints)) => hear(Heard::Hints(hints)),
            // A later release's hint may be about any game.
            Err(_) => hear(Heard::Anything),
        }
    }
}
