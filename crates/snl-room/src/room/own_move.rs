//! What a room does unasked: the computer's moves, and an undo that has nobody left to wait for.

use std::time::Duration;

use snl_core::{Move, Pending};

use super::Room;
use crate::entry::{Entry, Verdict};
use crate::limits;
use crate::wire::Level;

/// Long enough to read a question or its answer, and for the host to overrule.
const READING: u32 = 5;

/// That the room has something to do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    /// How many of the computer's pauses to wait first.
    pub beats: u32,
    /// Whether [`Room::own_move`] may have to solve the board.
    pub thinks: bool,
}

impl Room {
    /// Whether [`own_move`](Self::own_move) has anything to give. Ask after each entry and review.
    pub fn due(&self, now: Duration) -> Option<Due> {
        let seat = self.next().filter(|_| self.seq < limits::EVENTS)?;
        if self.settled_undo().is_some() {
            return Some(Due { beats: 0, thinks: false });
        }
        let awaits_votes = self.undo.is_some() && now < self.attendance.stalls_at();
        if self.is_played_by_person(seat) || awaits_votes {
            return None;
        }
        let is_easy = self.player(seat).level == Some(Level::Easy);
        Some(match self.pending() {
            Some(Pending::Pick { .. }) => Due { beats: 1, thinks: !is_easy },
            None if self.fresh_answer().is_none() => Due { beats: 1, thinks: false },
            _ => Due { beats: READING, thinks: false },
        })
    }

    /// The entry that is due.
    pub fn own_move(&self, now: Duration) -> Option<Entry> {
        self.due(now)?;
        self.settled_undo().or_else(|| {
            let (play, level) = (self.play.as_ref()?, self.player(self.next()?).level);
            if self.pending().is_none() {
                return Some(play.throw());
            }
            Some(match play.game.computer_move(level.unwrap_or_default())? {
                Move::Throw(faces) => Entry::Roll(faces),
                Move::Pick(die) => Entry::Pick(die),
                Move::Answer(right) => {
                    Entry::Answer(Verdict { right, ..Verdict::default() }.into())
                }
            })
        })
    }

    fn settled_undo(&self) -> Option<Entry> {
        let request = self.undo.as_ref()?;
        let settled = request.waiting.iter().all(|&voter| self.has_gone(voter));
        settled.then_some(Entry::Undo { seat: request.seat, rolls: request.rolls })
    }
}
