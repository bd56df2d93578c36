//! `snl`: Snakes and Ladders. Each command is a file under `commands/`.

mod args;
mod cli;
mod commands;
mod diagnostics;
mod output;
mod report;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

#[cfg(feature = "online")]
use snl_terminal::data_folder;

use cli::{Cli, Command};

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    let Some(command) = command else {
        return match args::screen::ScreenArgs::from_environment().look() {
            Some(look) => snl_terminal::app::start(look, |names, bots| {
                args::players::with_bots(names.into_iter().map(|name| (name, None)).collect(), bots)
            }),
            None => Ok(Cli::command().print_help()?),
        };
    };
    match command {
        Command::Play(args) => commands::play::run(args),
        Command::Resume(args) => commands::resume::run(args),
        Command::Replay(args) => commands::replay::run(args),
        Command::Boards(args) => commands::boards::run(args),
        Command::Check(args) => commands::check::run(args),
        Command::Odds(args) => commands::odds::run(args),
        Command::Simulate(args) => commands::simulate::run(args),
        Command::Design(args) => commands::design::run(args),
        Command::Print(args) => commands::print::run(args),
        Command::Serve(args) => commands::serve::run(args),
        Command::Join(args) => commands::join::run(args),
        Command::Verify(args) => commands::verify::run(args),
        Command::Backup(args) => commands::backup::run(args),
        Command::Restore(args) => commands::restore::run(args),
        Command::Prune(args) => commands::prune::run(args),
        Command::Completions(args) => commands::completions::run(args),
        Command::Man(args) => commands::man::run(args),
    }
}
