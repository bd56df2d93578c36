//! Games on disk, in SQLite or PostgreSQL, through one set of queries.
//!
//! A game is a row of what never changes and a log of entries, a line each. The log's last lines
//! are its *tail*, a row that also holds its `seq`. Appending is a compare-and-set on that row,
//! which is how the database orders a game's events. Full tails are copied to *chapters*. So a
//! commit rewrites a few pages of neighbouring tails, however much history lies behind them.

mod database;
mod hint;
mod schema;
#[cfg(all(test, unix))]
mod tests;
mod writer;

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Mutex};

use hex::FromHex;
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

use crate::limits::STORE_WAIT;
use crate::metrics::Metrics;
use crate::wire::{Code, Refusal, Seq};
pub use database::Database;
pub use hint::{Heard, Hint};
use snl_room::Digest;
use snl_room::Secret;
use snl_room::{Damaged, Entry};
use writer::{Job, Writer};

/// The database's own short name for a game. Unlike the id, it is safe to log.
pub type GameNumber = i64;

/// Why the database cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

/// What is stored when a game is made.
pub struct NewGame {
    pub id: String,
    /// The set-up, as JSON. Games with the same one share a row.
    pub setup: Arc<str>,
    pub host: Digest,
    pub secret: Secret,
    /// Fewer than a chapter.
    pub entries: Vec<Entry>,
}

pub struct StoredGame {
    pub number: GameNumber,
    /// The hash of the set-up's JSON.
    pub setup: Digest,
    pub host: Digest,
    pub secret: Secret,
}

/// A tail or a chapter: the lines of a log up to event `seq`.
pub struct Stretch {
    seq: Seq,
    entries: String,
}

impl Stretch {
    /// The lines after event `known`, unless it begins too late to hold them all.
    pub fn after(&self, known: Seq) -> Option<impl Iterator<Item = &str>> {
        let lines = self.entries.split_inclusive('\n');
        let old = (lines.clone().count() as Seq).checked_sub(self.seq.saturating_sub(known))?;
        Some(lines.skip(old as usize))
    }
}

pub struct Store {
    database: Database,
    readers: AnyPool,
    /// Each room has at most one write under way, so the queue needs no bound of its own.
    jobs: mpsc::UnboundedSender<Job>,
    writer: Mutex<Option<JoinHandle<()>>>,
    /// Marks this server's hints, so that it can skip them.
    sender: u64,
    _lock: Option<File>,
}

impl Store {
    /// Opens the database and brings its schema up to date.
    pub async fn open(database: Database, metrics: Metrics) -> Result<Self, StoreError> {
        let lock = database.claim()?;
        let mut connection = in_time(database.connect_to_write()).await?;
        schema::migrate(&mut connection, &database).await?;
        let (jobs, queue) = mpsc::unbounded_channel();
        let sender = snl_core::fresh_seed();
        let writer = Writer { database: database.clone(), sender, metrics };
        let writer = Mutex::new(Some(tokio::spawn(writer.run(connection, queue))));
        Ok(Self { readers: database.readers()?, database, jobs, writer, sender, _lock: lock })
    }

    /// Whether other servers may write to it too.
    pub fn is_shared(&self) -> bool {
        self.database.is_shared()
    }

    pub async fn create(&self, game: NewGame) -> Result<GameNumber, StoreError> {
        self.write(|done| Job::Create(game.into(), done)).await
    }

    /// Stores `entry` as event `seq` of a game. False if the game is not at the event before.
    pub async fn append(
        &self,
        game: GameNumber,
        seq: Seq,
        entry: &Entry,
    ) -> Result<bool, StoreError> {
        self.write(|done| Job::Append(writer::Append { game, seq, line: entry.line(), done })).await
    }

    async fn write<T>(&self, job: impl FnOnce(writer::Done<T>) -> Job) -> Result<T, StoreError> {
        let (done, result) = oneshot::channel();
        // If the writer has stopped, the job is dropped and so is `done`.
        let _ = self.jobs.send(job(done));
        result.await.unwrap_or_else(|_| Err(StoreError("the server is stopping".into())))
    }

    /// Tells the other servers, if there can be any.
    pub fn hint(&self, hint: Hint) {
        if self.is_shared() {
            let _ = self.jobs.send(Job::Hint(hint));
        }
    }

