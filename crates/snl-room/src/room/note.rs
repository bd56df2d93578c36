//! One sentence that tells a device what the game is waiting for.

use std::time::Duration;

use snl_core::{Game, MAX_PLAYERS, Pending, Seat};
use snl_words::{List, Message, message};

use super::{Actor, Room};
use crate::key::Keys;
use crate::wire::{Control, UndoRequest};

impl Room {
    pub(super) fn note(&self, actor: &Actor, keys: &Keys, now: Duration) -> Message {
        match (&self.play, self.next(), &self.undo) {
            _ if actor.is_stranger() && self.was_removed(keys) && self.play.is_none() => {
                message!("room-note-removed")
            }
            (None, ..) => self.lobby_note(actor, now),
            (_, None, _) if self.awaits_host_for_rematch(actor) => {
                message!("room-note-host-begins-next", name = self.name(self.places()[0]))
            }
            (_, None, _) => self.result(),
            (_, Some(mover), _) if actor.is_stranger() => {
                message!("room-note-watching", name = self.name(mover))
            }
            (.., Some(request)) => self.undo_note(actor, request),
            (_, Some(mover), None) => self.turn_note(actor, mover),
        }
    }

    /// How a finished game came out.
    pub(super) fn result(&self) -> Message {
        let (places, ended_early) = (self.places(), self.state().ended_early);
        let name = self.name(places[0]);
        if ended_early || places.len() > 1 {
            message!("room-came-first", name = name)
        } else {
            message!("room-wins", name = name)
        }
    }

    fn was_removed(&self, keys: &Keys) -> bool {
        let mut removed = self.departed.iter().filter(|it| it.removed).filter_map(|it| it.key);
        removed.any(|key| keys.find(key).is_some())
    }

    fn awaits_host_for_rematch(&self, actor: &Actor) -> bool {
        self.has_questions() && self.rematch.is_none() && !actor.host && !actor.is_stranger()
    }

    /// Whether only the host can judge the question that waits, and is not there.
    fn lacks_judge(&self) -> bool {
        let is_away = !self.is_on_device() && !self.attendance.has(Self::HOST);
        is_away && self.game().and_then(Game::card).is_some_and(|card| card.answers.is_empty())
    }

    fn lobby_note(&self, actor: &Actor, now: Duration) -> Message {
        let (guests_run, host_is_there) =
            (now >= self.attendance.guests_run_at(), self.attendance.has(Self::HOST));
        match (guests_run, host_is_there) {
            _ if actor.host && self.members.is_empty() => message!("room-note-empty"),
            _ if actor.host => message!("room-note-start"),
            _ if actor.is_stranger() && self.members.len() == MAX_PLAYERS => {
                message!("room-note-full")
            }
            _ if actor.is_stranger() => message!("room-note-join"),
            (false, true) => message!("room-note-host-to-start"),
            (false, false) => message!("room-note-host-away"),
            (true, true) => message!("room-note-host-idle"),
            (true, false) => message!("room-note-host-gone"),
        }
    }

    fn undo_note(&self, actor: &Actor, request: &UndoRequest) -> Message {
        if request.waiting.iter().any(|&voter| actor.holds(voter)) {
            return message!(
                "room-note-vote",
                name = self.name(request.seat),
                rolls = request.rolls
            );
        }
        let names = List::and(request.waiting.iter().map(|&voter| self.name(voter)));
        message!("room-note-votes", names = names, count = request.waiting.len())
    }

    fn turn_note(&self, actor: &Actor, mover: Seat) -> Message {
        let (player, name) = (self.player(mover), self.name(mover));
        let (is_here, is_alone) =
            (actor.holds(mover), actor.seats == [mover] && !self.is_on_device());
        match (player.control, self.pending()) {
            (Control::StandIn | Control::Left, _) => message!("room-note-stand-in", name = name),
            (Control::Person, _)
                if !is_here && !self.is_on_device() && !self.attendance.has(player.id) =>
            {
                message!("room-note-away", name = name)
            }
            (Control::Person, Some(Pending::Question { .. })) if self.lacks_judge() => {
                message!("room-note-no-judge", name = name)
            }
            (_, Some(Pending::Question { .. })) => message!("room-note-question", name = name),
            (_, Some(Pending::Pick { .. })) if is_here => message!("room-note-pick", name = name),
            (_, Some(Pending::Pick { .. })) => message!("room-note-picking", name = name),
            (_, None) if is_alone => message!("room-note-your-turn"),
            (Control::Person, None) if !is_here => message!("room-note-waiting", name = name),
            (_, None) => message!("room-note-turn", name = name),
        }
    }
}
