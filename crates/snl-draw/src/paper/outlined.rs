//! An SVG file that needs no fonts: its words are outlines, with their text for screen readers.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{BezPath, PathEl};

use super::letter::Letter;
use super::shaping::Lettering;
use crate::drawing::{Drawing, fill};
use crate::geometry::{Point, point};
use crate::svg::{self, Escaped, put};
use crate::text::Text;

pub fn write(
    drawing: &Drawing,
    size: Point,
    lettering: &Lettering,
    title: &str,
    language: &str,
) -> String {
    let attributes = format!(r#"{} xml:lang="{}""#, svg::true_size(size), Escaped(language));
    let mut svg = svg::open(size, &attributes);
    put!(svg, "<title>{}</title>\n", Escaped(title));
    let mut used: BTreeMap<usize, Arc<Letter>> = BTreeMap::new();
    svg::write(&mut svg, drawing, &mut |svg, text: &Text| {
        put!(
            svg,
            r#"<g role="img" fill="{}"><title>{}</title>"#,
            text.colour,
            Escaped(&text.typed)
        );
        for (placement, line) in lettering.lines(text) {
            put!(svg, r#"<g transform="{placement}">"#);
            for (x, letter) in &line.letters {
                if !(letter.layers.is_empty() && letter.bitmaps.is_empty()) {
                    put!(svg, r##"<use href="#snl-{}" x="{x:.0}"/>"##, letter.number);
                    used.insert(letter.number, letter.clone());
                }
            }
            svg.push_str("</g>");
        }
        svg.push_str("</g>\n");
    });
    svg.push_str("<defs>");
    used.values().for_each(|letter| define(&mut svg, letter));
    svg + "</defs></svg>\n"
}

fn define(svg: &mut String, letter: &Letter) {
    put!(svg, r#"<g id="snl-{}">"#, letter.number);
    for layer in &letter.layers {
        let own = layer.colour.map(|(colour, opacity)| fill(colour).faint(opacity).to_string());
        put!(svg, r#"<path{} d="{}"/>"#, own.unwrap_or_default(), path_data(&layer.outline));
    }
    for bitmap in &letter.bitmaps {
        let (area, png) = (bitmap.area, BASE64_STANDARD.encode(bitmap.png));
        let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(f64::round);
        put!(svg, r#"<image x="{x}" y="{y}" width="{width}" height="{height}" "#);
        put!(svg, r#"href="data:image/png;base64,{png}"/>"#);
    }
    svg.push_str("</g>\n");
}

fn path_data(outline: &BezPath) -> String {
    let at = |spot: kurbo::Point| point(spot.x.round(), spot.y.round());
    let data = |element| match element {
        PathEl::MoveTo(to) => format!("M{}", at(to)),
        PathEl::LineTo(to) => format!("L{}", at(to)),
        PathEl::QuadTo(via, to) => format!("Q{} {}", at(via), at(to)),
        PathEl::CurveTo(a, b, to) => format!("C{} {} {}", at(a), at(b), at(to)),
        PathEl::ClosePath => "z".into(),
    };
    outline.iter().map(data).collect()
}
