//! Figures drawn as pen strokes. They need no font, and take a fifth of the bytes of a font's
//! outlines, which counts on a board with 39,000 of them.

use crate::drawing::{Drawing, line};
use crate::geometry::{Point, point};
use crate::palette::Rgb;
use crate::svg::put;

pub const HEIGHT: f64 = 20.0;
const WIDTH: f64 = 12.0;
const GAP: f64 = 5.5;

/// Each digit from the top left of its box: where the pen comes down, and where it goes.
const DIGITS: [(Point, &str); 10] = [
    (point(6., 0.), "c-8 0-8 20 0 20s8-20 0-20"),
    (point(2., 4.), "l5-4v20"),
    (point(0.5, 3.), "c3-5 14-4 10 5q-2 4-10 12h11.5"),
    (point(0.5, 2.), "c11-7 15 8 4 7.5 12-1 9 16-4.5 8.5"),
    (point(9., 20.), "v-20l-9.5 15h13"),
    (point(11., 0.), "h-9l-1 9.5c14-6 15 17-.5 9"),
    (point(10.5, 1.), "c-7-3-10.5 2-10.5 11 0 11 12 10 12 2 0-7-10-8-12-1"),
    (point(0., 0.), "h12l-8.5 20"),
    (point(6., 9.5), "c-7 0-7-9.5 0-9.5s7 9.5 0 9.5c-8 0-8 10.5 0 10.5s8-10.5 0-10.5"),
    (point(1.5, 19.), "c7 3 10.5-2 10.5-11 0-11-12-10-12-2 0 7 10 8 12 1"),
];

fn advance(sign: u8) -> f64 {
    match sign {
        b'.' => GAP + 1.0,
        b'1' => GAP + WIDTH - 3.0,
        _ => GAP + WIDTH,
    }
}

/// How wide `number` is. It holds only digits, a decimal point and a plus or minus sign.
pub fn width(number: &str) -> f64 {
    number.bytes().map(advance).sum::<f64>() - GAP
}

/// Adds the strokes of `number` to `path`, from the top left corner `at`.
pub fn write(path: &mut String, number: &str, mut at: Point) {
    for sign in number.bytes() {
        let (pen, strokes) = match sign {
            b'.' => (point(0.5, HEIGHT), "v.1"),
            b'+' => (point(0.0, 10.5), "h12m-6-6v12"),
            b'-' => (point(0.5, 10.5), "h11"),
            digit => DIGITS[usize::from(digit - b'0')],
        };
        put!(path, "M{}{strokes}", at + pen);
        at.x += advance(sign);
    }
}

/// `number` in bold strokes, around the origin.
pub fn centred(number: &str, colour: Rgb) -> Drawing {
    let (mut drawing, mut path) = (Drawing::default(), String::new());
    write(&mut path, number, point(width(number), HEIGHT) * -0.5);
    drawing.shape(line(colour, 4.4), path);
    drawing
}
