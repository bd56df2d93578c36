//! Groups of arguments that several commands share.

pub mod mode;
pub mod out_file;
pub mod players;
pub mod screen;
pub mod setup;
