//! Who has a room open.

use std::time::Duration;

use super::Room;
use crate::key::Keys;
use crate::wire::{PlayerId, Presence};

/// All that presence and offers depend on, besides the entries.
#[derive(Default, PartialEq)]
pub struct Outlook {
    presence: Presence,
    /// In the lobby: when guests may run it, or zero once they may.
    guests_run_at: Duration,
}

impl Room {
    /// Whom `keys` stand for, among [`people`](Self::people) and [`HOST`](Self::HOST).
    /// A host who says hello is not idle.
    pub fn greet(&mut self, keys: &Keys, now: Duration) -> Vec<PlayerId> {
        let actor = self.actor(keys);
        if actor.host {
            self.host_is_active(now);
        }
        let players = actor.seats.iter().map(|&seat| self.player(seat).id);
        players.chain(actor.host.then_some(Self::HOST)).collect()
    }

    /// Notes a sign of life from the host, such as one that another server saw.
    pub fn host_is_active(&mut self, now: Duration) {
        self.attendance.note_host(now);
    }

    /// Notes everyone who has the game open.
    pub fn set_present(&mut self, present: Vec<PlayerId>, now: Duration) {
        self.attendance.set_present(present, now);
    }

    /// The ids of the people who hold a seat.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.key.is_some()).map(|member| member.player.id)
    }

    /// Who is there, and whether the game has stalled.
    pub fn presence(&self, now: Duration) -> Presence {
        Presence {
            players: self.people().filter(|&id| self.attendance.has(id)).collect(),
            host: self.attendance.has(Self::HOST),
            stalled: now >= self.attendance.stalls_at(),
        }
    }

    /// Whether time or attendance has changed the presence or the offers since the last call.
    pub fn review(&mut self, now: Duration) -> bool {
        let waiting = |&time: &Duration| self.play.is_none() && now < time;
        let guests_run_at = Some(self.attendance.guests_run_at()).filter(waiting);
        let guests_run_at = guests_run_at.unwrap_or_default();
        let outlook = Outlook { presence: self.presence(now), guests_run_at };
        std::mem::replace(&mut self.reviewed, outlook) != self.reviewed
    }
}
