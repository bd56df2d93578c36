//! A game of Snakes and Ladders with seats: who may do what, what everyone is told, and dice that
//! can be checked.
//!
//! A [`Room`] has no sockets, clock, database or randomness of its own, so the same code runs in a
//! server and in a browser. Whatever holds it takes every change through three steps:
//!
//! 1. [`Room::decide`] judges a [`Request`], and gives the [`Entry`] that it calls for.
//! 2. The holder stores the entry.
//! 3. [`Room::apply`] plays it. [`Room::event`] then tells the watchers, and [`Room::reply`] the
//!    asker.
//!
//! So a room is always just what its stored entries make it.
//!
//! ```
//! use std::time::Duration;
//! use snl_room::{Keys, NewGame, Request, Room};
//! use snl_words::Language;
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let random = || [7; 32];
//! let (now, english) = (Duration::ZERO, Language::ENGLISH);
//! let setup = snl_core::Draft::new(30).ladder(3, 22).check()?;
//! let game = NewGame::online(&setup, None, b"", random());
//! let mut room = Room::new(game.config(setup, Duration::from_secs(60)));
//!
//! let body = br#"{"name":"Ann"}"#;
//! let request = Request::parse("players", Keys::default(), body, None, english, random())?;
//! let entry = room.decide(&request, now)?.entry.expect("it is no repeat");
//! let applied = room.apply(entry, now)?;
//! assert_eq!(room.event(&applied, english).text, "Ann joins");
//! assert_eq!(room.reply(&request, Some(&applied)).status, 201);
//! # Ok(()) }
//! ```

mod attendance;
mod denial;
mod dice;
mod entry;
mod key;
pub mod limits;
mod new_game;
mod record;
mod reply;
mod request;
mod room;
mod seating;
mod verify;
pub mod wire;

pub use dice::{CommittedDice, Secret};
pub use entry::{Damaged, Entry, Newcomer, Receipt, Verdict};
pub use key::{Digest, IdempotencyKey, Keys};
pub use new_game::NewGame;
pub use record::Recorder;
pub use reply::Reply;
pub use request::Request;
pub use room::{Applied, ChancesJob, Decision, Due, Room, RoomConfig, View};
pub use verify::{Kept, Unproven, Verified, VerifyError, verify};
