//! Where faces come from.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc;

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

    /// The seed that these dice began with, if any.
    ///
    /// It also shuffles the questions and decides the computers' answers, without using up a throw.
    fn seed(&self) -> Option<u64> {
        None
    }
}

/// Random dice: fair, or weighted if the set-up has weights.
///
/// A seed gives the same faces on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Seeded {
    seed: u64,
    words: Xoshiro256PlusPlus,
}

impl Seeded {
    /// Dice that repeat for `seed`. Pass [`fresh_seed`] for a new game every time.
    pub fn new(seed: u64) -> Self {
        Self { seed, words: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }
}

impl Dice for Seeded {
    #[inline]
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        Ok(set.draw(|| self.words.next_u64()))
    }

    fn seed(&self) -> Option<u64> {
        Some(self.seed)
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

impl<D: Dice + ?Sized> Dice for Box<D> {
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        (**self).throw(set)
    }

    fn weights(&self) -> Option<Vec<f64>> {
        (**self).weights()
    }

    fn seed(&self) -> Option<u64> {
        (**self).seed()
    }
}

/// Dice on a real table. They show what their [`Hand`] last showed; with nothing in the hand, as on
/// a computer's turn, they are [`Seeded`]. Either way a roll uses up one throw of the seed.
#[derive(Debug)]
pub struct Real {
    shown: mpsc::Receiver<Vec<Face>>,
    seeded: Seeded,
}

/// Tells [`Real`] dice what a person threw.
#[derive(Clone, Debug)]
pub struct Hand(mpsc::Sender<Vec<Face>>);

impl Real {
    /// The dice for a game, and the hand that throws them.
    pub fn new(seed: u64) -> (Self, Hand) {
        let (hand, shown) = mpsc::channel();
        (Self { shown, seeded: Seeded::new(seed) }, Hand(hand))
    }
}

impl Hand {
    /// Gives the faces of the next roll.
    pub fn show(&self, faces: &[Face]) {
        // If the game is gone, so is the need for them.
        _ = self.0.send(faces.into());
    }
}

impl Dice for Real {
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        let shown = self.shown.try_iter().last().map(|faces| set.showing(&faces)).transpose()?;
        Ok(shown.unwrap_or(self.seeded.throw(set)?))
    }

    fn seed(&self) -> Option<u64> {
        self.seeded.seed()
    }
}
