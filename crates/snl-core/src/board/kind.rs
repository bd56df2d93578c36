//! The registry of kinds of cell. Files, the check, screens and pictures all follow from it.

use std::fmt;
use std::sync::{Arc, PoisonError, RwLock};

use snl_words::{Language, Message};

use super::elements::BUILT_IN_KINDS;
use crate::{BoardElement, Draft};

/// The kinds that other crates have registered.
static ADDED: RwLock<Vec<&'static CellKind>> = RwLock::new(Vec::new());

/// All that is known of a kind of cell. Two are equal if they have the same name.
pub struct CellKind {
    /// Its name, in lower case with hyphens. Its words are the message `cell-NAME`.
    pub name: &'static str,
    /// The key of its list in a board file.
    pub key: &'static str,
    /// What each entry of that list holds besides the cell.
    pub field: Field,
    /// The first version of the board file that can hold it.
    pub since: u32,
    /// Whether its element looks at the throw or the steps. If not, the model is smaller.
    pub reads_throw: bool,
    /// How it is shown.
    pub sign: Sign,
    /// Makes the element that acts on tokens. It must not panic, whatever the numbers.
    pub make: fn(Item) -> Arc<dyn BoardElement>,
}

/// What an entry in a board file holds besides its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Nothing: `7`.
    None,
    /// The cell where it ends: `[3, 22]`.
    End,
    /// Steps on, or back if negative: `[9, -3]`.
    Steps,
}

/// How a kind of cell is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    /// For a terminal that has only ASCII.
    pub letter: char,
    /// For other terminals: one column wide.
    pub symbol: char,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// SVG path data in a box of 24 by 24, filled even-odd. For steps it points forwards.
    pub path: &'static str,
}

/// One thing on one cell, as a file has it. Its numbers are unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// What it is.
    pub kind: &'static CellKind,
    /// Where it lies.
    pub cell: i64,
    /// Its end or its steps, as the kind's [`Field`] says, or else 0.
    pub value: i64,
}

impl Item {
    /// The cell that it leads to, if its kind has a field.
    pub fn end(self) -> Option<i64> {
        match self.kind.field {
            Field::None => None,
            Field::End => Some(self.value),
            Field::Steps => Some(self.cell.saturating_add(self.value)),
        }
    }
}

impl CellKind {
    /// Every kind: the built-in ones, and then the registered ones.
    pub fn all() -> Vec<&'static Self> {
        [BUILT_IN_KINDS, &ADDED.read().unwrap_or_else(PoisonError::into_inner)].concat()
    }

    /// The kind with this name or key.
    pub fn find(word: &str) -> Option<&'static Self> {
        Self::all().into_iter().find(|kind| kind.is_called(word))
    }

    /// Adds this kind to the registry, for the whole process. Doing so again changes nothing.
    ///
    /// `english` is its message in Fluent's syntax: `cell-NAME = a noun`, with a `.rule` sentence.
    /// [`Language::add_words`] adds other languages. It fails if the name or key is taken.
    pub fn register(&'static self, english: &str) -> Result<(), String> {
        let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
        let mut known = BUILT_IN_KINDS.iter().chain(&*added);
        match known.find(|it| it.is_called(self.name) || it.is_called(self.key)) {
            Some(&same) if std::ptr::eq(same, self) => Ok(()),
            None if !Draft::KEYS.contains(&self.key) => {
                Language::ENGLISH.add_words(english)?;
                added.push(self);
                Ok(())
            }
            _ => Err(format!("the name {} or the key {} is taken", self.name, self.key)),
        }
    }

    /// One of this kind on `cell`. `value` is its end or its steps, or else 0.
    pub const fn on(&'static self, cell: i64, value: i64) -> Item {
        Item { kind: self, cell, value }
    }

    /// The word for it.
    pub fn title(&self) -> Message {
        Message::new(format!("cell-{}", self.name))
    }

    /// Its sentence in the rules.
    pub fn rule(&self) -> Message {
        self.title().attribute("rule")
    }

    fn is_called(&self, word: &str) -> bool {
        self.name == word || self.key == word
    }
}

impl PartialEq for CellKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for CellKind {}

impl fmt::Debug for CellKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
