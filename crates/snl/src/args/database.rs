//! Where a server keeps its games.

use anyhow::{Result, anyhow};
use snl_server::Database;
use snl_terminal::data_folder;

#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file, or a postgres:// URL that several servers can share [default: a file in
    /// your data folder]
    #[arg(long, value_name = "PATH-OR-URL", env = "SNL_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseArgs {
    pub fn chosen(&self) -> Result<Database> {
        // Parsed here because clap would repeat a refused URL, password and all.
        if let Some(text) = &self.database {
            return text.parse().map_err(|fix| anyhow!("--database will not do: {fix}"));
        }
        Ok(Database::Sqlite(data_folder::made("")?.join("online.db")))
    }
}
