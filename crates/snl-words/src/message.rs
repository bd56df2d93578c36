//! A sentence that is not yet in any language.

use std::{borrow::Cow, fmt};

use crate::Language;

/// The id of a catalogue's message, with its arguments. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) attribute: Option<&'static str>,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// The message called `id`. [`message!`](crate::message) is the short way.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), attribute: None, arguments: Vec::new() }
    }

    /// Text that is the same in every language, such as someone's own words.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        Self::new("verbatim").with("text", text)
    }

    /// Adds an argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// An attribute of this message, such as `"fix"`, with the same arguments.
    pub fn attribute(self, name: &'static str) -> Self {
        Self { attribute: Some(name), ..self }
    }

    /// Its id in the catalogues.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether English has words for it.
    pub fn exists(&self) -> bool {
        Language::ENGLISH.try_say(self).is_some()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

impl std::error::Error for Message {}

/// What fills a placeholder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Text as it stands.
    Text(String),
    /// A number in digits, such as `"2.50"`. It chooses plurals and takes the decimal mark.
    Number(String),
    /// Another message, in the same language.
    Message(Box<Message>),
    /// Several things, joined as the language joins them.
    List(List),
}

impl Argument {
    /// `value`, shown to so many decimal places.
    pub fn decimal(value: f64, places: usize) -> Self {
        Self::Number(format!("{value:.places$}"))
    }
}

macro_rules! arguments {
    ($variant:ident: $($from:ty),*) => {$(
        impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                Self::$variant(value.to_string())
            }
        }
    )*};
}
arguments!(Number: u8, u16, u32, u64, usize, i16, i32, i64, f64);
arguments!(Text: &str, String, &String, Cow<'_, str>, char, bool);

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

impl From<List> for Argument {
    fn from(list: List) -> Self {
        Self::List(list)
    }
}

/// Several arguments in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct List {
    pub(crate) items: Vec<Argument>,
    pub(crate) separator: &'static str,
    /// The message that joins the last item to the others.
    pub(crate) last_link: Option<&'static str>,
}

impl List {
    /// "1, 2 and 5".
    pub fn and(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self { last_link: Some("list-and"), ..Self::of(items) }
    }

    /// "1, 2 or 5".
    pub fn or(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self { last_link: Some("list-or"), ..Self::of(items) }
    }

    /// "1, 2, 5".
    pub fn of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self::separated_by("list-separator", items)
    }

    /// The items, with the message called `separator` between them.
    pub fn separated_by(
        separator: &'static str,
        items: impl IntoIterator<Item = impl Into<Argument>>,
    ) -> Self {
        Self { items: items.into_iter().map(Into::into).collect(), separator, last_link: None }
    }
}

/// A [`Message`] from its id and named arguments: `message!("player-number", number = 2)`.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Declares an enum with a message for each variant, whose arguments are the variant's fields.
///
/// It gets the method `message`, and displays in English.
///
/// ```
/// snl_words::messages! {
///     #[derive(Debug)]
///     pub enum Greeting {
///         /// For someone who gave no name.
///         Stranger { number: usize } = "player-number",
///     }
/// }
/// assert_eq!(Greeting::Stranger { number: 3 }.to_string(), "Player 3");
/// ```
#[macro_export]
macro_rules! messages {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {$(
        $(#[$variant_meta:meta])*
        $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? = $id:literal
    ),* $(,)?}) => {
        $(#[$meta])*
        $visibility enum $name {$(
            $(#[$variant_meta])*
            $variant $({ $(#[doc = concat!("The message's `$", stringify!($field), "`.")] $field: $type),* })?
        ),*}

        impl $name {
            /// The words for it.
            $visibility fn message(&self) -> $crate::Message {
                match self {$(
                    Self::$variant $({ $($field),* })? => $crate::Message::new($id)
                        $($(.with(stringify!($field), ::std::clone::Clone::clone($field)))*)?
                ),*}
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.message(), f)
            }
        }
    };
}
