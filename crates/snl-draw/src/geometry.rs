//! Points on the picture. Y grows downwards, as in SVG.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul, Sub};

use crate::markup::Short;

/// The side of a cell, in the picture's units.
pub const CELL: f64 = 100.0;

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

    /// An SVG transform that puts the origin here, with its x axis along `heading`.
    pub fn facing(self, heading: Self) -> String {
        format!("translate({self})rotate({:.2})", heading.y.atan2(heading.x).to_degrees())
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
