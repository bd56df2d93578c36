#![doc = include_str!("../README.md")]

#[cfg(feature = "proptest")]
pub mod arbitrary;
mod board;
mod check;
mod dice;
mod game;
mod model;
mod rules;
mod setup;
mod unicode;

pub use snl_words::{Language, Message};
pub use {board::*, check::*, dice::*, game::*, model::*, rules::*, setup::*};
