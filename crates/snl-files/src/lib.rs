//! Board files, teachers' questions and saved games for Snakes and Ladders.
//!
//! Saved games and writing are always there. The readers are the default feature `read`.

pub mod board;
pub mod csv;
pub mod new_file;
mod printable;
pub mod save_file;
pub mod saved;

#[cfg(feature = "read")]
mod flaw;
#[cfg(feature = "read")]
pub mod labels;
#[cfg(feature = "read")]
mod problem;
#[cfg(feature = "read")]
pub mod questions;
#[cfg(feature = "read")]
mod rows;
#[cfg(feature = "read")]
mod source;

pub use printable::printable;
#[cfg(feature = "read")]
pub use {
    flaw::Flaw,
    problem::{Location, Problem, ProblemKind, Problems},
    source::Source,
};

/// The largest file that is read, and the most text in a workbook.
pub const MAX_BYTES: usize = 4 << 20;
/// The most that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// The most sheets in a workbook.
pub const MAX_SHEETS: usize = 32;
