//! A cube to fold for each die, or a spinner where a cube cannot give the right chances.

use std::f64::consts::TAU;

use snl_core::DiceSet;
use snl_words::message;

use super::typist::{GREY, HEADING, Typist};
use crate::board::numerals;
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Placement, Point, SIDES, Short, circle, dashed, point, rectangle};
use crate::palette::Rgb;

const EDGE: f64 = 90.0;
const TAB: f64 = 17.0;
const SPINNER: f64 = 152.0;

/// The net: each face's column and row, its pips, and what each of its [`SIDES`] is: a `t`ab, a
/// `f`old, a `c`ut, or a fold that its neighbour draws. Opposite faces add up to seven.
const NET: [(Point, u8, &str); 6] = [
    (point(1., 0.), 3, "ttft"),
    (point(0., 1.), 2, "cfcc"),
    (point(1., 1.), 1, " ff "),
    (point(2., 1.), 5, "cfc "),
    (point(3., 1.), 6, "ctc "),
    (point(1., 2.), 4, " ttt"),
];

/// Half a page for each thing to make.
pub fn panels(dice: &DiceSet, typist: &Typist) -> Vec<Drawing> {
    let middle = point(typist.room.x / 2.0, HEADING + 160.0);
    if dice.is_fair() && 6 % dice.faces() == 0 {
        let panel = typist.headed(&message!("sheet-die"), &typist.said(&message!("sheet-die-how")));
        let each = |die: u8| {
            let mut panel = panel.clone();
            panel.put(middle - point(2.0, 1.5) * EDGE, cube(dice.faces(), die.into(), typist));
            panel
        };
        return (0..dice.count()).map(each).collect();
    }
    let how = message!("sheet-spinner-how", dice = dice.count());
    let mut panel = typist.headed(&message!("sheet-spinner"), &typist.said(&how));
    panel.put(middle, spinner(dice, typist));
    vec![panel]
}

/// With two or three `faces`, each is on the cube more than once.
fn cube(faces: u8, number: usize, typist: &Typist) -> Drawing {
    let (palette, mut net) = (typist.palette, Drawing::default());
    let (mut cuts, mut folds) = (String::new(), String::new());
    for (index, (place, pips, sides)) in NET.into_iter().enumerate() {
        let (corner, size, inset) = (place * EDGE, point(EDGE, EDGE), point(5.0, 5.0));
        let middle = corner + size * 0.5;
        net.shape(
            fill(palette.tint(number + index)),
            rectangle(corner + inset, size - inset * 2.0, 14.0),
        );
        let spots = spots((pips - 1) % faces + 1).map(|spot| circle(middle + spot * 22.0, 8.0));
        net.shape(fill(palette.text), spots.collect::<String>());
        for (out, side) in SIDES.into_iter().zip(sides.chars()) {
            let [from, to] =
                [-0.5, 0.5].map(|end| middle + (out * 0.5 + out.across() * end) * EDGE);
            if side == 'c' {
                cuts += &format!("M{from}L{to}");
            } else if side != ' ' {
                folds += &dashed(from, to, 4.0);
            }
            if side == 't' {
                let (tip, slant) = (out * TAB, out.across() * TAB);
                cuts += &format!("M{from}L{}L{}L{to}", from + tip + slant, to + tip - slant);
            }
        }
    }
    net.shape(line(GREY, 0.7), folds);
    net.shape(line(palette.text, 1.1), cuts);
    net
}

/// Where the pips of a face are, from its middle.
fn spots(pips: u8) -> impl Iterator<Item = Point> {
    let pairs = [point(1.0, -1.0), point(1.0, 1.0), point(1.0, 0.0)]
        .into_iter()
        .take(usize::from(pips / 2));
    pairs.flat_map(|spot| [spot, spot * -1.0]).chain((pips % 2 == 1).then_some(point(0.0, 0.0)))
}

/// Each face has the share of the circle that is its chance.
fn spinner(dice: &DiceSet, typist: &Typist) -> Drawing {
    let (palette, [mut wheel, mut numbers]) = (typist.palette, <[Drawing; 2]>::default());
    let way = |turns: f64| point((turns * TAU).sin(), -(turns * TAU).cos());
    let (mut turns, r) = (0.0, Short(SPINNER));
    for face in (1..=dice.faces()).filter(|&face| dice.chance(face) > 0.0) {
        let chance = dice.chance(face);
        let [from, middle, to] = [0.0, 0.5, 1.0].map(|part| way(turns + chance * part));
        let arcs = [middle, to].map(|end| format!("A{r} {r} 0 0 1 {}", end * SPINNER)).concat();
        let colour = if face % 2 == 0 { palette.plain } else { palette.tint((face / 2).into()) };
        wheel.shape(
            fill(colour).edged(palette.text, 0.7),
            format!("M0 0L{}{arcs}z", from * SPINNER),
        );

        // In a narrow sector the number lies along the radius, as large as there is room for.
        let number = face.to_string();
        let place = if chance > 0.045 {
            let zoom = (chance * 17.0).min(1.5);
            Placement::at(middle * (SPINNER - 24.0 * zoom)).zoomed(zoom)
        } else {
            let zoom = chance * TAU * SPINNER * 0.52 / numerals::HEIGHT;
            let inset = 6.0 + zoom * numerals::width(&number) / 2.0;
            Placement::at(middle * (SPINNER - inset)).facing(middle).zoomed(zoom)
        };
        numbers.group(place, numerals::centred(&number, palette.text));
        turns += chance;
    }
    wheel.0.extend(numbers.0);
    wheel.shape(line(palette.title, 3.0), circle(point(0.0, 0.0), SPINNER));
    wheel.shape(fill(Rgb::WHITE).edged(palette.text, 0.7), circle(point(0.0, 0.0), 16.0));
    wheel.shape(fill(palette.text), circle(point(0.0, 0.0), 2.0));
    wheel
}
