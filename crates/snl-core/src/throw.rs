//! The dice that a game is played with, and the faces that they show.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

/// The number that a die shows, from 1.
pub type Face = u8;

/// The most dice in one throw.
pub const MAX_DICE: u8 = 4;
/// The most faces on a die.
pub const MAX_FACES: Face = 100;
/// The most different throws that a set of dice may have.
pub const MAX_THROWS: u32 = 1296;

/// The faces of one roll, in the order of the dice. It derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Face>", try_from = "Vec<Face>")]
pub struct Throw(
    /// Zero where there is no die.
    [Face; MAX_DICE as usize],
);

impl Throw {
    pub(crate) const ONE: Self = Self([1, 0, 0, 0]);

    /// `None` unless there are 1 to [`MAX_DICE`] faces, none of them 0.
    pub fn new(faces: &[Face]) -> Option<Self> {
        let mut throw = Self([0; MAX_DICE as usize]);
        throw.0.get_mut(..faces.len())?.copy_from_slice(faces);
        (!faces.is_empty() && !faces.contains(&0)).then_some(throw)
    }

    /// The sum of the faces.
    #[inline]
    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    #[inline]
    pub(crate) fn first_die(self) -> Face {
        self.0[0]
    }

    #[inline]
    pub(crate) fn shows(self, face: Face) -> bool {
        self.0.into_iter().fold(false, |shown, die| shown | (die == face))
    }

    /// Builds the faces in a register: a roll is short enough for a store per die to show.
    #[inline]
    fn from_fn(count: u8, mut face: impl FnMut() -> Face) -> Self {
        let first = u32::from(face());
        Self(
            (1..count).fold(first, |word, die| word | u32::from(face()) << (8 * die)).to_le_bytes(),
        )
    }
}

impl Deref for Throw {
    type Target = [Face];

    #[inline]
    fn deref(&self) -> &[Face] {
        let missing_dice = u32::from_le_bytes(self.0).leading_zeros() as usize / 8;
        &self.0[..self.0.len() - missing_dice]
    }
}

impl fmt::Debug for Throw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl From<Throw> for Vec<Face> {
    fn from(throw: Throw) -> Self {
        throw.to_vec()
    }
}

impl TryFrom<Vec<Face>> for Throw {
    type Error = &'static str;

    fn try_from(faces: Vec<Face>) -> Result<Self, Self::Error> {
        Self::new(&faces).ok_or("a roll has 1 to 4 faces, each at least 1")
    }
}

/// How many dice, with how many faces each. Written `2d6`. Unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DiceShape {
    /// The number of dice.
    pub count: u32,
    /// The faces on each.
    pub faces: u32,
}

impl Default for DiceShape {
    fn default() -> Self {
        Self { count: 1, faces: 6 }
    }
}

impl fmt::Display for DiceShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.faces)
    }
}

impl FromStr for DiceShape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (count, faces) = text.trim().split_once(['d', 'D'])?;
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            Some(Self { count, faces: faces.parse().ok()? })
        };
        parse().ok_or_else(|| format!("{text:?} names no dice; write 2d6 for two six-sided dice"))
    }
}

impl From<DiceShape> for String {
    fn from(shape: DiceShape) -> Self {
        shape.to_string()
    }
}

impl TryFrom<String> for DiceShape {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// Faces that the game's dice cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "that is not a throw of {count}d{faces}; give {} from 1 to {faces}",
    if *count == 1 { "one face".into() } else { format!("{count} faces") }
)]
pub struct BadThrow {
    count: u8,
    faces: Face,
}

/// A game's checked dice: their shape and the chance of each face.
#[derive(Clone, Debug, PartialEq)]
pub struct DiceSet {
    count: u8,
    faces: Face,
    lowest: Throw,
    highest: Throw,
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
        let [lowest, highest] = [1, faces].map(|face| Throw::from_fn(count, || face));
        let biased_words = u64::from(faces).wrapping_neg() % u64::from(faces);
        Self { count, faces, lowest, highest, biased_words, weights, cumulative }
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
            Throw::from_fn(self.count, || {
                place /= faces;
                (index / place % faces) as Face + 1
            })
        })
    }

    /// The throw that shows `faces`, if these dice can.
    pub fn showing(&self, faces: &[Face]) -> Result<Throw, BadThrow> {
        Throw::new(faces)
            .filter(|&throw| self.fits(throw))
            .ok_or(BadThrow { count: self.count, faces: self.faces })
    }

    /// Compares all the faces at once: a byte keeps its top bit unless more is taken than it has.
    #[inline]
    pub(crate) fn fits(&self, throw: Throw) -> bool {
        const TOPS: u32 = 0x8080_8080;
        let [faces, lowest, highest] =
            [throw, self.lowest, self.highest].map(|it| u32::from_le_bytes(it.0));
        ((faces | TOPS) - lowest) & (highest | TOPS).wrapping_sub(faces) & !faces & TOPS == TOPS
    }

    /// Turns uniformly random 64-bit words into a throw, without bias.
    ///
    /// Seeds and verifiable dice rest on this mapping, so it is the same in every release.
    #[inline]
    pub fn draw(&self, mut word: impl FnMut() -> u64) -> Throw {
        if self.count == 1 && self.weights.is_empty() {
            Throw::from_fn(1, || self.fair_face(&mut word))
        } else {
            self.draw_each(word)
        }
    }

    /// Out of line, so that the usual die does not pay for its registers.
    #[cold]
    fn draw_each(&self, mut word: impl FnMut() -> u64) -> Throw {
        Throw::from_fn(self.count, || match self.weights.is_empty() {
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
