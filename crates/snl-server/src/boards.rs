//! What is worked out about boards, kept for the next to ask.

use std::hash::Hash;
use std::sync::Arc;

use axum::body::Bytes;
use snl_core::{DiceShape, Draft, Position, Setup};
use snl_draw::Picture;
use snl_odds::{Budget, Chances};
use snl_room::{ChancesJob, Damaged, Digest};
use snl_studio::{Cost, Request, Route};
use snl_words::Language;

use crate::failure::Result;
use crate::limiter::Address;
use crate::random::random_number;
use crate::store::Store;
use crate::workers::{Kind, Stop, Workers};

const MIB: u64 = 1 << 20;

/// A set-up that a client has sent, once it is checked.
pub struct SentSetup {
    pub setup: Setup,
    /// As it is stored.
    pub json: Arc<str>,
    /// Of that JSON.
    pub hash: Digest,
    /// What was passed over in reading it.
    pub warnings: Vec<String>,
}

/// Each seat's chance to win, and whether that is exact.
type Win = Option<(Vec<f64>, bool)>;

pub struct Boards {
    pub workers: Workers,
    sent: Cache<(Digest, Language), Arc<SentSetup>>,
    stored: Cache<Digest, Setup>,
    pictures: Cache<(Digest, Language), Bytes>,
    replies: Cache<(&'static str, String, Digest), Bytes>,
    solvers: Cache<(Digest, usize), Option<Arc<Chances>>>,
    wins: Cache<(Digest, Position), Win>,
}

impl Boards {
    pub fn new(workers: Workers) -> Self {
        Self {
            workers,
            sent: Cache::new(16 * MIB),
            stored: Cache::new(32 * MIB),
            pictures: Cache::new(32 * MIB),
            replies: Cache::new(32 * MIB),
            solvers: Cache::new(32),
            wins: Cache::new(4096),
        }
    }

    /// Reads and checks the set-up of a new game.
    pub async fn read(
        &self,
        from: Address,
        body: Bytes,
        language: Language,
    ) -> Result<Arc<SentSetup>> {
        let key = (Digest::of(&body), language);
        let sent = body.clone();
        let read = move |_: &Stop| {
            let snl_studio::Checked { setup, warnings } = snl_studio::read_setup(&body, language)?;
            let json =
                serde_json::to_string(setup.draft()).expect("a file holds no custom element");
            let size = size_of_setup(&json, &setup) + warnings.concat().len();
            let sent = SentSetup { setup, hash: Digest::of(&json), json: json.into(), warnings };
            Ok((Arc::new(sent), size))
        };
        self.sent
            .get(key, async { self.workers.run(kind_of_check(&sent), from, read).await? })
            .await
    }

    /// Whether the set-up is known to be in the database.
    pub fn is_stored(&self, sent: &SentSetup) -> bool {
        self.stored.0.contains_key(&sent.hash)
    }

    pub fn note_stored(&self, sent: &SentSetup) {
        self.stored
            .0
            .insert(sent.hash, (sent.setup.clone(), size_of_setup(&sent.json, &sent.setup)));
    }

    /// A stored game's set-up.
    pub async fn stored(&self, from: Address, hash: Digest, store: &Store) -> Result<Setup> {
        let load = async {
            let json = store.setup(hash).await?;
            let kind = kind_of_check(json.as_bytes());
            let check = move |_: &Stop| {
                let draft: Draft = serde_json::from_str(&json).map_err(|it| it.to_string())?;
                let setup = draft.check().map_err(|it| it.to_string())?;
                Ok((setup.clone(), size_of_setup(&json, &setup)))
            };
            Ok(self.workers.run(kind, from, check).await?.map_err(Damaged)?)
        };
        self.stored.get(hash, load).await
    }

    /// The picture, as JSON.
    pub async fn picture(
        &self,
        from: Address,
        (hash, setup): (Digest, Setup),
        language: Language,
    ) -> Result<Bytes> {
        let draw = move |_: &Stop| {
            let picture = Picture::in_language(&setup, language);
            sized(serde_json::to_string(&picture).expect("a picture is plain data"))
        };
        self.pictures.get((hash, language), self.workers.run(Kind::Check, from, draw)).await
    }

