//! The languages, and putting a message into one.

use std::{fmt, str::FromStr};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use crate::catalogue::Catalogue;
use crate::{Argument, List, Message, message};

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that has a catalogue. The default is English, and it serializes as its code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The language of every message that another catalogue lacks.
    pub const ENGLISH: Self = Self(0);

    /// Every language: English, and then the others by code.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language of a code or a locale, such as `es`, `pt-BR` or `hi_IN.UTF-8`.
    pub fn find(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['.', '@']).next()?.replace('_', "-");
        let called = |code: &str| Self::all().find(|it| it.code().eq_ignore_ascii_case(code));
        called(&tag).or_else(|| called(tag.split('-').next()?))
    }

    /// Its code, which is its file's name: `"es"`.
    pub fn code(self) -> &'static str {
        self.catalogue().code
    }

    /// Its own name for itself: `"Español"`.
    pub fn name(self) -> &'static str {
        self.catalogue().name
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.catalogue().right_to_left
    }

    /// `message` in this language, or else in English, or else its id.
    ///
    /// Only a right-to-left language puts isolation marks around arguments.
    pub fn say(self, message: &Message) -> String {
        (self.try_say(message).or_else(|| Self::ENGLISH.try_say(message)))
            .unwrap_or_else(|| message.id.to_string())
    }

    /// Adds messages of your own, in Fluent's syntax. The error says what is wrong with them.
    pub fn add_words(self, source: &str) -> Result<(), String> {
        self.catalogue().add(source)
    }

    /// Gives it the catalogue that the feature `on-demand` left out. Do so before its first use.
    pub fn supply(self, source: String) {
        self.catalogue().supplied.get_or_init(|| source);
    }

    pub(crate) fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    pub(crate) fn try_say(self, message: &Message) -> Option<String> {
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        self.catalogue().format(&message.id, message.attribute, &arguments)
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        /// Fluent's numbers are floats, which would change a longer one's last digits.
        const MOST_DIGITS: usize = 15;
        match argument {
            Argument::Number(digits) if digits.len() <= MOST_DIGITS => {
                FluentValue::try_number(digits)
            }
            Argument::Text(text) | Argument::Number(text) => text.into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::List(list) => self.join(list).into(),
        }
    }

    fn join(self, list: &List) -> String {
        let mut items: Vec<String> = (list.items.iter())
            .map(|item| match item {
                Argument::Text(text) | Argument::Number(text) => text.clone(),
                Argument::Message(message) => self.say(message),
                Argument::List(list) => self.join(list),
            })
            .collect();
        let Some(last) = items.pop() else { return String::new() };
        if items.is_empty() {
            return last;
        }
        let separator = self.say(&Message::new(list.separator));
        let others = items.join(&separator);
        match list.last_link {
            Some(link) => self.say(&message!(link, others = others, last = last)),
            None => others + &separator + &last,
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(code: &str) -> Result<Self, Message> {
        Self::find(code).ok_or_else(|| {
            let codes = List::or(Self::all().map(Self::code));
            message!("language-unknown", code = format!("{code:?}"), codes = codes)
        })
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}
