//! The writes that share one transaction, and their statements.

use std::collections::BTreeMap;

use serde::Serializer;
use tokio::sync::oneshot;

use super::connection::Connection;
use super::connection::Value::{Number, Text};
use super::schema::CHAPTER;
use super::{GameNumber, GameRow, Hint, StoreError, hint, now};
use crate::random::random;
use snl_room::wire::Seq;

/// Adds the line `$3` to the tail of game `$5`, as event `$1`. `$2` is the length of a chapter.
const APPEND_ONE: &str = "
    UPDATE snl_tails SET
        seq = $1, entries = CASE WHEN seq % $2 = 0 THEN '' ELSE entries END || $3, changed = $4
    WHERE game = $5 AND seq + 1 = $1";

/// The same for many games in one round trip: `$1` is `{"game": [seq, line], …}`. Unlike an
/// update, an insert locks the rows in the order given, so that no two servers can deadlock.
const APPEND_MANY: &str = "
    INSERT INTO snl_tails (game, seq, entries, changed)
    SELECT key::bigint, (value ->> 0)::bigint, value ->> 1, $2 FROM json_each($1::json)
    WHERE (SELECT true FROM snl_tails WHERE game = key::bigint)
    ON CONFLICT (game) DO UPDATE SET
        seq = excluded.seq,
        entries = CASE WHEN snl_tails.seq % $3 = 0 THEN '' ELSE snl_tails.entries END
            || excluded.entries,
        changed = excluded.changed
    WHERE snl_tails.seq + 1 = excluded.seq
    RETURNING game";

const COPY_FULL_TAILS: &str = "
    INSERT INTO snl_chapters (game, seq, entries)
    SELECT game, seq, entries FROM snl_tails
    WHERE game IN (SELECT CAST(key AS BIGINT) FROM json_each(json($1)))";

/// Takes whether the write was made, or had been forestalled.
pub type Done = oneshot::Sender<Result<bool, StoreError>>;

pub enum Job {
    Create(Box<GameRow>, Done),
    Append(Append),
    /// Writes something of no use, to see whether that can be done.
    Probe(Done),
    Hint(Hint),
    Stop,
}

pub struct Append {
    pub game: GameNumber,
    pub seq: Seq,
    pub line: String,
    pub done: Done,
}

#[derive(Default)]
pub struct Batch {
    games: Vec<(Box<GameRow>, Done)>,
    appends: BTreeMap<GameNumber, Append>,
    probes: Vec<Done>,
    /// Entries behind another for the same game, whose request was cancelled.
    too_late: Vec<Done>,
    hints: Vec<Hint>,
    pub stop: bool,
}

pub struct Written {
    /// Whether each new game was made, in order.
    pub made: Vec<bool>,
    /// The games whose entry was stored, sorted.
    pub stored: Vec<GameNumber>,
}

impl Batch {
    pub fn add(&mut self, job: Job) {
        match job {
            Job::Create(game, done) => self.games.push((game, done)),
            Job::Append(append) if self.appends.contains_key(&append.game) => {
                self.too_late.push(append.done);
            }
            Job::Append(append) => drop(self.appends.insert(append.game, append)),
            Job::Probe(done) => self.probes.push(done),
            Job::Hint(hint) => self.hints.push(hint),
            Job::Stop => self.stop = true,
        }
    }

    /// Makes every write in the open transaction. `sender` marks the hints to other servers.
    pub fn write(&mut self, db: &mut Connection, sender: u64) -> Result<Written, StoreError> {
        // Every server locks rows in the same order, so none can deadlock with another.
        self.games.sort_by(|(a, _), (b, _)| (a.setup.0, &a.id).cmp(&(b.setup.0, &b.id)));
        let stored = self.append(db)?;
        let made = self.games.iter().map(|(game, _)| create(db, game)).collect::<Result<_, _>>()?;
        let appended = || stored.iter().map(|game| &self.appends[game]);
        let full = || appended().filter(|append| append.seq.is_multiple_of(CHAPTER));
        if full().next().is_some() {
            db.execute(COPY_FULL_TAILS, &[Text(&as_json(full()))])?;
        }
        if !self.probes.is_empty() {
            // As many pages as a new game takes, and all of them changed.
            let filler = hex::encode(random::<{ 16 << 10 }>());
            db.execute("UPDATE snl_probe SET filler = $1", &[Text(&filler)])?;
        }
        if matches!(db, Connection::Postgres(_)) {
            self.hints.extend(appended().map(|it| Hint::Moved(it.game, it.seq)));
            hint::send(db, sender, &self.hints)?;
        }
        Ok(Written { made, stored })
    }

    /// The games whose entry was stored, sorted.
    fn append(&self, db: &mut Connection) -> Result<Vec<GameNumber>, StoreError> {
        let (now, chapter) = (Number(now()), Number(CHAPTER as i64));
        let mut stored = Vec::with_capacity(self.appends.len());
        if matches!(db, Connection::Sqlite(_)) {
            for Append { game, seq, line, .. } in self.appends.values() {
                let values = [Number(*seq as i64), chapter, Text(line), now, Number(*game)];
                stored.extend((db.execute(APPEND_ONE, &values)? == 1).then_some(game));
            }
        } else if !self.appends.is_empty() {
            let rows = as_json(self.appends.values());
            stored = db.rows(APPEND_MANY, &[Text(&rows), now, chapter], |row| row.number(0))?;
            stored.sort_unstable();
        }
        Ok(stored)
    }

    pub fn answer(self, written: &Result<Written, StoreError>) {
        let tell = |done: Done, was_made: &dyn Fn(&Written) -> bool| {
            let _ = done.send(written.as_ref().map(was_made).map_err(StoreError::clone));
        };
        for (index, (_, done)) in self.games.into_iter().enumerate() {
            tell(done, &|written| written.made[index]);
        }
        for (game, append) in self.appends {
            tell(append.done, &|written| written.stored.binary_search(&game).is_ok());
        }
        self.probes.into_iter().for_each(|done| tell(done, &|_| true));
        self.too_late.into_iter().for_each(|done| tell(done, &|_| false));
    }
}

/// False if there is a game with that id already.
fn create(db: &mut Connection, game: &GameRow) -> Result<bool, StoreError> {
    let (setup, host, now) = (game.setup.to_string(), game.host.to_string(), Number(now()));
    let add_setup = "INSERT INTO snl_setups (hash, draft) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if let Some(json) = &game.setup_json {
        db.execute(add_setup, &[Text(&setup), Text(json)])?;
    }
    let number = db.number(
        "INSERT INTO snl_games (id, setup, host, secret, created)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING RETURNING number",
        &[Text(&game.id), Text(&setup), Text(&host), Text(&game.secret), now],
    )?;
    let Some(number) = number else { return Ok(false) };
    db.execute(
        "INSERT INTO snl_tails (game, seq, entries, changed) VALUES ($1, $2, $3, $4)",
        &[Number(number), Number(game.log.lines().count() as i64), Text(&game.log), now],
    )?;
    Ok(true)
}

/// One parameter for any number of rows, in the one form that both databases can unpack.
fn as_json<'a>(appends: impl Iterator<Item = &'a Append>) -> String {
    let mut json = serde_json::Serializer::new(Vec::new());
    let rows = appends.map(|append| (append.game, (append.seq, &append.line)));
    json.collect_map(rows).expect("rows are plain data");
    String::from_utf8(json.into_inner()).expect("JSON is UTF-8")
}
