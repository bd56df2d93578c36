//! A saved game on disk that grows as it is played.

use std::fs::File;
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use snl_words::{Message, message};

use crate::new_file::{self, WriteError};
use crate::printable;
use crate::saved::{Header, ReadError, Record, SavedGame};

/// Why a game could not be saved or opened. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// The file cannot be written.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// The file cannot be read as a game.
    #[error("{}", self.message())]
    Read(PathBuf, ReadError),
    /// The set-up holds an element whose kind is not registered.
    #[error(transparent)]
    Unnameable(#[from] serde_json::Error),
}

impl SaveError {
    /// The cause and the fix.
    pub fn message(&self) -> Message {
        match self {
            Self::Write(error) => error.message(),
            Self::Read(path, error) => {
                message!("file-not-opened", file = printable::path(path), why = error.message())
            }
            Self::Unnameable(error) => Message::verbatim(error.to_string()),
        }
    }
}

/// A file that records are added to. While it lives, no other program can add to it.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    file: File,
    /// The length of the whole records.
    length: u64,
    /// Mending waits for the first record, so that merely opening a file never changes it.
    torn: bool,
    lacks_line_break: bool,
}

/// Reads the game at `path` without locking or changing it.
pub fn read(path: &Path) -> Result<SavedGame, SaveError> {
    let read = || SavedGame::read(BufReader::new(File::open(path)?));
    read().map_err(|error| SaveError::Read(path.into(), error))
}

impl SaveFile {
    /// Starts a file. It refuses one that exists unless `replace` is set.
    pub fn create(path: &Path, header: &Header, replace: bool) -> Result<Self, SaveError> {
        let line = header.line()?;
        let file = new_file::create(path, line.as_bytes(), replace)?;
        let length = line.len() as u64;
        Ok(Self { path: path.into(), file, length, torn: false, lacks_line_break: false })
    }

    /// Opens a game to go on with it.
    pub fn open(path: &Path) -> Result<(Self, SavedGame), SaveError> {
        let unreadable = |error: ReadError| SaveError::Read(path.into(), error);
        // Windows will not shorten a file that is opened to append. Reading leaves it at its end.
        let file = File::options().read(true).write(true).open(path);
        let file = new_file::lock(file.map_err(|error| unreadable(error.into()))?, path)?;
        let saved = SavedGame::read(BufReader::new(&file)).map_err(unreadable)?;
        let (length, torn) = (saved.whole_bytes, saved.torn);
        let lacks_line_break = !saved.ends_with_line_break;
        Ok((Self { path: path.into(), file, length, torn, lacks_line_break }, saved))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds `records`, all or none, in one write. Afterwards they outlive this process.
    pub fn append(&mut self, records: &[Record]) -> Result<(), WriteError> {
        let mut text = String::from(if self.lacks_line_break { "\n" } else { "" });
        text.extend(records.iter().map(Record::line));
        if self.torn {
            self.cut_back().map_err(WriteError::io(&self.path))?;
        }
        let written = self.file.write_all(text.as_bytes());
        self.torn = written.is_err() && self.cut_back().is_err();
        written.map_err(WriteError::io(&self.path))?;
        self.length += text.len() as u64;
        self.lacks_line_break = false;
        Ok(())
    }

    /// Waits until the records would outlive a power cut too.
    pub fn sync(&self) -> Result<(), WriteError> {
        new_file::where_supported(self.file.sync_data()).map_err(WriteError::io(&self.path))
    }

    /// Drops what follows the whole records.
    fn cut_back(&mut self) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::Start(self.length)).map(drop)
    }
}
