//! Reads a board however people keep it, and writes it in the product's own forms and in words.
//!
//! ```
//! use snl_files::{Source, board::BoardReader};
//!
//! let typed = Source::new("garden.txt", b"Ladders:\n3 -> 22\nSnakes:\n17 to 4");
//! let setup = BoardReader::of(vec![typed]).check()?;
//! assert_eq!(setup.board().jumps().collect::<Vec<_>>(), [(3, 22), (17, 4)]);
//! # Ok::<(), snl_files::Problems>(())
//! ```
//!
//! The reader has one rule: every number in a file is accounted for. It is used, or it lies in a
//! comment, in a title, or under a key or column that cannot change the game. Anything else is
//! refused. Front ends for trees, tables and typed lines share one vocabulary and give one list of
//! facts, from which the board is assembled.

mod in_words;
#[cfg(feature = "read")]
mod read;
mod write;

pub use in_words::in_words;
#[cfg(feature = "read")]
pub use read::BoardReader;
pub use write::{Format, write};

/// The newest version of the board file's keys.
pub const VERSION: i64 = 2;
/// The deepest nesting of lists and tables that is read.
pub const MAX_DEPTH: usize = 16;
