use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::args::database::DatabaseArgs;
use crate::output;

/// Copy a server's games to a new, private file, while the server runs
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl backup monday.db\n  snl backup monday.db --database postgres://snl@db/snl"
)]
pub struct Args {
    /// The file to make
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(Args { file, database }: Args) -> Result<()> {
    let database = database.chosen()?;
    let games = database.back_up(&file).with_context(|| format!("cannot back up to {file:?}"))?;
    Ok(output::line(format!("Games copied from {database} to {file:?}: {games}"))?)
}
