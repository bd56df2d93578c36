//! The full-screen game.
//!
//! A [`Session`] is a game from anywhere: this computer, a [`Replay`] or a server. A [`View`]
//! remembers how it is being shown; `input` changes the view, and `draw` and `art` only read it.
//! The [`Console`] owns the terminal, and runs any [`Screen`] on it.

mod art;
mod console;
mod draw;
mod forecast;
mod grid;
mod input;
mod look;
mod motion;
mod replay;
mod session;
mod start;
mod tally;
mod terminal;
mod text;
mod track;
mod view;

pub use console::{Console, Screen, Waker};
pub use look::Look;
pub use replay::Replay;
pub use session::{Action, Change, Cue, Session};
pub use start::{Choice, Form, Seating};
pub use view::View;
