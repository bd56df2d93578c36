//! All the rooms of one server. Every change goes through here: decide, store, then tell.

mod history;
mod upkeep;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::MutexGuard;
use tokio::time::{sleep, timeout};

use crate::key::{new_game_id, new_key, random};
use crate::limits::STORE_WAIT;
use crate::metrics::Metrics;
use crate::outbox::Farewell;
use crate::room::{Live, Room};
use crate::store::{GameNumber, NewGame, Store};
use crate::wire::{Code, Created, Refusal};
use crate::workshop::{Shared, Workshop};
pub use history::History;
use snl_room::Digest;
use snl_room::Secret;
use snl_room::{Action, Applied, Command, Room as Table, RoomConfig};
use snl_room::{Damaged, Entry};

/// How long the server waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Before the computer rolls.
    pub computer: Duration,
    /// Before a game in which nothing happens has stalled.
    pub patience: Duration,
    /// Before a game that nobody watches or asks for leaves memory.
    pub idle: Duration,
}

pub struct Hall {
    pub store: Store,
    pub workshop: Workshop,
    pub metrics: Metrics,
    pace: Pace,
    rooms: Mutex<Rooms>,
}

#[derive(Default)]
struct Rooms {
    numbers: HashMap<Box<str>, GameNumber>,
    by_number: HashMap<GameNumber, Arc<Room>>,
}

impl Hall {
    pub fn new(store: Store, metrics: Metrics, pace: Pace) -> Self {
        Self { store, workshop: Workshop::new(), metrics, pace, rooms: Mutex::default() }
    }

    /// Stores a new game that begins with `entries`.
    pub async fn create(&self, setup: &Shared, entries: Vec<Entry>) -> Result<Created, Refusal> {
        let (id, (key, host)) = (new_game_id(), new_key());
        let (setup, setup_json, secret) = (setup.hash, Arc::clone(&setup.json), Secret(random()));
        self.store
            .create(NewGame { id: id.clone(), setup, setup_json, host, secret, entries })
            .await?;
        tracing::info!("a game was made");
        Ok(Created { id, host_key: Some(key), warnings: Vec::new(), expected: Vec::new() })
    }

    /// The room of the game `id`, brought into memory if need be.
    pub async fn room(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.rooms.lock().get(id) {
            return Ok(room);
        }
        let could_be_id = id.len() < 64 && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let game = if could_be_id { self.store.game(id).await? } else { None };
        let game =
            game.ok_or_else(|| Code::NoGame.because("there is no such game; check the link"))?;
        let setup = self.workshop.stored(game.setup, &self.store).await?.setup.clone();
        let charter = RoomConfig { setup, host: game.host, secret: game.secret };

        // It begins empty and behind: whoever enters first reads its log.
        let mut rooms = self.rooms.lock();
        rooms.numbers.insert(id.into(), game.number);
        let new = || Arc::new(Room::new(game.number, game.setup, charter, self.pace.patience));
        Ok(Arc::clone(rooms.by_number.entry(game.number).or_insert_with(new)))
    }

