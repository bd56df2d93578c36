//! Group commit: one task writes all that is waiting in one transaction, with one sync to disk.

use std::collections::BTreeMap;
use std::time::{Instant, SystemTime};

use serde::Serializer;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::sync::{mpsc, oneshot};

use super::schema::CHAPTER;
use super::{Database, GameNumber, Hint, NewGame, StoreError, hint, in_time};
use crate::metrics::Metrics;
use crate::wire::Seq;
use snl_room::Digest;
use snl_room::Entry;

/// The most jobs in one transaction.
const BATCH: usize = 4096;

/// `$1` is `{"game": [seq, line], …}`, and `$2` the length of a chapter. SQLite needs the `WHERE`
/// to tell this `ON` from that of a join.
const APPEND: &str = "
    INSERT INTO snl_tails (game, seq, entries)
    SELECT CAST(key AS BIGINT), CAST(value ->> 0 AS BIGINT), value ->> 1
    FROM json_each(json($1)) WHERE true
    ON CONFLICT (game) DO UPDATE SET
        seq = excluded.seq,
        entries = CASE WHEN snl_tails.seq % $2 = 0 THEN '' ELSE snl_tails.entries END
            || excluded.entries
    WHERE snl_tails.seq + 1 = excluded.seq";

const COPY_FULL_TAILS: &str = "
    INSERT INTO snl_chapters (game, seq, entries)
    SELECT game, seq, entries FROM snl_tails
    WHERE game IN (SELECT CAST(key AS BIGINT) FROM json_each(json($1)))";

pub type Done<T> = oneshot::Sender<Result<T, StoreError>>;

pub enum Job {
    Create(Box<NewGame>, Done<GameNumber>),
    Append(Append),
    Hint(Hint),
    Stop,
}

pub struct Append {
    pub game: GameNumber,
    pub seq: Seq,
    pub line: String,
    pub done: Done<bool>,
}

pub struct Writer {
    pub database: Database,
    pub sender: u64,
    pub metrics: Metrics,
}

type Appends = BTreeMap<GameNumber, Append>;

#[derive(Default)]
struct Batch {
    games: Vec<(Box<NewGame>, Done<GameNumber>)>,
    appends: Appends,
    /// Entries behind another for the same game, whose request was cancelled.
    too_late: Vec<Append>,
    hints: Vec<Hint>,
    stop: bool,
}

/// The new games' numbers in order, and the games whose entry was stored, sorted.
type Written = (Vec<GameNumber>, Vec<GameNumber>);

impl Writer {
    pub async fn run(self, connection: AnyConnection, mut queue: mpsc::UnboundedReceiver<Job>) {
        let mut kept = Some(connection);
        while let Some(first) = queue.recv().await {
            // Lets every room that is ready add its job.
            tokio::task::yield_now().await;
            let began = Instant::now();
            let connection = in_time(self.begin(kept.take())).await;

            let mut batch = Batch::default();
            let others = std::iter::from_fn(|| queue.try_recv().ok());
            std::iter::once(first).chain(others).take(BATCH).for_each(|job| batch.add(job));
            // After a failure the connection is dropped, and its transaction with it.
            let written = async {
                let mut connection = connection?;
                let written = in_time(self.commit(&mut connection, &mut batch)).await?;
                kept = Some(connection);
                Ok(written)
            };
            let (written, stop) = (written.await, batch.stop);
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
            batch.answer(&written);
            if stop {
                break;
            }
        }
        if let Some(connection) = kept {
            let _ = in_time(connection.close()).await;
        }
    }

    /// Begins a transaction, on a new connection if the last has died since.
    async fn begin(&self, kept: Option<AnyConnection>) -> sqlx::Result<AnyConnection> {
        if let Some(mut connection) = kept
            && sqlx::query("BEGIN").execute(&mut connection).await.is_ok()
        {
            return Ok(connection);
        }
        let mut connection = self.database.connect_to_write().await?;
        sqlx::query("BEGIN").execute(&mut connection).await?;
        Ok(connection)
    }

