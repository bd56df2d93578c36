//! Snakes and Ladders in a terminal.
//!
//! A [`Session`] is a game from anywhere: a [`LocalGame`], a [`Replay`] or a seat on a server
//! (`remote`, with the feature `online`). Each can be shown on the full [`screen`] or in [`plain`]
//! lines, and neither of those knows which it has. [`App`] joins the two halves.

#[macro_use]
pub mod words;

mod action;
mod app;
pub mod data_folder;
pub mod local;
pub mod output;
pub mod plain;
mod quiz;
#[cfg(feature = "online")]
pub mod remote;
mod replay;
pub mod screen;
mod session;

pub use action::{Action, Request};
pub use app::{App, OwnServer, Serve};
pub use local::LocalGame;
pub use quiz::{Answered, Question, Quiz};
pub use replay::Replay;
pub use session::{Change, Cue, Invitation, Role, Session, Waker};
