//! Counters to cut out: one that lies flat and one that stands, for each player.

use snl_core::{After, CellKind, Colour, Landing, Setup, Token};
use snl_words::message;

use super::typist::{GREY, HEADING, Typist};
use crate::board::{Plan, badge};
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Placement, circle, dashed, point, rectangle};
use crate::palette::{Palette, Rgb};
use strum::VariantArray;

/// The radius of a counter, in the units of its sign.
const RADIUS: f64 = 25.0;

/// A player's colour and sign, which are those of the browser game.
fn look(colour: Colour) -> (Rgb, &'static str) {
    match colour {
        Colour::Red => (Rgb(0xe5353a), "M0 14C-24-2-11-20 0-8 11-20 24-2 0 14z"),
        Colour::Blue => {
            (Rgb(0x1f6fe0), "M0-15l4.5 9.5 10.5 1.5-7.5 7 2 10.5L0 9l-9.5 5 2-10.5-7.5-7 10.5-1.5z")
        }
        Colour::Green => (Rgb(0x1c9443), "M0-14 13 9h-26z"),
        Colour::Yellow => (Rgb(0xffc91f), "M-10-10h20v20h-20z"),
        Colour::Purple => (Rgb(0x8a45d6), "M2-14A14 14 0 1 0 13 6 12 12 0 0 1 2-14z"),
        Colour::Orange => (Rgb(0xf2740d), "M0-15 12 0 0 15-12 0z"),
        Colour::Cyan => (Rgb(0x2fd0e0), "M0-15Q10-3 10 4a10 10 0 0 1-20 0Q-10-3 0-15z"),
        Colour::Pink => (Rgb(0xee5aa7), "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z"),
    }
}

/// Half a page of counters that suit cells `cell` wide.
pub fn panel(setup: &Setup, cell: f64, typist: &Typist) -> Drawing {
    let how = typist.said(&message!("sheet-counters-how"));
    let mut panel = typist.headed(&message!("sheet-counters"), &how);
    let (kept, room) = (kept_kinds(setup), typist.room.x);
    let width = (cell * 0.6).clamp(34.0, if kept.is_empty() { 60.0 } else { 46.0 });
    let stands = HEADING + width * 2.6 + 16.0;
    let reminders = stands + width * 1.6 + 18.0;
    for (seat, &colour) in (0..).zip(Colour::VARIANTS) {
        let x = (f64::from(seat) + 0.5) * room / Colour::VARIANTS.len() as f64;
        let at = |y| Placement::at(point(x, y)).zoomed(width / (2.0 * RADIUS));
        panel.group(at(HEADING + 4.0 + width / 2.0), flat(colour, typist.palette));
        panel.group(at(stands), standing(colour, typist.palette));
        let pitch = (96.0 / kept.len() as f64).min(40.0);
        for (row, kind) in (0..).zip(&kept) {
            let place = Placement::at(point(x, reminders + 13.0 + pitch * (f64::from(row) + 0.5)));
            panel.group(
                place.zoomed(0.44 * pitch / badge::RADIUS),
                badge::of_kind(kind, typist.palette),
            );
        }
    }
    if !kept.is_empty() {
        let note = typist.said(&message!("sheet-reminders")).fill(point(room, 25.0), 10.0);
        panel.text(typist.start(note, point(0.0, reminders), room, GREY));
    }
    panel
}

/// The kinds of cell that leave a player something to remember until a later turn.
fn kept_kinds(setup: &Setup) -> Vec<&'static CellKind> {
    let (plan, throw) = (Plan::of(setup), setup.dice().throws().next());
    let lasts = |cell| {
        let (element, throw) = (setup.board().element(cell)?, throw?);
        let landing = Landing { token: Token::on(cell), throw, steps: throw.total() };
        Some(element.rest(landing).is_some() || element.after(landing) == After::MissTurn)
    };
    let mut kinds = plan.kinds();
    kinds.retain(|&kind| {
        plan.items.iter().any(|(&cell, it)| it.kind == kind && lasts(cell) == Some(true))
    });
    kinds
}

fn flat(colour: Colour, palette: &Palette) -> Drawing {
    let (coat, mut counter) = (palette.coat(look(colour).0), Drawing::default());
    counter.shape(fill(coat.fill).edged(coat.line, 1.0), circle(point(0.0, 0.0), RADIUS));
    counter.shape(line(coat.marks, 1.0), circle(point(0.0, 0.0), RADIUS - 3.5));
    counter.shape(fill(coat.marks), look(colour).1);
    counter
}

/// A strip that folds into a tent on two flaps. The origin is on its ridge.
fn standing(colour: Colour, palette: &Palette) -> Drawing {
    let (coat, mut strip) = (palette.coat(look(colour).0), Drawing::default());
    let (face, flap) = (2.0 * RADIUS, 1.2 * RADIUS);
    let outline = |half: f64| rectangle(point(-RADIUS, -half), point(face, 2.0 * half), 0.0);
    strip.shape(fill(coat.fill), outline(face));
    strip.shape(line(coat.line, 1.0), outline(face + flap));
    let fold = |y: f64| dashed(point(-RADIUS, y), point(RADIUS, y), 3.0);
    strip.shape(line(coat.line, 0.8), [-face, 0.0, face].map(fold).concat());
    for side in [1.0, -1.0] {
        let mut sign = Drawing::default();
        sign.shape(fill(coat.marks), look(colour).1);
        strip.group(
            Placement::at(point(0.0, RADIUS * side)).facing(point(side, 0.0)).zoomed(1.15),
            sign,
        );
    }
    strip
}
