//! Writing SVG. It has presentation attributes only, which a strict content security policy allows.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// Appends formatted text to a `String`.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        write!($svg, $($format)*).expect("a string takes any text")
    }};
}
pub(crate) use put;

/// How every picture opens, before its size.
pub const OPENING: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round""#;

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

/// Many small shapes, gathered into a few paths of one colour each.
#[derive(Default)]
pub struct Batch(BTreeMap<String, Vec<String>>);

impl Batch {
    /// Rasterizers slow down on huge paths.
    const PATH_BYTES: usize = 16_000;

    /// The path data to add a shape of `colour` to.
    pub fn path(&mut self, colour: &str) -> &mut String {
        let paths = self.0.entry(colour.into()).or_default();
        if paths.last().is_none_or(|path| path.len() > Self::PATH_BYTES) {
            paths.push(String::new());
        }
        paths.last_mut().expect("one was just added")
    }

    /// Writes a group with these `attributes`, in which each path's `paint` is its colour.
    pub fn write(self, svg: &mut String, paint: &str, attributes: &str) {
        put!(svg, "<g {attributes}>");
        for (colour, paths) in self.0 {
            for path in paths {
                put!(svg, r#"<path {paint}="{colour}" d="{path}"/>"#);
            }
        }
        svg.push_str("</g>\n");
    }
}
