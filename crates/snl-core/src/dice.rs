//! Dice: what they show, which ones a game has, and where their faces come from.

mod set;
mod source;
mod throw;

pub use set::{BadThrow, DiceSet};
pub use source::{Dice, Hand, Real, Rigged, Seeded, fresh_seed};
pub use throw::{DiceShape, Face, MAX_DICE, MAX_FACES, MAX_THROWS, Throw};
