//! A two-player game as each server's clients play it, with as little decoding as will do.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Colyseus's frames begin with one of these, in the low five bits.
const JOINED: u8 = 10;
const DATA: u8 = 13;
const STATE: u8 = 14;
const PATCH: u8 = 15;

#[derive(Clone)]
pub enum Protocol {
    /// With the set-up of its games.
    Snl(Arc<str>),
    BoardgameIo,
    Colyseus,
    Floor,
}

#[derive(Clone)]
pub struct Endpoint {
    port: u16,
    protocol: Protocol,
    agent: ureq::Agent,
}

/// A game whose players take strict turns.
pub struct Match {
    protocol: Protocol,
    id: String,
    seats: Vec<(Socket, String)>,
    moves: usize,
}

struct Socket(WebSocketStream<TcpStream>);

impl Endpoint {
    pub fn new(port: u16, protocol: Protocol) -> Self {
        let config = ureq::Agent::config_builder().proxy(None).max_idle_connections(64);
        Self { port, protocol, agent: config.max_idle_connections_per_host(64).build().into() }
    }

    /// Whether games must be opened one at a time.
    pub fn pairs_in_order(&self) -> bool {
        matches!(self.protocol, Protocol::Floor)
    }

    /// Makes a game, and opens its second player's socket at `other`.
    pub async fn open(&self, other: &Self) -> Result<Match> {
        let (mut id, mut seats) = (String::new(), Vec::new());
        match &self.protocol {
            Protocol::Snl(setup) => {
                let game = self.post("/api/games", "", setup).await?;
                let (path, mut keys) = (format!("/api/games/{}", text(&game["id"])?), Vec::new());
                for name in ["Ann", "Bo"] {
                    let wish = json!({"name": name, "nonce": format!("{name:.<32}")});
                    keys.push(text(
                        &self.post(&format!("{path}/players"), "", wish).await?["key"],
                    )?);
                }
                self.post(&format!("{path}/start"), &text(&game["host_key"])?, "{}").await?;
                for (server, key) in [self, other].into_iter().zip(keys) {
                    seats.push((server.connect(&format!("{path}/events?after=3")).await?, key));
                }
            }
            Protocol::Floor => {
                for _ in 0..2 {
                    seats.push((self.connect("/").await?, "k".repeat(48)));
                }
            }
            Protocol::BoardgameIo => {
                id = text(
                    &self.post("/games/sl/create", "", json!({"numPlayers": 2})).await?["matchID"],
                )?;
                for seat in ["0", "1"] {
                    let wish = json!({"playerID": seat, "playerName": seat});
                    let joined = self.post(&format!("/games/sl/{id}/join"), "", wish).await?;
                    let key = text(&joined["playerCredentials"])?;
                    let mut socket = self.connect("/socket.io/?EIO=4&transport=websocket").await?;
                    socket.until(|frame| frame.starts_with(b"0")).await?;
                    socket.0.send("40/sl,".into()).await?;
                    socket.until(|frame| frame.starts_with(b"40/sl,")).await?;
                    socket
                        .0
                        .send(format!("42/sl,{}", json!(["sync", id, seat, key, 2])).into())
                        .await?;
                    socket.until(|frame| frame.starts_with(br#"42/sl,["sync""#)).await?;
                    seats.push((socket, key));
                }
            }
            Protocol::Colyseus => {
                for _ in 0..2 {
                    let way =
                        if id.is_empty() { "create/sl".into() } else { format!("joinById/{id}") };
                    let seat = self.post(&format!("/matchmake/{way}"), "", "{}").await?;
                    id = text(&seat["roomId"])?;
                    let (process, session) = (text(&seat["processId"])?, text(&seat["sessionId"])?);
                    let mut socket =
                        self.connect(&format!("/{process}/{id}?sessionId={session}")).await?;
                    socket.until(|frame| frame[0] & 31 == JOINED).await?;
                    socket.0.send(vec![JOINED].into()).await?;
                    socket.until(|frame| frame[0] & 31 == STATE).await?;
                    seats.push((socket, String::new()));
                }
            }
        }
        Ok(Match { protocol: self.protocol.clone(), id, seats, moves: 0 })
    }

    /// The status of the reply to a post, which is read to its end.
    pub async fn status_of(&self, path: &str, body: Value) -> Result<u16> {
        let request = self.agent.post(format!("http://127.0.0.1:{}{path}", self.port));
        let request = request.config().http_status_as_error(false).build();
        let send = move || {
            let mut reply = request.send(body.to_string())?;
            reply.body_mut().read_to_vec()?;
            Ok(reply.status().as_u16())
        };
        tokio::task::spawn_blocking(send).await?
    }

    pub async fn post(&self, path: &str, key: &str, body: impl ToString) -> Result<Value> {
        let mut request = self.agent.post(format!("http://127.0.0.1:{}{path}", self.port));
        if !key.is_empty() {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let (request, body) = (request.content_type("application/json"), body.to_string());
        tokio::task::spawn_blocking(|| Ok(request.send(body)?.body_mut().read_json()?)).await?
    }

    async fn connect(&self, path: &str) -> Result<Socket> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://127.0.0.1:{}{path}", self.port);
        let config = WebSocketConfig::default().read_buffer_size(1024);
        Ok(Socket(client_async_with_config(url, stream, Some(config)).await?.0))
    }
}

impl Match {
    /// Rolls, and waits until both players have the move. False if it ended the game.
    pub async fn roll(&mut self) -> Result<bool> {
        let (moves, id, seat) = (self.moves, &self.id, self.moves % 2);
        let (socket, key) = &mut self.seats[seat];
        let (message, answer): (Message, _) = match self.protocol {
            Protocol::Snl(_) => (
                format!(r#"{{"type":"roll","seq":{},"key":"{key}"}}"#, moves + 3).into(),
                format!(r#"{{"seq":{},"type":"roll""#, moves + 4),
            ),
            Protocol::BoardgameIo => {
                let payload = json!({"type": "roll", "args": [], "playerID": seat.to_string(), "credentials": key});
                let action = json!({"type": "MAKE_MOVE", "payload": payload});
                let update = json!(["update", action, moves, id, seat.to_string()]);
                (format!("42/sl,{update}").into(), r#"42/sl,["update""#.into())
            }
            Protocol::Floor => {
                (format!(r#"{{"type":"roll","seq":{moves},"key":"{key}"}}"#).into(), String::new())
            }
            Protocol::Colyseus => ([&[DATA], &b"\xa4roll"[..]].concat().into(), String::new()),
        };
        socket.0.send(message).await?;
        self.moves += 1;

        let mut goes_on = true;
        for (socket, _) in &mut self.seats {
            let frame = socket.until(|frame| match self.protocol {
                Protocol::Snl(_) | Protocol::Floor => true,
                Protocol::BoardgameIo => frame.starts_with(answer.as_bytes()),
                Protocol::Colyseus => frame[0] & 31 == PATCH,
            });
            let frame = frame.await?;
            ensure!(frame.starts_with(answer.as_bytes()), "not the move: {frame:?}");
            goes_on = !str::from_utf8(&frame).is_ok_and(|text| text.contains(r#""finished""#));
        }
        Ok(goes_on)
    }

    /// Answers pings until a socket fails.
    pub async fn idle(&mut self) -> Result<()> {
        let [(one, _), (other, _)] = &mut self.seats[..] else { unreachable!("two seats") };
        tokio::try_join!(one.until(|_| false), other.until(|_| false)).map(drop)
    }
}

impl Socket {
    async fn until(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Result<tungstenite::Bytes> {
        loop {
            let message = self.0.next().await.context("the server closed a socket")??;
            if message.is_text() || message.is_binary() {
                match message.into_data() {
                    // The ping and pong of socket.io.
                    frame if frame == "2" => self.0.send("3".into()).await?,
                    frame if wanted(&frame) => return Ok(frame),
                    _ => {}
                }
            }
        }
    }
}

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("a reply lacks a key")?.into())
}
