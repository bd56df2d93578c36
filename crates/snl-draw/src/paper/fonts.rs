//! Finding a font that has the letters: the embedded one, or else one of this computer's.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Face, Variation};
use unicode_script::Script;

pub type Font = &'static Face<'static>;

const BOLD: u16 = 700;

static EMBEDDED: LazyLock<Face> = LazyLock::new(|| {
    Face::from_slice(include_bytes!("../../font/Nunito-Bold.ttf"), 0).expect("it is a font")
});

/// Each installed font is read once, and kept until the program ends.
static OPENED: LazyLock<Mutex<HashMap<String, Option<Font>>>> = LazyLock::new(Mutex::default);

/// What a stretch of text needs of its font.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Need {
    Emoji,
    Script(Script),
}

impl Need {
    /// The free font that suits it best.
    pub fn font_name(self) -> String {
        match self {
            Self::Emoji => "Noto Color Emoji".into(),
            Self::Script(Script::Hiragana | Script::Katakana) => "Noto Sans CJK JP".into(),
            Self::Script(Script::Hangul) => "Noto Sans CJK KR".into(),
            Self::Script(Script::Han | Script::Bopomofo) => "Noto Sans CJK SC".into(),
            Self::Script(Script::Latin | Script::Greek | Script::Cyrillic) => "Noto Sans".into(),
            Self::Script(Script::Common | Script::Inherited) => "Noto Sans Symbols2".into(),
            Self::Script(script) => format!("Noto Sans {}", script.full_name().replace('_', " ")),
        }
    }
}

#[derive(Default)]
pub struct Fonts {
    /// Listing the installed fonts takes a while, so it waits until one is needed.
    installed: OnceCell<Database>,
    /// The fonts that each need has been met by, which are tried before any other.
    found: RefCell<HashMap<Need, Vec<Font>>>,
}

impl Fonts {
    pub fn embedded(text: &str) -> Option<Font> {
        Some(&*EMBEDDED).filter(|font| has(font, text))
    }

    /// The best installed font that has all of `text`.
    pub fn installed(&self, text: &str, need: Need) -> Option<Font> {
        let mut found = self.found.borrow_mut();
        let found = found.entry(need).or_default();
        if let Some(font) = found.iter().find(|font| has(font, text)) {
            return Some(font);
        }
        let fonts = self.installed.get_or_init(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let wanted = need.font_name();
        let mut faces: Vec<_> = fonts.faces().collect();
        faces.sort_by_cached_key(|face| rank(face, need, &wanted));
        let covers = |data: &[u8], index| {
            ttf_parser::Face::parse(data, index)
                .is_ok_and(|face| can_draw(&face) && has(&face, text))
        };
        let suits = |face: &&FaceInfo| fonts.with_face_data(face.id, covers) == Some(true);
        let font = faces.into_iter().filter(suits).find_map(|face| open(fonts, face.id))?;
        found.push(font);
        Some(font)
    }
}

/// The lowest is tried first: the font made for the need, then any upright sans, bold if it can be.
fn rank(face: &FaceInfo, need: Need, wanted: &str) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |(name, _)| name);
    (
        family.contains("Emoji") != (need == Need::Emoji),
        // Apple's font of that name has a placeholder for every letter.
        family.contains("LastResort"),
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        family != wanted,
        face.monospaced || family.contains("Serif"),
        !family.contains("Sans"),
        face.weight.0.abs_diff(BOLD),
        face.post_script_name.clone(),
    )
}

fn open(fonts: &Database, id: ID) -> Option<Font> {
    let read = || {
        let (data, index) = fonts.with_face_data(id, |data, index| (data.to_vec(), index))?;
        let mut face = Face::from_slice(data.leak(), index)?;
        face.set_variations(&[Variation { tag: Tag::from_bytes(b"wght"), value: BOLD.into() }]);
        Some(&*Box::leak(Box::new(face)))
    };
    let name = fonts.face(id)?.post_script_name.clone();
    *OPENED.lock().ok()?.entry(name).or_insert_with(read)
}

/// Some fonts keep their shapes in a form that is not read here, and would print blanks.
fn can_draw(face: &ttf_parser::Face) -> bool {
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    let is_only_svg = tables.svg.is_some() && tables.colr.is_none();
    (has_outlines && !is_only_svg) || tables.cbdt.is_some() || tables.sbix.is_some()
}

fn has(face: &ttf_parser::Face, text: &str) -> bool {
    text.chars().all(|c| is_invisible(c) || face.glyph_index(c).is_some())
}

/// Spaces, joiners, marks of direction, variation selectors and tags, which any font can shape.
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0x20 | 0xa0 | 0xad | 0x34f | 0x61c | 0x180b..=0x180e | 0x2000..=0x200f | 0x202a..=0x202f
        | 0x205f..=0x206f | 0x3000 | 0xfe00..=0xfe0f | 0xfeff | 0xe0000..=0xe0fff)
}
