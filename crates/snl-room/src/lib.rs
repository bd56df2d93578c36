//! A game with seats, with no sockets, clock or database.
#![allow(missing_docs)]

mod dice;
mod entry;
mod key;
pub mod limits;
mod room;
mod verify;
pub mod wire;

pub use dice::Secret;
pub use entry::{Damaged, Entry};
pub use key::Digest;
pub use room::{Action, Applied, Command, Room, RoomConfig};
pub use verify::{Verified, VerifyError, verify};
