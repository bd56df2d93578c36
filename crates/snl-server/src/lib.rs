//! Online Snakes and Ladders: a [`Server`], and the [`wire`] types of its protocol.
//!
//! A request passes down through these modules, each of which knows only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | `server`, `gate`, `http` | connections, limits on an address, routes and sockets |
//! | `hall`, `room` | games in memory: decide, store, then tell the watchers |
//! | `snl_room` | who may do what in one game, with no sockets, clock or database |
//! | `store` | each game's log of entries, in SQLite or PostgreSQL |
//! | `workshop` | pictures, odds and designs, off the async threads |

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
mod workshop;

pub use hall::Pace;
pub use server::{Config, Server, StartError};
pub use snl_room::wire;
pub use store::{Database, PostgresAddress, StoreError};
