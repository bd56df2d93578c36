//! Setting words on a page, in the sheet's language and from the side that it is read from.

use snl_core::Setup;
use snl_words::{Language, Message};

use super::{MARGIN, SheetOptions};
use crate::drawing::Drawing;
use crate::geometry::{Point, point};
use crate::palette::{Palette, Rgb};
use crate::text::{Align, Block, Ruler, Text, Words};

/// The height of a heading and its instruction.
pub const HEADING: f64 = 50.0;
/// Cutting lines, and words that matter less.
pub const GREY: Rgb = Rgb(0x6a6a6a);

pub struct Typist<'a> {
    pub language: Language,
    pub palette: &'static Palette,
    pub ruler: &'a dyn Ruler,
    /// An upright page within its margins.
    pub room: Point,
}

impl<'a> Typist<'a> {
    pub fn new(setup: &Setup, options: &SheetOptions, ruler: &'a dyn Ruler) -> Self {
        let palette = Palette::of(options.style, options.heat.is_some());
        let room = options.paper.design().0 - point(MARGIN, MARGIN) * 2.0;
        Self { language: options.language_for(setup), palette, ruler, room }
    }

    pub fn said(&self, message: &Message) -> Words<'a> {
        Words::running(&self.language.say(message), self.language.is_right_to_left(), self.ruler)
    }

    pub fn typed(&self, text: &str) -> Words<'a> {
        Words::new(text, self.ruler)
    }

    /// The point `at.x` from the side where reading starts, in something `width` wide.
    pub fn along(&self, at: Point, width: f64) -> Point {
        if self.language.is_right_to_left() { point(width - at.x, at.y) } else { at }
    }

    /// Lines that start [`along`](Self::along) from that side, with their middle at `at.y`.
    pub fn start(&self, block: Block, at: Point, width: f64, colour: Rgb) -> Text {
        let align = if self.language.is_right_to_left() { Align::Right } else { Align::Left };
        block.around(self.along(at, width), align, colour)
    }

    /// A new part of the kit, with its name and a line or two below that.
    pub fn headed(&self, name: &Message, note: &Words) -> Drawing {
        let (width, mut drawing) = (self.room.x, Drawing::default());
        let name = self.said(name).fit(point(width, 24.0), 18.0);
        drawing.text(self.start(name, point(0.0, 10.0), width, self.palette.title));
        let note = note.fill(point(width, 25.0), 10.0);
        let middle = point(0.0, 23.0 + note.height() / 2.0);
        drawing.text(self.start(note, middle, width, GREY));
        drawing
    }
}
