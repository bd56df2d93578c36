use std::time::Duration;

use anyhow::{Context, Result};

use crate::args::database::DatabaseArgs;
use crate::output;

/// Delete a server's old games, while the server runs
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl prune --days 90 --dry-run\n  snl prune --days 90")]
pub struct Args {
    /// Delete the games in which nothing has happened for this many days, finished or not
    #[arg(long, value_name = "N")]
    days: u32,
    /// Only count them
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(args: Args) -> Result<()> {
    let (database, age) = (args.database.chosen()?, Duration::from_hours(24) * args.days);
    let (games, verb) = match args.dry_run {
        true => (database.count_old_games(age), "that would be deleted"),
        false => (database.delete_old_games(age), "deleted"),
    };
    let games = games.with_context(|| format!("cannot delete games from {database}"))?;
    Ok(output::line(format!("Games {verb} from {database}: {games}"))?)
}
