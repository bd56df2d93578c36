//! The games that one server has in memory. Every change goes through here: decide, store, tell.

mod computer;
mod history;
mod open_game;
mod upkeep;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use snl_room::wire::Code;
use snl_room::{Applied, Damaged, Decision, Digest, Entry, NewGame, Room, RoomConfig};
use snl_words::{Language, message};
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use crate::boards::{Boards, SentSetup};
use crate::failure::{Failure, Result};
use crate::limiter::{Address, Limiter};
use crate::limits::STORE_WAIT;
use crate::outbox::Farewell;
use crate::store::{GameNumber, GameRow, Store};
pub use history::History;
pub use open_game::{Live, OpenGame};

/// What the database takes for a game and for an entry, beside their text.
const GAME_BYTES: usize = 600;
const ENTRY_BYTES: usize = 2;

/// How long the server waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Before the computer moves.
    pub computer: Duration,
    /// Before a game in which nothing happens has stalled.
    pub patience: Duration,
    /// Before a game that nobody watches or asks for leaves memory.
    pub idle: Duration,
}

pub struct Games {
    pub store: Store,
    pub boards: Boards,
    pub limiter: Limiter,
    pace: Pace,
    open: Mutex<Index>,
}

#[derive(Default)]
struct Index {
    numbers: HashMap<Box<str>, GameNumber>,
    by_number: HashMap<GameNumber, Arc<OpenGame>>,
}

impl Games {
    pub fn new(store: Store, boards: Boards, limiter: Limiter, pace: Pace) -> Self {
        Self { store, boards, limiter, pace, open: Mutex::default() }
    }

    /// Stores a new game, unless an earlier try of the same request has.
    pub async fn create(
        &self,
        from: Address,
        game: &NewGame,
        setup: &SentSetup,
        language: Language,
    ) -> Result<()> {
        if !self.boards.is_stored(setup) {
            self.limiter.spend_storage(from, setup.json.len())?;
            self.boards.note_stored(setup);
        }
        if !self.insert(from, game, setup.hash, Some(Arc::clone(&setup.json))).await? {
            let earlier = self.store.game(&game.id).await?.ok_or_else(Failure::store_failed)?;
            game.repeats(earlier.host, language)?;
        }
        Ok(())
    }

    /// False if the id is taken. Without `setup_json`, another game must have the same set-up.
    async fn insert(
        &self,
        from: Address,
        game: &NewGame,
        setup: Digest,
        setup_json: Option<Arc<str>>,
    ) -> Result<bool> {
        let log: String = game.entries.iter().map(Entry::line).collect();
        self.limiter.spend_storage(from, GAME_BYTES + log.len())?;
        let (id, host, secret) = (game.id.clone(), game.host, game.secret.reveal());
        let made = self.store.create(GameRow { id, setup, setup_json, host, secret, log }).await?;
        if made {
            tracing::info!("a game was made");
        }
        Ok(made)
    }

    /// The game `id`, brought into memory if need be.
    pub async fn find(&self, from: Address, id: &str) -> Result<Arc<OpenGame>> {
        if let Some(game) = self.open.lock().get(id) {
            return Ok(game);
        }
        let could_be_id = id.len() < 64 && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let stored = if could_be_id { self.store.game(id).await? } else { None };
        let stored =
            stored.ok_or_else(|| Failure::Server(Code::NoGame, message!("server-no-game")))?;
        let config = RoomConfig {
            id: id.into(),
            setup: self.boards.stored(from, stored.setup, &self.store).await?,
            host: stored.host,
            secret: stored.secret,
            patience: self.pace.patience,
        };

        // It begins empty and behind: whoever enters first reads its log.
        let mut open = self.open.lock();
        open.numbers.insert(id.into(), stored.number);
        let new = || Arc::new(OpenGame::new(stored.number, stored.setup, config, from));
        Ok(Arc::clone(open.by_number.entry(stored.number).or_insert_with(new)))
    }

