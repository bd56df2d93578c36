//! Groups of arguments that several commands share.

pub mod mode;
pub mod players;
pub mod setup;
