//! A game on this device: a room, which follows the entries that the page has stored.

use std::time::Duration;

use serde_json::{Value, json};
use snl_core::{Draft, Setup};
use snl_draw::Picture;
use snl_odds::{Budget, Chances};
use snl_room::wire::{Notice, Play};
use snl_room::{Applied, ChancesJob, Entry, Keys, NewGame, Reply, Request, Room, RoomConfig};
use snl_room::{Secret, View};

use crate::call::{Answer, Asked, Head, Job, Refused, language, reply};

/// Everyone is at this one device, so nobody is waited for and no time need pass.
const NOW: Duration = Duration::ZERO;

pub struct OpenGame {
    room: Room,
    entries: Vec<Entry>,
    last: Option<Applied>,
    chances: Option<Option<Chances>>,
}

pub fn create(asked: &Asked, body: &[u8]) -> Answer {
    let (language, idempotency) = (asked.language(), asked.idempotency()?);
    let play = Play::parse(body, language)?;
    let checked = snl_studio::read_setup(play.setup.get().as_bytes(), language)?;
    let (setup, idempotency) = (&checked.setup, idempotency.as_ref());
    let game = NewGame::on_device(setup, &play, idempotency, body, asked.random, language)?;
    let mut answer = reply(&Reply::json(201, &game.created(checked.warnings)));
    answer["game"] = to_store(&game, setup)?;
    Ok(answer)
}

fn to_store(game: &NewGame, setup: &Setup) -> Answer {
    let setup = serde_json::to_string(setup.draft()).map_err(Refused::failure)?;
    let head = Head { id: game.id.clone(), setup, host: game.host, secret: game.secret.reveal() };
    Ok(json!({"head": head, "entries": Vec::from_iter(game.entries.iter().map(Entry::line))}))
}

impl OpenGame {
    pub fn new(Head { id, setup, host, secret }: Head) -> Result<Self, Refused> {
        let draft: Draft = serde_json::from_str(&setup).map_err(Refused::failure)?;
        let setup = draft.check().map_err(Refused::failure)?;
        let secret = Secret::from_hex(&secret).ok_or_else(|| Refused::failure("a bad secret"))?;
        let patience = Duration::from_secs(60);
        let room = Room::new(RoomConfig { id, setup, host, secret, patience });
        Ok(Self { room, entries: Vec::new(), last: None, chances: None })
    }

    pub fn answer(&mut self, job: Job, body: &[u8]) -> Answer {
        let room = &mut self.room;
        match job {
            Job::Follow { entries, after, language: code } => {
                let mut events = Vec::new();
                for line in entries {
                    let entry = Entry::parse(&line)?;
                    let applied = self.last.insert(room.apply(entry.clone(), NOW)?);
                    self.entries.push(entry);
                    if room.seq() > after {
                        events.push(room.event(applied, language(&code)));
                    }
                }
                Ok(json!({ "events": events }))
            }
            Job::Greet { keys, language: code } => {
                let keys = Keys::of(&keys);
                let present = room.greet(&keys, NOW);
                room.set_present(present, NOW);
                let offers = Notice::Offers(room.offers(&keys, language(&code), NOW));
                let notices = [Notice::Presence(room.presence(NOW)), offers];
                Ok(json!({"notices": notices, "beats": room.due(NOW).map(|due| due.beats)}))
            }
            Job::Decide(asked) => {
                let decision = room.decide(&request(&asked, body)?, NOW)?;
                let game = decision.new_game.map(|game| to_store(&game, &room.config().setup));
                Ok(json!({"entry": decision.entry.map(|it| it.line()), "game": game.transpose()?}))
            }
            Job::Reply { asked, stored } => {
                let applied = self.last.as_ref().filter(|_| stored);
                Ok(reply(&room.reply(&request(&asked, body)?, applied)))
            }
            Job::OwnMove => Ok(json!({"entry": room.own_move(NOW).map(|entry| entry.line())})),
            Job::Look(asked) => self.look(&asked),
        }
    }

    fn look(&mut self, asked: &Asked) -> Result<Value, Refused> {
        let (keys, language) = (Keys::parse(&asked.key), asked.language());
        Ok(reply(&match self.room.view(&asked.path, &keys, language, NOW)? {
            View::Ready(reply) => reply,
            View::Picture(setup) => Reply::json(200, &Picture::in_language(&setup, language)),
            View::Chances(job) => job.reply(self.chances(&job)),
            View::Work(work) => work()?,
            View::Record(mut recorder) => {
                self.entries.iter().try_for_each(|entry| recorder.add(entry.clone()))?;
                recorder.finish(language)?
            }
        }))
    }

    fn chances(&mut self, job: &ChancesJob) -> Option<(Vec<f64>, bool)> {
        let (players, position) = job.played.as_ref()?;
        let solve = || Chances::within(&job.setup, players, &Budget::live()).ok();
        let chances = self.chances.get_or_insert_with(solve).as_ref()?;
        Some((chances.at_within(position, &Budget::live()).ok()?, chances.is_exact()))
    }
}

fn request(asked: &Asked, body: &[u8]) -> Result<Request, Refused> {
    let (keys, idempotency) = (Keys::parse(&asked.key), asked.idempotency()?);
    Ok(Request::parse(&asked.path, keys, body, idempotency, asked.language(), asked.random)?)
}