    /// The studio's reply to a request. `query` names the language too, so it keys the reply.
    pub async fn answer(
        &self,
        from: Address,
        route: &'static Route,
        (query, body): (String, Bytes),
        language: Language,
    ) -> Result<Bytes> {
        let key = route.repeatable.then(|| (route.path, query.clone(), Digest::of(&body)));
        let answer = move |stop: &Stop| {
            let request =
                Request { query: &query, body: &body, language, stop, seed: random_number() };
            let (json, size) = sized(route.answer(&request)?);
            Ok((json, size + query.len()))
        };
        let answer = async {
            match route.cost {
                Cost::Free => answer(&Stop::default()),
                Cost::Light => self.workers.run(Kind::Light, from, answer).await?,
                Cost::Heavy => self.workers.run(Kind::Heavy, from, answer).await?,
            }
        };
        match key {
            Some(key) => self.replies.get(key, answer).await,
            None => Ok(answer.await?.0),
        }
    }

    /// The chances in a game whose set-up has `hash`.
    pub async fn win(&self, from: Address, hash: Digest, job: &ChancesJob) -> Result<Win> {
        let Some((players, position)) = job.played.clone() else { return Ok(None) };
        let setup = job.setup.clone();
        let budget = |stop: &Stop| Budget::live().until(Arc::clone(stop));
        let solve = async {
            let key = (hash, players.len());
            let prepare = move |stop: &Stop| {
                (Chances::within(&setup, &players, &budget(stop)).ok().map(Arc::new), 1)
            };
            let solver =
                self.solvers.get(key, self.workers.run(Kind::Light, from, prepare)).await?;
            let Some(solver) = solver else { return Ok((None, 1)) };
            let solve = move |stop: &Stop| {
                (solver.at_within(&position, &budget(stop)).ok().zip(Some(solver.is_exact())), 1)
            };
            self.workers.run(Kind::Light, from, solve).await
        };
        self.wins.get((hash, position), solve).await
    }
}

/// A check tries every throw from every cell and cannot be stopped, so large ones are kept apart.
fn kind_of_check(json: &[u8]) -> Kind {
    #[derive(serde::Deserialize)]
    struct Size {
        cells: Option<u32>,
        #[serde(default)]
        dice: DiceShape,
    }
    let tries = serde_json::from_slice(json).map(|Size { cells, dice }| {
        cells.unwrap_or(100).saturating_mul(dice.faces.saturating_pow(dice.count))
    });
    if json.is_empty() || tries.is_ok_and(|tries| tries <= 500_000) {
        Kind::Check
    } else {
        Kind::LargeCheck
    }
}

/// Roughly the bytes that a set-up takes in memory.
fn size_of_setup(json: &str, setup: &Setup) -> usize {
    4096 + 4 * json.len() + 16 * setup.draft().cells as usize
}

/// A reply, with roughly the bytes that it takes in a cache.
fn sized(json: String) -> (Bytes, usize) {
    let size = 1024 + json.capacity();
    (json.into(), size)
}

/// Results with their sizes. Those who ask for the same one at once share the work.
struct Cache<K, V>(quick_cache::sync::Cache<K, (V, usize), BySize>);

#[derive(Clone)]
struct BySize;

impl<K, V> quick_cache::Weighter<K, (V, usize)> for BySize {
    fn weight(&self, _: &K, (_, size): &(V, usize)) -> u64 {
        *size as u64
    }
}

impl<K: Hash + Eq + Clone, V: Clone> Cache<K, V> {
    fn new(room: u64) -> Self {
        // So few expected items keep it in one shard, and a large result needs the room.
        Self(quick_cache::sync::Cache::with_weighter(32, room, BySize))
    }

    async fn get(&self, key: K, make: impl Future<Output = Result<(V, usize)>>) -> Result<V> {
        Ok(self.0.get_or_insert_async(&key, make).await?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_board_with_many_throws_is_kept_apart() {
        let is_apart = |json: &str| matches!(kind_of_check(json.as_bytes()), Kind::LargeCheck);
        let usual = ["", r#"{"board":"classic","dice":"4d6"}"#, r#"{"cells":10000,"dice":"2d6"}"#];
        assert_eq!(usual.map(is_apart), [false; 3]);
        assert!(is_apart(r#"{"cells":10000,"dice":"2d36"}"#));
    }
}
