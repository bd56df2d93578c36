//! The dice that a game is played with.

use std::fmt;

use snl_words::{Message, message};

use crate::{DiceShape, Face, Throw};

/// Faces that the game's dice cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadThrow(DiceShape);

impl BadThrow {
    /// What is wrong, and what to give.
    pub fn message(&self) -> Message {
        message!("play-bad-throw", dice = self.0, count = self.0.count, faces = self.0.faces)
    }
}

impl fmt::Display for BadThrow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for BadThrow {}

/// A game's checked dice: their shape and the chance of each face.
#[derive(Clone, Debug, PartialEq)]
pub struct DiceSet {
    count: u8,
    faces: Face,
    /// 2⁶⁴ modulo the faces.
    biased_words: u64,
    /// Scaled so that the largest is 1, which keeps their sum finite. Empty for fair dice.
    weights: Vec<f64>,
    /// The chance of each face or a lower one. Empty for fair dice.
    cumulative: Vec<f64>,
}

impl DiceSet {
    /// The caller has checked both arguments.
    pub(crate) fn new(shape: DiceShape, weights: &[f64]) -> Self {
        let largest = weights.iter().copied().fold(0.0, f64::max);
        let weights: Vec<f64> = weights.iter().map(|weight| weight / largest).collect();
        let sum_to = |faces| weights[..faces].iter().sum::<f64>();
        let cumulative = (1..=weights.len()).map(|n| sum_to(n) / sum_to(weights.len())).collect();
        let (count, faces) = (shape.count as u8, shape.faces as Face);
        let biased_words = u64::from(faces).wrapping_neg() % u64::from(faces);
        Self { count, faces, biased_words, weights, cumulative }
    }

    /// The number of dice.
    pub fn count(&self) -> u8 {
        self.count
    }

    /// The faces on each die.
    pub fn faces(&self) -> Face {
        self.faces
    }

    /// Both together.
    pub fn shape(&self) -> DiceShape {
        DiceShape { count: self.count.into(), faces: self.faces.into() }
    }

    /// Whether every face is as likely as any other.
    pub fn is_fair(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 1.0)
    }

    /// The chance that one die shows `face`, which must be one of its faces.
    pub fn chance(&self, face: Face) -> f64 {
        match self.weights.get(usize::from(face) - 1) {
            Some(weight) => weight / self.weights.iter().sum::<f64>(),
            None => 1.0 / f64::from(self.faces),
        }
    }

    /// Every throw, the impossible ones of weighted dice included, in dictionary order.
    pub fn throws(&self) -> impl Iterator<Item = Throw> {
        let faces = u32::from(self.faces);
        let throws = faces.pow(self.count.into());
        (0..throws).map(move |index| {
            let mut place = throws;
            Throw::from_fn(self.count, |_| {
                place /= faces;
                (index / place % faces) as Face + 1
            })
        })
    }

    /// The throw that shows `faces`, if these dice can.
    pub fn showing(&self, faces: &[Face]) -> Result<Throw, BadThrow> {
        self.check(Throw::new(faces).ok_or(BadThrow(self.shape()))?)
    }

    /// `throw`, if these dice can show it.
    #[inline]
    pub(crate) fn check(&self, throw: Throw) -> Result<Throw, BadThrow> {
        let fits = throw.len() == self.count.into() && throw.iter().all(|&face| face <= self.faces);
        if fits { Ok(throw) } else { Err(BadThrow(self.shape())) }
    }

    /// Turns uniformly random 64-bit words into a throw, without bias.
    ///
    /// Seeds and verifiable dice rest on this mapping, so it is the same in every release.
    #[inline]
    pub fn draw(&self, mut word: impl FnMut() -> u64) -> Throw {
        Throw::from_fn(self.count, |_| match self.weights.is_empty() {
            true => self.fair_face(&mut word),
            false => self.weighted_face(word()),
        })
    }

    /// The face of one weighted die for a random word. A greater word never gives a lower face.
    #[inline]
    pub fn weighted_face(&self, word: u64) -> Face {
        let unit = (word >> 11) as f64 / (1_u64 << 53) as f64;
        self.cumulative.partition_point(|&chance| chance <= unit) as Face + 1
    }

    /// Lemire's method: the high half of a product, rejecting the few words that would bias it.
    #[inline]
    fn fair_face(&self, mut word: impl FnMut() -> u64) -> Face {
        loop {
            let product = u128::from(word()) * u128::from(self.faces);
            if product as u64 >= self.biased_words {
                return (product >> 64) as Face + 1;
            }
        }
    }
}
