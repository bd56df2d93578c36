//! A script's view of the server: plain JSON, with none of the server's own types.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};
use ureq::http::HeaderMap;

use crate::server::Server;

pub const DEADLINE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Reply {
    #[track_caller]
    pub fn is(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn refuses(self, status: u16, code: &str) -> Value {
        let json = self.is(status);
        assert_eq!(json["error"], code, "{json}");
        assert!(json["message"].is_string());
        assert_eq!(json["state"].is_object(), status == 409);
        json
    }
}

#[derive(Clone)]
pub struct Client {
    url: String,
    agent: ureq::Agent,
}

impl Client {
    pub fn of(server: &Server) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Self {
            url: server.url.clone(),
            agent: config.timeout_global(Some(DEADLINE)).build().into(),
        }
    }

    /// A POST if there is a body. `None` if the server is gone.
    pub fn send(&self, path: &str, headers: &[(&str, &str)], body: Option<&[u8]>) -> Option<Reply> {
        let request = ureq::http::Request::builder().uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().ok()?).into_owned();
        let json = serde_json::from_str(&text).unwrap_or_default();
        Some(Reply { status: head.status.as_u16(), headers: head.headers, text, json })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(path, &[], None).unwrap()
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send(path, &[], Some(body.to_string().as_bytes())).unwrap()
    }

    pub fn metric(&self, name: &str) -> u64 {
        let text = self.get("/metrics").text;
        text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }
}

#[derive(Clone)]
pub struct Game {
    pub client: Client,
    pub id: String,
    pub host: String,
    pub keys: Vec<String>,
}

impl Game {
    pub fn lobby(server: &Server, setup: Value, names: &[&str]) -> Self {
        let client = Client::of(server);
        let made = client.post("/api/games", setup).is(201);
        let (id, host) = (text(&made["id"]), text(&made["host_key"]));
        let mut game = Self { client, id, host, keys: Vec::new() };
        for (seat, name) in names.iter().enumerate() {
            let joined = game.join(json!({"name": name, "nonce": format!("from {name}")})).is(201);
            assert_eq!(joined["seat"], seat);
            game.keys.push(text(&joined["key"]));
        }
        game
    }

    /// Ann and Bo, at `seq` 3.
    pub fn started(server: &Server, setup: Value) -> Self {
        let game = Self::lobby(server, setup, &["Ann", "Bo"]);
        game.by_host("start", json!({})).is(200);
        game
    }

    /// Ann and Bo on a board too long to finish.
    pub fn endless(server: &Server) -> Self {
        Self::started(server, json!({"cells": 10_000, "dice": "1d2"}))
    }

    /// The same game through another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { client: Client::of(server), ..self.clone() }
    }

    pub fn path(&self, end: &str) -> String {
        format!("/api/games/{}{end}", self.id)
    }

    pub fn get(&self, end: &str) -> Reply {
        self.client.get(&self.path(end))
    }

    pub fn state(&self) -> Value {
        self.get("").is(200)
    }

    /// The players' ids, by seat.
    pub fn ids(&self) -> Vec<Value> {
        self.state()["players"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
    }

    pub fn join(&self, body: Value) -> Reply {
        self.client.post(&self.path("/players"), body)
    }

    pub fn try_act(&self, action: &str, key: &str, body: Value) -> Option<Reply> {
        let (path, bearer) = (self.path(&format!("/{action}")), format!("Bearer {key}"));
        self.client.send(&path, &[("authorization", &bearer)], Some(body.to_string().as_bytes()))
    }

    pub fn by(&self, seat: usize, action: &str, body: Value) -> Reply {
        self.try_act(action, &self.keys[seat], body).unwrap()
    }

    pub fn by_host(&self, action: &str, body: Value) -> Reply {
        self.try_act(action, &self.host, body).unwrap()
    }

    /// Rolls for whoever is next in `state`.
    pub fn try_roll(&self, state: &Value) -> Option<Reply> {
        let key = &self.keys[number(&state["next"]) as usize];
        self.try_act("roll", key, json!({"seq": state["seq"]}))
    }

    pub fn roll(&self) -> Value {
        self.try_roll(&self.state()).unwrap().is(200)
    }

    pub fn finish(&self) -> Value {
        eventually(|| Some(self.roll()).filter(|state| state["status"] == "finished"))
    }

    pub fn try_watch(&self, after: u64) -> Result<Socket, u16> {
        let address = self.client.url.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        let url = format!("ws://{address}{}", self.path(&format!("/events?after={after}")));
        match tungstenite::client(url, stream) {
            Ok((socket, _)) => Ok(Socket { socket, seq: after }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn watch(&self, after: u64) -> Socket {
        self.try_watch(after).unwrap()
    }
}

/// It fails the test at any gap, repeat or change of order.
pub struct Socket {
    pub socket: WebSocket<TcpStream>,
    pub seq: u64,
}

impl Socket {
    pub fn say(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// `None` once it is closed.
    pub fn try_next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                serde_json::from_str::<snl_room::wire::Message>(&text).unwrap();
                let message: Value = serde_json::from_str(&text).unwrap();
                if let Some(seq) = message["seq"].as_u64() {
                    self.seq += 1;
                    assert_eq!(seq, self.seq, "{message}");
                }
                return Some(message);
            }
        }
    }

    pub fn next(&mut self) -> Value {
        self.try_next().expect("the socket is open and has a message")
    }

    pub fn until(&mut self, wanted: impl FnMut(&Value) -> bool) -> Value {
        let began = Instant::now();
        let in_time = || (began.elapsed() < DEADLINE).then(|| self.next());
        std::iter::from_fn(in_time).find(wanted).expect("the message comes")
    }

    pub fn up_to(&mut self, seq: &Value) -> Vec<Value> {
        std::iter::from_fn(|| (self.seq < number(seq)).then(|| self.next())).collect()
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < DEADLINE, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Runs `job` on `count` threads that start together.
pub fn at_once<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (barrier, job) = (&std::sync::Barrier::new(count), &job);
    std::thread::scope(|scope| {
        let spawn = |index| scope.spawn(move || (barrier.wait(), job(index)).1);
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
