use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;

/// Print a script that lets your shell complete snl's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl completions bash > ~/.local/share/bash-completion/completions/snl
  snl completions fish > ~/.config/fish/completions/snl.fish")]
pub struct Args {
    /// Your shell
    shell: Shell,
}

pub fn run(args: Args) -> Result<()> {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "snl", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
