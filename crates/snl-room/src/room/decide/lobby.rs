//! Before a game starts, and the next one after it.

use std::time::Duration;

use snl_core::{MAX_PLAYERS, Players};
use snl_words::message;

use crate::denial::{Denial, Ruling};
use crate::entry::{Entry, Newcomer};
use crate::key::Digest;
use crate::limits::{JOINS, NONCE_BYTES};
use crate::new_game::{NewGame, joining};
use crate::request::Request;
use crate::room::{Actor, Room};
use crate::seating::{Wish, computer_name, shuffled};
use crate::wire::{Code, Computer, Control, Join, PlayerId, Status};

impl Room {
    /// Passes `wanted` on if the actor runs the lobby. A guest is told how long until they do.
    pub(super) fn as_host(
        &self,
        actor: &Actor,
        now: Duration,
        wanted: Ruling<Entry>,
    ) -> Ruling<Entry> {
        let wait = self.attendance.guests_run_at().saturating_sub(now);
        if actor.host || wait.is_zero() {
            return wanted;
        }
        let denial = Code::NotAllowed.deny(message!("room-host-unless-away"));
        Err(if wanted.is_ok() { denial.until(wait) } else { denial })
    }

    pub(super) fn join(&self, wish: &Join, request: &Request) -> Ruling<Entry> {
        let newcomer = self.newcomer((wish.name.clone(), wish.colour), request)?;
        let nonce = wish.nonce.clone().unwrap_or_default();
        let too_long = || message!("room-nonce-long", bytes = NONCE_BYTES);
        Code::BadPlayer.require(nonce.len() <= NONCE_BYTES, too_long)?;
        let key = Some(Digest::of(request.origin(&self.config.id).key()));
        Ok(Entry::Join(Newcomer { nonce, key, ..newcomer }.into()))
    }

    pub(super) fn add_computer(&self, wish: &Computer, request: &Request) -> Ruling<Entry> {
        let name = wish.name.clone().filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| computer_name(&self.wishes()));
        let newcomer = self.newcomer((name, wish.colour), request)?;
        Ok(Entry::Join(Newcomer { level: wish.level, ..newcomer }.into()))
    }

    fn newcomer(&self, wish: Wish, request: &Request) -> Ruling<Newcomer> {
        self.in_lobby()?;
        Code::Full.require(self.members.len() < MAX_PLAYERS, || message!("room-full"))?;
        let joins = self.members.len() + self.departed.len();
        Code::TooLong.require(joins < JOINS, || message!("room-too-many-joins", joins = JOINS))?;
        let players = Players::coloured(self.wishes().into_iter().chain([wish]));
        let snl_core::Player { name, colour, .. } =
            players.map_err(Denial::of_players)?[self.members.len()].clone();
        let mut ids = request.origin(&self.config.id).player_id()..;
        let id = ids.find(|&id| self.seat_of(id).is_err());
        let receipt = request.receipt(&self.config.id);
        Ok(Newcomer { name, colour, nonce: String::new(), key: None, id, level: None, receipt })
    }

    pub(super) fn remove(&self, player: PlayerId) -> Ruling<Entry> {
        self.in_lobby()?;
        self.seat_of(player).map(Entry::Remove)
    }

    pub(super) fn shuffle(&self, random: Digest) -> Ruling<Entry> {
        self.in_lobby()?;
        Code::NoChange.require(self.members.len() > 1, || message!("room-too-few-to-shuffle"))?;
        Ok(Entry::Shuffle(shuffled(self.members.len(), random)))
    }

    pub(super) fn begin(&self) -> Ruling<Entry> {
        self.in_lobby()?;
        Code::NoPlayers.require(!self.members.is_empty(), || message!("room-no-players"))?;
        Ok(Entry::Start)
    }

    pub(super) fn ask_rematch(&self, actor: &Actor, request: &Request) -> Ruling<Entry> {
        let finished = self.status() == Status::Finished;
        Code::NotFinished.require(finished, || message!("room-not-finished"))?;
        // Whoever hosts the next game gets its answers, and judges it.
        let allowed = actor.host || !self.has_questions();
        Code::NotAllowed.require(allowed, || message!("room-rematch-host-only"))?;
        Ok(Entry::Rematch(self.rematch_keys(request).0))
    }

    /// The id and the host's key of the rematch that `request` makes.
    pub(in crate::room) fn rematch_keys(&self, request: &Request) -> (String, String) {
        let origin = request.origin(&self.config.id).derive("rematch");
        let kept = request.keys.find(self.config.host).filter(|_| self.is_on_device());
        (origin.game_id(), kept.map_or_else(|| origin.key(), String::from))
    }

    /// The rematch: a lobby with the computers in it or, on one device, the same game again.
    pub(super) fn next_game(&self, request: &Request) -> NewGame {
        let ((id, host_key), on_device) = (self.rematch_keys(request), self.is_on_device());
        let mut game = NewGame::of(&self.config.setup, id, host_key, request.random);
        let staying =
            self.members.iter().filter(|it| on_device || it.player.control == Control::Computer);
        let newcomers = staying.map(|member| Newcomer {
            name: member.player.name.clone(),
            colour: member.player.colour,
            nonce: String::new(),
            key: member.key,
            id: None,
            level: member.player.level,
            receipt: None,
        });
        let start = on_device.then_some(Entry::StartOnDevice);
        game.entries = joining(newcomers, request.random).chain(start).collect();
        game
    }
}
