//! One WebSocket: the events that it missed, then live ones, and the few things that it may say.

use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use serde::Deserialize;
use tokio::time::{sleep, timeout};

use super::extract::{Asked, InPath, parse};
use super::{App, Connection, Reply, Shared};
use crate::gate::{Address, Allowance, Pass};
use crate::hall::History;
use crate::limits::{CLIENT_WAIT, MESSAGE_BYTES, PING_EVERY, SOCKETS_PER_GAME};
use crate::outbox::{Farewell, Outbox, encode};
use crate::room::Room;
use crate::store::Hint;
use crate::wire::{ClientMessage, Code, Notice, Seq};
use snl_room::Digest;
use snl_room::{Action, Command};

/// Holds a roll message. The buffer grows for a longer one.
const READ_BUFFER: usize = 256;

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    after: Seq,
}

struct Client {
    app: Arc<App>,
    room: Arc<Room>,
    outbox: Arc<Outbox>,
    address: Address,
    _counted: (Connection, Pass),
}

/// The stored events that a client lacks. Later ones are in its outbox.
struct Missed {
    history: History,
    after: Seq,
    last: Seq,
}

/// Why a socket ends: the server's reason, or none if the client went.
type End = Option<Farewell>;

pub async fn open(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Extension(connection): Extension<Connection>,
    InPath { room, .. }: InPath,
    Asked(Since { after }): Asked<Since>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let upgrade = upgrade.map_err(|_| Code::BadRequest.because("open this as a WebSocket"))?;
    let pass = app.gate.sockets.admit(address).ok_or_else(|| {
        Code::RateLimited.because("too many open games from your address; close some")
    })?;
    let (outbox, last, charter) = {
        let mut live = app.hall.visit(&room).await?;
        Code::Busy.unless(live.watchers() < SOCKETS_PER_GAME, "too many are watching this game")?;
        let (last, ahead) = (live.table.seq(), "the game has no such event; start from its state");
        Code::Stale.unless(after <= last, ahead).map_err(|it| live.table.with_state(it))?;
        (live.watch(), last, live.table.config().clone())
    };
    let mut missed = None;
    if after < last {
        let history = History::new(&app.hall, room.number, charter);
        missed = Some(Box::new(Missed { history, after, last }));
    }
    let client = Client { app, room, outbox, address, _counted: (connection, pass) };
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    // A task of its own frees all that the upgrade held.
    Ok(upgrade.on_upgrade(async |socket| drop(tokio::spawn(client.serve(socket.into(), missed)))))
}

impl Client {
    async fn serve(self, mut socket: Box<WebSocket>, missed: Option<Box<Missed>>) {
        let Err(end) = self.converse(&mut socket, missed).await;
        if let Some(farewell) = end {
            let (code, reason) = match farewell {
                Farewell::TooSlow => (close_code::POLICY, "too slow; connect again"),
                Farewell::Stopping => (close_code::AWAY, "the server is stopping; connect again"),
                Farewell::StoreFailed => (close_code::AGAIN, "the database failed; connect again"),
            };
            self.app.hall.metrics.slow_sockets.inc_by((farewell == Farewell::TooSlow).into());
            let frame = CloseFrame { code, reason: reason.into() };
            let _ = send(&mut socket, Message::Close(Some(frame))).await;
        }
        drop((socket, self.outbox));
        let mut live = self.room.live.lock().await;
        live.used = Instant::now();
        live.review_presence();
    }

    async fn converse(
        &self,
        socket: &mut WebSocket,
        missed: Option<Box<Missed>>,
    ) -> Result<std::convert::Infallible, End> {
        if let Some(missed) = missed {
            Box::pin(missed.send(socket)).await?;
        }
        let (mut ping_due, mut answered) = (pin!(sleep(PING_EVERY)), true);
        loop {
            let message = tokio::select! {
                biased;
                waiting = self.outbox.next() => Message::Text(waiting?),
                received = socket.recv() => {
                    answered = true;
                    match received.and_then(Result::ok).ok_or(None)? {
                        Message::Text(text) => self.hear(text.as_bytes()).await,
                        Message::Binary(bytes) => self.hear(&bytes).await,
                        // The library answers these, but they are not free.
                        Message::Ping(_) | Message::Pong(_) => self.spend().map_err(|_| None)?,
                        Message::Close(_) => {}
                    }
                    continue;
                }
                () = &mut ping_due => {
                    if !std::mem::take(&mut answered) {
                        return Err(Some(Farewell::TooSlow));
                    }
                    ping_due.set(sleep(PING_EVERY));
                    Message::Ping(Default::default())
                }
            };
            send(socket, message).await?;
        }
    }

    fn spend(&self) -> Reply<()> {
        Ok(self.app.gate.spend(self.address, Allowance::Requests)?)
    }

    async fn hear(&self, message: &[u8]) {
        // Boxed, so that an idle socket's task does not hold room for a command.
        if let Err(super::Refused(refusal)) = Box::pin(self.obey(message)).await {
            self.app.hall.metrics.refused(refusal.error);
            self.outbox.push(encode(&Notice::Error(refusal)));
        }
    }

    async fn obey(&self, message: &[u8]) -> Reply<()> {
        self.spend()?;
        let Self { app, room, outbox, .. } = self;
        match parse(message)? {
            ClientMessage::Roll { seq, key } => {
                let command = Command::By(Digest::of(key), Action::Roll(seq));
                app.hall.act(room, &command, |_, _| ()).await?;
            }
            ClientMessage::Hello { keys, .. } => {
                let mut live = app.hall.visit(room).await?;
                live.greet(outbox, &keys);
                app.hall.announce(room, &mut live);
                app.hall.store.hint(Hint::WhoIsHere(room.number));
            }
            ClientMessage::Ping => outbox.push(encode(&Notice::Pong)),
        }
        Ok(())
    }
}

impl Missed {
    async fn send(mut self: Box<Self>, socket: &mut WebSocket) -> Result<(), End> {
        while self.history.table.seq() < self.last {
            let outcome = self.history.advance().await.ok().flatten();
            let outcome = outcome.ok_or(Farewell::StoreFailed)?;
            if self.history.table.seq() > self.after {
                let event = encode(&self.history.table.event(&outcome));
                send(socket, Message::Text(event)).await?;
            }
        }
        Ok(())
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(CLIENT_WAIT, socket.send(message)).await.or(Err(Farewell::TooSlow))?.or(Err(None))
}
