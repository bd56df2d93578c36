//! Sentences as values, and the [Fluent](https://projectfluent.org) catalogues that put them into
//! words. Each language is one file in the folder `languages`.
//!
//! ```
//! use snl_words::{Language, message};
//!
//! let message = message!("player-number", number = 2);
//! assert_eq!(Language::ENGLISH.say(&message), "Player 2");
//! assert_eq!(message.to_string(), "Player 2");
//! ```

mod catalogue;
mod export;
mod language;
mod message;

pub use export::Pattern;
pub use language::Language;
pub use message::{Argument, List, Message};
