//! Playing a stored entry. Nothing here judges who may: that was done before it was stored.

use std::time::Duration;

use snl_core::{Game, Move, Pending, Roll, Seat};

use super::answers::{Answer, Answers};
use super::{Departed, Member, Play, Room};
use crate::entry::{Damaged, Entry, Newcomer, Verdict};
use crate::wire::{Control, EventKind, Player, UndoRequest};

/// What applying an entry did, as far as the room no longer shows it.
pub struct Applied {
    pub(crate) change: Change,
    /// Whose request to undo it closed in passing.
    pub(super) dropped: Option<Seat>,
}

pub enum Change {
    Moved(Move, Roll),
    Overruled(bool, Roll),
    Undone {
        seat: Seat,
        rolls: usize,
        waiting: bool,
    },
    Left {
        seat: Seat,
        name: String,
        removed: bool,
    },
    /// The room still shows all that there is to tell.
    Other(EventKind),
}

impl Room {
    /// Plays the next stored entry.
    pub fn apply(&mut self, entry: Entry, now: Duration) -> Result<Applied, Damaged> {
        let (seq, asker) = (self.seq + 1, self.undo.as_ref().map(|request| request.seat));
        self.note_time(&entry, now);
        let change = self.change(entry);
        let change = change.ok_or_else(|| Damaged(format!("event {seq} cannot have happened")))?;
        let (moves, drops) = match change {
            Change::Moved(..) | Change::Overruled(..) | Change::Other(EventKind::End) => {
                (true, true)
            }
            Change::Undone { .. } | Change::Other(EventKind::Start) => (true, false),
            Change::Left { .. } => (false, true),
            Change::Other(_) => (false, false),
        };
        if moves {
            self.moved = seq;
            self.attendance.note_progress(now);
        }
        if moves || drops {
            self.undo = None;
        }
        self.seq = seq;
        Ok(Applied { change, dropped: asker.filter(|_| drops) })
    }

    /// Restarts the clocks that `entry` restarts without moving anything.
    fn note_time(&mut self, entry: &Entry, now: Duration) {
        let in_lobby = self.play.is_none();
        // Once guests may run the lobby, nothing that they do makes them wait again.
        if in_lobby && (now < self.attendance.guests_run_at() || self.people().next().is_none()) {
            self.attendance.note_host(now);
        }
        let is_back = matches!(*entry, Entry::TakeBack(seat) if self.next() == Some(seat));
        if in_lobby || is_back || matches!(entry, Entry::UndoAsked { .. }) {
            self.attendance.note_progress(now);
        }
    }

