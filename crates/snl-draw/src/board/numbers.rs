//! Each cell's number, and its figure on a heat map.

use snl_core::Cell;

use super::clutter::Clutter;
use super::heat::{self, Scale};
use super::{Art, numerals};
use crate::drawing::{Batch, Drawing, line};
use crate::geometry::{CELL, Placement, Point, point};
use crate::palette::{Palette, Rgb};

/// The size of a heat map's figures, and of the number beside a label.
const SMALL: f64 = 0.68;

/// Figures of one size, and the halos that part them from the art.
#[derive(Default)]
struct Figures {
    halos: Batch,
    strokes: Batch,
}

impl Figures {
    fn add(&mut self, figure: &str, at: Point, ink: Rgb, halo: Option<Rgb>) {
        numerals::write(self.strokes.path(ink), figure, at);
        if let Some(halo) = halo {
            numerals::write(self.halos.path(halo), figure, at);
        }
    }

    fn draw(self, drawing: &mut Drawing) {
        self.halos.draw(drawing, |colour| line(colour, 12.0));
        self.strokes.draw(drawing, |colour| line(colour, 3.7));
    }
}

impl Art<'_> {
    pub(super) fn draw_numbers(
        &self,
        drawing: &mut Drawing,
        palette: &Palette,
        scale: Option<Scale>,
        colour: impl Fn(Cell) -> Rgb,
    ) {
        let (road, [mut full, mut small]) = (self.plan.road, <[Figures; 2]>::default());
        let mut add_small = |figure: &str, at: Point, ink, cell| {
            let size = point(numerals::width(figure), numerals::HEIGHT) * SMALL;
            let halo = self.meets_art(at - point(2.0, 2.0), at + size + point(2.0, 2.0));
            small.add(figure, at * SMALL.recip(), ink, halo.then(|| colour(cell)));
        };
        for cell in 1..=road.finish {
            let (number, corner) = (cell.to_string(), road.bounds(cell).0);
            let has_label = self.labels.contains_key(&cell);
            let has_word = cell == road.start || cell == road.finish;
            if has_label {
                // It steps back, so that it is not read as a part of a sum.
                let ink =
                    palette.text.towards(palette.plain, if scale.is_some() { 0.0 } else { 0.3 });
                add_small(&number, corner + point(14.0, 12.0), ink, cell);
            } else {
                let (at, touched) = self.number_spot(cell, &number, has_word || scale.is_some());
                full.add(&number, at, palette.text, touched.then(|| colour(cell)));
            }
            let figure = scale.map(|scale| heat::figure(scale.value(cell)));
            // Beside a label the figure has only the corner, and yields that to what lies there.
            let has_room = !(has_label && self.plan.items.contains_key(&cell));
            // A longer figure would spill out of its cell.
            if let Some(figure) = figure.filter(|figure| has_room && figure.len() <= 7) {
                let top = match (has_label, has_word) {
                    (true, _) => 12.0,
                    (false, true) => 54.0,
                    (false, false) => 73.0,
                };
                let at = point(86.0 - numerals::width(&figure) * SMALL, top);
                add_small(&figure, corner + at, palette.text, cell);
            }
        }
        full.draw(drawing);
        let mut shrunk = Drawing::default();
        small.draw(&mut shrunk);
        drawing.group(Placement::at(point(0.0, 0.0)).zoomed(SMALL), shrunk);
    }

    /// The corner of `cell` where its number meets the least art, and whether it meets any.
    fn number_spot(&self, cell: Cell, number: &str, top_only: bool) -> (Point, bool) {
        let size = point(numerals::width(number), numerals::HEIGHT);
        let free = point(CELL, CELL) - size;
        let (left, top) = (14.0_f64.min(free.x / 2.0), 15.0);
        let (right, bottom) = (free.x - left, free.y - top);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
            .map(|(x, y)| self.plan.road.bounds(cell).0 + point(x, y));
        let Some((clutter, faces)) = &self.clutter else { return (corners[0], true) };
        let margin = point(3.0, 3.0);
        let meets = |art: &Clutter, at: Point| art.within(at - margin, at + size + margin);
        if meets(clutter, corners[0]) == 0 {
            return (corners[0], false);
        }
        // A number leaves its usual corner only for a clearly better one.
        let cost = |&(rank, &at): &(usize, &Point)| {
            meets(clutter, at) + 3 * meets(faces, at) + [0, 6, 4, 6][rank]
        };
        let choices = corners.iter().take(if top_only { 2 } else { 4 }).enumerate();
        let at = choices.min_by_key(cost).map_or(corners[0], |(_, &at)| at);
        (at, meets(clutter, at) > 0)
    }
}
