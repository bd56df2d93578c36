//! Online Snakes and Ladders: a [`Server`], the [`wire`] types of its protocol, and the check of
//! its dice, [`verify`].
//!
//! A request passes down through these modules, each of which knows only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | `server`, `gate`, `http` | connections, limits on an address, routes and sockets |
//! | `hall`, `room` | games in memory: decide, store, then tell the watchers |
//! | `table`, `dice` | who may do what in one game, with no sockets, clock or database |
//! | `store` | each game's log of entries, in SQLite or PostgreSQL |
//! | `workshop` | pictures, odds and designs, off the async threads |

mod dice;
mod entry;
mod gate;
mod hall;
mod http;
mod key;
mod limits;
mod link;
mod metrics;
mod outbox;
mod room;
mod server;
mod store;
mod table;
mod verify;
pub mod wire;
mod workshop;

pub use hall::Pace;
pub use server::{Config, Server, StartError};
pub use store::{Database, StoreError};
pub use verify::{Verified, VerifyError, verify};
