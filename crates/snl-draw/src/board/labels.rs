//! Fitting each label into its cell, below the number and the top right corner, where art goes.

use std::collections::{BTreeMap, BTreeSet};

use snl_core::Cell;

use super::{Art, Plan};
use crate::drawing::{Drawing, fill};
use crate::geometry::{CELL, Point, point, rectangle};
use crate::palette::Rgb;
use crate::text::{Block, Ruler, Text, Words, is_all_emoji, legible};

const LARGEST: f64 = 26.0;
/// One long label does not make the others smaller than this, on up to 100 cells.
const ROOMY: f64 = 15.5;
const WIDTH: f64 = 83.0;
const BOTTOM: f64 = 95.0;
/// The size of an emoji above its words, and the least size of those words.
const PICTURE: f64 = 35.0;
const CAPTION: f64 = 11.0;

pub type Labels = BTreeMap<Cell, Label>;

/// A label's emoji, if it stands alone, and its words; each with its middle in the picture.
pub struct Label {
    typed: String,
    parts: Vec<(Point, Block)>,
}

/// A label's words, and the part of the cell that they have.
struct Fitting<'a> {
    picture: Option<Words<'a>>,
    words: Words<'a>,
    top: f64,
    largest: f64,
}

impl<'a> Fitting<'a> {
    fn new(text: &str, corner_is_taken: bool, ruler: &'a dyn Ruler) -> Self {
        let pictured = split_picture(text).map(|(picture, words)| Self {
            picture: Some(Words::new(picture, ruler)),
            words: Words::new(words, ruler),
            top: 64.0,
            largest: 21.0,
        });
        pictured.filter(|it| it.largest().size >= CAPTION).unwrap_or_else(|| Self {
            picture: None,
            words: Words::new(text, ruler),
            top: if corner_is_taken { 40.0 } else { 27.0 },
            largest: if is_all_emoji(text) { 46.0 } else { LARGEST },
        })
    }

    fn room(&self) -> Point {
        point(WIDTH, BOTTOM - self.top)
    }

    fn largest(&self) -> Block {
        self.words.fit(self.room(), self.largest)
    }
}

/// Every label, in letters of one size as far as that is possible.
pub fn fit(plan: &Plan, ruler: &dyn Ruler) -> Labels {
    let ends = plan.items.values().filter_map(|item| plan.end_of(item));
    let taken: BTreeSet<_> =
        plan.items.keys().copied().chain(ends).chain([plan.road.finish]).collect();
    let fitting = |(&cell, &text): (&Cell, &&str)| {
        let text = legible(text);
        let fitting = Fitting::new(&text, taken.contains(&cell), ruler);
        (cell, fitting.largest(), fitting, text)
    };
    let fittings: Vec<_> = plan.labels.iter().map(fitting).collect();
    let mut sizes: Vec<_> = fittings.iter().map(|(_, words, ..)| words.size).collect();
    sizes.sort_by(f64::total_cmp);
    // More cells are smaller on paper, where a short label must not shrink until it cannot be read.
    let roomy = ROOMY * (f64::from(plan.road.finish) / 100.0).sqrt().max(1.0);
    let usual = sizes.get(sizes.len() / 4).map_or(LARGEST, |size| size.max(roomy));

    let label = |(cell, mut words, fitting, typed): (Cell, Block, Fitting, String)| {
        if words.size > usual && !is_all_emoji(&typed) {
            words = fitting.words.fill(fitting.room(), usual);
        }
        let corner = plan.road.bounds(cell).0;
        let picture = fitting.picture.map(|picture| {
            let middle = point(if taken.contains(&cell) { 43.0 } else { CELL / 2.0 }, 45.0);
            (corner + middle, picture.fit(point(78.0, CELL), PICTURE))
        });
        // Labels line up across a row, unless the corner pushes one down.
        let middle = f64::max(
            if picture.is_some() { 78.0 } else { 60.0 },
            fitting.top + words.height() / 2.0,
        );
        let words = (corner + point(CELL / 2.0, middle), words);
        (cell, Label { typed, parts: picture.into_iter().chain([words]).collect() })
    };
    fittings.into_iter().map(label).collect()
}

/// Parts "el gato 🐈" into its picture and its words. A sum of emoji stays as it is.
fn split_picture(text: &str) -> Option<(&str, &str)> {
    let last = text.rsplit_once([' ', '\n']).map(|(words, picture)| (picture, words));
    let mut splits = [text.split_once([' ', '\n']), last].into_iter().flatten();
    let is_worded = |words: &str| words.contains(char::is_alphabetic);
    splits.find(|(picture, words)| is_all_emoji(picture) && is_worded(words))
}

impl Label {
    /// A word of the board's own, around `middle`.
    pub fn of(word: Block, middle: Point) -> Self {
        Self { typed: word.typed.clone(), parts: vec![(middle, word)] }
    }

    /// The size of its words.
    pub fn size(&self) -> f64 {
        self.parts.last().map_or(LARGEST, |(_, words)| words.size)
    }

    /// The top left and bottom right corners of each of its parts.
    pub fn areas(&self) -> impl Iterator<Item = (Point, Point)> {
        self.parts.iter().map(|(middle, block)| {
            let half = point(block.width + 5.0, block.height()) * 0.5;
            (*middle - half, *middle + half)
        })
    }

    /// Draws it, over a veil of the tile's colour wherever it meets the `art`.
    pub fn draw(&self, drawing: &mut Drawing, ink: Rgb, tile: Rgb, art: &Art) {
        for (low, high) in self.areas().filter(|&(low, high)| art.meets_art(low, high)) {
            drawing.shape(fill(tile).faint(0.8), rectangle(low, high - low, 9.0));
        }
        let texts = self.parts.iter().map(|(middle, block)| block.clone().centred(*middle, ink));
        let whole = texts.reduce(|above, mut words| {
            words.lines.splice(..0, above.lines);
            words
        });
        if let Some(text) = whole {
            drawing.text(Text { typed: self.typed.clone(), ..text });
        }
    }
}
