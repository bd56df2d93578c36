//! `-o FILE` for commands that write a board.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use snl_core::Setup;
use snl_files::{board, board::Format, new_file};

use snl_words::message;

use crate::output;

#[derive(clap::Args)]
pub struct BoardOut {
    /// Write the board as .toml, .json or .csv
    #[arg(short, long = "output", value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let -o replace a file that exists
    #[arg(long)]
    force: bool,
}

impl BoardOut {
    /// Fails now if [`write`](Self::write) would for the file's name.
    pub fn check_free(&self) -> Result<Option<(&Path, Format)>> {
        let Some(path) = &self.output else { return Ok(None) };
        new_file::check_free(path, self.force)?;
        let format = Format::of(path).with_context(|| {
            output::say(&message!("file-no-format", file = path.to_string_lossy()))
        })?;
        Ok(Some((path, format)))
    }

    /// Writes `setup` if a file was asked for.
    pub fn write(&self, setup: &Setup) -> Result<()> {
        if let Some((path, format)) = self.check_free()? {
            new_file::create(path, board::write(setup.draft(), format)?.as_bytes(), self.force)?;
            output::note(output::say(&message!("file-wrote", file = path.to_string_lossy())));
        }
        Ok(())
    }
}
