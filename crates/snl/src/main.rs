//! `snl`: Snakes and Ladders. Each command is a file under `commands/`.

mod args;
mod board_text;
mod cli;
mod commands;
mod data_folder;
mod diagnostics;
mod lines;
mod local;
mod output;
mod plain;
mod report;
mod table;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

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
    match command {
        None => match args::screen::ScreenArgs::from_environment().look() {
            Some(look) => local::start(look),
            None => Ok(Cli::command().print_help()?),
        },
        Some(Command::Boards(args)) => commands::boards::run(args),
        Some(Command::Serve(args)) => commands::serve::run(args),
        Some(Command::Verify(args)) => commands::verify::run(args),
        Some(Command::Check(args)) => commands::check::run(args),
        Some(Command::Odds(args)) => commands::odds::run(args),
        Some(Command::Simulate(args)) => commands::simulate::run(args),
        Some(Command::Design(args)) => commands::design::run(args),
        Some(Command::Play(args)) => commands::play::run(args),
        Some(Command::Resume(args)) => commands::resume::run(args),
        Some(Command::Print(args)) => commands::print::run(args),
        Some(Command::Replay(args)) => commands::replay::run(args),
    }
}
