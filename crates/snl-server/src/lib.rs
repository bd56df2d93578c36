//! The [`Server`] for online Snakes and Ladders: HTTP, sockets, and the [`Database`].
//!
//! It holds no rules. `snl_room` decides what happens in a game, and `snl_studio` answers
//! requests about boards. A request passes down through these modules, each of which knows only
//! those below it:
//!
//! | Module | Job |
//! |---|---|
//! | `server`, `http` | connections, routes and sockets |
//! | `games` | games in memory: decide, store, then tell the watchers |
//! | `boards` | set-ups, pictures and odds, kept for the next to ask |
//! | `workers` | heavy work: off the async threads, in fair turns, and stopped when nobody waits |
//! | `store` | each game's log of entries, in SQLite or PostgreSQL |
//! | `limiter` | what one address may ask for, hold open and store |

mod boards;
mod failure;
mod games;
mod http;
mod limiter;
mod limits;
mod link;
mod metrics;
mod outbox;
mod random;
mod server;
mod store;
mod workers;

pub use games::Pace;
pub use server::{Config, Server, StartError};
pub use snl_room::wire;
pub use store::{Database, PostgresAddress, StoreError};
