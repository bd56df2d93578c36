//! What clients and the server say to each other. The manual's protocol page describes it.

mod event;
mod reply;
mod request;
mod state;

pub use event::{Event, EventKind, Message, Notice, Presence, Rolled};
pub use reply::{BoardEntry, Chances, Code, Created, Described, Joined, Length, Refusal, Share};
pub use request::{ClientMessage, Design, Join, Seen, Target, Vote};
pub use state::{Control, Player, PlayerId, Seq, State, Status, UndoRequest};