    fn change(&mut self, entry: Entry) -> Option<Change> {
        let (in_lobby, seats) = (self.play.is_none(), self.seats());
        let taken = |seat: Seat| seats.contains(&seat).then_some(seat);
        let kind = match entry {
            Entry::Roll(faces) => return self.make(Move::Throw(faces), None),
            Entry::Pick(die) => return self.make(Move::Pick(die), None),
            Entry::Answer(verdict) => {
                return self.make(Move::Answer(verdict.right), Some(*verdict));
            }
            Entry::Overrule(right) => {
                let play = self.play.as_mut()?;
                play.answers.overrule(right)?;
                return Some(Change::Overruled(right, play.game.overrule(right).ok()?));
            }
            Entry::Undo { seat, rolls } => {
                let (waiting, play) = (self.pending().is_some(), self.play.as_mut()?);
                (0..rolls + usize::from(waiting)).try_for_each(|_| play.game.undo().map(drop))?;
                play.answers.keep(play.game.throws().len());
                return Some(Change::Undone { seat: taken(seat)?, rolls, waiting });
            }
            Entry::Leave(seat) => return Some(self.vacate(taken(seat)?, false)),
            Entry::Remove(seat) => return Some(self.vacate(taken(seat)?, true)),
            Entry::Join(newcomer) if in_lobby => self.seat(*newcomer),
            Entry::Shuffle(order) if in_lobby && order.len() == seats.len() => {
                let mut old: Vec<_> = self.members.drain(..).map(Some).collect();
                let new = order.iter().map(|&seat| old.get_mut(seat)?.take());
                self.members = new.collect::<Option<_>>()?;
                EventKind::Shuffle
            }
            Entry::Start if in_lobby => self.start(false)?,
            Entry::StartOnDevice if in_lobby => self.start(true)?,
            Entry::Join(_) | Entry::Shuffle(_) | Entry::Start | Entry::StartOnDevice => {
                return None;
            }
            Entry::End => {
                let play = self.play.as_mut()?;
                play.game.end().ok()?;
                play.answers.note(None);
                play.ended_early = true;
                EventKind::End
            }
            Entry::UndoAsked { seat, rolls, agreed } => {
                let waiting = self.voters(&[&[taken(seat)?], &*agreed].concat());
                self.undo = Some(UndoRequest { seq: self.seq + 1, seat, rolls, waiting });
                EventKind::UndoAsked { seat }
            }
            Entry::UndoAgreed(seat) => self.agree(&[seat])?,
            Entry::UndoAgreedByAll(seats) => self.agree(&seats)?,
            Entry::UndoRefused(seat) => {
                (self.undo, self.undo_refused) = (None, true);
                EventKind::UndoRefused { seat: taken(seat)? }
            }
            Entry::HandOver(seat) => {
                self.members.get_mut(seat)?.player.control = Control::StandIn;
                EventKind::HandOver { seat }
            }
            Entry::TakeBack(seat) => {
                self.members.get_mut(seat)?.player.control = Control::Person;
                EventKind::TakeBack { seat }
            }
            Entry::Rematch(id) => {
                self.rematch = Some(id);
                EventKind::Rematch
            }
        };
        Some(Change::Other(kind))
    }

    fn make(&mut self, choice: Move, verdict: Option<Verdict>) -> Option<Change> {
        let (seat, pending) = (self.next()?, self.pending());
        let by_person = self.is_played_by_person(seat);
        let play = self.play.as_mut()?;
        let answer = match (verdict, pending) {
            (Some(verdict), Some(Pending::Question { cell, .. })) => {
                let (question, after) = (play.game.card()?.number, play.game.throws().len());
                Some(Answer { seat, cell, question, verdict, by_person, after })
            }
            _ => None,
        };
        let roll = play.game.replay(choice).ok()?;
        play.answers.note(answer);
        if let Move::Throw(_) = choice {
            play.thrown += 1;
            self.undo_refused = false;
        }
        Some(Change::Moved(choice, roll))
    }

    fn seat(&mut self, newcomer: Newcomer) -> EventKind {
        let Newcomer { name, colour, nonce, key, id, level, receipt } = newcomer;
        let control = if key.is_some() { Control::Person } else { Control::Computer };
        let player = Player { id: id.unwrap_or(self.seq + 1), name, colour, control, nonce, level };
        self.members.reserve_exact(1);
        self.members.push(Member { player, key, receipt: receipt.map(Box::new) });
        EventKind::Join { seat: self.members.len() - 1 }
    }

    fn vacate(&mut self, seat: Seat, removed: bool) -> Change {
        let Member { player, key, receipt } = &mut self.members[seat];
        self.departed.push(Departed { key: key.take(), receipt: receipt.take(), removed });
        player.control = Control::Left;
        let name = player.name.clone();
        if self.play.is_none() {
            self.members.remove(seat);
        }
        Change::Left { seat, name, removed }
    }

    fn start(&mut self, on_device: bool) -> Option<EventKind> {
        let seats = self.members.iter().map(|it| (&*it.player.name, &*it.player.nonce));
        let dice = self.config.secret.dice(seats);
        let game = Game::new(self.config.setup.clone(), self.players()?, dice.clone()).ok()?;
        let answers = Answers::default();
        self.play = Some(Play { game, dice, thrown: 0, answers, on_device, ended_early: false });
        Some(EventKind::Start)
    }

    fn agree(&mut self, seats: &[Seat]) -> Option<EventKind> {
        self.undo.as_mut()?.waiting.retain(|voter| !seats.contains(voter));
        let seat = seats.first().copied().filter(|seat| self.seats().contains(seat))?;
        Some(EventKind::UndoAgreed { seat })
    }
}
