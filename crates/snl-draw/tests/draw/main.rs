//! Layouts, pictures, sheets and kits, through the public interface.

mod kit;
mod labels;
mod layout;
mod picture;
#[cfg(target_os = "linux")]
mod scripts;
mod sheet;
mod signs;

use std::io::Cursor;

use snl_core::{Draft, Setup};
use snl_draw::{DrawError, Sheet, SheetOptions};

/// A small board with one of everything, and a short top row.
fn garden() -> Setup {
    let draft = Draft { name: Some("Zoë".into()), columns: Some(4), ..Draft::new(14) };
    draft.ladder(2, 10).snake(13, 6).snake(8, 0).shield(3).boost(11).check().unwrap()
}

fn blank(cells: i64, columns: i64) -> Setup {
    Draft { columns: Some(columns), ..Draft::new(cells) }.check().unwrap()
}

fn titled(title: &str) -> Result<Sheet, DrawError> {
    let options = SheetOptions { title: Some(title), without_rules: true, ..Default::default() };
    Sheet::new(&garden(), &options)
}

/// A line that a browser sets.
#[derive(Debug)]
struct Line {
    words: String,
    x: f64,
    y: f64,
    size: f64,
}

/// Every line of `svg`, which must be sound XML of shapes and text alone.
fn lines(svg: &str) -> Vec<Line> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = || document.descendants().filter(|node| node.is_element());
    for element in elements() {
        assert!(["svg", "g", "path", "text"].contains(&element.tag_name().name()), "{element:?}");
        assert!(!element.has_attribute("style") && !element.has_attribute("id"), "{element:?}");
    }
    let line = |node: roxmltree::Node| {
        let [x, y, size] =
            ["x", "y", "font-size"].map(|it| node.attribute(it).unwrap().parse().unwrap());
        Line { words: node.text().unwrap_or_default().into(), x, y, size }
    };
    elements().filter(|node| node.has_tag_name("text")).map(line).collect()
}

fn words(svg: &str) -> Vec<String> {
    lines(svg).into_iter().map(|line| line.words).collect()
}

/// What a screen reader is given in an SVG file, after the file's own title.
fn spoken(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let titles = document.descendants().filter(|node| node.has_tag_name("title"));
    titles.skip(1).map(|title| title.text().unwrap_or_default().into()).collect()
}

struct Image {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    fn of(sheet: &Sheet, pixels: u32) -> Self {
        Self::decode(sheet.png(Some(pixels)).unwrap())
    }

    fn decode(png: Vec<u8>) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let (width, height) = (frame.width as usize, frame.height as usize);
        Self { width, height, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// Whether `margin` pixels on every side are white.
    fn has_margins(&self, margin: usize) -> bool {
        let within = |at: usize, side: usize| (margin..side - margin).contains(&at);
        let mut inked = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != [255; 3]);
        inked.all(|(at, _)| {
            within(at % self.width, self.width) && within(at / self.width, self.height)
        })
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}
