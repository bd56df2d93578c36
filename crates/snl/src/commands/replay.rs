use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use snl_files::save_file;
use snl_terminal::{Quiz, data_folder};

use crate::{args::screen::ScreenArgs, output};

/// Show a saved game roll by roll
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl replay\n  snl replay game.jsonl --json\n  \
                        snl replay --missed > missed.csv")]
pub struct Args {
    /// The saved game [default: the latest]
    file: Option<PathBuf>,
    /// Print the rolls that stand, as `play --json` does
    #[arg(long)]
    json: bool,
    /// Print the questions that each player missed, as CSV
    #[arg(long, conflicts_with = "json")]
    missed: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub fn run(args: Args) -> Result<()> {
    let (path, mut app) = (data_folder::or_latest(args.file)?, args.screen.app(args.json));
    let saved = save_file::read(&path)?;
    app.torn(&path, &saved).inspect(|it| output::warn(it));
    if args.missed {
        let csv = Quiz::of_saved(&saved.header).missed_csv(&saved.game)?;
        return Ok(io::stdout().write_all(csv.as_bytes())?);
    }
    app.replay(saved)
}
