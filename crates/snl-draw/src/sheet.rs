//! A page to print: title, board and rules.

use snl_core::Setup;

use crate::geometry::{CELL, Point, point};
use crate::heat::{self, Scale};
use crate::lettering::Lettering;
use crate::markup::{OPENING, put};
use crate::palette::Palette;
use crate::picture::Art;
use crate::{DrawError, Heat, Style};

// Lengths on a sheet are in points, 72 to the inch.
const MILLIMETRE: f64 = 72.0 / 25.4;
/// More than home printers leave blank.
const MARGIN: f64 = 28.0;
const TITLE_SIZE: f64 = 38.0;
const TITLE_HEIGHT: f64 = 56.0;
const RULE_SIZE: f64 = 11.0;
const LINE_HEIGHT: f64 = 17.0;
const KEY_HEIGHT: f64 = 50.0;
const BULLET: f64 = 12.0;
const GUTTER: f64 = 22.0;

/// A paper size. The sheet is turned on its side if that makes the board larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 297 by 420 mm.
    A3,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn upright(self) -> Point {
        match self {
            Self::A4 => point(210.0, 297.0) * MILLIMETRE,
            Self::A3 => point(297.0, 420.0) * MILLIMETRE,
            Self::Letter => point(8.5, 11.0) * 72.0,
        }
    }
}

/// What goes on a [`Sheet`]. The default is colour on A4, with the board's name and its rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct SheetOptions<'a> {
    /// The colours.
    pub style: Style,
    /// The paper that the sheet must fit.
    pub paper: Paper,
    /// A title in place of the board's name. An empty one leaves the title out.
    pub title: Option<&'a str>,
    /// Leaves the rules out.
    pub without_rules: bool,
    /// A heat map to colour the cells by.
    pub heat: Option<Heat<'a>>,
}

/// A drawn page, ready to become an SVG, a PNG or a PDF.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(crate) svg: String,
    pub(crate) title: String,
    /// The drawing with its margins, which is no larger than the page.
    pub(crate) size: Point,
    pub(crate) page: Point,
    /// The side of a cell.
    pub(crate) cell: f64,
}

impl Sheet {
    /// Draws `setup`. It fails on a title that no font can draw, or an unsound heat map.
    pub fn new(setup: &Setup, options: &SheetOptions) -> Result<Self, DrawError> {
        let scale = options.heat.map(|heat| Scale::new(heat, setup.board().cells())).transpose()?;
        let palette = Palette::of(options.style, scale.is_some());
        let title = options.title.or(setup.name()).unwrap_or("Snakes and Ladders").trim();
        let rules = if options.without_rules { Vec::new() } else { setup.describe() };
        let rules: Vec<_> = rules.iter().map(|rule| Lettering::latin(rule)).collect();
        let art = Art::of(setup);
        let board = art.road.size();

        let above = MARGIN + if title.is_empty() { 0.0 } else { TITLE_HEIGHT };
        let key = if scale.is_some() { KEY_HEIGHT } else { 0.0 };
        let fit = |page: Point| {
            let rules = Columns::new(&rules, page.x - 2.0 * MARGIN);
            let room = point(page.x - 2.0 * MARGIN, page.y - above - key - rules.height() - MARGIN);
            (page, rules, (room.x / board.x).min(room.y / board.y))
        };
        let upright = options.paper.upright();
        let (tall, wide) = (fit(upright), fit(point(upright.y, upright.x)));
        let (page, rules, zoom) = if wide.2 > tall.2 { wide } else { tall };
        let below = above + board.y * zoom;
        let size = point(page.x, below + key + rules.height() + MARGIN);

        let (width, height) = (size.x / MILLIMETRE, size.y / MILLIMETRE);
        let mut svg = format!(
            "{OPENING} width=\"{width:.1}mm\" height=\"{height:.1}mm\" viewBox=\"0 0 {size}\">\n"
        );
        put!(svg, "<path fill=\"#fff\" d=\"M0 0H{:.0}V{:.0}H0z\"/>\n", size.x + 1.0, size.y + 1.0);
        if !title.is_empty() {
            draw_title(&mut svg, title, page.x, palette)?;
        }
        let corner = point((page.x - board.x * zoom) / 2.0, above);
        put!(svg, "<g transform=\"translate({corner})scale({zoom:.7})\">\n");
        art.draw(&mut svg, palette, scale);
        svg.push_str("</g>\n");
        if let Some(scale) = scale {
            draw_key(&mut svg, scale, point(page.x / 2.0, below), palette)?;
        }
        rules.draw(&mut svg, point(page.x / 2.0, below + key), palette);
        svg.push_str("</svg>\n");
        Ok(Self { svg, title: title.into(), size, page, cell: CELL * zoom })
    }

