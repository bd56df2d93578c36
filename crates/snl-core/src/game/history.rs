//! The moves of a game, from which every past roll and position follows.

use serde::{Deserialize, Serialize};

use crate::{Choices, Move, Pending, Position, Roll, Setup, Throw, step};

/// Rolls between kept positions, and so the most that an undo replays.
const CHECKPOINT_EVERY: usize = 128;

/// All that went into one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Played {
    pub(super) dice: Throw,
    pub(super) choices: Choices,
    /// Which draw from the deck its question was, if it had one.
    pub(super) card: u32,
}

impl Played {
    #[inline]
    pub(super) fn of(roll: &Roll, card: u32) -> Self {
        let choices = Choices { pick: roll.pick().map(|die| die as u8), answer: roll.answer() };
        Self { dice: roll.dice, choices, card }
    }

    /// Plays it from the position where it was thrown, as far as its choices go.
    pub(super) fn replay(self, setup: &Setup, position: &Position) -> (Position, Roll) {
        let mut played = step(setup, position, Move::Throw(self.dice)).expect("it was played here");
        while let Some(next) = self.choice_for(played.1.pending)
            && let Some(further) = step(setup, &played.0, next)
        {
            played = further;
        }
        played
    }

    fn choice_for(self, pending: Option<Pending>) -> Option<Move> {
        Some(match pending? {
            Pending::Pick { .. } => Move::Pick(self.choices.pick?.into()),
            Pending::Question { .. } => Move::Answer(self.choices.answer?),
        })
    }
}

/// Keeps only moves and the odd position: the rules rebuild the rest, so undo cannot forget any.
#[derive(Clone, Debug)]
pub(super) struct History {
    throws: Vec<Throw>,
    /// The rolls that had a pick or an answer, each with its number, in order.
    decided: Vec<(usize, Played)>,
    /// The next to be redone is last.
    pub(super) undone: Vec<Played>,
    pub(super) start: Position,
    /// The position after each further `CHECKPOINT_EVERY` rolls.
    checkpoints: Vec<Position>,
}

impl History {
    pub(super) fn new(start: Position) -> Self {
        let throws = Vec::with_capacity(CHECKPOINT_EVERY);
        Self { throws, decided: Vec::new(), undone: Vec::new(), start, checkpoints: Vec::new() }
    }

    pub(super) fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// The standing roll with this number.
    pub(super) fn played(&self, number: usize) -> Played {
        match self.decided.binary_search_by_key(&number, |decided| decided.0) {
            Ok(index) => self.decided[index].1,
            Err(_) => Played { dice: self.throws[number], choices: Choices::default(), card: 0 },
        }
    }

    pub(super) fn last(&self) -> Option<Played> {
        Some(self.played(self.throws.len().checked_sub(1)?))
    }

    #[inline]
    pub(super) fn forget_undone(&mut self) {
        self.undone.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, played: Played, after: &Position) {
        if played.choices != Choices::default() {
            self.decided.push((self.throws.len(), played));
        }
        self.throws.push(played.dice);
        if self.throws.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(*after);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Played> {
        let played = self.last()?;
        self.throws.pop();
        self.decided.pop_if(|decided| decided.0 == self.throws.len());
        self.checkpoints.truncate(self.throws.len() / CHECKPOINT_EVERY);
        Some(played)
    }

    /// The position after `rolls` of the standing rolls.
    pub(super) fn position_after(&self, setup: &Setup, rolls: usize) -> Position {
        let checkpoint = self.checkpoints[..rolls / CHECKPOINT_EVERY].last().unwrap_or(&self.start);
        (rolls - rolls % CHECKPOINT_EVERY..rolls)
            .fold(*checkpoint, |position, number| self.played(number).replay(setup, &position).0)
    }

    /// The standing rolls after the first `skipped`.
    pub(super) fn rolls(&self, setup: &Setup, skipped: usize) -> impl Iterator<Item = Roll> {
        let mut position = self.position_after(setup, skipped);
        (skipped..self.throws.len()).map(move |number| {
            let roll;
            (position, roll) = self.played(number).replay(setup, &position);
            roll
        })
    }
}
