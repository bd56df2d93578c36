//! Words on a drawing: made safe, wrapped into lines and shrunk to fit.

mod estimate;
mod wrap;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub use estimate::Estimate;
pub use wrap::Words;

use crate::geometry::{Point, point};
use crate::palette::Rgb;

/// From one line to the next, in ems.
pub const LEADING: f64 = 1.25;

/// Measures text: by its fonts on paper, and by a guess where a browser will set it.
pub trait Ruler {
    /// The width of one line, in ems.
    fn width(&self, line: &str, right_to_left: bool) -> f64;
}

/// Which part of each line is at its point.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Wrapped lines that have no place yet.
#[derive(Clone, Debug)]
pub struct Block {
    /// All of it, before it was wrapped.
    pub typed: String,
    right_to_left: bool,
    lines: Vec<String>,
    /// The size of the letters.
    pub size: f64,
    /// The width of the longest line.
    pub width: f64,
}

/// Lines in their places on a drawing.
#[derive(Clone, Debug)]
pub struct Text {
    /// All of it, before it was wrapped.
    #[cfg_attr(not(feature = "paper"), expect(dead_code))]
    pub typed: String,
    pub right_to_left: bool,
    pub align: Align,
    pub colour: Rgb,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub words: String,
    /// On its baseline.
    pub at: Point,
    pub size: f64,
}

impl Block {
    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// Placed with its middle at the height of `at`.
    pub fn around(self, at: Point, align: Align, colour: Rgb) -> Text {
        let (size, top) = (self.size, at.y - self.height() / 2.0);
        // Capitals are 0.7 em high, and sit in the middle of their line.
        let baseline = |row: u32| top + size * (LEADING * (f64::from(row) + 0.5) + 0.35);
        let line = |(row, words)| Line { words, at: point(at.x, baseline(row)), size };
        let lines = (0..).zip(self.lines).map(line).collect();
        Text { typed: self.typed, right_to_left: self.right_to_left, align, colour, lines }
    }

    pub fn centred(self, at: Point, colour: Rgb) -> Text {
        self.around(at, Align::Centre, colour)
    }
}

/// Text with its line breaks, single spaces, and control characters spelt out as `\u{1b}`.
pub fn legible(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").trim().chars() {
        match c {
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            ' ' | '\t' if clean.ends_with([' ', '\n']) => {}
            ' ' | '\t' => clean.push(' '),
            // XML forbids these two as well.
            _ if c.is_control() || c == '\u{fffe}' || c == '\u{ffff}' => {
                clean.extend(c.escape_unicode());
            }
            _ => clean.push(c),
        }
    }
    clean
}

/// Whether the first letter is of a script that runs right to left, as HTML's `dir="auto"` asks.
fn starts_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic()).map_or(0, u32::from);
    matches!(first, 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfeff | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// Whether a grapheme is shown as a colour picture.
pub fn is_emoji(grapheme: &str) -> bool {
    match grapheme.chars().next().map_or(0, u32::from) {
        _ if grapheme.contains('\u{fe0e}') => false,
        0x1f000..=0x1faff => true,
        0x2190..=0x2bff if grapheme.width() == 2 => true,
        _ => grapheme.contains(['\u{fe0f}', '\u{20e3}']),
    }
}

pub fn is_all_emoji(text: &str) -> bool {
    !text.is_empty() && text.graphemes(true).all(is_emoji)
}
