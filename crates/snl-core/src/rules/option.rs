//! An option as flags, files and screens see it: a key, and values that are text.

use snl_words::{List, Message, message};

use crate::{Ask, Cell, Face, OPTIONS, Rules};

/// One field of [`Rules`]. Its words are the messages `option-KEY` and `option-KEY-VALUE`.
#[derive(Clone, Copy, Debug)]
pub struct RuleOption {
    /// Its name as a flag and in a file.
    pub key: &'static str,
    /// What it can be.
    pub values: Values,
    /// The first version of the board file that can hold it.
    pub since: u32,
    pub(super) get: fn(&Rules) -> String,
    pub(super) set: fn(&mut Rules, &str) -> Option<()>,
}

/// What an option can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// `off` or `on`.
    Switch,
    /// One of these words. The first is the default.
    OneOf(&'static [&'static str]),
    /// `none`, or faces such as `1,6`.
    Faces,
}

impl Values {
    /// What a menu offers, the default first.
    pub const fn offered(self) -> &'static [&'static str] {
        match self {
            Self::Switch => &["off", "on"],
            Self::OneOf(words) => words,
            Self::Faces => &["none", "1", "6", "1,6"],
        }
    }
}

impl RuleOption {
    /// The option with this key.
    pub fn find(key: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.key == key)
    }

    /// Its value in `rules`.
    pub fn get(&self, rules: &Rules) -> String {
        (self.get)(rules)
    }

    /// Whether `rules` leave it at its default.
    pub fn is_default(&self, rules: &Rules) -> bool {
        self.get(rules) == self.values.offered()[0]
    }

    /// Sets it, or says what it can be.
    pub fn set(&self, rules: &mut Rules, value: &str) -> Result<(), Message> {
        (self.set)(rules, &value.trim().to_lowercase()).ok_or_else(|| {
            let id = match self.values {
                Values::Faces => "option-faces-unknown",
                _ => "option-value-unknown",
            };
            let values = List::or(self.values.offered().iter().copied());
            message!(id, key = self.key, value = format!("{value:?}"), values = values)
        })
    }

    /// Its name on a screen.
    pub fn title(&self) -> Message {
        Message::new(format!("option-{}", self.key))
    }

    /// One line on what it decides.
    pub fn help(&self) -> Message {
        self.title().attribute("help")
    }

    /// The name of `value` on a screen.
    pub fn value_title(&self, value: &str) -> Message {
        if self.values == Values::Faces && value != "none" {
            return message!(
                format!("option-{}-some", self.key),
                faces = List::or(value.split(','))
            );
        }
        Message::new(format!("option-{}-{value}", self.key))
    }
}

/// The type of an option.
pub(super) trait Value: Sized {
    const VALUES: Values;

    fn read(text: &str) -> Option<Self>;

    fn write(&self) -> String;
}

impl Value for bool {
    const VALUES: Values = Values::Switch;

    fn read(text: &str) -> Option<Self> {
        match text {
            "on" | "true" | "yes" => Some(true),
            "off" | "false" | "no" => Some(false),
            _ => None,
        }
    }

    fn write(&self) -> String {
        Self::VALUES.offered()[usize::from(*self)].into()
    }
}

/// The start. The check refuses any other cell.
impl Value for Cell {
    const VALUES: Values = Values::OneOf(&["0", "1"]);

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for Vec<Face> {
    const VALUES: Values = Values::Faces;

    fn read(text: &str) -> Option<Self> {
        let faces = text.split([',', ' ']).filter(|face| !face.is_empty() && text != "none");
        faces.map(|face| face.parse().ok()).collect()
    }

    fn write(&self) -> String {
        let faces: Vec<String> = self.iter().map(Face::to_string).collect();
        if faces.is_empty() { "none".into() } else { faces.join(",") }
    }
}

impl Value for Option<Ask> {
    const VALUES: Values = Values::OneOf(&["auto", "marked", "jumps", "always"]);

    fn read(text: &str) -> Option<Self> {
        if text == "auto" { Some(None) } else { Ask::read(text).map(Some) }
    }

    fn write(&self) -> String {
        self.map_or("auto".into(), |ask| ask.write())
    }
}
