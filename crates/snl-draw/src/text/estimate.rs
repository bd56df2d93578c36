//! Widths without a font, for text that a browser will set.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::{Ruler, is_emoji};

/// The widths of Nunito Bold from the space to the tilde, in hundredths of an em.
const ASCII: [u8; 95] = [
    28, 25, 45, 60, 60, 95, 73, 25, 36, 36, 46, 60, 25, 44, 25, 32, 60, 60, 60, 60, 60, 60, 60, 60,
    60, 60, 25, 25, 60, 60, 60, 46, 95, 75, 69, 68, 77, 60, 57, 74, 78, 29, 36, 67, 57, 87, 75, 79,
    66, 79, 69, 64, 63, 74, 72, 112, 68, 62, 61, 36, 32, 36, 60, 50, 38, 55, 60, 48, 60, 55, 37,
    61, 59, 26, 26, 54, 32, 88, 59, 58, 60, 60, 40, 49, 39, 58, 53, 86, 55, 53, 48, 40, 29, 40, 60,
];

/// Exact for ASCII, and a little generous for other scripts, whose font is not known.
pub struct Estimate;

impl Ruler for Estimate {
    fn width(&self, line: &str, _: bool) -> f64 {
        let grapheme = |it: &str| if is_emoji(it) { 128 } else { it.chars().map(letter).sum() };
        f64::from(line.graphemes(true).map(grapheme).sum::<u32>()) / 100.0
    }
}

fn letter(c: char) -> u32 {
    match (u32::from(c), c.width().unwrap_or(0)) {
        (code @ 0x20..=0x7e, _) => ASCII[code as usize - 0x20].into(),
        (_, 0) => 0,
        (_, 2..) => 102,
        // Tamil to Sinhala, Myanmar and Khmer have broad letters.
        (0xb80..=0xdff | 0x1000..=0x109f | 0x1780..=0x17ff, _) => 100,
        // Arabic.
        (0x600..=0x6ff, _) => 60,
        _ if c.is_uppercase() => 80,
        // Latin with accents.
        (..=0x24f | 0x1e00..=0x1eff, _) => 62,
        _ => 70,
    }
}
