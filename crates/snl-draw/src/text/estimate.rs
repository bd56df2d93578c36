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
        f64::from(line.graphemes(true).map(grapheme).sum::<u32>()) / 100.0
    }
}

fn grapheme(grapheme: &str) -> u32 {
    if is_emoji(grapheme) {
        return 128;
    }
    let widths = grapheme.chars().map(letter);
    widths.enumerate().map(|(index, (first, later))| if index == 0 { first } else { later }).sum()
}

/// The width of `c` where it begins a syllable, and where it is a later part of one.
fn letter(c: char) -> (u32, u32) {
    match (u32::from(c), c.width().unwrap_or(0)) {
        (code @ 0x20..=0x7e, _) => (ASCII[code as usize - 0x20].into(), 0),
        // Tamil, Malayalam, Sinhala, Myanmar and Khmer are broad, and so are their vowel signs.
        (0xb80..=0xbff | 0xd00..=0xdff | 0x1000..=0x109f | 0x1780..=0x17ff, 0) => (0, 30),
        (0xb80..=0xbff | 0xd00..=0xdff | 0x1000..=0x109f | 0x1780..=0x17ff, _) => (100, 60),
        (_, 0) => (0, 0),
        (_, 2..) => (102, 0),
        // Hebrew and Arabic.
        (0x590..=0x6ff, _) => (62, 0),
        // Devanagari to Kannada.
        (0x900..=0xcff, _) => (76, 38),
        _ if c.is_uppercase() => (80, 0),
        // Latin with accents.
        (..=0x24f | 0x1e00..=0x1eff, _) => (62, 0),
        _ => (68, 40),
    }
}

#[cfg(all(test, feature = "paper", target_os = "linux"))]
mod tests {
    use super::*;
    use crate::paper::Shaper;

    #[test]
    fn it_is_near_the_truth_and_seldom_below_it() {
        let samples = [
            "The quick brown fox, 7 × 8?",
            "Schlüsselwörter ÜBEN",
            "el murciélago 🦇",
            "Змеи и лестницы",
            "साँप सीढ़ी",
            "विद्यालय",
            "धन्यवाद",
            "সাপ লুডু",
            "వైకుంఠపాళి",
            "சாப்பாடு",
            "വിദ്യാലയം",
            "السلم والثعبان",
            "مدرسة",
            "שלום עולם",
            "蛇梯棋",
            "뱀과 사다리",
            "บันไดงู",
        ];
        let shaper = Shaper::default();
        let shares = samples.map(|it| (it, Estimate.width(it, false) / shaper.width(it, false)));
        assert!(shares.iter().all(|(_, share)| (0.92..1.35).contains(share)), "{shares:.2?}");
    }
}
