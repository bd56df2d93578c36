use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::args::database::DatabaseArgs;
use crate::output;

/// Copy the games of a backup into a new database for a server
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl restore monday.db --database new.db\n  snl restore monday.db --database postgres://snl@db/snl"
)]
pub struct Args {
    /// A file that `snl backup` made
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(Args { file, database }: Args) -> Result<()> {
    let database = database.chosen()?;
    let games =
        database.restore(&file).with_context(|| format!("cannot restore into {database}"))?;
    Ok(output::line(format!("Games copied from {file:?} to {database}: {games}"))?)
}
