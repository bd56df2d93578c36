//! Where faces come from.

use std::hash::{BuildHasher, RandomState};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{DiceSet, Face, PlayError, Throw};

/// A source of throws. Implement it to add your own kind of dice.
pub trait Dice: Send {
    /// The next throw of `set`. After an error the game is unchanged.
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError>;

    /// One weight a face, if these dice have odds of their own.
    ///
    /// They replace the set-up's weights, so that its check and its odds fit these dice.
    fn weights(&self) -> Option<Vec<f64>> {
        None
    }
}

/// Random dice: fair, or weighted if the set-up has weights.
///
/// A seed gives the same faces on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// Dice that repeat for `seed`. Pass [`fresh_seed`] for a new game every time.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Dice for Seeded {
    #[inline]
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        Ok(set.draw(|| self.0.next_u64()))
    }
}

/// A different seed on every call. It has 53 bits, so that any JSON reader holds it exactly.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 11
}

/// Dice that show a list of faces in order, one a die, and then run out.
#[derive(Clone, Debug, Default)]
pub struct Rigged {
    faces: Vec<Face>,
    used: usize,
}

impl Rigged {
    /// Dice that show `faces`. With none, the game takes only faces passed to
    /// [`Game::roll_faces`](crate::Game::roll_faces).
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        Self { faces: faces.into_iter().collect(), used: 0 }
    }
}

impl Dice for Rigged {
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        let next = self.used..self.used + usize::from(set.count());
        let throw = set.showing(self.faces.get(next).ok_or(PlayError::OutOfFaces)?)?;
        self.used += throw.len();
        Ok(throw)
    }
}
