use std::io::{self, Write};
use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_mangen::Man;
use snl_files::new_file;

use crate::{cli::Cli, output};

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl man | man -l -\n  snl man -o ~/.local/share/man/man1")]
pub struct Args {
    /// Write snl.1, snl-play.1 and the rest into this folder
    #[arg(short, long = "output", value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Let -o replace pages that exist
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut snl = Cli::command().disable_help_subcommand(true);
    snl.build();
    let Some(folder) = args.output else {
        return Ok(io::stdout().write_all(&render(&Man::new(snl))?)?);
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create the folder {folder:?}"))?;
    for command in snl.get_subcommands().chain([&snl]) {
        let page = Man::new(command.clone());
        new_file::create(&folder.join(page.get_filename()), &render(&page)?, args.force)?;
    }
    output::note(format_args!("Wrote the pages in {folder:?}."));
    Ok(())
}

fn render(page: &Man) -> io::Result<Vec<u8>> {
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    Ok(roff)
}
