//! The saved-game format: a line of JSON for the set-up, then one for each move and undo.

mod header;
mod record;

use std::io::{self, BufRead, Read};

use snl_core::Game;
use snl_words::{Message, message};

pub use header::{DiceSource, Header};
pub use record::Record;

/// The version of the format that this release writes.
pub const VERSION: u32 = 2;
/// The longest line that is read. It has room for a set-up with the most questions and labels.
pub const MAX_LINE_BYTES: u64 = 32 << 20;

/// Why a saved game does not open.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin with a saved game's header.
    #[error("{}", self.message())]
    NotAGame,
    /// A later release wrote it.
    #[error("{}", self.message())]
    Newer(u32),
    /// A line is unreadable or breaks the rules.
    #[error("{}", self.message())]
    Damaged {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: Message,
    },
}

impl ReadError {
    /// The cause and the fix.
    pub fn message(&self) -> Message {
        match self {
            Self::Io(cause) => Message::verbatim(cause.to_string()),
            Self::NotAGame => message!("file-not-a-game"),
            Self::Newer(version) => message!("file-game-newer", version = *version, most = VERSION),
            Self::Damaged { line, cause } => {
                message!("file-game-damaged", line = *line, why = cause.clone())
            }
        }
    }
}

/// A saved game, read whole and replayed under its rules.
#[derive(Debug)]
pub struct SavedGame {
    /// The set-up and players.
    pub header: Header,
    /// Every record, undone rolls included.
    pub records: Vec<Record>,
    /// The game after the last record, with its dice and its deck of questions where they were.
    pub game: Game,
    /// Whether a half-written last record was dropped.
    pub torn: bool,
    /// The length of the file without that record.
    pub(crate) whole_bytes: u64,
    pub(crate) ends_with_line_break: bool,
}

impl SavedGame {
    /// Reads a game, a line at a time.
    pub fn read(mut reader: impl BufRead) -> Result<Self, ReadError> {
        let mut line = Vec::new();
        let mut read_line = |line: &mut Vec<u8>| {
            line.clear();
            reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', line)
        };
        let whole_bytes = read_line(&mut line)? as u64;
        let header = Header::parse(&line)?;
        let (game, records, ends_with_line_break) =
            (header.game(), Vec::new(), line.ends_with(b"\n"));
        let mut saved =
            Self { header, records, game, torn: false, whole_bytes, ends_with_line_break };

        for number in 2.. {
            let damaged = |cause| ReadError::Damaged { line: number, cause };
            let length = read_line(&mut line)? as u64;
            let ended = line.ends_with(b"\n");
            match serde_json::from_slice::<Record>(&line) {
                _ if length == 0 => break,
                _ if length == MAX_LINE_BYTES => {
                    return Err(damaged(message!("file-game-long-line")));
                }
                Ok(record) => {
                    record.apply(&mut saved.game).map_err(damaged)?;
                    saved.records.push(record);
                }
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(_) if ended => return Err(damaged(message!("file-game-no-record"))),
                Err(_) => {
                    saved.torn = true;
                    break;
                }
            }
            saved.whole_bytes += length;
            saved.ends_with_line_break = ended;
        }
        Ok(saved)
    }
}
