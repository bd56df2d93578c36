//! What clients and a room say to each other. The manual's protocol page describes it, and the
//! page's `protocol.d.ts` is generated from it.

mod event;
mod offer;
mod refusal;
mod reply;
mod report;
mod request;
mod state;
#[cfg(test)]
mod typescript;

pub use event::{Event, EventKind, Message, Notice, Presence, Rolled};
pub use offer::{Landing, Offer, Offers, You};
pub use refusal::{Code, Refusal};
pub use reply::{Chances, Created, Described, Hint, Joined, Share};
pub use report::{Miss, QuestionReport, Report, TeamReport};
pub use request::{
    Action, Answer, ClientMessage, Computer, Join, Overrule, OwnSeat, Pick, Play, Seating, Seen,
    Target, Vote,
};
pub use snl_core::Level;
pub use state::{
    Answered, Control, Form, Pending, Player, PlayerId, Seq, State, Status, UndoRequest,
};
