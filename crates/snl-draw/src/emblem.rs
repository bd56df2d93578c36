//! The small signs on cells: power-ups, other elements and the trophy.

use crate::geometry::Point;
use crate::markup::put;
use crate::palette::{Coat, Palette};

pub const RADIUS: f64 = 27.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emblem {
    Shield,
    Boost,
    /// An element of the program's own.
    Star,
    Trophy,
}

impl Emblem {
    /// Its id, its outline and the strokes on it, around the origin.
    fn shape(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Shield => (
                "shield",
                "M0-25q10 7 21 6C23 4 15 19 0 26-15 19-23 4-21-19q11 1 21-6z",
                "M-9 0l7 7 11-15",
            ),
            Self::Boost => ("boost", "M8-27-18 5h15l-5 22L18-6H3z", ""),
            Self::Star => ("star", "M0-25l8 16 17 3-12 12 2 18-15-9-15 9 2-18-12-12 17-3z", ""),
            Self::Trophy => (
                "trophy",
                "M-13-16h-9q0 16 13 16v-4q-9-1-9-8h5zM13-16h9q0 16-13 16v-4q9-1 9-8h-5zM-3 4v9h-8v7h22v-7h-8v-9M-14-20h28C14-4 9 5 0 5S-14-4-14-20z",
                "M-6-13q0 6 2 9",
            ),
        }
    }

    pub fn define(self, svg: &mut String, palette: &Palette) {
        let Coat { fill, line, marks } = match self {
            Self::Shield => palette.shield,
            Self::Boost | Self::Star => palette.boost,
            Self::Trophy => palette.trophy,
        };
        let (id, outline, strokes) = self.shape();
        put!(
            svg,
            r#"<g id="snl-{id}"><path fill="{fill}" stroke="{line}" stroke-width="2.2" d="{outline}"/>"#
        );
        if !strokes.is_empty() {
            put!(svg, r#"<path fill="none" stroke="{marks}" stroke-width="4" d="{strokes}"/>"#);
        }
        svg.push_str("</g>");
    }

    pub fn draw(self, svg: &mut String, at: Point) {
        put!(svg, r##"<use href="#snl-{}" transform="translate({at})"/>"##, self.shape().0);
    }
}