    /// Enters `room` for a client, with every event that any server has acknowledged.
    pub async fn visit<'a>(
        self: &Arc<Self>,
        room: &'a Arc<Room>,
    ) -> Result<MutexGuard<'a, Live>, Refusal> {
        let mut live = enter(room).await?;
        live.used = Instant::now();
        if self.store.is_shared() || room.is_behind() {
            self.catch_up(room, &mut live).await?;
        }
        Ok(live)
    }

    /// Carries out `command`, and returns what `reply` makes of the table just afterwards.
    ///
    /// If this is cancelled, a stored event may be told a second late, but is never lost.
    pub async fn act<T>(
        self: &Arc<Self>,
        room: &Arc<Room>,
        command: &Command,
        reply: impl FnOnce(&Table, Applied) -> T,
    ) -> Result<T, Refusal> {
        let mut live = enter(room).await?;
        if !matches!(command, Command::ComputerRoll(_)) {
            live.used = Instant::now();
        }
        let mut is_current = !self.store.is_shared();
        if room.is_behind() {
            self.catch_up(room, &mut live).await?;
            is_current = true;
        }
        loop {
            let seq = live.table.seq();
            match live.table.decide(command, live.presence()) {
                Ok(entry) => {
                    let unsure = Unsure(room);
                    if self.store.append(room.number, seq + 1, entry.line()).await? {
                        unsure.settle();
                        let outcome = live.apply(entry)?;
                        self.call_computer(room, &mut live);
                        return Ok(reply(&live.table, outcome));
                    }
                    // Another server came first.
                    unsure.settle();
                    self.catch_up(room, &mut live).await?;
                    if live.table.seq() == seq {
                        return Err(self.abandon(room, &mut live).into());
                    }
                }
                Err(refusal) if is_current => return Err(refusal),
                // What another server has stored may allow it.
                Err(_) => self.catch_up(room, &mut live).await?,
            }
            is_current = true;
        }
    }

    /// The game that follows the one in `room`, made now unless someone has asked before.
    pub async fn rematch(
        self: &Arc<Self>,
        room: &Arc<Room>,
        key: Digest,
    ) -> Result<Created, Refusal> {
        let command = |id: &str| Command::By(key, Action::Rematch(id.into()));
        let made = async {
            let computers = {
                let live = self.visit(room).await?;
                live.table.decide(&command(""), live.presence())?;
                live.table.computers()
            };
            let setup = self.workshop.stored(room.setup, &self.store).await?;
            let created = self.create(&setup, computers).await?;
            self.act(room, &command(&created.id), |_, _| created).await
        };
        made.await.or_else(|refusal| {
            let id = refusal.state.as_ref().and_then(|state| state.rematch.clone());
            Ok(Created {
                id: id.ok_or(refusal)?,
                host_key: None,
                warnings: Vec::new(),
                expected: Vec::new(),
            })
        })
    }

    /// Applies, and tells, whatever the database has and the table lacks.
    async fn catch_up(self: &Arc<Self>, room: &Arc<Room>, live: &mut Live) -> Result<(), Refusal> {
        // Cleared first, so that a hint which arrives during the read is not forgotten.
        room.set_behind(false);
        let unsure = Unsure(room);
        loop {
            let piece = self.store.log(room.number, live.table.seq()).await?;
            for line in piece.lines.lines() {
                live.apply(Entry::parse(line)?)?;
            }
            if piece.is_last {
                break;
            }
        }
        unsure.settle();
        self.call_computer(room, live);
        Ok(())
    }

    /// Has the computer roll in a while, if it is due. Every server with the room open does so,
    /// and the database lets one of them through.
    fn call_computer(self: &Arc<Self>, room: &Arc<Room>, live: &mut Live) {
        let seq = live.table.seq();
        if live.computer_called == Some(seq) || !live.table.computer_is_due(live.presence()) {
            return;
        }
        live.computer_called = Some(seq);
        let (hall, room) = (Arc::clone(self), Arc::downgrade(room));
        tokio::spawn(async move {
            sleep(hall.pace.computer).await;
            let Some(room) = room.upgrade() else { return };
            if hall.act(&room, &Command::ComputerRoll(seq), |_, _| ()).await.is_err() {
                // If it is still due, the next round of upkeep calls it again.
                room.live.lock().await.computer_called.take_if(|called| *called == seq);
            }
        });
    }

    /// Forgets a room that is ahead of the database, as after a restore under a running server.
    fn abandon(&self, room: &Room, live: &mut Live) -> Damaged {
        self.rooms.lock().by_number.remove(&room.number);
        live.dismiss(Farewell::StoreFailed);
        Damaged(format!("game {} has lost events that were stored", room.number))
    }
}

impl Rooms {
    fn get(&self, id: &str) -> Option<Arc<Room>> {
        self.by_number.get(self.numbers.get(id)?).cloned()
    }
}

/// Waits for the room, but not behind a queue of requests to a database that is down.
async fn enter(room: &Room) -> Result<MutexGuard<'_, Live>, Refusal> {
    if let Ok(live) = room.live.try_lock() {
        return Ok(live);
    }
    let waited = Box::pin(timeout(STORE_WAIT, room.live.lock())).await;
    waited
        .map_err(|_| Code::StoreFailed.because("the server's database is slow; try again shortly"))
}

/// Marks a room as behind if a read or write fails or is cancelled, its result unknown.
struct Unsure<'a>(&'a Room);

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
