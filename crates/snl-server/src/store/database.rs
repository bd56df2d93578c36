//! Where games are kept, as an operator names it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, io};

use super::StoreError;
use super::postgres::PostgresAddress;

/// Where games are kept. It parses from a path, or from an address that psql would take.
#[derive(Clone)]
pub enum Database {
    /// A SQLite file, for one server.
    Sqlite(PathBuf),
    /// A PostgreSQL database, for any number.
    Postgres(PostgresAddress),
}

impl FromStr for Database {
    type Err = String;

    /// No error repeats any of the text, which may hold a password.
    fn from_str(text: &str) -> Result<Self, String> {
        let is_file = |path: &str| {
            !(["", ":memory:"].contains(&path)
                || path.contains("://")
                || ["postgres:", "postgresql:"].iter().any(|it| path.trim_start().starts_with(it)))
        };
        match PostgresAddress::parse(text, |name| std::env::var(name).ok()) {
            Some(address) => address.map(Self::Postgres),
            None => Some(text.strip_prefix("sqlite://").unwrap_or(text))
                .filter(|path| is_file(path))
                .map(|path| Self::Sqlite(path.into()))
                .ok_or("give the path of a SQLite file, or a postgres:// URL".into()),
        }
    }
}

impl fmt::Display for Database {
    /// Never shows the address, which may hold a password.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => f.write_str(&snl_files::printable(&path.to_string_lossy())),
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
        open_private(path).map_err(refused)?;

        // SQLite's own locks are on the file itself, so this one is beside it.
        let mut beside = path.canonicalize().map_err(refused)?.into_os_string();
        beside.push("-lock");
        let lock = open_private(beside.as_ref()).map_err(refused)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::Error(error)) => Err(refused(error)),
            Err(TryLockError::WouldBlock) => Err(StoreError::new(
                "another snl server is using it; stop that one, give this one its own --database, \
                 or put both on PostgreSQL",
            )),
        }
    }
}

/// A new file is its owner's alone, since it will hold the secrets of unfinished games.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only to append.
    options.read(true).write(true).create(true).truncate(false).open(path)
}

fn refused(error: io::Error) -> StoreError {
    StoreError(format!("{error}; give --database a file in a folder that you can write to"))
}
