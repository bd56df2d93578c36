//! The rules below the board. That of a kind of cell has its sign beside it, as a legend.

use snl_core::CellKind;
use snl_words::Message;

use super::typist::Typist;
use crate::board::badge;
use crate::drawing::{Drawing, fill};
use crate::geometry::{Placement, Point, circle, point};
use crate::text::{Block, LEADING};

/// The gap between the board and the rules.
const ABOVE: f64 = 12.0;
// These three are in ems.
const INDENT: f64 = 2.1;
const GUTTER: f64 = 1.6;
const BETWEEN: f64 = 0.5;

pub struct Rules {
    pub drawing: Drawing,
    pub size: Point,
}

impl Rules {
    /// Wraps the rules into columns, in letters of `size` unless they would take a third of `room`.
    pub fn new(
        told: &[Message],
        kinds: &[&CellKind],
        room: Point,
        size: f64,
        typist: &Typist,
    ) -> Self {
        let count = match told.len() {
            ..=4 => 1,
            9.. if room.x > room.y => 3,
            _ => 2,
        };
        let width = (room.x + GUTTER * size) / count as f64 - (GUTTER + INDENT) * size;
        let rules: Vec<_> =
            told.iter().map(|rule| (rule, typist.said(rule).wrap(width, size))).collect();
        let height = |block: &Block| block.height() + BETWEEN * size;
        let share = rules.iter().map(|(_, block)| height(block)).sum::<f64>() / count as f64;
        if share > room.y / 3.0 {
            return Self::new(told, kinds, room, size * 0.9, typist);
        }

        // Each rule goes in the column that holds its middle, and each column is as wide as it needs.
        let (mut placed, mut all, mut columns) = (Vec::new(), 0.0, vec![point(0.0, ABOVE); count]);
        for (rule, block) in rules {
            let number = (((all + height(&block) / 2.0 - 0.1) / share) as usize).min(count - 1);
            let (column, middle) = (&mut columns[number], height(&block) / 2.0);
            *column = point(
                column.x.max(block.width + (INDENT + GUTTER) * size),
                column.y + 2.0 * middle,
            );
            all += 2.0 * middle;
            placed.push((rule, block, number, column.y - middle));
        }
        let left = |number: usize| columns[..number].iter().map(|column| column.x).sum::<f64>();
        let tallest = columns.iter().map(|column| column.y).fold(0.0, f64::max);
        let whole = if told.is_empty() {
            point(0.0, 0.0)
        } else {
            point(left(count) - GUTTER * size, tallest)
        };

        let (palette, mut drawing) = (typist.palette, Drawing::default());
        for (rule, block, number, middle) in placed {
            let first_line = middle - (block.height() - size * LEADING) / 2.0;
            let bullet = typist.along(point(left(number) + 0.8 * size, first_line), whole.x);
            match kinds.iter().find(|kind| kind.rule() == *rule) {
                Some(kind) => {
                    let place = Placement::at(bullet).zoomed(0.78 * size / badge::RADIUS);
                    drawing.group(place, badge::of_kind(kind, palette));
                }
                None => drawing.shape(fill(palette.title), circle(bullet, 0.2 * size)),
            }
            let at = point(left(number) + INDENT * size, middle);
            drawing.text(typist.start(block, at, whole.x, palette.text));
        }
        Self { drawing, size: whole }
    }
}
