//! The throws of a game, from which every past roll and position follows.

use std::hint::cold_path;

use crate::{Position, Roll, Setup, Throw, turn::step_in_place};

/// Rolls between kept positions, and so the most that an undo replays.
const CHECKPOINT_EVERY: usize = 128;

/// Keeps only faces and the odd position: the rules rebuild the rest, so undo cannot forget any.
#[derive(Clone, Debug)]
pub(crate) struct History {
    throws: Vec<Throw>,
    /// The next to be redone is last.
    undone: Vec<Throw>,
    start: Position,
    /// The position after each further `CHECKPOINT_EVERY` throws.
    checkpoints: Vec<Position>,
}

impl History {
    pub(crate) fn new(start: Position) -> Self {
        let throws = Vec::with_capacity(CHECKPOINT_EVERY);
        Self { throws, undone: Vec::new(), start, checkpoints: Vec::new() }
    }

    #[inline]
    pub(crate) fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub(crate) fn redoable(&self) -> Option<Throw> {
        self.undone.last().copied()
    }

    /// Adds a fresh throw, which drops those that could be redone.
    #[inline]
    pub(crate) fn push(&mut self, throw: Throw, after: &Position) {
        self.undone.clear();
        self.add(throw, after);
    }

    /// Lets the last undone throw stand again.
    pub(crate) fn forward(&mut self, after: &Position) {
        if let Some(throw) = self.undone.pop() {
            self.add(throw, after);
        }
    }

    /// Takes back the last throw.
    pub(crate) fn back(&mut self) {
        self.undone.extend(self.throws.pop());
        self.checkpoints.truncate(self.throws.len() / CHECKPOINT_EVERY);
    }

    #[inline]
    fn add(&mut self, throw: Throw, after: &Position) {
        self.throws.push(throw);
        if self.throws.len().is_multiple_of(CHECKPOINT_EVERY) {
            cold_path();
            self.checkpoints.push(*after);
        }
    }

    /// The position after `rolls` of the standing rolls.
    pub(crate) fn position_after(&self, setup: &Setup, rolls: usize) -> Position {
        let mut position =
            *self.checkpoints[..rolls / CHECKPOINT_EVERY].last().unwrap_or(&self.start);
        let mut roll = Roll::blank(&position);
        for &throw in &self.throws[rolls - rolls % CHECKPOINT_EVERY..rolls] {
            step_in_place(setup, &mut position, throw, &mut roll);
        }
        position
    }

    /// The standing rolls after the first `skipped`.
    pub(crate) fn rolls(&self, setup: &Setup, skipped: usize) -> impl Iterator<Item = Roll> {
        let skipped = skipped.min(self.throws.len());
        let mut position = self.position_after(setup, skipped);
        let mut roll = Roll::blank(&position);
        let replay = move |&throw| {
            step_in_place(setup, &mut position, throw, &mut roll).map(|()| roll.clone())
        };
        self.throws()[skipped..].iter().map_while(replay)
    }
}
