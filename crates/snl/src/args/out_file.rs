//! `-o FILE` for commands that write a board.

use std::path::PathBuf;

use anyhow::{Context, Result};
use snl_core::Setup;
use snl_files::{board, board::Format, new_file};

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
    /// Writes `setup` if a file was asked for.
    pub fn write(&self, setup: &Setup) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        new_file::check_free(path, self.force)?;
        let format = Format::of(path).with_context(|| {
            format!("cannot tell the format of {path:?}: end its name in .toml, .json or .csv")
        });
        new_file::create(path, board::write(setup.draft(), format?)?.as_bytes(), self.force)?;
        output::note(format_args!("Wrote {path:?}."));
        Ok(())
    }
}
