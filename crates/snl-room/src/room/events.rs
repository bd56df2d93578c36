//! Telling what an entry did.

use snl_core::{Game, Pending, Roll};
use snl_words::{Language, Message, message};

use super::{Applied, Change, Room};
use crate::wire::{Event, EventKind, Rolled, Status};

impl Room {
    /// The event for `applied`, which must be that of the last entry.
    pub fn event(&self, applied: &Applied, language: Language) -> Event {
        let (what, text) = self.tell(&applied.change);
        let state = (!matches!(what, EventKind::Roll(_))).then(|| self.state().into());
        let dropped =
            applied.dropped.map(|seat| message!("room-undo-dropped", name = self.name(seat)));
        let news = [self.news(&applied.change), dropped].into_iter().flatten();
        let news = news.map(|message| language.say(&message)).collect();
        Event { seq: self.seq, what, text: language.say(&text), news, state }
    }

    fn tell(&self, change: &Change) -> (EventKind, Message) {
        match *change {
            Change::Moved(_, ref roll) => {
                let Some(pending) = roll.pending else {
                    return (EventKind::Roll(self.rolled(roll).into()), self.told(roll));
                };
                let (seat, name) = (roll.seat, self.name(roll.seat));
                let dice = snl_words::List::and(roll.dice.iter().copied());
                let (hops, text) = match pending {
                    Pending::Pick { .. } => {
                        (Vec::new(), message!("room-to-pick", name = name, dice = dice))
                    }
                    Pending::Question { cell, .. } => (
                        roll.hops(),
                        message!("room-is-asked", name = name, dice = dice, cell = cell),
                    ),
                };
                (EventKind::Pending { seat, hops }, text)
            }
            Change::Overruled(_, ref roll) => {
                (EventKind::Overrule(self.rolled(roll).into()), self.told(roll))
            }
            Change::Undone { seat, rolls, .. } => (
                EventKind::Undo { rolls },
                message!("room-undoes", name = self.name(seat), rolls = rolls),
            ),
            Change::Left { seat, ref name, removed } => {
                let text = match self.status() {
                    Status::InProgress => message!("room-leaves-game", name = name.as_str()),
                    _ => message!("room-leaves", name = name.as_str()),
                };
                (EventKind::Leave { seat, removed }, text)
            }
            Change::Other(ref kind) => (kind.clone(), self.describe(kind)),
        }
    }

    fn describe(&self, kind: &EventKind) -> Message {
        match *kind {
            EventKind::Join { seat } => message!("room-joins", name = self.name(seat)),
            EventKind::Shuffle => message!("room-shuffled", name = self.name(0)),
            EventKind::Start => message!("room-begins"),
            EventKind::End => message!("room-ends"),
            EventKind::UndoAsked { seat } => {
                let rolls = self.undo.as_ref().map_or(0, |request| request.rolls);
                message!("room-asks-to-undo", name = self.name(seat), rolls = rolls)
            }
            EventKind::UndoAgreed { seat } => message!("room-agrees", name = self.name(seat)),
            EventKind::UndoRefused { seat } => message!("room-calls-off", name = self.name(seat)),
            EventKind::HandOver { seat } => message!("room-stands-in", name = self.name(seat)),
            EventKind::TakeBack { seat } => message!("room-is-back", name = self.name(seat)),
            EventKind::Rematch => message!("room-rematch-ready"),
            _ => unreachable!("the other kinds have a change of their own"),
        }
    }

    /// What deserves announcing, beyond the event's own sentence.
    fn news(&self, change: &Change) -> Option<Message> {
        let wins = |roll: &Roll| {
            let won =
                roll.pending.is_none() && self.position()?.places().first() == Some(&roll.seat);
            won.then(|| message!("room-wins", name = self.name(roll.seat)))
        };
        match *change {
            Change::Moved(_, ref roll) => wins(roll),
            Change::Overruled(right, ref roll) => wins(roll).or_else(|| {
                let name = self.name(roll.seat);
                Some(match right {
                    true => message!("room-overruled-right", name = name),
                    false => message!("room-overruled-wrong", name = name),
                })
            }),
            Change::Left { ref name, removed: true, .. } => {
                Some(message!("room-was-removed", name = name.as_str()))
            }
            Change::Other(EventKind::End) => Some(self.result()),
            _ => None,
        }
    }

    fn started(&self) -> &Game {
        self.game().expect("only a started game has rolls")
    }

    fn told(&self, roll: &Roll) -> Message {
        roll.told(&self.config.setup, self.started().players())
    }

    fn rolled(&self, roll: &Roll) -> Rolled {
        Rolled {
            roll: roll.clone(),
            player: self.name(roll.seat).into(),
            hops: roll.hops(),
            held: self.held(),
            owing: self.owing(),
            answered: self.answered().map(Box::new),
            status: self.status(),
            next: self.next(),
            places: self.places(),
            secret: self.secret(),
        }
    }
}