    /// Enters `game` for a client, with every event that any server has acknowledged.
    pub async fn visit<'a>(
        self: &Arc<Self>,
        from: Address,
        game: &'a Arc<OpenGame>,
    ) -> Result<MutexGuard<'a, Live>> {
        let mut live = enter(game).await?;
        live.note_visit(from);
        if self.store.is_shared() || game.is_behind() {
            self.catch_up(game, &mut live).await?;
        }
        Ok(live)
    }

    /// Stores and applies what `decide` calls for, and gives the game as it is just afterwards.
    /// `from` is the client that asks, if any.
    ///
    /// If this is cancelled, a stored event may be told a second late, but is never lost.
    pub async fn change<'a>(
        self: &Arc<Self>,
        from: Option<Address>,
        game: &'a Arc<OpenGame>,
        decide: impl Fn(&mut Room, Duration) -> Result<Decision>,
    ) -> Result<(MutexGuard<'a, Live>, Option<Applied>)> {
        let mut live = enter(game).await?;
        if let Some(from) = from {
            live.note_visit(from);
        }
        let mut is_current = !self.store.is_shared();
        if game.is_behind() {
            self.catch_up(game, &mut live).await?;
            is_current = true;
        }
        loop {
            let now = live.age();
            match decide(&mut live.room, now) {
                Ok(Decision { new_game, entry: Some(entry) }) => {
                    let (seq, line) = (live.room.seq(), entry.line());
                    self.limiter.spend_storage(live.visitor, ENTRY_BYTES + line.len())?;
                    if let Some(next) = &new_game {
                        Box::pin(self.insert(live.visitor, next, game.setup, None)).await?;
                    }
                    let unsure = Unsure(game);
                    if self.store.append(game.number, seq + 1, line).await? {
                        unsure.settle();
                        let applied = live.apply(entry)?;
                        self.call_computer(game, &mut live);
                        return Ok((live, Some(applied)));
                    }
                    // Another server came first.
                    unsure.settle();
                    self.catch_up(game, &mut live).await?;
                    if live.room.seq() == seq {
                        return Err(self.abandon(game, &mut live).into());
                    }
                }
                no_change if is_current => return no_change.map(|_| (live, None)),
                // What another server has stored may lead to another answer.
                _ => self.catch_up(game, &mut live).await?,
            }
            is_current = true;
        }
    }

    /// Applies, and tells, whatever the database has and the room lacks.
    fn catch_up(
        self: &Arc<Self>,
        game: &Arc<OpenGame>,
        live: &mut Live,
    ) -> impl Future<Output = Result<()>> {
        // Boxed, so that it does not weigh on every move.
        Box::pin(async move {
            // Cleared first, so that a hint which arrives during the read is not forgotten.
            game.set_behind(false);
            let unsure = Unsure(game);
            loop {
                let piece = self.store.log(game.number, live.room.seq()).await?;
                live.apply_lines(piece.lines.lines())?;
                if piece.is_last {
                    break;
                }
            }
            unsure.settle();
            self.call_computer(game, live);
            Ok(())
        })
    }

    /// Forgets a game that is ahead of the database, as after it was deleted there.
    fn abandon(&self, game: &OpenGame, live: &mut Live) -> Damaged {
        self.open.lock().by_number.remove(&game.number);
        live.dismiss(Farewell::StoreFailed);
        Damaged(format!("game {} has lost events that were stored", game.number))
    }
}

impl Index {
    fn get(&self, id: &str) -> Option<Arc<OpenGame>> {
        self.by_number.get(self.numbers.get(id)?).cloned()
    }
}

/// Waits for the game, but not behind a queue of requests to a database that is down.
async fn enter(game: &OpenGame) -> Result<MutexGuard<'_, Live>> {
    if let Ok(live) = game.live.try_lock() {
        return Ok(live);
    }
    Box::pin(timeout(STORE_WAIT, game.live.lock())).await.map_err(|_| Failure::store_failed())
}

/// Marks a game as behind if a read or write fails or is cancelled, its result unknown.
struct Unsure<'a>(&'a OpenGame);

impl Unsure<'_> {
    fn settle(self) {
        std::mem::forget(self);
    }
}

impl Drop for Unsure<'_> {
    fn drop(&mut self) {
        self.0.set_behind(true);
    }
}
