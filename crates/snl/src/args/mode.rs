//! How a game is played and shown: the flags that `play` and `resume` share.

use anyhow::{Context, Result};
use snl_core::{DiceSet, Face, Throw};

use super::screen::ScreenArgs;
use snl_terminal::{app, data_folder, lines::Lines, local::Table, output, plain};

#[derive(clap::Args, Default)]
#[command(next_help_heading = None::<&str>)]
pub struct ModeArgs {
    /// Play to the end without asking
    #[arg(long)]
    auto: bool,
    /// Rig the dice, a face an entry, such as 3,6,5; implies --auto
    #[arg(long, value_name = "FACES", value_delimiter = ',')]
    rolls: Option<Vec<Face>>,
    /// Print a line of JSON for each roll, then one for the position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

impl ModeArgs {
    pub fn is_interactive(&self) -> bool {
        !self.auto && self.rolls.is_none()
    }

    /// The throws of `--rolls`, all checked before any is played.
    pub fn rigged(&self, dice: &DiceSet) -> Result<Option<Vec<Throw>>> {
        let Some(faces) = &self.rolls else { return Ok(None) };
        let throws = faces.chunks_exact(dice.count().into());
        if !throws.remainder().is_empty() {
            let shape = dice.shape();
            output::warn(format_args!(
                "--rolls ends partway through a throw of {shape}, which is left out"
            ));
        }
        let throw = |faces| dice.showing(faces).with_context(|| format!("--rolls has {faces:?}"));
        throws.map(throw).collect::<Result<_>>().map(Some)
    }

    pub fn play(&self, mut table: Table, rigged: Option<Vec<Throw>>) -> Result<()> {
        if let Some(file) = table.file().filter(|_| self.is_interactive()) {
            // The game is safe in its file, whether or not a bare `snl resume` can find it.
            let _ = data_folder::remember(file.path());
        }
        if let Some(look) = self.screen.look().filter(|_| self.is_interactive() && !self.json) {
            return app::play(table, look);
        }
        let mut lines = Lines::new(self.json);
        let played = if self.is_interactive() {
            plain::ask(&mut table, &mut lines)
        } else {
            plain::auto(&mut table, rigged, &mut lines)
        };
        lines.flush()?;
        played
    }
}
