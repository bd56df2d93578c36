//! The full screen.
//!
//! A [`View`] remembers how a session is being shown; `input` changes the view, and `draw` and
//! `art` only read it. The [`Console`] owns the terminal, and runs any [`Screen`] on it: a view,
//! or the [`StartScreen`].

mod art;
mod console;
mod draw;
mod forecast;
mod grid;
mod input;
mod look;
mod motion;
mod start;
mod tally;
mod terminal;
mod text;
mod track;
mod view;

pub use console::{Console, Screen};
pub use look::Look;
pub use start::{Choice, StartScreen};
pub use view::View;
