//! One WebSocket: the events that it missed, then live ones, and the few things that it may say.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use snl_room::wire::{ClientMessage, Code, Notice, Seq};
use snl_room::{Keys, Request, Room};
use snl_words::message;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::extract::{Client, InPath};
use super::{App, Caller, Connection, Shared};
use crate::failure::{Failure, Result};
use crate::games::{History, OpenGame};
use crate::limiter::{Allowance, Permit};
use crate::limits::{CLIENT_WAIT, MESSAGE_BYTES, PING_EVERY, SOCKETS_PER_GAME};
use crate::outbox::{Farewell, Outbox, encode};
use crate::store::Hint;

/// Holds a roll message. The buffer grows for a longer one.
const READ_BUFFER: usize = 256;
/// Messages that are ready together are sent together, up to so many bytes.
const WRITE_BUFFER: usize = 2048;
/// For a client to answer the server's close.
const CLOSE_WAIT: Duration = Duration::from_secs(1);

type Socket = WebSocketStream<TcpStream>;

/// Why a socket ends: the server's reason, or none if the client went.
type End = Option<Farewell>;

#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    after: Seq,
}

struct Watcher {
    app: Arc<App>,
    game: Arc<OpenGame>,
    outbox: Arc<Outbox>,
    client: Client,
    _counted: (Connection, Permit),
}

/// The stored events that a client lacks. Later ones are in its outbox.
struct Missed {
    history: History,
    /// The game, played again from its start.
    room: Room,
    after: Seq,
    last: Seq,
}

pub async fn open(
    State(app): Shared,
    Extension(client): Caller,
    Extension(connection): Extension<Connection>,
    InPath { game, .. }: InPath,
    mut request: axum::extract::Request,
) -> Result<Response> {
    let Query(Since { after }) =
        Query::try_from_uri(request.uri()).map_err(|it| Failure::mistake(Code::BadRequest, it))?;
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|_| Failure::mistake(Code::BadRequest, "open this as a WebSocket"))?;
    let permit = app.games.limiter.sockets.admit(client.address);
    let permit =
        permit.ok_or(Failure::Server(Code::RateLimited, message!("server-too-many-sockets")))?;

    let mut live = app.games.visit(client.address, &game).await?;
    let last = live.room.seq();
    if live.watchers() >= SOCKETS_PER_GAME {
        return Err(Failure::Server(Code::Busy, message!("server-too-many-watchers")));
    } else if after > last {
        let ahead = Code::Stale.because("the game has no such event; start from its state");
        return Err(live.room.with_state(ahead).into());
    }
    let missed = (after < last).then(|| {
        let (history, room) =
            (History::new(&app.games, game.number), Room::new(live.room.config().clone()));
        Box::new(Missed { history, room, after, last })
    });
    let outbox = live.watch(client.language);
    drop(live);

    let watcher = Watcher { app, game, outbox, client, _counted: (connection, permit) };
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let Ok(upgraded) = upgrade.await else { return };
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().expect("the listener serves TCP");
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(WRITE_BUFFER)
            .max_message_size(Some(MESSAGE_BYTES))
            .max_frame_size(Some(MESSAGE_BYTES));
        let (stream, early) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let socket = Socket::from_partially_read(stream, early, Role::Server, Some(config)).await;
        // A task of its own frees all that the upgrade held.
        tokio::spawn(watcher.serve(socket.into(), missed));
    });
    Ok(response)
}

impl Watcher {
    async fn serve(self, mut socket: Box<Socket>, missed: Option<Box<Missed>>) {
        let Err(end) = self.converse(&mut socket, missed).await;
        drop(self.outbox);
        {
            let mut live = self.game.live.lock().await;
            live.note_visit(self.client.address);
            live.review();
        }
        if let Some(farewell) = end {
            self.app.metrics.slow_sockets.inc_by((farewell == Farewell::TooSlow).into());
            let _ = Box::pin(timeout(CLOSE_WAIT, close(&mut socket, farewell))).await;
        }
    }

