//! A drawing is a list of marks, from which the SVG, the PDF and the PNG are each written.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::geometry::{Placement, Point};
use crate::palette::Rgb;
use crate::text::Text;

/// Marks in the order that they are painted.
#[derive(Clone, Debug, Default)]
pub struct Drawing(pub Vec<Mark>);

#[derive(Clone, Debug)]
pub enum Mark {
    /// SVG path data, and how to paint it.
    Shape(Paint, String),
    Group(Placement, Arc<Drawing>),
    Text(Text),
}

/// How a shape is painted. Lines always have round ends and round corners.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub fill: Option<Rgb>,
    pub line: Option<(Rgb, f64)>,
    pub opacity: f64,
    pub even_odd: bool,
}

pub const fn fill(colour: Rgb) -> Paint {
    Paint { fill: Some(colour), line: None, opacity: 1.0, even_odd: false }
}

pub const fn line(colour: Rgb, width: f64) -> Paint {
    Paint { fill: None, ..fill(colour).edged(colour, width) }
}

impl Paint {
    pub const fn edged(self, colour: Rgb, width: f64) -> Self {
        Self { line: Some((colour, width)), ..self }
    }

    pub const fn faint(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

impl Drawing {
    pub fn shape(&mut self, paint: Paint, path: impl Into<String>) {
        let path = path.into();
        if !path.is_empty() {
            self.0.push(Mark::Shape(paint, path));
        }
    }

    pub fn group(&mut self, placement: Placement, drawing: impl Into<Arc<Drawing>>) {
        self.0.push(Mark::Group(placement, drawing.into()));
    }

    /// Adds `drawing` with its origin `at` a point.
    pub fn put(&mut self, at: Point, drawing: impl Into<Arc<Drawing>>) {
        self.group(Placement::at(at), drawing);
    }

    pub fn text(&mut self, text: Text) {
        self.0.push(Mark::Text(text));
    }
}

/// Many small shapes, gathered into a few paths of one colour each.
#[derive(Default)]
pub struct Batch(BTreeMap<Rgb, Vec<String>>);

impl Batch {
    /// Browsers and PDF readers slow down on huge paths.
    const PATH_BYTES: usize = 16_000;

    /// The path data to add a shape of `colour` to.
    pub fn path(&mut self, colour: Rgb) -> &mut String {
        let paths = self.0.entry(colour).or_default();
        if paths.last().is_none_or(|path| path.len() > Self::PATH_BYTES) {
            paths.push(String::new());
        }
        paths.last_mut().expect("one was just added")
    }

    pub fn draw(self, drawing: &mut Drawing, paint: impl Fn(Rgb) -> Paint) {
        for (colour, paths) in self.0 {
            paths.into_iter().for_each(|path| drawing.shape(paint(colour), path));
        }
    }
}
