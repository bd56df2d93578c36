//! The round sign of a kind of cell, and the trophy on the last cell.

use snl_core::{CellKind, Field, Item};

use super::numerals;
use crate::drawing::{Drawing, Paint, fill, line};
use crate::geometry::{Placement, Point, circle, point, rectangle};
use crate::palette::{Palette, Rgb, SHADOW, SHADOW_OFFSET};

pub const RADIUS: f64 = 29.0;
/// The side of the box that a kind's sign is given in.
const SIGN_BOX: f64 = 24.0;

/// A kind's badge, around the origin.
pub fn of_kind(kind: &CellKind, palette: &Palette) -> Drawing {
    let mut badge = disc(kind, palette);
    badge.group(Placement::at(point(0.0, 0.0)).zoomed(1.55), sign(kind, palette));
    badge
}

/// An item's badge, with its steps or its end if it has either. Steps point the `way` they lead.
pub fn of_item(item: &Item, way: Point, palette: &Palette) -> Drawing {
    let mut badge = Drawing::default();
    if palette.shadows {
        badge.shape(fill(SHADOW).faint(0.17), circle(SHADOW_OFFSET * 0.8, RADIUS + 1.0));
    }
    let figure = match item.kind.field {
        Field::None => {
            badge.0.extend(of_kind(item.kind, palette).0);
            return badge;
        }
        Field::End => item.value.to_string(),
        Field::Steps => format!("{:+}", item.value),
    };
    badge.0.extend(disc(item.kind, palette).0);
    let place = Placement::at(point(0.0, -9.5)).zoomed(1.15);
    let place = if item.kind.field == Field::Steps { place.facing(way) } else { place };
    badge.group(place, sign(item.kind, palette));
    let coat = palette.coat(Rgb::of(item.kind.sign.colour));
    let (width, middle) = (numerals::width(&figure), point(0.0, 19.0));
    let zoom = (62.0 / width).min(0.85);
    let plate = point(width * zoom + 17.0, 27.0);
    badge.shape(
        fill(Rgb::WHITE).edged(coat.line, 2.4),
        rectangle(middle - plate * 0.5, plate, 13.5),
    );
    badge.group(Placement::at(middle).zoomed(zoom), numerals::centred(&figure, coat.line));
    badge
}

fn disc(kind: &CellKind, palette: &Palette) -> Drawing {
    let (coat, mut disc) = (palette.coat(Rgb::of(kind.sign.colour)), Drawing::default());
    disc.shape(fill(coat.fill).edged(coat.line, 2.4), circle(point(0.0, 0.0), RADIUS));
    if coat.fill != Rgb::WHITE {
        disc.shape(
            line(coat.fill.towards(Rgb::WHITE, 0.45), 2.0),
            circle(point(0.0, 0.0), RADIUS - 4.0),
        );
    }
    disc
}

/// A kind's sign, around the origin.
fn sign(kind: &CellKind, palette: &Palette) -> Drawing {
    let (marks, [mut sign, mut centred]) =
        (palette.coat(Rgb::of(kind.sign.colour)).marks, <[Drawing; 2]>::default());
    sign.shape(Paint { even_odd: true, ..fill(marks) }, kind.sign.path);
    centred.put(point(SIGN_BOX, SIGN_BOX) * -0.5, sign);
    centred
}

pub fn trophy(palette: &Palette) -> Drawing {
    let (coat, mut trophy) = (palette.trophy, Drawing::default());
    let cup = "M-13-16h-9q0 16 13 16v-4q-9-1-9-8h5zM13-16h9q0 16-13 16v-4q9-1 9-8h-5z\
               M-3 4v9h-8v7h22v-7h-8v-9M-14-20h28C14-4 9 5 0 5S-14-4-14-20z";
    trophy.shape(fill(coat.fill).edged(coat.line, 2.2), cup);
    trophy.shape(line(coat.marks, 4.0), "M-6-13q0 6 2 9");
    trophy
}
