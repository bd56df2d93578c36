//! The colours of each style.

/// How a board is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Full colour.
    #[default]
    Colour,
    /// Black lines on white, to save ink or to colour in.
    Ink,
}

/// The colours of a thing with an outline.
#[derive(Clone, Copy)]
pub struct Coat {
    pub fill: &'static str,
    pub line: &'static str,
    pub marks: &'static str,
}

const fn coat(fill: &'static str, line: &'static str, marks: &'static str) -> Coat {
    Coat { fill, line, marks }
}

pub struct Palette {
    pub text: &'static str,
    pub title: &'static str,
    /// What lies around the road, if anything does.
    pub lawn: Option<Coat>,
    /// An outline of the tile's own colour keeps the lawn from showing through the joins.
    pub tile_line: &'static str,
    /// Every other tile; the rest take a tint that changes by the row.
    pub plain: &'static str,
    pub tints: &'static [&'static str],
    pub start: &'static str,
    pub finish: &'static str,
    pub snakes: &'static [Coat],
    pub tongue: &'static str,
    pub ladder: Coat,
    pub shield: Coat,
    pub boost: Coat,
    pub trophy: Coat,
    pub shadows: bool,
    /// A heat map's colours, from cold to hot. Text must stay readable on all of them.
    pub heat: &'static [[f64; 3]],
}

const COLOUR: Palette = Palette {
    text: "#26343f",
    title: "#17594f",
    lawn: Some(coat("#17594f", "#17594f", "#2f7d6d")),
    tile_line: "currentColor",
    plain: "#fffaeb",
    tints: &["#c9ecbb", "#b9e8dc", "#bfe1f8", "#d8d2f7", "#fbcfe0", "#ffd5b8", "#fde9a2"],
    start: "#8fdc97",
    finish: "#ffd34e",
    snakes: &[
        coat("#4cb84f", "#1d5c2a", "#dff58a"),
        coat("#ef5350", "#82201f", "#ffe08a"),
        coat("#3f9bea", "#174a82", "#d2f1ff"),
        coat("#ff9a2e", "#8a4308", "#fff1c2"),
        coat("#a068e0", "#4c2685", "#fbd7f5"),
        coat("#1fb8ad", "#0b5a58", "#fff3a8"),
        coat("#f56fae", "#8a2356", "#fff0f6"),
    ],
    tongue: "#d92745",
    ladder: coat("#dd9f52", "#6b3f17", "#f3c787"),
    shield: coat("#4a90e8", "#174a82", "#fff"),
    boost: coat("#ffc928", "#8a4308", "#fff"),
    trophy: coat("#f59a1c", "#7a4a06", "#fff3c4"),
    shadows: true,
    heat: &[[255., 253., 240.], [255., 226., 138.], [253., 166., 84.], [240., 98., 84.]],
};

const OUTLINED: Coat = coat("#fff", "#000", "#000");

const INK: Palette = Palette {
    text: "#000",
    title: "#000",
    lawn: None,
    tile_line: "#666",
    plain: "#fff",
    tints: &["#fff"],
    start: "#fff",
    finish: "#fff",
    snakes: &[coat("#fff", "#000", "#fff")],
    tongue: "#000",
    ladder: coat("#fff", "#000", "#fff"),
    shield: OUTLINED,
    boost: OUTLINED,
    trophy: OUTLINED,
    shadows: false,
    heat: &[[255.; 3], [140.; 3]],
};

/// Under a heat map the art steps back, so that colour means one thing.
const QUIET: Palette = Palette {
    snakes: &[coat("#8fa3ad", "#3c4d57", "#e6edf0")],
    tongue: "#3c4d57",
    ladder: coat("#e6edf0", "#3c4d57", "#e6edf0"),
    shadows: false,
    ..COLOUR
};

impl Palette {
    pub fn of(style: Style, heat: bool) -> &'static Self {
        match style {
            Style::Colour if heat => &QUIET,
            Style::Colour => &COLOUR,
            Style::Ink => &INK,
        }
    }
}

/// The attributes that turn a shape, drawn by `paint` under `transform`, into its shadow.
pub fn shadow(paint: &str, transform: &str) -> String {
    format!(r##"transform="translate(3 5){transform}" {paint}="#123" {paint}-opacity=".17""##)
}
