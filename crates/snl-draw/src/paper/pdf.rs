//! Writing a PDF.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{Affine, BezPath, PathEl, QuadBez};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::parse;
use super::pdf_text::Typefaces;
use super::shaping::Lettering;
use crate::DrawError;
use crate::drawing::{Drawing, Mark, Paint};
use crate::pages::Page;
use crate::palette::Rgb;

/// A PDF that is being written, and the resources that all its pages share.
pub struct File {
    pub pdf: Pdf,
    next: Ref,
    pub resources: Ref,
    /// Bitmaps, and drawings that several pages show.
    objects: Vec<Ref>,
    /// In hundredths.
    opacities: BTreeSet<u8>,
}

impl File {
    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.new_id();
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
        id
    }

    /// Paints the bitmap or drawing that has been written as `id`.
    pub fn show(&mut self, content: &mut Content, id: Ref) {
        if !self.objects.contains(&id) {
            self.objects.push(id);
        }
        content.x_object(Name(name('X', id.get()).as_bytes()));
    }

    pub fn paint(&mut self, content: &mut Content, paint: Paint, path: &BezPath) {
        let faint = paint.opacity < 1.0;
        if faint {
            let opacity = (paint.opacity * 100.0).round() as u8;
            self.opacities.insert(opacity);
            content.save_state().set_parameters(Name(name('G', opacity).as_bytes()));
        }
        if let Some([red, green, blue]) = paint.fill.map(shares) {
            content.set_fill_rgb(red, green, blue);
        }
        if let Some((colour, width)) = paint.line {
            let [red, green, blue] = shares(colour);
            content.set_stroke_rgb(red, green, blue).set_line_width(short(width));
        }
        trace(content, path);
        match (paint.fill.is_some(), paint.line.is_some(), paint.even_odd) {
            (false, ..) => content.stroke(),
            (true, false, false) => content.fill_nonzero(),
            (true, false, true) => content.fill_even_odd(),
            (true, true, false) => content.fill_nonzero_and_stroke(),
            (true, true, true) => content.fill_even_odd_and_stroke(),
        };
        if faint {
            content.restore_state();
        }
    }
}

struct Writer<'a> {
    file: File,
    typefaces: Typefaces,
    lettering: &'a Lettering,
    /// The drawings that have been written once, to be shown many times.
    shared: HashMap<*const Drawing, Ref>,
}

pub fn write(
    pages: &[Page],
    lettering: &Lettering,
    title: &str,
    language: &str,
) -> Result<Vec<u8>, DrawError> {
    let mut next = Ref::new(1);
    let [catalog, tree, info, resources] = [(); 4].map(|()| next.bump());
    let file =
        File { pdf: Pdf::new(), next, resources, objects: Vec::new(), opacities: BTreeSet::new() };
    let mut writer =
        Writer { file, typefaces: Typefaces::default(), lettering, shared: HashMap::new() };
    let ids = pages.iter().map(|page| writer.page(page, tree)).collect::<Result<Vec<_>, _>>()?;

    let Writer { mut file, typefaces, .. } = writer;
    let fonts = typefaces.write(&mut file);
    let File { mut pdf, objects, opacities, .. } = file;
    pdf.catalog(catalog).pages(tree).lang(TextStr(language));
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("snl"));
    let mut all = pdf.indirect(resources).dict();
    let mut list = |key: &[u8], named: Vec<(String, Ref)>| {
        let pairs = named.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        all.insert(Name(key)).dict().pairs(pairs);
    };
    list(b"Font", (0..).zip(fonts).map(|(number, id)| (name('F', number), id)).collect());
    list(b"XObject", objects.into_iter().map(|id| (name('X', id.get()), id)).collect());
    let mut states = all.insert(Name(b"ExtGState")).dict();
    for opacity in opacities {
        let share = f32::from(opacity) / 100.0;
        let mut state = states.insert(Name(name('G', opacity).as_bytes())).dict();
        state.pair(Name(b"ca"), share).pair(Name(b"CA"), share);
    }
    states.finish();
    all.finish();
    Ok(pdf.finish())
}

impl Writer<'_> {
    fn page(&mut self, page: &Page, tree: Ref) -> Result<Ref, DrawError> {
        let (width, height) = (page.size.x as f32, page.size.y as f32);
        let mut content = round_lines();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        self.draw(&mut content, &page.drawing)?;
        let (contents, id) = (self.file.stream(&content.finish()), self.file.new_id());
        let mut page = self.file.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.pair(Name(b"Resources"), self.file.resources);
        Ok(id)
    }

    fn draw(&mut self, content: &mut Content, drawing: &Drawing) -> Result<(), DrawError> {
        for mark in &drawing.0 {
            match mark {
                Mark::Shape(paint, path) => self.file.paint(content, *paint, &parse(path)?),
                Mark::Text(text) => self.typefaces.set(content, text, self.lettering),
                Mark::Group(placement, group) => {
                    content.save_state().transform(matrix((*placement).into()));
                    if Arc::strong_count(group) > 1 {
                        let id = self.once(group)?;
                        self.file.show(content, id);
                    } else {
                        self.draw(content, group)?;
                    }
                    content.restore_state();
                }
            }
        }
        Ok(())
    }

    /// Writes a drawing that is shown several times, as the board is on each sheet of a poster.
    fn once(&mut self, drawing: &Arc<Drawing>) -> Result<Ref, DrawError> {
        if let Some(&id) = self.shared.get(&Arc::as_ptr(drawing)) {
            return Ok(id);
        }
        let (mut content, id) = (round_lines(), self.file.new_id());
        self.draw(&mut content, drawing)?;
        let bytes = deflated(&content.finish());
        let mut form = self.file.pdf.form_xobject(id, &bytes);
        form.bbox(Rect::new(-2e3, -2e3, 2e3, 2e3)).filter(Filter::FlateDecode);
        form.pair(Name(b"Resources"), self.file.resources);
        self.shared.insert(Arc::as_ptr(drawing), id);
        Ok(id)
    }
}

fn round_lines() -> Content {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    content
}

pub fn trace(content: &mut Content, path: &BezPath) {
    let mut pen = kurbo::Point::ZERO;
    for element in path.iter() {
        let curve = |content: &mut Content, points: [kurbo::Point; 3]| {
            let [[x1, y1], [x2, y2], [x, y]] = points.map(|it| [short(it.x), short(it.y)]);
            content.cubic_to(x1, y1, x2, y2, x, y);
        };
        match element {
            PathEl::MoveTo(to) => _ = content.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => _ = content.line_to(short(to.x), short(to.y)),
            PathEl::QuadTo(via, to) => {
                let cubic = QuadBez::new(pen, via, to).raise();
                curve(content, [cubic.p1, cubic.p2, to]);
            }
            PathEl::CurveTo(a, b, to) => curve(content, [a, b, to]),
            PathEl::ClosePath => _ = content.close_path(),
        }
        pen = element.end_point().unwrap_or(pen);
    }
}

/// The name of a resource: a letter for its kind, and its number.
pub fn name(kind: char, number: impl std::fmt::Display) -> String {
    format!("{kind}{number}")
}

pub fn matrix(affine: Affine) -> [f32; 6] {
    affine.as_coeffs().map(|it| it as f32)
}

pub fn shares(colour: Rgb) -> [f32; 3] {
    colour.channels().map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

fn short(length: f64) -> f32 {
    ((length * 100.0).round() / 100.0) as f32
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}
