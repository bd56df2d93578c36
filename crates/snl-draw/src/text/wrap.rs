//! Breaking words into lines.

use std::ops::Range;

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::{Block, LEADING, Ruler, legible, starts_right_to_left};
use crate::geometry::Point;

const SOFT_HYPHEN: char = '\u{ad}';

/// Text that has been measured, and can be wrapped to any width.
pub struct Words<'a> {
    text: String,
    right_to_left: bool,
    pieces: Vec<Piece>,
    ruler: &'a dyn Ruler,
}

/// What lies between two places where a line may break; or a whole line. Widths are in ems.
#[derive(Clone)]
struct Piece {
    bytes: Range<usize>,
    width: f64,
    /// The space after it, which a line's end drops.
    gap: f64,
    ends_line: bool,
}

impl<'a> Words<'a> {
    /// Someone's own text, whose first letter gives its direction.
    pub fn new(text: &str, ruler: &'a dyn Ruler) -> Self {
        Self::running(text, starts_right_to_left(text), ruler)
    }

    pub fn running(text: &str, right_to_left: bool, ruler: &'a dyn Ruler) -> Self {
        let mut words = Self { text: legible(text), right_to_left, pieces: Vec::new(), ruler };
        let mut start = 0;
        let piece = |(end, _)| words.piece(std::mem::replace(&mut start, end)..end);
        words.pieces = linebreaks(&words.text).map(piece).collect();
        words
    }

    /// In letters of `size`, in as many lines of `width` as it takes.
    pub fn wrap(&self, width: f64, size: f64) -> Block {
        self.block(&self.evened(self.lines(width / size, true)), size)
    }

    /// As [`fill`](Self::fill), but unbroken unless that would make the letters much smaller.
    pub fn fit(&self, room: Point, largest: f64) -> Block {
        let unbroken = self.lines(f64::INFINITY, false);
        let size = (room.x / widest(&unbroken)).min(room.y / (unbroken.len() as f64 * LEADING));
        let broken = (size < largest * 0.68).then(|| self.fill(room, largest));
        let broken = broken.filter(|block| block.size * 0.9 > size);
        broken.unwrap_or_else(|| self.block(&unbroken, size.min(largest)))
    }

    /// In the largest letters, up to `largest`, that fit `room`, and in lines of even length.
    pub fn fill(&self, room: Point, largest: f64) -> Block {
        // Any larger, and the words alone would cover more than the room.
        let area = self.pieces.iter().map(|piece| piece.width * LEADING).sum::<f64>();
        let mut size = largest.min((room.x * room.y / area).sqrt());
        loop {
            // A word is cut only once shrinking it would be worse.
            let lines = self.lines(room.x / size, size < (largest * 0.4).max(10.0));
            let fits =
                widest(&lines) * size <= room.x && lines.len() as f64 * size * LEADING <= room.y;
            if fits || size < largest * 1e-4 {
                return self.block(&self.evened(lines), size);
            }
            size *= 0.96;
        }
    }

    fn piece(&self, bytes: Range<usize>) -> Piece {
        let text = &self.text[bytes.clone()];
        let width = |text| self.ruler.width(text, self.right_to_left);
        let gap = if text.ends_with(' ') { width(" ") } else { 0.0 };
        Piece { bytes, width: width(trimmed(text)), gap, ends_line: text.ends_with('\n') }
    }

    /// Fills lines of `width` ems, one after another.
    fn lines(&self, width: f64, may_cut: bool) -> Vec<Piece> {
        let mut lines: Vec<Piece> = Vec::new();
        let mut add = |piece: Piece| match lines.last_mut() {
            Some(line) if !line.ends_line && line.width + line.gap + piece.width <= width => {
                let bytes = line.bytes.start..piece.bytes.end;
                *line = Piece { bytes, width: line.width + line.gap + piece.width, ..piece };
            }
            _ => lines.push(piece),
        };
        for piece in &self.pieces {
            if may_cut && piece.width > width {
                for (at, grapheme) in self.text[piece.bytes.clone()].grapheme_indices(true) {
                    let start = piece.bytes.start + at;
                    add(self.piece(start..start + grapheme.len()));
                }
            } else {
                add(piece.clone());
            }
        }
        lines
    }

    /// As many lines, but as narrow as they can be, so that no word is left alone on the last.
    fn evened(&self, mut lines: Vec<Piece>) -> Vec<Piece> {
        loop {
            let narrower = self.lines(widest(&lines) * 0.97, false);
            if narrower.len() != lines.len() || widest(&narrower) >= widest(&lines) {
                return lines;
            }
            lines = narrower;
        }
    }

    fn block(&self, lines: &[Piece], size: f64) -> Block {
        // A soft hyphen shows only where a line breaks at it.
        let words = |line: &Piece| match trimmed(&self.text[line.bytes.clone()]) {
            words if words.ends_with(SOFT_HYPHEN) => {
                format!("{}-", words.trim_end_matches(SOFT_HYPHEN))
            }
            words => words.into(),
        };
        Block {
            typed: self.text.clone(),
            right_to_left: self.right_to_left,
            lines: lines.iter().map(words).collect(),
            size,
            width: widest(lines) * size,
        }
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_end_matches([' ', '\n'])
}

fn widest(lines: &[Piece]) -> f64 {
    lines.iter().map(|line| line.width).fold(0.0, f64::max)
}
