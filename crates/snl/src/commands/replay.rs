use std::path::PathBuf;

use anyhow::Result;
use snl_files::save_file;
use snl_terminal::screen::{Console, Replay, View};

use super::resume::warn_if_torn;
use crate::args::screen::ScreenArgs;
use snl_terminal::{data_folder, lines::Lines};

/// Show a saved game roll by roll
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl replay\n  snl replay game.jsonl --json")]
pub struct Args {
    /// The saved game [default: the latest]
    file: Option<PathBuf>,
    /// Print the rolls that stand, as `play --json` does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub fn run(args: Args) -> Result<()> {
    let path = data_folder::or_latest(args.file)?;
    let saved = save_file::read(&path)?;
    warn_if_torn(&path, &saved);
    if let Some(look) = args.screen.look().filter(|_| !args.json) {
        let (mut replay, mut console) = (Replay::new(saved.game), Console::open()?);
        return Ok(console.run(&mut View::new(&mut replay, look).with_chances(console.waker()))?);
    }
    let mut lines = Lines::new(args.json);
    saved.game.history().try_for_each(|roll| lines.roll(&saved.game, &roll))?;
    lines.closing(&saved.game)?;
    Ok(lines.flush()?)
}
