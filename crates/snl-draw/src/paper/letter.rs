//! What a letter looks like: an outline, or an emoji's coloured layers or bitmap.

use std::io::Cursor;

use kurbo::{Affine, BezPath, Rect};
use rustybuzz::ttf_parser::colr::{ClipBox, CompositeMode, Paint, Painter};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, RgbaColor, Transform};

use super::fonts::Font;
use crate::palette::Rgb;

/// The size of letters in their own units. Y grows downwards from the baseline.
pub const EM: f64 = 1000.0;

/// A glyph of a font, at an offset in the font's units.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub id: u16,
    pub x: i32,
    pub y: i32,
}

/// The glyphs that say one piece of text and cannot be parted: a letter, a ligature or a syllable.
#[derive(Debug, Default)]
pub struct Letter {
    /// Tells it from the sheet's other letters.
    pub number: usize,
    pub says: String,
    /// Whether it is read from right to left.
    pub backwards: bool,
    pub advance: f64,
    pub layers: Vec<Layer>,
    pub bitmaps: Vec<Bitmap>,
}

#[derive(Debug)]
pub struct Layer {
    pub outline: BezPath,
    /// Its own colour and opacity, if it does not take the text's.
    pub colour: Option<(Rgb, f64)>,
}

#[derive(Debug)]
pub struct Bitmap {
    pub area: Rect,
    pub png: &'static [u8],
    pub columns: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Letter {
    pub fn trace(font: Font, says: &str, glyphs: &[Glyph]) -> Self {
        let zoom = EM / f64::from(font.units_per_em());
        let mut letter = Self { says: says.into(), ..Self::default() };
        for &Glyph { id, x, y } in glyphs {
            let place = Affine::scale_non_uniform(zoom, -zoom)
                * Affine::translate((f64::from(x), f64::from(y)));
            let (id, black) = (GlyphId(id), RgbaColor::new(0, 0, 0, 255));
            let mut layers = Layers {
                font,
                places: vec![place],
                outline: BezPath::new(),
                all: &mut letter.layers,
            };
            if font.paint_color_glyph(id, 0, black, &mut layers).is_some() {
                continue;
            }
            match Bitmap::of(font, id, place) {
                Some(bitmap) => letter.bitmaps.push(bitmap),
                None => {
                    layers.outline_glyph(id);
                    layers.add(None);
                }
            }
        }
        letter
    }
}

impl Bitmap {
    fn of(font: Font, id: GlyphId, place: Affine) -> Option<Self> {
        let image = font.glyph_raster_image(id, u16::MAX)?;
        let mut decoder = png::Decoder::new(Cursor::new(image.data));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let pixel = |samples: &[u8]| match *samples {
            [grey, opacity] => Some([grey, grey, grey, opacity]),
            _ => samples.try_into().ok(),
        };
        let pixels = bytes.chunks(frame.color_type.samples()).map(pixel).collect::<Option<_>>()?;
        let corner = (f64::from(image.x), f64::from(image.y));
        let area =
            Rect::from_origin_size(corner, (f64::from(frame.width), f64::from(frame.height)));
        let zoom = f64::from(font.units_per_em()) / f64::from(image.pixels_per_em);
        let area = place.pre_scale(zoom).transform_rect_bbox(area);
        Some(Self { area, png: image.data, columns: frame.width as usize, pixels })
    }

    pub fn rows(&self) -> usize {
        self.pixels.len() / self.columns
    }
}

/// Gathers the layers of a glyph. A gradient becomes its mean colour.
struct Layers<'a> {
    font: Font,
    places: Vec<Affine>,
    outline: BezPath,
    all: &'a mut Vec<Layer>,
}

impl Layers<'_> {
    fn place(&self) -> Affine {
        self.places.last().copied().unwrap_or_default()
    }

    fn add(&mut self, colour: Option<(Rgb, f64)>) {
        if !self.outline.is_empty() {
            self.all.push(Layer { outline: self.outline.clone(), colour });
        }
    }
}

impl Painter<'static> for Layers<'_> {
    fn outline_glyph(&mut self, id: GlyphId) {
        let mut pen = Pen(BezPath::new());
        self.font.outline_glyph(id, &mut pen);
        self.outline = self.place() * pen.0;
    }

    fn paint(&mut self, paint: Paint<'static>) {
        let axes = self.font.variation_coordinates();
        let stops: Vec<_> = match paint {
            Paint::Solid(colour) => vec![colour],
            Paint::LinearGradient(it) => it.stops(0, axes).map(|stop| stop.color).collect(),
            Paint::RadialGradient(it) => it.stops(0, axes).map(|stop| stop.color).collect(),
            Paint::SweepGradient(it) => it.stops(0, axes).map(|stop| stop.color).collect(),
        };
        let mean = |channel: fn(&RgbaColor) -> u8| {
            let sum: usize = stops.iter().map(|stop| usize::from(channel(stop))).sum();
            (sum / stops.len().max(1)) as u8
        };
        let colour = Rgb::of([mean(|it| it.red), mean(|it| it.green), mean(|it| it.blue)]);
        self.add(Some((colour, f64::from(mean(|it| it.alpha)) / 255.0)));
    }

    fn push_transform(&mut self, Transform { a, b, c, d, e, f }: Transform) {
        self.places.push(self.place() * Affine::new([a, b, c, d, e, f].map(f64::from)));
    }

    fn pop_transform(&mut self) {
        self.places.pop();
    }

    // The last outline is the only clip, and layers are simply painted over each other.
    fn push_clip(&mut self) {}
    fn push_clip_box(&mut self, _: ClipBox) {}
    fn pop_clip(&mut self) {}
    fn push_layer(&mut self, _: CompositeMode) {}
    fn pop_layer(&mut self) {}
}

struct Pen(BezPath);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
