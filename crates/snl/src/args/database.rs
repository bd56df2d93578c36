//! Where a server keeps its games.

use std::fs;

use anyhow::{Context, Result, anyhow};
use snl_server::Database;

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
        let folder = crate::data_folder::root()?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
        Ok(Database::Sqlite(folder.join("online.db")))
    }
}
