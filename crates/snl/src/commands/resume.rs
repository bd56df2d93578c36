use std::path::{Path, PathBuf};

use anyhow::Result;
use snl_files::{save_file::SaveFile, saved::SavedGame};

use crate::args::mode::ModeArgs;
use snl_terminal::{data_folder, local::Table, output};

/// Go on with a saved game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl resume\n  snl resume game.jsonl --auto")]
pub struct Args {
    /// The saved game, which goes on being saved [default: the latest]
    file: Option<PathBuf>,
    #[command(flatten)]
    mode: ModeArgs,
}

pub fn run(args: Args) -> Result<()> {
    let named = args.file.is_some();
    let path = data_folder::or_latest(args.file)?;
    let (file, saved) = SaveFile::open(&path)?;
    warn_if_torn(&path, &saved);
    if !named
        && saved.game.next_player().is_none()
        && let Some((unfinished, _)) = data_folder::latest_unfinished()
    {
        output::note(format_args!(
            "The latest game is over. An earlier one is not: snl resume {unfinished:?}"
        ));
    }
    let rigged = args.mode.rigged(saved.header.setup.dice())?;
    args.mode.play(Table::resume(file, saved)?, rigged)
}

pub fn warn_if_torn(path: &Path, saved: &SavedGame) {
    if saved.torn {
        output::warn(format_args!("the last record of {path:?} is half-written, and is dropped"));
    }
}
