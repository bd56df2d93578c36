//! The commands, as `snl --help` lists them.

use clap::{Parser, Subcommand};

use crate::commands;

/// Snakes and Ladders: play it, work out its odds, design and print boards.
#[derive(Parser)]
#[command(name = "snl", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  snl                        the start screen\n  snl play --players Ann,Bo\n  snl serve --lan"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(commands::play::Args),
    Resume(commands::resume::Args),
    Replay(commands::replay::Args),
    Boards(commands::boards::Args),
    Check(commands::check::Args),
    Odds(commands::odds::Args),
    Simulate(commands::simulate::Args),
    Design(commands::design::Args),
    Print(commands::print::Args),
    Serve(commands::serve::Args),
    Join(commands::join::Args),
    Verify(commands::verify::Args),
    Backup(commands::backup::Args),
    Restore(commands::restore::Args),
    Prune(commands::prune::Args),
    Completions(commands::completions::Args),
    Man(commands::man::Args),
}
