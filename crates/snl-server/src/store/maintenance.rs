//! An operator's work on a database: backing it up, restoring it, and deleting old games.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::connection::Value::{Number, Text};
use super::schema::{self, TABLES};
use super::{Database, StoreError, now};

/// The games that one transaction deletes. A running server waits for no more than that.
const DELETED_AT_ONCE: i64 = 200;

impl Database {
    /// Copies every game, as it is at one moment, to a new SQLite file that only its owner can
    /// read. Servers may be running. Returns the number of games.
    pub fn back_up(&self, file: &Path) -> Result<u64, StoreError> {
        if file.symlink_metadata().is_ok() {
            return Err(StoreError::new("that file exists already; choose a new name"));
        }
        let (mut source, version) = self.snapshot()?;
        let folder = std::path::absolute(file)?.with_file_name("");
        // Under another name until it is whole.
        let partial =
            tempfile::Builder::new().prefix(".snl-").tempfile_in(folder)?.into_temp_path();
        let mut target = Connection::open(&Self::Sqlite(partial.to_path_buf()))?;
        let games = copy(&mut source, version, &mut target)?;
        // One file, which can be read where nothing can be written.
        target.script("PRAGMA journal_mode = DELETE")?;
        drop(target);
        partial.persist_noclobber(file).map_err(|failure| failure.error)?;
        Ok(games)
    }

    /// Copies every game of a backup into this database, which must be new. Returns their number.
    pub fn restore(&self, file: &Path) -> Result<u64, StoreError> {
        let (mut source, version) = Self::Sqlite(file.into()).snapshot()?;
        let _lock = self.claim()?;
        let mut target = Connection::open(self)?;
        if schema::version(&mut target)? > 0 {
            return Err(StoreError::new(
                "it is in use already; give --database a new file or an empty PostgreSQL database",
            ));
        }
        copy(&mut source, version, &mut target)
    }

    /// The number of games in which nothing has happened for `age`.
    pub fn count_old_games(&self, age: Duration) -> Result<u64, StoreError> {
        let query = format!("SELECT count(*) {OLD_GAMES}");
        Ok(self.current()?.number(&query, &[Number(before(age))])?.unwrap_or(0) as u64)
    }

    /// Deletes the games in which nothing has happened for `age`, and the set-ups that no game
    /// has any more. Servers may be running. Returns the number of games.
    pub fn delete_old_games(&self, age: Duration) -> Result<u64, StoreError> {
        let (mut db, before) = (self.current()?, Number(before(age)));
        let (mut deleted, mut last) = (0, 0);
        let lock = db.either("", "FOR UPDATE OF snl_tails");
        let next = format!(
            "SELECT game, setup {OLD_GAMES} AND game > $2 ORDER BY game LIMIT {DELETED_AT_ONCE} {lock}"
        );
        loop {
            db.begin()?;
            let began = Instant::now();
            let games = db.rows(&next, &[before, Number(last)], |row| {
                Ok((row.number(0)?, row.text(1)?.to_owned()))
            })?;
            for (game, setup) in &games {
                db.execute("DELETE FROM snl_chapters WHERE game = $1", &[Number(*game)])?;
                db.execute("DELETE FROM snl_tails WHERE game = $1", &[Number(*game)])?;
                db.execute("DELETE FROM snl_games WHERE number = $1", &[Number(*game)])?;
                db.execute(
                    "DELETE FROM snl_setups
                     WHERE hash = $1 AND NOT EXISTS (SELECT 1 FROM snl_games WHERE setup = $1)",
                    &[Text(setup)],
                )?;
                (deleted, last) = (deleted + 1, *game);
            }
            db.commit()?;
            if games.is_empty() {
                return Ok(deleted);
            }
            // SQLite keeps no queue of writers: a server gets in only while nobody else is.
            sleep(2 * began.elapsed());
        }
    }

    /// A connection to a database that has snl's tables, and their version.
    fn existing(&self) -> Result<(Connection, usize), StoreError> {
        if let Self::Sqlite(path) = self
            && !path.is_file()
        {
            return Err(StoreError(format!("there is no file {self}")));
        }
        let mut db = Connection::open(self)?;
        match schema::version(&mut db)? {
            0 => Err(StoreError(format!("no snl server has kept games in {self}"))),
            version => Ok((db, version)),
        }
    }

    /// A connection that sees no later change.
    fn snapshot(&self) -> Result<(Connection, usize), StoreError> {
        let (mut db, _) = self.existing()?;
        db.script(db.either(
            "BEGIN",
            "SET idle_in_transaction_session_timeout = 0;
             BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        ))?;
        schema::version(&mut db).map(|version| (db, version))
    }

    /// Only a server migrates, since an earlier release's server may still be using the tables.
    fn current(&self) -> Result<Connection, StoreError> {
        match self.existing()? {
            (db, schema::VERSION) => Ok(db),
            _ => Err(StoreError::new(
                "it is an earlier release's; run this snl's server on it first",
            )),
        }
    }
}

/// A game from version 1 that has not been played since has no time of change.
const OLD_GAMES: &str =
    "FROM snl_tails JOIN snl_games ON number = game WHERE changed <= $1 AND created <= $1";

fn before(age: Duration) -> i64 {
    now().saturating_sub_unsigned(age.as_secs())
}

/// Makes the tables of `version` and fills them, all or nothing. Returns the number of games.
fn copy(
    source: &mut Connection,
    version: usize,
    target: &mut Connection,
) -> Result<u64, StoreError> {
    schema::begin_migration(target, version)?;
    for table in TABLES {
        let mut insert = None;
        source.for_each(&format!("SELECT * FROM {table}"), &[], &mut |row| {
            let insert = insert.get_or_insert_with(|| {
                let places: Vec<_> = (1..=row.0.len()).map(|place| format!("${place}")).collect();
                format!("INSERT INTO {table} VALUES ({})", places.join(", "))
            });
            target.execute(insert, row.0).map(drop)
        })?;
    }
    let number_on =
        "SELECT setval(pg_get_serial_sequence('snl_games', 'number'), MAX(number)) FROM snl_games";
    target.script(target.either("", number_on))?;
    let games = target.number("SELECT count(*) FROM snl_games", &[])?.unwrap_or(0);
    target.commit().map(|()| games as u64)
}
