//! One blocking connection to either database, so that each query is written once.

use std::path::absolute;

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{OpenFlags, ToSql, params_from_iter};

use super::postgres::Session;
use super::{Database, StoreError};
use crate::limits::STORE_WAIT;

/// A parameter or a column. The tables hold nothing else.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Number(i64),
    Text(&'a str),
}

/// A row of a query's result.
pub struct Row<'a>(pub &'a [Value<'a>]);

pub enum Connection {
    Sqlite(rusqlite::Connection),
    Postgres(Box<Session>),
}

impl Connection {
    /// A connection to a database that exists. Its commits are on disk when they return.
    pub fn open(database: &Database) -> Result<Self, StoreError> {
        let path = match database {
            Database::Postgres(address) => {
                return Ok(Self::Postgres(Session::open(address)?.into()));
            }
            // SQLite would take a relative name that begins with `file:` for a URL.
            Database::Sqlite(path) => absolute(path)?,
        };
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let sqlite = rusqlite::Connection::open_with_flags(path, flags)?;
        sqlite.busy_timeout(STORE_WAIT)?;
        sqlite.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY;
             PRAGMA journal_size_limit = 8388608",
        )?;
        Ok(Self::Sqlite(sqlite))
    }

    /// Whichever of two texts is for this database.
    pub fn either<'a>(&self, sqlite: &'a str, postgres: &'a str) -> &'a str {
        if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }
    }

    /// Begins a transaction that will write.
    pub fn begin(&mut self) -> Result<(), StoreError> {
        self.execute(self.either("BEGIN IMMEDIATE", "BEGIN"), &[]).map(drop)
    }

    pub fn commit(&mut self) -> Result<(), StoreError> {
        self.execute("COMMIT", &[]).map(drop)
    }

    /// Runs any number of statements that have no parameters.
    pub fn script(&mut self, statements: &str) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(sqlite) => Ok(sqlite.execute_batch(statements)?),
            Self::Postgres(session) => session.script(statements),
        }
    }

    /// Runs a statement, and returns how many rows it changed.
    ///
    /// SQLite numbers `$1`, `$2` and so on as it meets them, so they must first appear in order.
    pub fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64, StoreError> {
        match self {
            Self::Sqlite(sqlite) => {
                Ok(sqlite.prepare_cached(sql)?.execute(params_from_iter(values))? as u64)
            }
            Self::Postgres(session) => session.run(sql, values, &mut |_| Ok(())),
        }
    }

    /// Runs a query, and passes on its rows one at a time.
    pub fn for_each(
        &mut self,
        sql: &str,
        values: &[Value],
        take: &mut dyn FnMut(Row) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut statement = match self {
            Self::Sqlite(sqlite) => sqlite.prepare_cached(sql)?,
            Self::Postgres(session) => return session.run(sql, values, take).map(drop),
        };
        let columns = statement.column_count();
        let mut rows = statement.query(params_from_iter(values))?;
        while let Some(row) = rows.next()? {
            let value = |column| match row.get_ref(column)? {
                ValueRef::Integer(number) => Ok(Value::Number(number)),
                other => other.as_str().map(Value::Text).map_err(|_| wrong_type()),
            };
            take(Row(&(0..columns).map(value).collect::<Result<Vec<_>, _>>()?))?;
        }
        Ok(())
    }

    /// What `read` makes of each row of a query.
    pub fn rows<T>(
        &mut self,
        sql: &str,
        values: &[Value],
        read: impl Fn(Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        let mut found = Vec::new();
        self.for_each(sql, values, &mut |row| read(row).map(|item| found.push(item)))?;
        Ok(found)
    }

    /// The number that a query gives, if it gives a row.
    pub fn number(&mut self, sql: &str, values: &[Value]) -> Result<Option<i64>, StoreError> {
        Ok(self.rows(sql, values, |row| row.number(0))?.pop())
    }
}

impl Row<'_> {
    pub fn number(&self, column: usize) -> Result<i64, StoreError> {
        if let Value::Number(number) = self.0[column] { Ok(number) } else { Err(wrong_type()) }
    }

    pub fn text(&self, column: usize) -> Result<&str, StoreError> {
        if let Value::Text(text) = self.0[column] { Ok(text) } else { Err(wrong_type()) }
    }
}

fn wrong_type() -> StoreError {
    StoreError::new("a column holds a kind of value that snl never stores there")
}

impl ToSql for Value<'_> {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Number(number) => number.to_sql(place),
            Self::Text(text) => text.to_sql(place),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::new(error)
    }
}
