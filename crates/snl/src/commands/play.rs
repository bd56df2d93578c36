use std::path::PathBuf;

use anyhow::Result;
use snl_core::Level;
use snl_files::save_file::SaveFile;
use snl_files::saved::{DiceSource, Header};

use crate::args::{mode::ModeArgs, players::PlayerArgs, setup::SetupArgs};
use crate::{language, output};
use snl_terminal::local::{LocalGame, Saving};

/// Play a game: full screen on a terminal, plain lines otherwise
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl play --players Ann,Bo --finish bounce\n  snl play --auto --seed 7 --json"
)]
pub struct Args {
    #[command(flatten)]
    players: PlayerArgs,
    /// Add seats that roll by themselves; one person plays them unless --players says otherwise
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    bots: usize,
    /// How those seats pick a die: perfect, or easy, which is at random
    #[arg(long, default_value_t, value_parser = level)]
    level: Level,
    /// Ask for the faces of real dice
    #[arg(long, conflicts_with_all = ["auto", "rolls"])]
    real_dice: bool,
    /// Repeat the same rolls, on every machine and in every release
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file after every roll
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(snl_core::fresh_seed);
    let seated = args.players.seat_with_bots(args.bots, language::of_output());
    let (setup, (players, bots)) = args.setup.load_for(seated, |seated| &seated.0, seed)?;
    if args.mode.is_interactive() && args.setup.board.contains(&"-".into()) {
        output::warn(
            "the board used up standard input, so nobody can roll; add --auto, or name a file",
        );
    }
    let script = args.mode.script(&setup, None)?;
    let dice = if args.real_dice { DiceSource::Real { seed } } else { DiceSource::Seeded { seed } };
    let header = Header { setup, players, bots, level: args.level, dice };
    let saving = match &args.save {
        Some(path) => Saving::To(SaveFile::create(path, &header, args.force)?),
        None if args.mode.is_interactive() => Saving::OncePlayed,
        None => Saving::No,
    };
    args.mode.play(LocalGame::new(header, saving, language::of_output())?, script)
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().map_err(|_| "give perfect or easy")
}
