//! One large drawing, tiled over sheets that are cut and glued together.

use std::sync::Arc;

use snl_words::message;

use super::typist::{GREY, Typist};
use super::{MARGIN, Page, Part};
use crate::drawing::{Drawing, Paint, fill, line};
use crate::geometry::{Placement, Point, dashed, point, rectangle};
use crate::palette::Rgb;

/// How much of each sheet the next one covers, so that a crooked cut leaves no gap.
const OVERLAP: Point = point(14.0, 14.0);
const CORNER: Point = point(MARGIN, MARGIN);

pub struct Poster {
    pub zoom: f64,
    content: Point,
    page: Point,
    /// From one sheet to the next.
    step: Point,
}

impl Poster {
    /// `content` as large as it can be on `across` by `across` sheets.
    pub fn new(content: Point, page: Point, across: u8) -> Self {
        let step = page - CORNER * 2.0 - OVERLAP;
        let room = step * across.into() + OVERLAP;
        Self { zoom: (room.x / content.x).min(room.y / content.y), content, page, step }
    }

    /// The sheets row by row, leaving out the rows and columns that the drawing does not reach.
    pub fn pages(self, drawing: Drawing, typist: &Typist) -> Vec<Page> {
        let (drawing, needed) = (Arc::new(drawing), self.content * self.zoom - OVERLAP);
        let count = |length: f64, step: f64| ((length / step - 1e-6).ceil() as u8).max(1);
        let (columns, rows) = (count(needed.x, self.step.x), count(needed.y, self.step.y));
        let steps = |column: u8, row: u8| {
            point(self.step.x * f64::from(column), self.step.y * f64::from(row))
        };
        let origin = CORNER + (steps(columns, rows) - needed) * 0.5;

        let sheet = |(row, column): (u8, u8)| {
            let (page, mut sheet) = (self.page, Drawing::default());
            sheet.group(
                Placement::at(origin - steps(column, row)).zoomed(self.zoom),
                drawing.clone(),
            );
            let margins = rectangle(CORNER * -1.0, page + CORNER * 2.0, 0.0)
                + &rectangle(CORNER, page - CORNER * 2.0, 0.0);
            sheet.shape(Paint { even_odd: true, ..fill(Rgb::WHITE) }, margins);
            let edge = MARGIN - 0.4;
            if column > 0 {
                sheet.shape(
                    line(GREY, 0.6),
                    dashed(point(edge, 12.0), point(edge, page.y - 12.0), 4.0),
                );
            }
            if row > 0 {
                sheet.shape(
                    line(GREY, 0.6),
                    dashed(point(12.0, edge), point(page.x - 12.0, edge), 4.0),
                );
            }
            let note = message!("sheet-poster", row = row + 1, column = column + 1);
            // It is in the margin that is cut off, or else above the title.
            let note = typist.said(&note).fit(point(page.x - 3.0 * MARGIN, 11.0), 8.0);
            sheet.text(note.centred(point(page.x / 2.0, MARGIN - 8.0), GREY));
            Page { part: Part::Board, drawing: sheet, size: page, spare: 0.0 }
        };
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).map(sheet).collect()
    }
}
