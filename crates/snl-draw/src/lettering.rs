//! Words as outlines, so that a picture looks the same wherever it is opened.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Node, fontdb};

use crate::DrawError;
use crate::geometry::{Point, point};
use crate::markup::put;

/// The size at which words are shaped.
const EM: f64 = 100.0;

static EMBEDDED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    let nunito: &[u8] = include_bytes!("../font/Nunito-Bold.ttf");
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(nunito)));
    Arc::new(fonts)
});

/// Finding the system's fonts is slow, so it waits for a letter that the embedded one lacks.
static INSTALLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::clone(&EMBEDDED);
    fonts.load_system_fonts();
    // The first face that has a letter is used, so slanted and narrow ones must go.
    let plain = (fontdb::Style::Normal, fontdb::Stretch::Normal);
    let odd = fonts.faces().filter(|face| (face.style, face.stretch) != plain);
    for id in odd.map(|face| face.id).collect::<Vec<_>>() {
        fonts.remove_face(id);
    }
    Arc::new(fonts)
});

/// One shaped line of text.
pub struct Lettering {
    outlines: String,
    width: f64,
}

impl Lettering {
    /// Shapes `text`, in installed fonts if need be.
    pub fn new(text: &str) -> Result<Self, DrawError> {
        Self::shape(text, &EMBEDDED).or_else(|_| Self::shape(text, &INSTALLED))
    }

    /// Shapes the program's own words.
    pub fn latin(text: &str) -> Self {
        Self::shape(text, &EMBEDDED).expect("the embedded font covers English")
    }

    pub fn width(&self, size: f64) -> f64 {
        self.width * size / EM
    }

    /// Draws it from the left end of its baseline.
    pub fn draw(&self, svg: &mut String, at: Point, size: f64, attributes: &str) {
        let (scale, outlines) = (size / EM, &self.outlines);
        put!(
            svg,
            "<path transform=\"translate({at})scale({scale:.4})\" {attributes} d=\"{outlines}\"/>\n"
        );
    }

    /// Draws it from the middle of its baseline.
    pub fn draw_centred(&self, svg: &mut String, at: Point, size: f64, attributes: &str) {
        self.draw(svg, at - point(self.width(size) / 2.0, 0.0), size, attributes);
    }

    fn shape(text: &str, fonts: &Arc<fontdb::Database>) -> Result<Self, DrawError> {
        let escaped: String = text.chars().map(|c| format!("&#{};", u32::from(c))).collect();
        // The isolate lets a right-to-left title set its own direction.
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-family="Nunito" font-weight="700" font-size="{EM}">&#x2068;{escaped}&#x2069;</text></svg>"#
        );
        let options = usvg::Options { fontdb: fonts.clone(), ..Default::default() };
        let refuse = |missing: &str| DrawError::NoFont(missing.into());
        // Only a character that XML forbids can fail here.
        let tree = usvg::Tree::from_str(&svg, &options).map_err(|_| refuse(text))?;
        let Some(Node::Text(shaped)) = tree.root().children().first() else {
            let blank = Self { outlines: String::new(), width: 0.0 };
            return if text.trim().is_empty() { Ok(blank) } else { Err(refuse(text)) };
        };
        let mut glyphs = shaped.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        if let Some(boxed) = glyphs.find(|glyph| glyph.id.0 == 0) {
            return Err(refuse(&boxed.text));
        }
        let mut outlines = String::new();
        for node in shaped.flattened().children() {
            // Anything else is a picture from a colour font.
            let Node::Path(path) = node else { return Err(refuse(text)) };
            trace(path.data(), &mut outlines);
        }
        Ok(Self { outlines, width: shaped.bounding_box().width().into() })
    }
}

fn trace(path: &tiny_skia::Path, outlines: &mut String) {
    let at = |spot: tiny_skia::Point| point(spot.x.into(), spot.y.into());
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => put!(outlines, "M{}", at(to)),
            PathSegment::LineTo(to) => put!(outlines, "L{}", at(to)),
            PathSegment::QuadTo(via, to) => put!(outlines, "Q{} {}", at(via), at(to)),
            PathSegment::CubicTo(a, b, to) => put!(outlines, "C{} {} {}", at(a), at(b), at(to)),
            PathSegment::Close => outlines.push('z'),
        }
    }
}
