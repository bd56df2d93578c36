//! Points and simple shapes. Y grows downwards, as in SVG.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul, Sub};

use crate::svg::put;

/// The side of a cell, in the picture's units.
pub const CELL: f64 = 100.0;
/// Lengths on paper are in points, 72 to the inch.
pub const MILLIMETRE: f64 = 72.0 / 25.4;
/// Up, right, down and left: clockwise.
pub const SIDES: [Point; 4] = [point(0., -1.), point(1., 0.), point(0., 1.), point(-1., 0.)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// A quarter turn clockwise.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// The part `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // A minus sign parts two numbers by itself.
        let gap = if self.y <= -0.1 { "" } else { " " };
        write!(f, "{}{gap}{}", Short(self.x), Short(self.y))
    }
}

/// A number to the nearest tenth, without a trailing zero.
pub struct Short(pub f64);

impl Display for Short {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        let sign = if tenths < 0 { "-" } else { "" };
        match (tenths.abs() / 10, tenths.abs() % 10) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, tenth) => write!(f, "{sign}{whole}.{tenth}"),
        }
    }
}

/// Where a drawing goes in another: it is zoomed, turned clockwise, and moved to `origin`.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub origin: Point,
    pub degrees: f64,
    pub zoom: f64,
}

impl Placement {
    pub fn at(origin: Point) -> Self {
        Self { origin, degrees: 0.0, zoom: 1.0 }
    }

    /// With its x axis along `heading`.
    pub fn facing(self, heading: Point) -> Self {
        Self { degrees: heading.y.atan2(heading.x).to_degrees(), ..self }
    }

    pub fn zoomed(self, zoom: f64) -> Self {
        Self { zoom, ..self }
    }
}

pub fn circle(centre: Point, radius: f64) -> String {
    // Two halves whose chord is rounded as their radius is, so that they close exactly.
    let radius = (radius * 10.0).round() / 10.0;
    let (left, r, across) = (centre - point(radius, 0.0), Short(radius), Short(2.0 * radius));
    format!("M{left}a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0-{across} 0z")
}

pub fn rectangle(corner: Point, size: Point, radius: f64) -> String {
    let mut path = String::new();
    rounded(&mut path, corner, size, [radius.min(size.x / 2.0).min(size.y / 2.0); 4]);
    path
}

/// A rectangle with a radius for each corner, clockwise from the top left.
pub fn rounded(path: &mut String, corner: Point, size: Point, radii: [f64; 4]) {
    put!(path, "M{}", corner + point(radii[0], 0.0));
    for side in 0..4 {
        let (way, next) = (SIDES[(side + 1) % 4], SIDES[(side + 2) % 4]);
        let radius = radii[(side + 1) % 4];
        let straight = radii[side] + radius;
        match side % 2 {
            _ if side == 3 && radius == 0.0 => {}
            0 => put!(path, "h{}", Short(way.x * (size.x - straight))),
            _ => put!(path, "v{}", Short(way.y * (size.y - straight))),
        }
        if radius > 0.0 {
            put!(path, "a{0} {0} 0 0 1 {1}", Short(radius), (way + next) * radius);
        }
    }
    path.push('z');
}

/// A line of dashes, each about `dash` long, as are the gaps.
pub fn dashed(from: Point, to: Point, dash: f64) -> String {
    let parts = ((to - from).length() / dash) as u32 | 1;
    let at = |part: u32| from.towards(to, f64::from(part) / f64::from(parts));
    (0..parts).step_by(2).map(|part| format!("M{}L{}", at(part), at(part + 1))).collect()
}

/// Path data that goes on from the first of `points`, smoothly through the others.
pub fn curve_through(points: &[Point]) -> String {
    // Steps between rounded points add up to no error.
    let rounded = |at: Point| point((at.x * 10.0).round(), (at.y * 10.0).round()) * 0.1;
    let segment = |i: usize| {
        let (before, here) = (points[i - 1], points[i]);
        let handle = match points.get(i + 1) {
            Some(&after) => (after - before) * (1.0 / 6.0),
            None => (here - before) * (1.0 / 3.0),
        };
        let step = rounded(here) - rounded(before);
        format!("s{} {step}", step - handle)
    };
    (1..points.len()).map(segment).collect()
}
