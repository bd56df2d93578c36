//! Games on disk, in SQLite or PostgreSQL, through one set of queries.
//!
//! A game is a row of what never changes and a log of entries, a line each. The log's last lines
//! are its *tail*, a row that also holds its `seq`. Appending is a compare-and-set on that row,
//! which is how the database orders a game's events. Full tails are copied to *chapters*. So a
//! commit rewrites a few pages of neighbouring tails, however much history lies behind them.

mod batch;
mod connection;
mod database;
mod hint;
mod maintenance;
mod postgres;
mod readers;
mod schema;
#[cfg(all(test, unix))]
mod tests;
mod writer;

use std::collections::HashMap;
use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use hex::FromHex;
use parking_lot::Mutex;
use snl_room::{Damaged, Digest, Secret};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{JoinHandle, spawn_blocking};

use crate::metrics::Metrics;
use batch::{Append, Done, Job};
use connection::Value::{Number, Text};
use connection::{Connection, Row};
pub use database::Database;
pub use hint::{Heard, Hint};
pub use postgres::PostgresAddress;
use readers::Readers;
use snl_room::wire::Seq;
use writer::Writer;

/// The most events in one piece of a log.
pub const PIECE: Seq = 16 * schema::CHAPTER;
/// How long a commit stands as proof that the database takes writes.
const HEALTHY_FOR: Duration = Duration::from_secs(2);

/// The database's own short name for a game. Unlike the id, it is safe to log.
pub type GameNumber = i64;

/// Why the database cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

/// What is stored when a game is made.
pub struct GameRow {
    pub id: String,
    /// The hash of the set-up's JSON. Games with the same set-up share a row.
    pub setup: Digest,
    /// `None` if another game has it.
    pub setup_json: Option<Arc<str>>,
    pub host: Digest,
    pub secret: String,
    /// Its first entries: fewer than a chapter.
    pub log: String,
}

pub struct StoredGame {
    pub number: GameNumber,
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
    fn of(row: &Row) -> Result<Self, StoreError> {
        Ok(Self { seq: row.number(0)? as Seq, entries: row.text(1)?.into() })
    }

    /// The lines after event `known`, unless it begins too late to hold them all.
    pub fn after(&self, known: Seq) -> Option<impl Iterator<Item = &str>> {
        let lines = self.entries.split_inclusive('\n');
        let old = (lines.clone().count() as Seq).checked_sub(self.seq.saturating_sub(known))?;
        Some(lines.skip(old as usize))
    }
}

/// Some consecutive entries of a game's log.
#[derive(Debug, Default)]
pub struct Piece {
    pub lines: String,
    /// Whether the log had no more.
    pub is_last: bool,
}

pub struct Store {
    database: Database,
    readers: Arc<Readers>,
    /// Each game has at most one write under way, so the queue needs no bound of its own.
    jobs: mpsc::UnboundedSender<Job>,
    writer: Mutex<Option<JoinHandle<()>>>,
    last_success: Arc<Mutex<Option<Instant>>>,
    /// Marks this server's hints, so that it can skip them.
    sender: u64,
    _lock: Option<File>,
}

impl Store {
    /// Opens the database and brings its schema up to date.
    pub async fn open(database: Database, metrics: Metrics) -> Result<Self, StoreError> {
        let (lock, same) = (database.claim()?, database.clone());
        let open = move || {
            let mut connection = Connection::open(&same)?;
            schema::migrate(&mut connection).map(|()| connection)
        };
        let writer = Writer {
            connection: Some(spawn_blocking(open).await.map_err(StoreError::new)??),
            database: database.clone(),
            sender: crate::random::random_number(),
            metrics,
            last_success: Arc::default(),
        };
        let (jobs, queue) = mpsc::unbounded_channel();
        Ok(Self {
            readers: Readers::new(database.clone()),
            database,
            jobs,
            last_success: Arc::clone(&writer.last_success),
            sender: writer.sender,
            writer: Mutex::new(Some(tokio::spawn(writer.run(queue)))),
            _lock: lock,
        })
    }

    /// Whether other servers may write to it too.
    pub fn is_shared(&self) -> bool {
        self.database.is_shared()
    }

    /// False if there is a game with that id already.
    pub async fn create(&self, game: GameRow) -> Result<bool, StoreError> {
        self.write(|done| Job::Create(game.into(), done)).await
    }

    /// Stores `line` as event `seq` of a game. False if the game is not at the event before.
    pub async fn append(
        &self,
        game: GameNumber,
        seq: Seq,
        line: String,
    ) -> Result<bool, StoreError> {
        self.write(|done| Job::Append(Append { game, seq, line, done })).await
    }

