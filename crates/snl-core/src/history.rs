//! The throws of a game, from which every past roll and position follows.

use crate::{Position, Roll, Setup, Throw, turn::step_in_place};

/// Rolls between kept positions, and so the most that an undo replays.
const CHECKPOINT_EVERY: usize = 64;

/// Keeps only faces and the odd position: the rules rebuild the rest, so undo cannot forget any.
#[derive(Clone, Debug)]
pub(crate) struct History {
    /// The throws that stand, then those that can be redone.
    throws: Vec<Throw>,
    standing: usize,
    /// The position after each multiple of `CHECKPOINT_EVERY` standing rolls.
    checkpoints: Vec<Position>,
}

impl History {
    pub(crate) fn new(start: Position) -> Self {
        let mut checkpoints = Vec::with_capacity(4);
        checkpoints.push(start);
        Self { throws: Vec::with_capacity(2 * CHECKPOINT_EVERY), standing: 0, checkpoints }
    }

    pub(crate) fn throws(&self) -> &[Throw] {
        &self.throws[..self.standing]
    }

    pub(crate) fn redoable(&self) -> Option<Throw> {
        self.throws.get(self.standing).copied()
    }

    /// Adds a fresh throw, which drops those that could be redone.
    #[inline]
    pub(crate) fn push(&mut self, throw: Throw, after: &Position) {
        self.throws.truncate(self.standing);
        self.throws.push(throw);
        self.forward(after);
    }

    /// Lets the next stored throw stand.
    #[inline]
    pub(crate) fn forward(&mut self, after: &Position) {
        self.standing += 1;
        if self.standing.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(*after);
        }
    }

    /// Takes back the last throw; there must be one.
    pub(crate) fn back(&mut self) {
        self.standing -= 1;
        self.checkpoints.truncate(self.standing / CHECKPOINT_EVERY + 1);
    }

    /// The position after `rolls` of the standing rolls.
    pub(crate) fn position_after(&self, setup: &Setup, rolls: usize) -> Position {
        let mut position = self.checkpoints[rolls / CHECKPOINT_EVERY];
        let mut roll = Roll::blank(&position);
        for &throw in &self.throws[rolls - rolls % CHECKPOINT_EVERY..rolls] {
            step_in_place(setup, &mut position, throw, &mut roll);
        }
        position
    }

    /// The standing rolls after the first `skipped`.
    pub(crate) fn rolls(&self, setup: &Setup, skipped: usize) -> impl Iterator<Item = Roll> {
        let skipped = skipped.min(self.standing);
        let mut position = self.position_after(setup, skipped);
        let mut roll = Roll::blank(&position);
        let replay = move |&throw| {
            step_in_place(setup, &mut position, throw, &mut roll).map(|()| roll.clone())
        };
        self.throws()[skipped..].iter().map_while(replay)
    }
}
