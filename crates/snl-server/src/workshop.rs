//! The heavy work on set-ups: reading, checking, drawing, solving and designing.
//!
//! It runs off the async threads, a few jobs at a time, and results are kept for the next to ask.

use std::hash::Hash;
use std::sync::Arc;
use std::thread::available_parallelism;

use serde_json::value::{RawValue, to_raw_value};
use snl_core::{Draft, Players, Position, Setup};
use snl_draw::Picture;
use snl_files::board::{Reading, Source};
use snl_odds::{Chances, DesignError, Odds, OddsError, Order, SECONDS_A_TURN};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits::WORK_WAIT;
use crate::store::Store;
use crate::wire::{Code, Design, Length, Refusal};
use snl_room::Damaged;
use snl_room::Digest;

/// A checked set-up, which all its games share.
pub struct Shared {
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

pub struct Workshop {
    /// Work that starting or showing a game waits for, and so must not queue behind the rest.
    checks: Lane,
    studies: Lane,
    live: Lane,
    read: Cache<(Option<String>, Digest), Arc<Shared>>,
    stored: Cache<Digest, Arc<Shared>>,
    pictures: Cache<Digest, Arc<RawValue>>,
    lengths: Cache<(Digest, usize), Result<Length, OddsError>>,
    solvers: Cache<(Digest, usize), Option<Arc<Chances>>>,
    wins: Cache<(Digest, Position), Win>,
}

impl Workshop {
    pub fn new() -> Self {
        Self {
            checks: Lane::new(),
            studies: Lane::new(),
            live: Lane::new(),
            read: Cache::new(32),
            stored: Cache::new(128),
            pictures: Cache::new(32),
            lengths: Cache::new(256),
            solvers: Cache::new(32),
            wins: Cache::new(4096),
        }
    }

    /// Reads the bytes of a board file. `name` only hints at their form: no file is opened.
    /// With none they are a request's JSON, whose lines nobody can look up.
    pub async fn read(&self, name: Option<&str>, bytes: &[u8]) -> Result<Arc<Shared>, Refusal> {
        let read = async {
            let (source, is_file) =
                (Source::new(name.unwrap_or("setup.json"), bytes), name.is_some());
            let job = move || {
                let reading = Reading::of(vec![source]);
                let setup = reading.check().map_err(|mut faults| {
                    faults.0.iter_mut().for_each(|fault| drop(fault.place.take_if(|_| !is_file)));
                    Code::BadSetup.because(faults)
                })?;
                Ok(Shared::new(setup, reading.warnings().iter().map(|it| it.to_string()).collect()))
            };
            self.checks.run(job).await?
        };
        self.read.get((name.map(String::from), Digest::of(bytes)), read).await
    }

    pub async fn stored(&self, hash: Digest, store: &Store) -> Result<Arc<Shared>, Refusal> {
        let load = async {
            let json = store.setup(hash).await?;
            let job = move || {
                let draft: Draft = serde_json::from_str(&json).map_err(|it| it.to_string())?;
                Ok(Shared::new(draft.check().map_err(|it| it.to_string())?, Vec::new()))
            };
            Ok(self.checks.run(job).await?.map_err(Damaged)?)
        };
        self.stored.get(hash, load).await
    }

    /// The picture, as JSON.
    pub async fn picture(&self, hash: Digest, setup: Setup) -> Result<Arc<RawValue>, Refusal> {
        let draw = move || to_raw_value(&Picture::of(&setup)).expect("a picture is data").into();
        self.pictures.get(hash, self.checks.run(draw)).await
    }

    pub async fn length(
        &self,
        shared: &Shared,
        players: Players,
    ) -> Result<Result<Length, OddsError>, Refusal> {
        let (key, setup) = ((shared.hash, players.len()), shared.setup.clone());
        let solve = move || {
            let odds = Odds::new(&setup, &players)?;
            let rounds = odds.rounds.mean();
            let minutes = rounds / Order::rounds_in(1.0, SECONDS_A_TURN, &players);
            Ok(Length { rounds, minutes, exact: odds.estimate.is_none() })
        };
        self.lengths.get(key, self.studies.run(solve)).await
    }

    pub async fn design(&self, wish: Design, players: Players) -> Result<Setup, Refusal> {
        let rounds = Order::rounds_in(wish.minutes, SECONDS_A_TURN, &players);
        let base = Draft { dice: wish.dice, rules: wish.rules, ..Draft::default() };
        let seed = wish.seed.unwrap_or_else(snl_core::fresh_seed);
        let order = Order::sized_for(base, players, rounds, seed);
        let design = self.studies.run(move || order.design()).await?;
        design.map(|design| design.setup).map_err(|error| match error {
            // The size and the jumps are not the asker's to change.
            DesignError::OutOfReach { nearest, .. } => Code::BadSetup.because(format_args!(
                "no board was found for that time and so many players; try {:.0} minutes",
                (nearest.mean / rounds * wish.minutes).ceil()
            )),
            error => Code::BadSetup.because(error),
        })
    }

    pub async fn win(
        &self,
        hash: Digest,
        setup: Setup,
        players: Players,
        position: Position,
    ) -> Result<Win, Refusal> {
        let solve = async {
            let key = (hash, players.len());
            let prepare = move || Chances::new(&setup, &players).ok().map(Arc::new);
            let solver = self.solvers.get(key, self.studies.run(prepare)).await?;
            let Some(solver) = solver else { return Ok(None) };
            self.live.run(move || Some((solver.at(&position)?, solver.is_exact()))).await
        };
        self.wins.get((hash, position), solve).await
    }
}

impl Shared {
    fn new(setup: Setup, warnings: Vec<String>) -> Arc<Self> {
        let json = serde_json::to_string(setup.draft()).expect("a file holds no custom element");
        Arc::new(Self { setup, hash: Digest::of(&json), json: json.into(), warnings })
    }
}

/// Runs jobs on at most a quarter of the cores, or one.
struct Lane(Arc<Semaphore>);

impl Lane {
    fn new() -> Self {
        Self(Semaphore::new(available_parallelism().map_or(1, |it| it.get().div_ceil(4))).into())
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy =
            || Code::Busy.because("the server is working on other boards; try again shortly");
        let turn = timeout(WORK_WAIT, Arc::clone(&self.0).acquire_owned()).await;
        let turn = turn.map_err(|_| busy())?;
        // The job keeps its turn even if the client has gone.
        let job = tokio::task::spawn_blocking(move || (job(), turn).0);
        job.await.map_err(|_| busy())
    }
}

struct Cache<K, V>(quick_cache::sync::Cache<K, V>);

impl<K: Hash + Eq + Clone, V: Clone> Cache<K, V> {
    fn new(entries: usize) -> Self {
        Self(quick_cache::sync::Cache::new(entries))
    }

    async fn get(
        &self,
        key: K,
        make: impl Future<Output = Result<V, Refusal>>,
    ) -> Result<V, Refusal> {
        self.0.get_or_insert_async(&key, make).await
    }
}
