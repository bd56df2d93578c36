//! Letting the computer have a seat, for a while or for good.

use std::time::Duration;

use snl_core::Seat;
use snl_words::message;

use crate::denial::Ruling;
use crate::entry::Entry;
use crate::room::{Actor, Room};
use crate::wire::{Code, OwnSeat, PlayerId};

impl Room {
    pub(super) fn hand_over(
        &self,
        actor: &Actor,
        player: PlayerId,
        now: Duration,
    ) -> Ruling<Entry> {
        self.in_play()?;
        let seat = self.seat_of(player)?;
        Code::NoChange.require(self.is_played_by_person(seat), || message!("room-handed-over"))?;
        let is_awaited = self.next() == Some(seat)
            || self.undo.as_ref().is_some_and(|request| request.waiting.contains(&seat));
        let wait = self.attendance.stalls_at().saturating_sub(now);
        let allowed = actor.holds(seat)
            || actor.host && !self.attendance.has(player)
            || is_awaited && wait.is_zero();
        let denial = || Code::NotAllowed.deny(message!("room-give-them-time"));
        match (allowed, is_awaited) {
            (true, _) => Ok(Entry::HandOver(seat)),
            (false, true) => Err(denial().until(wait)),
            (false, false) => Err(denial()),
        }
    }

    pub(super) fn take_back(&self, actor: &Actor, own: OwnSeat) -> Ruling<Entry> {
        let seat = self.own_seat(actor, own)?;
        Code::NoChange
            .require(!self.is_played_by_person(seat), || message!("room-yours-already"))?;
        Ok(Entry::TakeBack(seat))
    }

    pub(super) fn leave(&self, actor: &Actor, own: OwnSeat) -> Ruling<Entry> {
        let seat = self.own_seat(actor, own)?;
        Code::NotAllowed.require(!self.is_on_device(), || message!("room-no-leaving"))?;
        Ok(Entry::Leave(seat))
    }

    fn own_seat(&self, actor: &Actor, own: OwnSeat) -> Ruling<Seat> {
        actor.as_player()?;
        let seat = match (own.player, &actor.seats[..]) {
            (Some(player), _) => self.seat_of(player)?,
            (None, &[seat]) => seat,
            (None, _) => return Err(Code::BadRequest.deny(message!("room-which-seat"))),
        };
        Code::NotAllowed.require(actor.holds(seat), || message!("room-not-your-seat"))?;
        Ok(seat)
    }
}
