//! Who may do what, and when. Requests and offers are both judged here, and nowhere else.

mod lobby;
mod seats;
mod turn;
mod undo;

use std::time::Duration;

use snl_core::{Game, Seat};
use snl_words::{Language, message};

use super::{Actor, Room};
use crate::denial::{Denial, Ruling};
use crate::entry::Entry;
use crate::limits;
use crate::new_game::NewGame;
use crate::request::Request;
use crate::wire::{Action, Code, PlayerId, Refusal, Seq};

/// What a request calls for. Store the game first, and then the entry.
pub struct Decision {
    /// The rematch, which has this room's set-up. If its id is taken, it is stored already.
    pub new_game: Option<NewGame>,
    /// None if it has all been done before, so that only the reply is left.
    pub entry: Option<Entry>,
}

impl Room {
    /// Judges `request`. It changes nothing that is stored, but a host who asks is not idle.
    pub fn decide(&mut self, request: &Request, now: Duration) -> Result<Decision, Refusal> {
        let actor = self.actor(&request.keys);
        if actor.host {
            self.host_is_active(now);
        }
        let entry = self.judge(request, &actor, now);
        let entry = entry.map_err(|denial| self.refuse(denial, request.language))?;
        let new_game = matches!(entry, Some(Entry::Rematch(_))).then(|| self.next_game(request));
        Ok(Decision { new_game, entry })
    }

    /// Adds the state to a refusal for a conflict.
    pub fn with_state(&self, refusal: Refusal) -> Refusal {
        Refusal { state: (refusal.error.status() == 409).then(|| self.state().into()), ..refusal }
    }

    pub(super) fn refuse(&self, denial: Denial, language: Language) -> Refusal {
        self.with_state(denial.said_in(language))
    }

    pub(super) fn judge(
        &self,
        request: &Request,
        actor: &Actor,
        now: Duration,
    ) -> Ruling<Option<Entry>> {
        let is_known = !actor.is_stranger() || matches!(request.action, Action::Players(_));
        Code::WrongKey.require(is_known, || message!("room-wrong-key"))?;
        if self.is_repeat(request)? {
            return Ok(None);
        }
        let entry = match request.action {
            Action::Players(ref wish) => self.join(wish, request),
            Action::Computers(ref wish) => {
                self.as_host(actor, now, self.add_computer(wish, request))
            }
            Action::Remove(target) => self.as_host(actor, now, self.remove(target.player)),
            Action::Shuffle {} => self.as_host(actor, now, self.shuffle(request.random)),
            Action::Start {} => self.as_host(actor, now, self.begin()),
            Action::Roll(seen) => self.roll(actor, seen.seq),
            Action::Pick(pick) => self.pick(actor, pick),
            Action::Answer(ref answer) => self.answer(actor, answer),
            Action::Pass(seen) => self.pass(actor, seen.seq),
            Action::Overrule(overrule) => self.overrule(actor, overrule),
            Action::End {} => self.end(actor),
            Action::Undo(seen) => self.ask_undo(actor, seen.seq),
            Action::Vote(vote) => self.vote(actor, vote),
            Action::HandOver(target) => self.hand_over(actor, target.player, now),
            Action::TakeBack(own) => self.take_back(actor, own),
            Action::Leave(own) => self.leave(actor, own),
            Action::Rematch {} => self.ask_rematch(actor, request),
        }?;
        let is_full = || message!("room-too-long", events = limits::EVENTS);
        Code::TooLong.require(self.seq < limits::EVENTS, is_full)?;
        Ok(Some(entry))
    }

    /// Whether what `request` would make is there already.
    fn is_repeat(&self, request: &Request) -> Ruling<bool> {
        let receipt = match request.action {
            Action::Rematch {} => return Ok(self.rematch.is_some()),
            Action::Players(_) | Action::Computers(_) => request.receipt(&self.config.id),
            _ => None,
        };
        let Some(receipt) = receipt else { return Ok(false) };
        let seated = self.members.iter().filter_map(|it| Some((it.receipt.as_deref()?, true)));
        let departed = self.departed.iter().filter_map(|it| Some((it.receipt.as_deref()?, false)));
        let earlier = seated.chain(departed).find(|(earlier, _)| earlier.key == receipt.key);
        let Some((earlier, is_seated)) = earlier else { return Ok(false) };
        Code::KeyReused.require(*earlier == receipt, || message!("room-key-reused"))?;
        Code::Removed.require(is_seated, || message!("room-seat-gone"))?;
        Ok(true)
    }

    fn seat_of(&self, player: PlayerId) -> Ruling<Seat> {
        let seat = self.members.iter().position(|member| member.player.id == player);
        seat.ok_or_else(|| Code::NotFound.deny(message!("room-no-such-player")))
    }

    fn in_lobby(&self) -> Ruling {
        Code::Started.require(self.play.is_none(), || message!("room-started"))
    }

    pub(super) fn in_play(&self) -> Ruling<&Game> {
        let game =
            self.game().ok_or_else(|| Code::NotStarted.deny(message!("room-not-started")))?;
        Code::Finished.require(self.next().is_some(), || message!("room-finished"))?;
        Ok(game)
    }

    /// The game, if it goes on from the position that a client saw at `seen`.
    fn as_seen(&self, seen: Seq) -> Ruling<&Game> {
        let game = self.in_play()?;
        Code::Stale.require((self.moved..=self.seq).contains(&seen), || message!("room-stale"))?;
        Ok(game)
    }
}

impl Actor {
    fn as_player(&self) -> Ruling {
        Code::NotAllowed.require(!self.seats.is_empty(), || message!("room-needs-seat"))
    }

    pub(super) fn as_judge(&self) -> Ruling {
        Code::NotAllowed.require(self.host, || message!("room-host-only"))
    }
}
