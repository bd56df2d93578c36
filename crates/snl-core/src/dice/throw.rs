//! The faces that dice show, and the names of dice.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};
use snl_words::{Argument, Message, message};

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
#[repr(align(4))]
pub struct Throw {
    /// Zero where there is no die, so that a throw is one machine word.
    faces: [Face; MAX_DICE as usize],
}

impl Throw {
    /// `None` unless there are 1 to [`MAX_DICE`] faces, none of them 0.
    pub fn new(faces: &[Face]) -> Option<Self> {
        let fits = (1..=MAX_DICE.into()).contains(&faces.len()) && !faces.contains(&0);
        fits.then(|| Self::from_fn(faces.len() as u8, |die| faces[die]))
    }

    /// The sum of the faces.
    #[inline]
    pub fn total(self) -> u16 {
        self.faces.into_iter().map(u16::from).sum()
    }

    #[inline]
    pub(crate) fn from_fn(count: u8, mut face: impl FnMut(usize) -> Face) -> Self {
        let word = (0..count.into()).fold(0, |word, die| word | u32::from(face(die)) << (8 * die));
        Self { faces: word.to_le_bytes() }
    }
}

impl Deref for Throw {
    type Target = [Face];

    #[inline]
    fn deref(&self) -> &[Face] {
        let missing_dice = u32::from_le_bytes(self.faces).leading_zeros() as usize / 8;
        &self.faces[..self.faces.len() - missing_dice]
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
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let parse = || {
            let (count, faces) = text.trim().split_once(['d', 'D'])?;
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            Some(Self { count, faces: faces.parse().ok()? })
        };
        parse().ok_or_else(|| message!("dice-unknown", text = format!("{text:?}")))
    }
}

impl From<DiceShape> for String {
    fn from(shape: DiceShape) -> Self {
        shape.to_string()
    }
}

impl TryFrom<String> for DiceShape {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<DiceShape> for Argument {
    fn from(shape: DiceShape) -> Self {
        shape.to_string().into()
    }
}
