//! The two databases, and all that differs in opening them.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{fmt, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions};

use super::StoreError;

/// Where games are kept. It parses from a path or a `postgres://` URL.
#[derive(Clone)]
pub enum Database {
    /// A SQLite file, for one server.
    Sqlite(PathBuf),
    /// The URL of a PostgreSQL database, for any number.
    Postgres(String),
}

impl FromStr for Database {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.into())),
            None if !text.is_empty() && text != ":memory:" => Ok(Self::Sqlite(text.into())),
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            _ => Err("give the path of a SQLite file, or a postgres:// URL".into()),
        }
    }
}

impl fmt::Display for Database {
    /// Never shows the URL, which may hold a password.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

impl Database {
    pub(super) fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Creates a SQLite file if need be, and keeps other servers off it while the result lives.
    pub(super) fn claim(&self) -> Result<Option<File>, StoreError> {
        let Self::Sqlite(path) = self else { return Ok(None) };
        if path.exists() && !path.is_file() {
            return Err(refused(io::Error::other("it is a folder or a device")));
        }
        let mut options = File::options();
        // It holds the secrets of unfinished games.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(path).map_err(refused)?;

        // SQLite's own locks are on the file itself, so this one is beside it.
        let mut beside = path.canonicalize().map_err(refused)?.into_os_string();
        beside.push("-lock");
        let lock = options.open(beside).map_err(refused)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::Error(error)) => Err(refused(error)),
            Err(TryLockError::WouldBlock) => Err(StoreError(
                "another snl server is using it; stop that one, give this one its own --database, \
                 or put both on PostgreSQL"
                    .into(),
            )),
        }
    }

    /// A connection whose commits are on disk when they return.
    pub(super) async fn connect_to_write(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = self.options()?.connect().await?;
        let settings = match self {
            Self::Sqlite(_) => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                 PRAGMA temp_store = MEMORY"
            }
            // The time-out frees the rows of a server that freezes in the middle of a commit.
            Self::Postgres(_) => {
                "SET idle_in_transaction_session_timeout = '5s';
                 SET client_min_messages = warning;
                 SET default_transaction_isolation = 'read committed';
                 SELECT set_config('synchronous_commit', 'on', false)
                 WHERE current_setting('synchronous_commit') = 'off'"
            }
        };
        sqlx::raw_sql(settings).execute(&mut connection).await?;
        Ok(connection)
    }

    pub(super) fn readers(&self) -> sqlx::Result<AnyPool> {
        // The pool retries a database that is down for this long, while a client waits.
        let patience = Duration::from_secs(if self.is_shared() { 3 } else { 10 });
        let pool = AnyPoolOptions::new().max_connections(4).acquire_timeout(patience);
        Ok(pool.test_before_acquire(self.is_shared()).connect_lazy_with(self.options()?))
    }

    fn options(&self) -> sqlx::Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options: AnyConnectOptions = match self {
            Self::Sqlite(path) => {
                let path = std::path::absolute(path)?.into_os_string();
                format!("sqlite:{}", percent_encode(path.as_encoded_bytes(), NON_ALPHANUMERIC))
                    .parse()?
            }
            Self::Postgres(url) => url.parse()?,
        };
        Ok(options.disable_statement_logging())
    }
}

fn refused(error: io::Error) -> StoreError {
    StoreError(format!("{error}; give --database a file in a folder that you can write to"))
}
