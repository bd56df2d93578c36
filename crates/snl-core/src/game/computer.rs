//! How computers pick and answer.

use rand_xoshiro::rand_core::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::deck::Luck;
use crate::{Game, Move, Pending, PlayError, Roll, Status};

/// The rolls after which anything that plays unattended gives up.
pub const UNATTENDED_ROLLS: usize = 1_000_000;

/// How well a computer picks a die.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// As the hint says.
    #[default]
    Perfect,
    /// At random.
    Easy,
}

impl Game {
    /// The pick or answer that a computer would give to the roll that waits. It answers rightly
    /// with the set-up's `skill`. The same seed and moves give the same result.
    pub fn computer_move(&self, level: Level) -> Option<Move> {
        let pending = self.position.pending()?;
        let count = self.thrown + self.throws().len() as u64 + u64::from(self.drawn);
        let word = self.luck(Luck::Computer, count).next_u64();
        let chance = (word >> 11) as f64 / (1_u64 << 53) as f64;
        Some(match (pending, level) {
            (Pending::Question { .. }, _) => Move::Answer(chance < self.setup.skill()),
            (Pending::Pick { .. }, Level::Perfect) => Move::Pick(self.hint()?.die),
            (Pending::Pick { dice }, Level::Easy) => Move::Pick((chance * dice.len() as f64) as _),
        })
    }

    /// Plays a whole roll as a computer would, or the rest of one that waits.
    pub fn roll_as_computer(&mut self, level: Level) -> Result<Roll, PlayError> {
        loop {
            let roll = match self.computer_move(level) {
                Some(next) => self.play(next),
                None => self.roll(),
            };
            if self.position.pending().is_none() || roll.is_err() {
                return roll;
            }
        }
    }

    /// Plays for everyone until the game is over, or fails after [`UNATTENDED_ROLLS`] rolls, which
    /// stand.
    pub fn play_to_end(&mut self) -> Result<(), PlayError> {
        for _ in 0..UNATTENDED_ROLLS {
            if self.status() == Status::Finished {
                break;
            }
            if self.position.pending().is_some() || self.roll()?.pending.is_some() {
                self.roll_as_computer(Level::Perfect)?;
            }
        }
        if self.status() == Status::Finished { Ok(()) } else { Err(PlayError::TooLong) }
    }
}
