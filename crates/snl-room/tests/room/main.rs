//! A room as its clients meet it: requests by name and JSON, and replies as JSON.

mod dice;
mod host;
mod offers;
mod one_device;
mod questions;
mod repeats;
mod stored;
mod turns;
mod undo;

use std::time::Duration;

use serde_json::{Value, json};
use snl_core::{Draft, Setup};
use snl_room::wire::{Event, Offers, PlayerId, State};
use snl_room::{Digest, Entry, IdempotencyKey, Keys, NewGame, Reply, Request, Room, View};
use snl_words::Language;

const ENGLISH: Language = Language::ENGLISH;
const PATIENCE: u64 = 60;

/// The least that holds a room: a log, a clock and dice.
struct Shell {
    room: Room,
    now: Duration,
    log: Vec<Entry>,
    events: Vec<Event>,
    /// Everyone's key by name. The host is "host".
    keys: Vec<(String, String)>,
    rematch: Option<NewGame>,
    requests: u64,
}

/// A reply's body, with its HTTP status as `http`.
type Answer = Value;

fn setup(board: Value) -> Setup {
    serde_json::from_value::<Draft>(board).unwrap().check().unwrap()
}

impl Shell {
    fn of(game: NewGame, setup: Setup) -> Self {
        let mut shell = Self {
            room: Room::new(game.config(setup, Duration::from_secs(PATIENCE))),
            now: Duration::ZERO,
            log: Vec::new(),
            events: Vec::new(),
            keys: vec![("host".into(), game.host_key)],
            rematch: None,
            requests: 0,
        };
        game.entries.into_iter().for_each(|entry| drop(shell.store(entry)));
        shell
    }

    fn lobby(board: Value, names: &[&str]) -> Self {
        let setup = setup(board);
        let mut shell = Self::of(NewGame::online(&setup, None, b"", [0; 32]), setup);
        names.iter().for_each(|name| shell.join(name));
        shell
    }

    fn started(board: Value, names: &[&str]) -> Self {
        let mut shell = Self::lobby(board, names);
        shell.does("host", "start", json!({}));
        shell
    }

    fn join(&mut self, name: &str) {
        let joined = self.does("", "players", json!({"name": name, "nonce": format!("{name}!")}));
        self.keys.push((name.into(), joined["key"].as_str().unwrap().into()));
    }

    /// The keys of a device, from names such as "host Ann".
    fn keys(&self, who: &str) -> Keys {
        let here = self.keys.iter().filter(|key| who.split(' ').any(|name| name == key.0));
        Keys::parse(&here.map(|key| key.1.as_str()).collect::<Vec<_>>().join("."))
    }

    fn id(&self, name: &str) -> PlayerId {
        self.state().players.iter().find(|player| player.name == name).unwrap().id
    }

    fn state(&self) -> State {
        self.room.state()
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    /// Has just these people say hello.
    fn present(&mut self, who: &str) {
        let ids = self.room.greet(&self.keys(who), self.now);
        self.room.set_present(ids, self.now);
    }

    fn store(&mut self, entry: Entry) -> snl_room::Applied {
        self.log.push(entry.clone());
        let applied = self.room.apply(Entry::parse(&entry.line()).unwrap(), self.now).unwrap();
        let sent = serde_json::to_string(&self.room.event(&applied, ENGLISH)).unwrap();
        self.events.push(serde_json::from_str(&sent).unwrap());
        applied
    }

    fn send_once(&mut self, who: &str, action: &str, body: &Value, once: Option<&str>) -> Answer {
        self.requests += 1;
        let (keys, random) = (self.keys(who), Digest::of(self.requests.to_string()).0);
        let mut carry_out = || {
            let once = once.map(|text| IdempotencyKey::new(text, ENGLISH)).transpose()?;
            let body = body.to_string();
            let request =
                Request::parse(action, keys.clone(), body.as_bytes(), once, ENGLISH, random)?;
            let decision = self.room.decide(&request, self.now)?;
            self.rematch = decision.new_game.or(self.rematch.take());
            let applied = decision.entry.map(|entry| self.store(entry));
            Ok(self.room.reply(&request, applied.as_ref()))
        };
        answer(carry_out())
    }

    /// Sends `body`, with the present `seq` unless it has one.
    fn send(&mut self, who: &str, action: &str, mut body: Value) -> Answer {
        body.as_object_mut().unwrap().entry("seq").or_insert(self.room.seq().into());
        self.send_once(who, action, &body, None)
    }

    #[track_caller]
    fn does(&mut self, who: &str, action: &str, body: Value) -> Answer {
        let answer = self.send(who, action, body);
        assert!(answer["error"].is_null(), "{who} cannot {action}: {answer}");
        answer
    }

    #[track_caller]
    fn refuses(&mut self, who: &str, action: &str, body: Value, code: &str) -> Answer {
        let (before, answer) = (self.state(), self.send(who, action, body));
        assert_eq!(answer["error"], code, "{answer}");
        assert_eq!(self.state(), before);
        answer
    }

    #[track_caller]
    fn rolls(&mut self, who: &str) -> Answer {
        self.does(who, "roll", json!({}))
    }

    /// Stores a throw of the test's choosing.
    fn throws(&mut self, faces: Value) {
        self.store(Entry::parse(&faces.to_string()).unwrap());
    }

    /// Makes the room's own move, if one is due.
    fn goes_on(&mut self) -> bool {
        self.room.own_move(self.now).map(|entry| self.store(entry)).is_some()
    }

    fn offers(&self, who: &str) -> Offers {
        self.room.offers(&self.keys(who), ENGLISH, self.now)
    }

    /// Takes up the offer with this id.
    #[track_caller]
    fn takes(&mut self, who: &str, id: &str) -> Answer {
        let offers = self.offers(who);
        let action = &offers.get(id).unwrap_or_else(|| panic!("no {id} in {offers:?}")).action;
        self.does(who, action.name(), action.body())
    }

    fn fetch(&self, who: &str, view: &str) -> Result<Reply, snl_room::wire::Refusal> {
        match self.room.view(view, &self.keys(who), ENGLISH, self.now)? {
            View::Ready(reply) => Ok(reply),
            View::Work(work) => work(),
            View::Chances(job) => Ok(job.reply(None)),
            View::Picture(_) => unreachable!("no test asks for it"),
            View::Record(mut recorder) => {
                self.log.iter().try_for_each(|entry| recorder.add(entry.clone()))?;
                recorder.finish(ENGLISH)
            }
        }
    }

    fn get(&self, who: &str, view: &str) -> Answer {
        answer(self.fetch(who, view))
    }

    fn last(&self) -> Value {
        json!(self.events.last())
    }
}

fn answer(reply: Result<Reply, snl_room::wire::Refusal>) -> Answer {
    let (status, mut body): (_, Value) = match reply {
        Ok(reply) => (reply.status, serde_json::from_str(&reply.body).unwrap()),
        Err(refusal) => (refusal.error.status(), json!(refusal)),
    };
    body["http"] = status.into();
    body
}

/// A board on which no test reaches the end.
fn long() -> Value {
    json!({"cells": 1000})
}

/// A board that the first roll wins.
fn short() -> Value {
    json!({"cells": 2, "rules": {"start": 1, "finish": "overshoot"}})
}
