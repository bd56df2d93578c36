use std::path::PathBuf;

use anyhow::Result;
use snl_files::save_file::SaveFile;
use snl_terminal::{LocalGame, data_folder, words};
use snl_words::message;

use crate::{args::mode::ModeArgs, output};

/// Go on with a saved game, or go back to an online one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl resume\n  snl resume game.jsonl --auto")]
pub struct Args {
    /// The saved game, which goes on being saved [default: the latest]
    file: Option<PathBuf>,
    #[command(flatten)]
    mode: ModeArgs,
}

pub fn run(Args { file, mode }: Args) -> Result<()> {
    let (named, mut app) = (file.is_some(), mode.app());
    let path = data_folder::or_latest(file)?;
    let (file, saved) = SaveFile::open(&path)?;
    app.torn(&path, &saved).inspect(|it| output::warn(it));
    if !named
        && saved.game.next_player().is_none()
        && let Some((unfinished, _)) = data_folder::latest_unfinished()
    {
        let command = format!("snl resume {unfinished:?}");
        output::note(words::say(
            app.language,
            &message!("term-earlier-unfinished", command = command),
        ));
    }
    if mode.is_interactive() {
        return app.resume(file, saved, output::warnings());
    }
    let script = mode.script(&saved.header.setup, saved.game.position().pending())?;
    mode.play(LocalGame::resume(file, saved, app.language)?, script)
}