    async fn commit(&self, db: &mut AnyConnection, batch: &mut Batch) -> sqlx::Result<Written> {
        // Every server locks rows in the same order, so none can deadlock with another.
        batch.games.sort_by(|(one, _), (other, _)| one.setup.cmp(&other.setup));
        let stored = self.append(db, &batch.appends).await?;
        let mut numbers = Vec::new();
        for (game, _) in &batch.games {
            numbers.push(create(db, game).await?);
        }
        let appended =
            || batch.appends.values().filter(|it| stored.binary_search(&it.game).is_ok());
        let full = || appended().filter(|append| append.seq.is_multiple_of(CHAPTER));
        if full().next().is_some() {
            sqlx::query(COPY_FULL_TAILS).bind(as_json(full())).execute(&mut *db).await?;
        }
        if self.database.is_shared() {
            batch.hints.extend(appended().map(|it| Hint::Moved(it.game, it.seq)));
            hint::send(db, self.sender, &batch.hints).await?;
        }
        sqlx::query("COMMIT").execute(db).await?;
        self.metrics.games.inc_by(numbers.len() as u64);
        self.metrics.events.inc_by(stored.len() as u64);
        Ok((numbers, stored))
    }

    /// The games whose entry was stored, sorted. It must come first in its transaction.
    async fn append(
        &self,
        db: &mut AnyConnection,
        appends: &Appends,
    ) -> sqlx::Result<Vec<GameNumber>> {
        if appends.is_empty() {
            return Ok(Vec::new());
        }
        let (rows, chapter) = (as_json(appends.values()), CHAPTER as i64);
        // SQLite's driver switches threads for every row returned. With no other server a
        // conflict is rare, so a count nearly always tells enough.
        if !self.database.is_shared() {
            let done = sqlx::query(APPEND).bind(&rows).bind(chapter).execute(&mut *db).await?;
            if done.rows_affected() == appends.len() as u64 {
                return Ok(appends.keys().copied().collect());
            }
            sqlx::raw_sql("ROLLBACK; BEGIN").execute(&mut *db).await?;
        }
        let query = sqlx::query_scalar(AssertSqlSafe(format!("{APPEND} RETURNING game")));
        let mut stored = query.bind(rows).bind(chapter).fetch_all(db).await?;
        stored.sort_unstable();
        Ok(stored)
    }
}

impl Batch {
    fn add(&mut self, job: Job) {
        match job {
            Job::Create(game, done) => self.games.push((game, done)),
            Job::Append(append) if self.appends.contains_key(&append.game) => {
                self.too_late.push(append)
            }
            Job::Append(append) => drop(self.appends.insert(append.game, append)),
            Job::Hint(hint) => self.hints.push(hint),
            Job::Stop => self.stop = true,
        }
    }

    fn answer(self, written: &Result<Written, StoreError>) {
        let written = || written.as_ref().map_err(StoreError::clone);
        for (index, (_, done)) in self.games.into_iter().enumerate() {
            let _ = done.send(written().map(|(numbers, _)| numbers[index]));
        }
        for (game, Append { done, .. }) in self.appends {
            let _ = done.send(written().map(|(_, stored)| stored.binary_search(&game).is_ok()));
        }
        for Append { done, .. } in self.too_late {
            let _ = done.send(written().map(|_| false));
        }
    }
}

async fn create(db: &mut AnyConnection, game: &NewGame) -> sqlx::Result<GameNumber> {
    let hash = Digest::of(&*game.setup).to_string();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
    let setup = "INSERT INTO snl_setups (hash, draft) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sqlx::query(setup).bind(&hash).bind(&*game.setup).execute(&mut *db).await?;
    let row = sqlx::query_scalar(
        "INSERT INTO snl_games (id, setup, host, secret, created) VALUES ($1, $2, $3, $4, $5)
         RETURNING number",
    );
    let row = row.bind(&game.id).bind(&hash).bind(game.host.to_string());
    let number = row.bind(game.secret.reveal()).bind(now).fetch_one(&mut *db).await?;
    let entries: String = game.entries.iter().map(Entry::line).collect();
    let tail = sqlx::query("INSERT INTO snl_tails (game, seq, entries) VALUES ($1, $2, $3)");
    tail.bind(number).bind(game.entries.len() as i64).bind(entries).execute(db).await?;
    Ok(number)
}

/// One parameter for any number of rows, in the one form that both databases can unpack.
fn as_json<'a>(appends: impl Iterator<Item = &'a Append>) -> String {
    let mut json = serde_json::Serializer::new(Vec::new());
    let rows = appends.map(|append| (append.game, (append.seq, &append.line)));
    json.collect_map(rows).expect("rows are plain data");
    String::from_utf8(json.into_inner()).expect("JSON is UTF-8")
}
