//! Writing SVG. It has presentation attributes only, which a strict content security policy
//! allows, and no ids, so that one picture can be on a page twice.

use std::fmt::{self, Display, Formatter};

use crate::drawing::{Drawing, Mark, Paint};
use crate::geometry::{MILLIMETRE, Placement, Point, Short};
use crate::text::{Align, Text};

/// Appends formatted text to a `String`.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        write!($svg, $($format)*).expect("a string takes any text")
    }};
}
pub(crate) use put;

/// The page brings Nunito. Other scripts come from the reader's own system.
const BROWSER_FONT: &str = r#"font-family="Nunito,system-ui,sans-serif" font-weight="700""#;

/// Opens a picture of this `size`, with further `attributes`.
pub fn open(size: Point, attributes: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {size}\" fill=\"none\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\" {attributes}>\n"
    )
}

/// The attributes that print a picture, measured in points, at its true size.
pub fn true_size(size: Point) -> String {
    format!(r#"width="{:.1}mm" height="{:.1}mm""#, size.x / MILLIMETRE, size.y / MILLIMETRE)
}

/// A whole picture whose words the browser sets.
pub fn for_browser(drawing: &Drawing, size: Point, attributes: &str) -> String {
    let mut svg = open(size, format!("{BROWSER_FONT} {attributes}").trim_end());
    write(&mut svg, drawing, &mut write_text);
    svg + "</svg>\n"
}

/// Writes the marks of `drawing`, and leaves its words to `words`.
pub fn write(svg: &mut String, drawing: &Drawing, words: &mut dyn FnMut(&mut String, &Text)) {
    for mark in &drawing.0 {
        match mark {
            Mark::Shape(paint, path) => put!(svg, r#"<path{paint} d="{}"/>"#, Escaped(path)),
            Mark::Group(placement, drawing) => {
                put!(svg, r#"<g transform="{placement}">"#);
                write(svg, drawing, words);
                svg.push_str("</g>\n");
            }
            Mark::Text(text) => words(svg, text),
        }
    }
}

fn write_text(svg: &mut String, text: &Text) {
    let anchor = match (text.align, text.right_to_left) {
        (Align::Centre, _) => "middle",
        (Align::Left, false) | (Align::Right, true) => "start",
        (Align::Left, true) | (Align::Right, false) => "end",
    };
    let direction = if text.right_to_left { "rtl" } else { "ltr" };
    put!(svg, r#"<g fill="{}" text-anchor="{anchor}" direction="{direction}">"#, text.colour);
    for line in &text.lines {
        let [x, y, size] = [line.at.x, line.at.y, line.size].map(Short);
        put!(svg, r#"<text x="{x}" y="{y}" font-size="{size}">{}</text>"#, Escaped(&line.words));
    }
    svg.push_str("</g>\n");
}

/// Text that stays text, in an element or an attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut rest = self.0;
        while let Some(at) = rest.bytes().position(|byte| b"<>&\"".contains(&byte)) {
            write!(f, "{}&#{};", &rest[..at], rest.as_bytes()[at])?;
            rest = &rest[at + 1..];
        }
        f.write_str(rest)
    }
}

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(colour) = self.fill {
            write!(f, r#" fill="{colour}""#)?;
        }
        if let Some((colour, width)) = self.line {
            write!(f, r#" stroke="{colour}" stroke-width="{}""#, Short(width))?;
        }
        if self.opacity < 1.0 {
            // Plain `opacity` would cost the browser a layer for each shape.
            let part = if self.fill.is_some() { "fill" } else { "stroke" };
            write!(f, r#" {part}-opacity="{:.2}""#, self.opacity)?;
        }
        f.write_str(if self.even_odd { r#" fill-rule="evenodd""# } else { "" })
    }
}

impl Display for Placement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "translate({})", self.origin)?;
        if self.degrees != 0.0 {
            write!(f, "rotate({:.2})", self.degrees)?;
        }
        if self.zoom != 1.0 {
            write!(f, "scale({})", self.zoom as f32)?;
        }
        Ok(())
    }
}