    async fn converse(
        &self,
        socket: &mut Socket,
        missed: Option<Box<Missed>>,
    ) -> std::result::Result<Infallible, End> {
        if let Some(missed) = missed {
            Box::pin(missed.send(socket, self.client)).await?;
        }
        let (mut ping_due, mut answered) = (pin!(sleep(PING_EVERY)), true);
        loop {
            let message = tokio::select! {
                biased;
                waiting = self.outbox.next() => Message::Text(waiting?),
                received = socket.next() => {
                    answered = true;
                    match received.ok_or(None)? {
                        Ok(Message::Text(text)) => self.hear(text.as_bytes()).await,
                        Ok(Message::Binary(bytes)) => self.hear(&bytes).await,
                        // The library answers pings, but they are not free.
                        Ok(_) => self.spend().map_err(|_| None)?,
                        Err(Error::Capacity(_)) => return Err(Some(Farewell::TooLarge)),
                        Err(_) => return Err(None),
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
            send(socket, message, self.outbox.is_empty()).await?;
        }
    }

    fn spend(&self) -> Result<()> {
        self.app.games.limiter.spend(self.client.address, Allowance::Requests)
    }

    async fn hear(&self, message: &[u8]) {
        // Boxed, so that an idle socket's task does not hold room for a request.
        if let Err(failure) = Box::pin(self.obey(message)).await {
            self.app.metrics.refused(failure.code());
            self.outbox.push(encode(&Notice::Error(failure.refusal(self.client.language))));
        }
    }

    async fn obey(&self, message: &[u8]) -> Result<()> {
        self.spend()?;
        let (Self { game, outbox, client, .. }, games) = (self, &self.app.games);
        let message = serde_json::from_slice(message).map_err(|error| {
            Failure::mistake(Code::BadRequest, format_args!("that JSON will not do: {error}"))
        });
        match message? {
            ClientMessage::Roll { seq, key } => {
                let request = Request::roll(seq, &key, client.language);
                let decide = |room: &mut Room, now| Ok(room.decide(&request, now)?);
                drop(games.change(Some(client.address), game, decide).await?);
            }
            ClientMessage::Hello { keys, offers } => {
                let mut live = games.visit(client.address, game).await?;
                if live.greet(outbox, Keys::of(&keys), offers).contains(&Room::HOST) {
                    games.store.hint(Hint::HostIsActive(game.number));
                }
                games.announce(game, &mut live);
                games.store.hint(Hint::WhoIsHere(game.number));
            }
            ClientMessage::Ping => outbox.push(encode(&Notice::Pong)),
        }
        Ok(())
    }
}

impl Missed {
    async fn send(
        mut self: Box<Self>,
        socket: &mut Socket,
        client: Client,
    ) -> std::result::Result<(), End> {
        for seq in 1..=self.last {
            let entry = self.history.next().await.ok().flatten();
            let applied = entry.and_then(|entry| self.room.apply(entry, Duration::ZERO).ok());
            let applied = applied.ok_or(Farewell::StoreFailed)?;
            if seq > self.after {
                let event = encode(&self.room.event(&applied, client.language));
                send(socket, Message::Text(event), seq == self.last).await?;
            }
        }
        Ok(())
    }
}

/// Unless it `is_last` for now, the message may wait for the next.
async fn send(
    socket: &mut Socket,
    message: Message,
    is_last: bool,
) -> std::result::Result<(), End> {
    let sent =
        async { if is_last { socket.send(message).await } else { socket.feed(message).await } };
    timeout(CLIENT_WAIT, sent).await.or(Err(Farewell::TooSlow))?.or(Err(None))
}

async fn close(socket: &mut Socket, farewell: Farewell) -> std::result::Result<(), Error> {
    let (code, reason) = match farewell {
        Farewell::TooSlow => (CloseCode::Policy, "too slow; connect again"),
        Farewell::TooLarge => (CloseCode::Size, "that message is too large"),
        Farewell::Stopping => (CloseCode::Away, "the server is stopping; connect again"),
        Farewell::StoreFailed => (CloseCode::Again, "the database failed; connect again"),
    };
    socket.close(Some(CloseFrame { code, reason: reason.into() })).await?;
    // Closing with bytes unread would reset the connection, and the client might lose the reason.
    socket.get_mut().shutdown().await?;
    tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await?;
    Ok(())
}
