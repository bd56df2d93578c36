//! Every kind of HTTP request, one at a time, against a real server on loopback.

use std::net::TcpListener;
use std::process::Child;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use snl_core::Draft;

use crate::boards;
use crate::measure::{row, snl, time};

pub struct Server {
    child: Child,
    url: String,
    agent: ureq::Agent,
    /// Each request's name, and how long its first use took.
    timings: std::cell::RefCell<Vec<(String, f64)>>,
    _folder: tempfile::TempDir,
}

impl Server {
    pub fn start() -> Result<Self> {
        let (folder, address) =
            (tempfile::tempdir()?, TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string());
        let args = ["serve", "--no-rate-limit", "--database", "games.db", "--bind", &address];
        let child = snl().args(args).current_dir(&folder).spawn()?;
        let agent = ureq::Agent::config_builder().proxy(None).build().into();
        let server = Self {
            child,
            url: format!("http://{address}"),
            agent,
            timings: Default::default(),
            _folder: folder,
        };
        let ready = |_| {
            std::thread::sleep(Duration::from_millis(20));
            server.agent.get(format!("{}/healthz", server.url)).call().is_ok()
        };
        (0..500).any(ready).then_some(()).context("the server did not start")?;
        Ok(server)
    }

    /// `request` is a method and a path, in which `ID` stands for `game`.
    fn send(&self, request: &str, game: &Value, key: &Value, body: Value) -> Result<String> {
        let (method, path) = request.split_once(' ').context("no method")?;
        let url = self.url.clone() + &path.replace("ID", game.as_str().unwrap_or_default());
        let (body, start) = (body.to_string(), Instant::now());
        let reply = match method {
            "GET" => self.agent.get(url).call(),
            _ => self
                .agent
                .post(url)
                .header("Authorization", format!("Bearer {}", key.as_str().unwrap_or_default()))
                .send(body),
        };
        let text = reply
            .context(request.to_owned())?
            .into_body()
            .into_with_config()
            .limit(u64::MAX)
            .read_to_string()?;
        let mut timings = self.timings.borrow_mut();
        if timings.iter().all(|(name, _)| name != request) {
            timings.push((request.into(), start.elapsed().as_secs_f64()));
        }
        Ok(text)
    }

    fn post(&self, path: &str, game: &Value, key: &Value, body: Value) -> Result<Value> {
        Ok(serde_json::from_str(&self.send(&format!("POST {path}"), game, key, body)?)?)
    }

    /// Plays a lone player's whole game with every kind of request, and returns its record.
    pub fn finished_record(&self, draft: &Draft) -> Result<String> {
        let none = &Value::Null;
        let made = self.post("/api/games", none, none, json!(draft))?;
        let (game, host) = (&made["id"], &made["host_key"]);
        let key = &self.post("/api/games/ID/players", game, none, json!({"name": "Ann"}))?["key"];
        let seated = self.post("/api/games/ID/computers", game, host, json!({}))?;
        self.post(
            "/api/games/ID/remove",
            game,
            host,
            json!({"player": seated["players"][1]["id"]}),
        )?;
        let act = |action: &str, state: &Value| {
            self.post(&format!("/api/games/ID/{action}"), game, key, json!({"seq": state["seq"]}))
        };
        let mut state =
            act("undo", &act("roll", &self.post("/api/games/ID/start", game, host, json!({}))?)?)?;
        for part in ["", "/setup", "/picture", "/chances", "/share", "/qr.svg"] {
            self.send(&format!("GET /api/games/ID{part}"), game, none, json!({}))?;
        }
        while state["status"] == "in_progress" {
            state = act("roll", &state)?;
        }
        self.post("/api/games/ID/rematch", game, key, json!({}))?;
        self.send("GET /api/games/ID/record", game, none, json!({}))
    }

    fn ask_everything(&self, draft: &Draft) -> Result<()> {
        let none = &Value::Null;
        self.post("/api/read?name=b.json", none, none, json!(draft))?;
        self.finished_record(draft)?;
        self.post("/api/preview?players=2", none, none, json!(draft))?;
        self.post(
            "/api/design",
            none,
            none,
            json!({"minutes": (draft.cells / 10).min(100), "seed": 1}),
        )?;
        for request in ["GET /", "GET /api/boards", "GET /healthz", "GET /metrics"] {
            self.send(request, none, none, json!({}))?;
        }
        Ok(())
    }

    fn peak_kib(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.context("the server has died")?.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Each figure is the best of five first uses, each on a fresh server, so no cache helps.
pub fn run() -> Result<()> {
    let (mut columns, mut memory) = (Vec::<Vec<(String, f64)>>::new(), Vec::new());
    for cells in boards::SIZES {
        let (mut column, mut peak) = (Vec::new(), 0);
        for _ in 0..5 {
            let server = Server::start()?;
            server.ask_everything(&boards::of_size(cells))?;
            peak = peak.max(server.peak_kib()?);
            let mut timings = server.timings.take();
            timings.iter_mut().zip(column).for_each(|(new, (_, best))| new.1 = new.1.min(best));
            column = timings;
        }
        columns.push(column);
        memory.push(format!("{} MiB", peak.div_ceil(1024)));
    }
    boards::size_header("Request");
    for (at, (name, _)) in columns[0].iter().enumerate() {
        row(&format!("`{name}`"), columns.iter().map(|column| time(column[at].1)));
    }
    row("The server's peak memory", memory);
    Ok(())
}