    /// Passes on what other servers hint at, for ever.
    pub async fn listen(&self, hear: impl Fn(Heard)) {
        if let Database::Postgres(url) = &self.database {
            hint::listen(url, self.sender, hear).await;
        }
    }

    pub async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        let query =
            sqlx::query_as("SELECT number, setup, host, secret FROM snl_games WHERE id = $1");
        let row: Option<(i64, String, String, String)> =
            in_time(query.bind(id).fetch_optional(&self.readers)).await?;
        let Some((number, setup, host, secret)) = row else { return Ok(None) };
        let bytes = |text| FromHex::from_hex(text).map_err(|_| Damaged("a hash is cut".into()));
        let (setup, host) = (Digest(bytes(setup)?), Digest(bytes(host)?));
        Ok(Some(StoredGame { number, setup, host, secret: Secret(bytes(secret)?) }))
    }

    pub async fn setup(&self, hash: Digest) -> Result<String, StoreError> {
        let query = sqlx::query_scalar("SELECT draft FROM snl_setups WHERE hash = $1");
        in_time(query.bind(hash.to_string()).fetch_one(&self.readers)).await
    }

    /// A game's entries after event `after`, a line each.
    pub async fn log(&self, game: GameNumber, after: Seq) -> Result<String, StoreError> {
        // One statement sees one moment. A full tail is also a chapter, and UNION keeps one.
        let query = sqlx::query_as(
            "SELECT seq, entries FROM snl_chapters WHERE game = $1 AND seq > $2
             UNION SELECT seq, entries FROM snl_tails WHERE game = $1 AND seq > $2
             ORDER BY seq",
        );
        let rows: Vec<(i64, String)> =
            in_time(query.bind(game).bind(after as i64).fetch_all(&self.readers)).await?;
        let (mut log, mut reached) = (String::new(), after);
        for (seq, entries) in rows {
            let (stretch, lost) = (Stretch { seq: seq as Seq, entries }, reached + 1);
            log.extend(
                stretch.after(reached).ok_or_else(|| Damaged(format!("event {lost} is lost")))?,
            );
            reached = stretch.seq;
        }
        Ok(log)
    }

    /// The latest entries of many games, in one query.
    pub async fn tails(
        &self,
        games: impl Iterator<Item = GameNumber>,
    ) -> Result<HashMap<GameNumber, Stretch>, StoreError> {
        let query = sqlx::query_as(
            "SELECT game, seq, entries FROM snl_tails
             WHERE game IN (SELECT CAST(key AS BIGINT) FROM json_each(json($1)))",
        );
        let games = serde_json::Value::from_iter(games.map(|game| (game.to_string(), 0)));
        let rows: Vec<(i64, i64, String)> =
            in_time(query.bind(games.to_string()).fetch_all(&self.readers)).await?;
        Ok(rows
            .into_iter()
            .map(|(game, seq, entries)| (game, Stretch { seq: seq as Seq, entries }))
            .collect())
    }

    /// Fails unless the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        in_time(sqlx::query("SELECT version FROM snl_schema").execute(&self.readers))
            .await
            .map(drop)
    }

    /// Finishes the writes under way. With SQLite, the file then holds everything by itself.
    pub async fn close(&self) {
        self.readers.close().await;
        let _ = self.jobs.send(Job::Stop);
        let writer = self.writer.lock().ok().and_then(|mut writer| writer.take());
        if let Some(writer) = writer {
            let _ = writer.await;
        }
    }
}

/// Boxed, so that the large futures of queries do not weigh on every idle socket's task.
fn in_time<T>(
    query: impl Future<Output = sqlx::Result<T>>,
) -> impl Future<Output = Result<T, StoreError>> {
    let query = Box::pin(tokio::time::timeout(STORE_WAIT, query));
    async { Ok(query.await.map_err(|_| StoreError("the database does not answer".into()))??) }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<Damaged> for StoreError {
    fn from(damage: Damaged) -> Self {
        Self(damage.to_string())
    }
}

impl From<StoreError> for Refusal {
    /// The cause may name the operator's files and hosts, so it goes to the log alone.
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the database failed");
        Code::StoreFailed.because("the server cannot use its database just now; try again shortly")
    }
}
