//! What to print, and on what.

use serde::Deserialize;
use snl_core::Setup;
use snl_words::Language;

use crate::geometry::{MILLIMETRE, Point, point};
use crate::{Heat, Style};

/// The most sheets across that a poster can be.
pub const MAX_POSTER: u8 = 5;

/// A paper size. The board's sheet is turned on its side if that makes the board larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 297 by 420 mm.
    A3,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The upright page that is laid out, and how much it is then enlarged.
    pub(crate) fn design(self) -> (Point, f64) {
        match self {
            Self::A4 => (point(210.0, 297.0) * MILLIMETRE, 1.0),
            Self::A3 => (point(297.0, 420.0) * (MILLIMETRE / 1.414), 1.414),
            Self::Letter => (point(8.5, 11.0) * 72.0, 1.0),
        }
    }
}

/// What to print. The default is one sheet of A4 in colour, with the board's name and its rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct SheetOptions<'a> {
    /// The colours.
    pub style: Style,
    /// The paper that each page must fit.
    pub paper: Paper,
    /// A title in place of the board's name. An empty one leaves the title out.
    pub title: Option<&'a str>,
    /// Leaves the rules out.
    pub without_rules: bool,
    /// A heat map to colour the cells by.
    pub heat: Option<Heat<'a>>,
    /// The language of the rules and instructions, in place of the board's own.
    pub language: Option<Language>,
    /// Adds counters, dice and, if the board has questions, cards and an answer key.
    pub kit: bool,
    /// Enlarges the board's sheet to this many sheets across, up to [`MAX_POSTER`]. With 0 or 1
    /// there is no poster.
    pub poster: u8,
}

impl SheetOptions<'_> {
    /// The language that `setup` is printed in: the one asked for, or the board's, or English.
    pub fn language_for(&self, setup: &Setup) -> Language {
        let own = || setup.draft().language.as_deref().and_then(Language::find);
        self.language.or_else(own).unwrap_or(Language::ENGLISH)
    }
}
