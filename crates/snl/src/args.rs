//! Groups of arguments that several commands share.

pub mod analysed;
#[cfg(feature = "online")]
pub mod database;
#[cfg(feature = "online")]
pub mod guest;
pub mod mode;
pub mod out_file;
pub mod players;
mod rules;
pub mod screen;
pub mod setup;
pub mod special_counts;
