//! Asking to undo, and voting on it.

use snl_core::{Game, Seat};
use snl_words::message;

use crate::denial::Ruling;
use crate::entry::Entry;
use crate::limits::UNDO_ROLLS;
use crate::room::{Actor, Room};
use crate::wire::{Code, Seq, Vote};

impl Room {
    pub(super) fn ask_undo(&self, actor: &Actor, seen: Seq) -> Ruling<Entry> {
        actor.as_player()?;
        let game = self.as_seen(seen)?;
        Code::NoUndo.require(self.undo.is_none(), || message!("room-undo-open"))?;
        Code::NoUndo.require(!self.undo_refused, || message!("room-undo-just-refused"))?;
        let last = self.last_roll(game, actor);
        let (seat, rolls) = last.ok_or_else(|| Code::NoUndo.deny(message!("room-no-undo")))?;
        if self.voters(&actor.seats).into_iter().all(|voter| self.has_gone(voter)) {
            return Ok(Entry::Undo { seat, rolls });
        }
        let agreed = actor.seats.iter().copied().filter(|&other| other != seat).collect();
        Ok(Entry::UndoAsked { seat, rolls, agreed })
    }

    /// Which of the actor's seats threw last, and the complete rolls from that one on.
    fn last_roll(&self, game: &Game, actor: &Actor) -> Option<(Seat, usize)> {
        if let Some(seat) = self.pending().and(self.next()).filter(|&seat| actor.holds(seat)) {
            return Some((seat, 0));
        }
        let movers: Vec<Seat> = game.last_rolls(UNDO_ROLLS).map(|roll| roll.seat).collect();
        movers.into_iter().rev().zip(1..).find(|&(seat, _)| actor.holds(seat))
    }

    pub(super) fn vote(&self, actor: &Actor, vote: Vote) -> Ruling<Entry> {
        actor.as_player()?;
        let request = self.undo.as_ref().filter(|request| request.seq == vote.seq);
        let request = request.ok_or_else(|| Code::NoUndo.deny(message!("room-undo-closed")))?;
        let (own, others): (Vec<Seat>, Vec<Seat>) =
            request.waiting.iter().partition(|&&voter| actor.holds(voter));
        if !vote.agree {
            let asker = Some(request.seat).filter(|&asker| actor.holds(asker));
            return Ok(Entry::UndoRefused(asker.unwrap_or(actor.seats[0])));
        }
        Code::NoChange.require(!own.is_empty(), || message!("room-agreed-already"))?;
        Ok(match own[..] {
            _ if others.into_iter().all(|voter| self.has_gone(voter)) => {
                Entry::Undo { seat: request.seat, rolls: request.rolls }
            }
            [seat] => Entry::UndoAgreed(seat),
            _ => Entry::UndoAgreedByAll(own.into()),
        })
    }
}