    async fn write(&self, job: impl FnOnce(Done) -> Job) -> Result<bool, StoreError> {
        let (done, result) = oneshot::channel();
        // If the writer has stopped, the job is dropped and so is `done`.
        let _ = self.jobs.send(job(done));
        result.await.unwrap_or_else(|_| Err(StoreError::new("the server is stopping")))
    }

    /// Tells the other servers, if there can be any.
    pub fn hint(&self, hint: Hint) {
        if self.is_shared() {
            let _ = self.jobs.send(Job::Hint(hint));
        }
    }

    /// Passes on what other servers hint at, for ever.
    pub async fn listen(&self, hear: impl Fn(Heard)) {
        if let Database::Postgres(address) = &self.database {
            hint::listen(address, self.sender, hear).await;
        }
    }

    pub async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        let query = "SELECT number, setup, host, secret FROM snl_games WHERE id = $1";
        let game = |row: Row| {
            let cut = || StoreError::new("a hash or a secret is cut");
            let hash = |column| FromHex::from_hex(row.text(column)?).map(Digest).map_err(|_| cut());
            let secret = Secret::from_hex(row.text(3)?).ok_or_else(cut)?;
            Ok(StoredGame { number: row.number(0)?, setup: hash(1)?, host: hash(2)?, secret })
        };
        let id = id.to_owned();
        Ok(self.readers.read(move |db| db.rows(query, &[Text(&id)], game)).await?.pop())
    }

    /// A set-up's JSON.
    pub async fn setup(&self, hash: Digest) -> Result<String, StoreError> {
        let (query, hash) = ("SELECT draft FROM snl_setups WHERE hash = $1", hash.to_string());
        let json = |row: Row| Ok(row.text(0)?.to_owned());
        let mut found = self.readers.read(move |db| db.rows(query, &[Text(&hash)], json)).await?;
        found.pop().ok_or_else(|| StoreError::new("a game's set-up is lost"))
    }

    /// The next entries of a game after event `after`: at most a [`PIECE`] and a chapter.
    pub async fn log(&self, game: GameNumber, after: Seq) -> Result<Piece, StoreError> {
        // One statement sees one moment. The tail comes last, and if it is full it is also a chapter.
        let query = "
            SELECT seq, entries FROM snl_chapters WHERE game = $1 AND seq > $2 AND seq <= $3
            UNION ALL SELECT seq, entries FROM snl_tails WHERE game = $1 AND seq > $2
            ORDER BY seq";
        let limit = after - after % schema::CHAPTER + PIECE;
        let values = [Number(game), Number(after as i64), Number(limit as i64)];
        let stretches =
            self.readers.read(move |db| db.rows(query, &values, |row| Stretch::of(&row)));
        let (mut lines, mut reached) = (String::new(), after);
        for stretch in stretches.await? {
            match stretch.after(reached) {
                Some(more) => lines.extend(more),
                None if reached == limit => return Ok(Piece { lines, is_last: false }),
                None => return Err(Damaged(format!("event {} is lost", reached + 1)).into()),
            }
            reached = stretch.seq;
        }
        Ok(Piece { lines, is_last: true })
    }

    /// The latest entries of many games, in one query.
    pub async fn tails(
        &self,
        games: impl Iterator<Item = GameNumber>,
    ) -> Result<HashMap<GameNumber, Stretch>, StoreError> {
        let query = "
            SELECT seq, entries, game FROM snl_tails
            WHERE game IN (SELECT CAST(key AS BIGINT) FROM json_each(json($1)))";
        let games =
            serde_json::Value::from_iter(games.map(|game| (game.to_string(), 0))).to_string();
        let tail = |row: Row| Ok((row.number(2)?, Stretch::of(&row)?));
        let tails = self.readers.read(move |db| db.rows(query, &[Text(&games)], tail)).await?;
        Ok(tails.into_iter().collect())
    }

    /// Fails unless the database answers, and takes writes.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        self.readers.read(|db| db.number("SELECT MAX(version) FROM snl_schema", &[])).await?;
        let is_proven = self.last_success.lock().is_some_and(|at| at.elapsed() < HEALTHY_FOR);
        if is_proven { Ok(()) } else { self.write(Job::Probe).await.map(drop) }
    }

    /// Finishes the writes under way. With SQLite, the file then holds everything by itself.
    pub async fn close(&self) {
        self.readers.close().await;
        let _ = self.jobs.send(Job::Stop);
        let writer = self.writer.lock().take();
        if let Some(writer) = writer {
            let _ = writer.await;
        }
    }
}

/// The time as it is stored: seconds since 1970.
fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

impl StoreError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

impl From<Damaged> for StoreError {
    fn from(damage: Damaged) -> Self {
        Self::new(damage)
    }
}