    /// The sheet as an SVG file that needs no fonts.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The side of a cell on paper, in millimetres.
    pub fn cell_millimetres(&self) -> f64 {
        self.cell / MILLIMETRE
    }
}

fn draw_title(
    svg: &mut String,
    title: &str,
    page: f64,
    palette: &Palette,
) -> Result<(), DrawError> {
    let title = Lettering::new(title)?;
    let size = TITLE_SIZE.min((page - 2.0 * MARGIN) / title.width(1.0));
    let paint = match palette.lawn {
        Some(_) => format!(r#"fill="{0}" stroke="{0}" stroke-width="2.5""#, palette.title),
        None => format!(r#"fill="{}""#, palette.title),
    };
    title.draw_centred(svg, point(page / 2.0, MARGIN + TITLE_SIZE * 0.9), size, &paint);
    Ok(())
}

/// The heat map's key: its colours from nothing to the highest value, and its caption.
fn draw_key(
    svg: &mut String,
    scale: Scale,
    top: Point,
    palette: &Palette,
) -> Result<(), DrawError> {
    const SWATCH: f64 = 10.0;
    let half = f64::from(heat::SHADES) * SWATCH / 2.0;
    let text = format!(r#"fill="{}""#, palette.text);
    for step in 0..heat::SHADES {
        let at = top + point(f64::from(step) * SWATCH - half, 12.0);
        let (colour, rest) = (heat::shade(step, palette), 2.0 * half - f64::from(step) * SWATCH);
        put!(svg, r#"<path fill="{colour}" d="M{at}h{rest}v12h-{rest}z"/>"#);
    }
    let (corner, width) = (top + point(-half, 12.0), 2.0 * half);
    put!(
        svg,
        r#"<path fill="none" stroke="{}" stroke-width=".6" d="M{corner}h{width}v12h-{width}z"/>"#,
        palette.text
    );
    Lettering::latin("0").draw(svg, top + point(-half - 13.0, 22.0), RULE_SIZE, &text);
    let highest = Lettering::latin(&heat::figure(scale.highest));
    highest.draw(svg, top + point(half + 6.0, 22.0), RULE_SIZE, &text);
    Lettering::new(scale.heat.caption)?.draw_centred(svg, top + point(0.0, 41.0), RULE_SIZE, &text);
    Ok(())
}

/// The rules, in two columns if they are many and fit.
struct Columns<'a> {
    columns: Vec<&'a [Lettering]>,
    size: f64,
}

impl<'a> Columns<'a> {
    fn new(rules: &'a [Lettering], room: f64) -> Self {
        let split = |count: usize| {
            let columns = rules.chunks(rules.len().div_ceil(count).max(1)).collect();
            let full = Self { columns, size: RULE_SIZE };
            Self { size: RULE_SIZE * (room / full.width()).min(1.0), ..full }
        };
        Some(split(2)).filter(|two| rules.len() > 4 && two.size > 8.5).unwrap_or_else(|| split(1))
    }

    fn column_width(&self, column: &[Lettering]) -> f64 {
        let widest = column.iter().map(|rule| rule.width(self.size)).fold(0.0, f64::max);
        widest + (BULLET + GUTTER) * self.size / RULE_SIZE
    }

    fn width(&self) -> f64 {
        let all: f64 = self.columns.iter().map(|column| self.column_width(column)).sum();
        (all - GUTTER * self.size / RULE_SIZE).max(1.0)
    }

    fn height(&self) -> f64 {
        self.columns.first().map_or(0.0, |column| 12.0 + column.len() as f64 * LINE_HEIGHT)
    }

    fn draw(&self, svg: &mut String, top: Point, palette: &Palette) {
        let text = format!(r#"fill="{}""#, palette.text);
        let mut pen = top + point(-self.width() / 2.0, 8.0);
        for column in &self.columns {
            for (line, rule) in (1..).zip(*column) {
                let at = pen + point(0.0, f64::from(line) * LINE_HEIGHT);
                let dot = at + point(2.0, -self.size / 3.0);
                put!(svg, r#"<path stroke="{}" stroke-width="4" d="M{dot}h.1"/>"#, palette.title);
                rule.draw(svg, at + point(BULLET * self.size / RULE_SIZE, 0.0), self.size, &text);
            }
            pen.x += self.column_width(column);
        }
    }
}
