//! A server's game, played again here from its faces, picks and verdicts.
//!
//! So the screen shows only what the engine has checked, and the dice can be checked at the end.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use snl_core::{Game, Move, Pending, Players, Real, Roll, Setup, Throw, step};
use snl_room::wire::{self, Event, EventKind, Rolled, Seq, State, Status};
use snl_words::{Language, message};

use crate::{Answered, Quiz};

pub struct Mirror {
    pub game: Game,
    /// Ahead of `game` until the events from before joining have come.
    pub state: State,
    pub quiz: Quiz,
    /// Every throw that was seen, undone ones included.
    pub thrown: Vec<Throw>,
    seq: Seq,
    language: Language,
}

impl Mirror {
    pub fn new(setup: Setup, state: State, language: Language) -> Result<Self> {
        let (game, quiz) = (game(setup, &state, language)?, Quiz::Told(BTreeMap::new()));
        Ok(Self { game, state, quiz, thrown: Vec::new(), seq: 0, language })
    }

    pub fn is_behind(&self) -> bool {
        self.seq < self.state.seq
    }

    /// Takes the next event, and returns its roll if it has one, even one that waits.
    pub fn follow(&mut self, event: &Event) -> Result<Option<Roll>> {
        if !self.is_behind() {
            let in_lobby = self.state.status == Status::Waiting;
            self.state.follow(event);
            if in_lobby {
                self.game = game(self.game.setup().clone(), &self.state, self.language)?;
            }
        }
        self.seq = event.seq;
        let played = match &event.what {
            EventKind::Pending { .. } => {
                let pending = event.state.as_ref().and_then(|state| state.pending.as_ref());
                pending.and_then(|pending| self.wait(pending)).map(Some)
            }
            EventKind::Roll(rolled) => self.finish(rolled).map(Some),
            EventKind::Overrule(rolled) => {
                let roll = rolled.roll.answer().and_then(|right| self.game.overrule(right).ok());
                roll.and_then(|roll| self.confirm(roll, rolled)).map(Some)
            }
            &EventKind::Undo { rolls } => {
                let waiting = usize::from(self.game.position().pending().is_some());
                (0..rolls.saturating_add(waiting))
                    .all(|_| self.game.undo().is_some())
                    .then_some(None)
            }
            EventKind::End => self.game.end().ok().map(|()| None),
            _ => Some(None),
        };
        played.with_context(|| message!("term-unruly-event", number = event.seq))
    }

    /// Begins a roll, or begins again the one that waits, which must have had the same faces.
    fn throw(&mut self, dice: Throw) -> Option<Roll> {
        match self.game.position().pending() {
            Some(_) => drop(self.game.undo().filter(|waiting| waiting.dice == dice)?),
            None => self.thrown.push(dice),
        }
        self.game.roll_faces(&dice).ok()
    }

    fn wait(&mut self, pending: &wire::Pending) -> Option<Roll> {
        let (dice, wanted) = match *pending {
            wire::Pending::Pick { dice, .. } => (dice, Pending::Pick { dice }),
            wire::Pending::Question { dice, cell, .. } => (dice, Pending::Question { dice, cell }),
        };
        let roll = self.throw(dice)?;
        if roll.pending == Some(wanted) {
            return Some(roll);
        }
        let after = |die| step(self.game.setup(), self.game.position(), Move::Pick(die));
        let die =
            (0..dice.len()).find(|&die| after(die).is_some_and(|it| it.1.pending == Some(wanted)));
        self.game.pick(die?).ok()
    }

    fn finish(&mut self, rolled: &Rolled) -> Option<Roll> {
        let mut roll = self.throw(rolled.roll.dice)?;
        while let Some(pending) = roll.pending {
            let decision = match pending {
                Pending::Pick { .. } => Move::Pick(rolled.roll.pick()?),
                Pending::Question { .. } => Move::Answer(rolled.roll.answer()?),
            };
            roll = self.game.play(decision).ok()?;
        }
        self.confirm(roll, rolled)
    }

    /// `roll` if it is what the server told of, whose question is then noted.
    fn confirm(&mut self, roll: Roll, rolled: &Rolled) -> Option<Roll> {
        if let (Quiz::Told(told), Some(it)) = (&mut self.quiz, &rolled.answered) {
            let (text, answers) = (it.text.clone(), it.answers.clone());
            let answered = Answered { seat: roll.seat, text, answers, right: it.right };
            told.insert(self.game.throws().len() - 1, answered);
        }
        (roll == rolled.roll).then_some(roll)
    }
}

/// The game before its first roll. Its dice are never thrown: it is shown the server's faces.
fn game(setup: Setup, state: &State, language: Language) -> Result<Game> {
    let players = match state.players.as_slice() {
        [] => Players::named([say!(language, "term-nobody-yet")]),
        seated => Players::coloured(seated.iter().map(|it| (&it.name, Some(it.colour)))),
    };
    Ok(Game::new(setup, players.context(message!("term-unplayable"))?, Real::new(0).0)?)
}
