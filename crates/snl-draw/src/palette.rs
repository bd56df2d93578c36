//! The colours of each style.

use std::fmt::{self, Display, Formatter};

use serde::Deserialize;

use crate::geometry::{Point, point};

pub const SHADOW: Rgb = Rgb(0x112233);
pub const SHADOW_OFFSET: Point = point(3.0, 5.0);

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0);

    pub fn of([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// The part `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let [from, to] = [self, other].map(|colour| colour.channels().map(f64::from));
        Self::of([0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share).round() as u8))
    }

    fn is_light(self) -> bool {
        let [red, green, blue] = self.channels().map(f64::from);
        0.3 * red + 0.59 * green + 0.11 * blue > 160.0
    }
}

impl Display for Rgb {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// How a board is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Full colour.
    #[default]
    Colour,
    /// Black lines on white, to save ink or to colour in.
    Ink,
}

/// The colours of a thing with an outline.
#[derive(Clone, Copy)]
pub struct Coat {
    pub fill: Rgb,
    pub line: Rgb,
    pub marks: Rgb,
}

const fn coat(fill: u32, line: u32, marks: u32) -> Coat {
    Coat { fill: Rgb(fill), line: Rgb(line), marks: Rgb(marks) }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub style: Style,
    pub text: Rgb,
    pub title: Rgb,
    /// What lies around the road, if anything does.
    pub lawn: Option<Coat>,
    pub tile_line: Option<Rgb>,
    /// Every other tile; the rest take a tint that changes by the row.
    pub plain: Rgb,
    pub tints: &'static [Rgb],
    pub start: Rgb,
    pub finish: Rgb,
    pub snakes: &'static [Coat],
    pub tongue: Rgb,
    pub ladder: Coat,
    pub trophy: Coat,
    pub shadows: bool,
    /// A heat map's colours, from cold to hot. Text must stay readable on all of them.
    pub heat: &'static [Rgb],
}

const COLOUR: Palette = Palette {
    style: Style::Colour,
    text: Rgb(0x26343f),
    title: Rgb(0x17594f),
    lawn: Some(coat(0x17594f, 0x17594f, 0x2f7d6d)),
    tile_line: None,
    plain: Rgb(0xfffaeb),
    tints: &[
        Rgb(0xc9ecbb),
        Rgb(0xb9e8dc),
        Rgb(0xbfe1f8),
        Rgb(0xd8d2f7),
        Rgb(0xfbcfe0),
        Rgb(0xffd5b8),
        Rgb(0xfde9a2),
    ],
    start: Rgb(0x8fdc97),
    finish: Rgb(0xffd34e),
    snakes: &[
        coat(0x4cb84f, 0x1d5c2a, 0xdff58a),
        coat(0xef5350, 0x82201f, 0xffe08a),
        coat(0x3f9bea, 0x174a82, 0xd2f1ff),
        coat(0xff9a2e, 0x8a4308, 0xfff1c2),
        coat(0xa068e0, 0x4c2685, 0xfbd7f5),
        coat(0x1fb8ad, 0x0b5a58, 0xfff3a8),
        coat(0xf56fae, 0x8a2356, 0xfff0f6),
    ],
    tongue: Rgb(0xd92745),
    ladder: coat(0xdd9f52, 0x6b3f17, 0xf3c787),
    trophy: coat(0xf59a1c, 0x7a4a06, 0xfff3c4),
    shadows: true,
    heat: &[Rgb(0xfffdf0), Rgb(0xffe28a), Rgb(0xfda654), Rgb(0xf06254)],
};

const OUTLINED: Coat = coat(0xffffff, 0x000000, 0x000000);

const INK: Palette = Palette {
    style: Style::Ink,
    text: Rgb(0x000000),
    title: Rgb(0x000000),
    lawn: None,
    tile_line: Some(Rgb(0x666666)),
    plain: Rgb(0xffffff),
    tints: &[Rgb(0xffffff)],
    start: Rgb(0xffffff),
    finish: Rgb(0xffffff),
    snakes: &[coat(0xffffff, 0x000000, 0xffffff)],
    tongue: Rgb(0x000000),
    ladder: coat(0xffffff, 0x000000, 0xffffff),
    trophy: OUTLINED,
    shadows: false,
    heat: &[Rgb::WHITE, Rgb(0x8c8c8c)],
};

/// Under a heat map the art steps back, so that colour means one thing.
const QUIET: Palette = Palette {
    snakes: &[coat(0x8fa3ad, 0x3c4d57, 0xe6edf0)],
    tongue: Rgb(0x3c4d57),
    ladder: coat(0xe6edf0, 0x3c4d57, 0xe6edf0),
    shadows: false,
    ..COLOUR
};

impl Palette {
    pub fn of(style: Style, heat: bool) -> &'static Self {
        match style {
            Style::Colour if heat => &QUIET,
            Style::Colour => &COLOUR,
            Style::Ink => &INK,
        }
    }

    /// The coat of a thing that has a `colour` of its own, with marks that show on it.
    pub fn coat(&self, colour: Rgb) -> Coat {
        let dark = |share| colour.towards(Rgb::BLACK, share);
        let marks = if colour.is_light() { dark(0.72) } else { Rgb::WHITE };
        match self.style {
            Style::Colour => Coat { fill: colour, line: dark(0.45), marks },
            Style::Ink => OUTLINED,
        }
    }

    /// A pale colour for the `index`th of many like things.
    pub fn tint(&self, index: usize) -> Rgb {
        self.tints[index % self.tints.len()]
    }
}
