//! Nothing that was acknowledged is lost, whatever happens to the server or its disk.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, DEADLINE, Game, eventually, number};
use crate::server::{Database, SNL, Server};

crate::on_each_database!(
    a_hundred_kills_lose_no_acknowledged_roll,
    a_version_1_database_opens,
    a_version_2_database_opens
);

/// A game, and the faces of every roll that anyone has heard of, by `seq`.
pub struct Witness {
    pub game: Game,
    pub heard: BTreeMap<u64, Value>,
}

impl Witness {
    pub fn of(game: Game) -> Self {
        Self { game, heard: BTreeMap::new() }
    }

    /// Rolls until the server is gone or fails, calling `rolled` each time.
    pub fn play(&mut self, mut state: Value, rolled: impl Fn()) {
        while let Some(reply) = self.game.try_roll(&state).filter(|reply| reply.status != 503) {
            state = reply.is(200);
            self.heard.insert(number(&state["seq"]), state["roll"]["dice"].clone());
            rolled();
        }
    }

    pub fn last_heard(&self) -> u64 {
        self.heard.keys().next_back().copied().unwrap_or(3)
    }

    pub fn finds_every_roll(&self) {
        let events = self.game.watch(0).up_to(&self.game.state()["seq"]);
        assert!(self.heard.iter().all(|(&seq, dice)| events[seq as usize - 1]["dice"] == *dice));
    }
}

fn a_hundred_kills_lose_no_acknowledged_roll(database: &Database) {
    let start = || Server::start(database, "--no-rate-limit");
    let mut server = start();
    let mut witnesses: Vec<_> = (0..4).map(|_| Witness::of(Game::endless(&server))).collect();
    for kill in 0..100 {
        let (rolled, rolls) = mpsc::channel();
        let mut socket = witnesses[0].game.watch(witnesses[0].last_heard());
        std::thread::scope(|scope| {
            for witness in &mut witnesses {
                let (state, rolled) = (witness.game.state(), rolled.clone());
                assert!(number(&state["seq"]) >= witness.last_heard(), "lost at kill {kill}");
                scope.spawn(move || witness.play(state, || rolled.send(()).unwrap()));
            }
            // Play has gone on, so the players do not wait for each other.
            rolls.recv_timeout(DEADLINE).unwrap();
            std::thread::sleep(Duration::from_micros(kill * 7919 % 20_000));
            server.kill();
        });
        while let Some(event) = socket.try_next() {
            let known = witnesses[0].heard.entry(socket.seq).or_insert(event["dice"].clone());
            assert_eq!(*known, event["dice"]);
        }
        server = start();
        witnesses.iter_mut().for_each(|witness| witness.game = witness.game.at(&server));
    }
    witnesses.iter().for_each(Witness::finds_every_roll);
}

#[test]
fn a_write_to_a_full_disk_changes_nothing_and_says_so() {
    let (database, mut small_disk) = (Database::sqlite(), Command::new("sh"));
    small_disk.args(["-c", "trap '' XFSZ; ulimit -f 600; exec \"$@\"", "sh", SNL]);
    let server = Server::start_by(small_disk, &database, "");
    let game = Game::endless(&server);
    let (mut socket, mut state) = (game.watch(3), game.state());
    let failed = eventually(|| {
        let reply = game.try_roll(&state).unwrap();
        if reply.status != 200 {
            return Some(reply);
        }
        state = reply.json;
        None
    });
    failed.refuses(503, "store_failed");
    game.client.get("/healthz").refuses(503, "store_failed");
    state.as_object_mut().unwrap().remove("roll");
    assert_eq!(game.state(), state);

    drop(server);
    while socket.try_next().is_some() {}
    assert!(socket.seq <= number(&state["seq"]));
    let server = Server::start(&database, "");
    assert_eq!(game.at(&server).state(), state);
    game.at(&server).roll();
}

#[test]
fn computers_play_on_after_a_restart() {
    let (server, database) = crate::alone("--computer-delay 1000");
    let game = Game::lobby(&server, json!({"cells": 20}), &[]);
    game.by_host("computers", json!({})).is(200);
    game.by_host("start", json!({})).is(200);
    drop(server);
    let server = Server::start(&database, "--computer-delay 0");
    game.at(&server).watch(2).until(|event| event["status"] == "finished");
}

fn a_version_1_database_opens(database: &Database) {
    database.fill_with_sample(1);
    finish_the_sample(database);
}

/// The sample holds the game of `dice::SAMPLE`, all but its last roll. Its keys are the names.
pub fn finish_the_sample(database: &Database) {
    let server = Server::start(database, "");
    let keys = vec!["Ann".into(), "Bo".into()];
    let game = Game { id: "sample".into(), keys, ..Game::lobby(&server, json!({}), &[]) };
    assert_eq!(game.roll()["status"], "finished");
    let record = game.get("/record").text;
    assert!(record.lines().skip(1).eq(crate::dice::SAMPLE.lines().skip(1)));
    assert!(crate::run_on(&record, "verify", &[]).status.success());
    assert_eq!(database.sql("SELECT max(version) FROM snl_schema"), "2");
}

/// The sample holds a quiz with picks, answers and an overruling, in which a question waits.
fn a_version_2_database_opens(database: &Database) {
    database.fill_with_sample(2);
    let server = Server::start(database, "");
    let game = Game {
        id: "xsz6rcmssma1h98q49zdkhwmvw".into(),
        host: "e7e5371d3f409613a98cfd1dcdca9eb9072cdd3c102b331c".into(),
        keys: vec!["28f892dd666aa5499c9ed70a8660b82d9ef4e8f6b4205c72".into()],
        client: Client::of(&server),
    };
    assert_eq!(game.state()["pending"]["choices"], json!(["56", "54"]));
    assert_eq!(game.by(0, "answer", json!({"seq": 35, "answer": "56"})).is(200)["roll"]["to"], 34);
    game.by_host("end", json!({})).is(200);
    assert!(crate::run_on(&game.get("/record").text, "verify", &[]).status.success());
}
