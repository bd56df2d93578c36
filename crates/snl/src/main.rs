//! `snl`: Snakes and Ladders. Each command is a file under `commands/`.

mod args;
mod cli;
mod commands;
mod diagnostics;
mod language;
mod output;
mod report;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use cli::{Cli, Command};

fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let Cli { command, language } = Cli::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
    let json = matches.subcommand().and_then(|(_, flags)| flags.try_get_one("json").ok()?);
    language::choose(language, json == Some(&true));
    match run(command) {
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
        let app = args::screen::ScreenArgs::from_environment().app(false);
        return match app.look {
            Some(look) => app.start(look),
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
        Command::Compare(args) => commands::compare::run(args),
        Command::Simulate(args) => commands::simulate::run(args),
        Command::Design(args) => commands::design::run(args),
        Command::Print(args) => commands::print::run(args),
        Command::Serve(args) => commands::serve::run(args),
        Command::Host(args) => commands::host::run(args),
        Command::Join(args) => commands::join::run(args),
        Command::Verify(args) => commands::verify::run(args),
        Command::Backup(args) => commands::backup::run(args),
        Command::Restore(args) => commands::restore::run(args),
        Command::Prune(args) => commands::prune::run(args),
        Command::Completions(args) => commands::completions::run(args),
        Command::Man(args) => commands::man::run(args),
    }
}
