//! The commands, as `snl --help` lists them.

use clap::{Parser, Subcommand};
use snl_words::Language;

use crate::commands;

/// Snakes and Ladders: play it, work out its odds, design and print boards.
#[derive(Parser)]
#[command(name = "snl", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  snl                        the start screen\n  snl play --players Ann,Bo\n  snl host\n  snl serve --lan"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language of the game, such as es [default: the system's on a terminal, otherwise en]
    #[arg(long, global = true, value_name = "CODE", display_order = 900, help_heading = None::<&str>)]
    pub language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(commands::play::Args),
    Resume(commands::resume::Args),
    Replay(commands::replay::Args),
    Boards(commands::boards::Args),
    Check(commands::check::Args),
    Odds(commands::odds::Args),
    Compare(commands::compare::Args),
    Simulate(commands::simulate::Args),
    Design(commands::design::Args),
    Print(commands::print::Args),
    Serve(commands::serve::Args),
    Host(commands::host::Args),
    Join(commands::join::Args),
    Verify(commands::verify::Args),
    Backup(commands::backup::Args),
    Restore(commands::restore::Args),
    Prune(commands::prune::Args),
    Completions(commands::completions::Args),
    Man(commands::man::Args),
}
