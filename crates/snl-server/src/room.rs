//! A game in memory: its table, and who is watching it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Mutex;

use crate::outbox::{Farewell, Outbox, encode};
use crate::store::GameNumber;
use crate::wire::{Notice, PlayerId, Presence, Seq};
use snl_room::Digest;
use snl_room::{Applied, Room as Table, RoomConfig};
use snl_room::{Damaged, Entry};

/// How often a server tells the others who is here.
pub const ANNOUNCE_EVERY: Duration = Duration::from_secs(5);
/// How long the others believe it: one announcement may be lost.
const BELIEVED_FOR: Duration = Duration::from_secs(12);

pub struct Room {
    pub number: GameNumber,
    /// The hash of the set-up, which keys all that is cached about it.
    pub setup: Digest,
    /// Set while the database may have events that the table lacks.
    behind: AtomicBool,
    /// Held from a decision until its entry is stored and told.
    pub live: Mutex<Live>,
}

impl Room {
    pub fn new(number: GameNumber, setup: Digest, charter: RoomConfig, patience: Duration) -> Self {
        let now = Instant::now();
        let live = Live {
            table: Table::new(charter),
            watchers: Vec::new(),
            elsewhere: Vec::new(),
            presence: Presence::default(),
            patience,
            changed: now,
            used: now,
            announced: now,
            computer_called: None,
        };
        Self { number, setup, behind: AtomicBool::new(true), live: Mutex::new(live) }
    }

    pub fn is_behind(&self) -> bool {
        self.behind.load(Ordering::SeqCst)
    }

    pub fn set_behind(&self, behind: bool) {
        self.behind.store(behind, Ordering::SeqCst);
    }
}

pub struct Live {
    pub table: Table,
    watchers: Vec<Watcher>,
    /// People at other servers, each with when that was last heard.
    elsewhere: Vec<(PlayerId, Instant)>,
    presence: Presence,
    patience: Duration,
    changed: Instant,
    /// When a client last had to do with this room.
    pub used: Instant,
    /// When the other servers were last told who is here.
    pub announced: Instant,
    /// The `seq` for which the computer's roll is on its way.
    pub computer_called: Option<Seq>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// Who is at the device, once it has said hello.
    people: Option<Vec<PlayerId>>,
}

impl Live {
    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// Applies a stored entry and tells the watchers.
    pub fn apply(&mut self, entry: Entry) -> Result<Applied, Damaged> {
        let outcome = self.table.apply(entry)?;
        self.changed = Instant::now();
        if !self.watchers.is_empty() {
            let event = encode(&self.table.event(&outcome));
            self.watchers.iter().for_each(|watcher| watcher.outbox.push(event.clone()));
        }
        if self.presence.stalled {
            self.review_presence();
        }
        Ok(outcome)
    }

    /// Watchers whose sockets are still open.
    pub fn watchers(&mut self) -> usize {
        self.watchers.retain(|watcher| Arc::strong_count(&watcher.outbox) > 1);
        self.watchers.len()
    }

    /// A new watcher's outbox, which gets every later event until it is dropped.
    pub fn watch(&mut self) -> Arc<Outbox> {
        let outbox = Arc::<Outbox>::default();
        self.watchers.push(Watcher { outbox: Arc::clone(&outbox), people: None });
        outbox
    }

    /// Notes whose keys a watcher holds, and tells it who is there.
    pub fn greet(&mut self, outbox: &Arc<Outbox>, keys: &[String]) {
        let mut people: Vec<_> =
            keys.iter().filter_map(|key| self.table.holder(Digest::of(key))).collect();
        people.dedup();
        if let Some(watcher) = self.watchers.iter_mut().find(|it| Arc::ptr_eq(&it.outbox, outbox)) {
            watcher.people = Some(people);
        }
        if !self.review_presence() {
            outbox.push(self.presence_notice());
        }
    }

    /// The people who have the game open at this server.
    pub fn here(&self) -> Vec<PlayerId> {
        let is_here = |id: &PlayerId| {
            self.watchers.iter().flat_map(|watcher| &watcher.people).any(|it| it.contains(id))
        };
        self.table.people().chain([Table::HOST]).filter(is_here).collect()
    }

    pub fn heard_of(&mut self, people: &[PlayerId]) {
        self.elsewhere.retain(|(id, _)| !people.contains(id));
        self.elsewhere.extend(people.iter().map(|&id| (id, Instant::now())));
        self.review_presence();
    }

    /// Works out who is there. If that has changed, it tells those who asked and returns true.
    pub fn review_presence(&mut self) -> bool {
        self.watchers();
        self.elsewhere.retain(|(_, heard)| heard.elapsed() < BELIEVED_FOR);
        let here = self.here();
        let is_there =
            |id: &PlayerId| here.contains(id) || self.elsewhere.iter().any(|it| it.0 == *id);
        let presence = Presence {
            players: self.table.people().filter(is_there).collect(),
            host: is_there(&Table::HOST),
            stalled: self.changed.elapsed() >= self.patience,
        };
        if presence == self.presence {
            return false;
        }
        self.presence = presence;
        let notice = self.presence_notice();
        for watcher in self.watchers.iter().filter(|watcher| watcher.people.is_some()) {
            watcher.outbox.push(notice.clone());
        }
        true
    }

    fn presence_notice(&self) -> Utf8Bytes {
        encode(&Notice::Presence(self.presence.clone()))
    }

    pub fn dismiss(&mut self, farewell: Farewell) {
        self.watchers.drain(..).for_each(|watcher| watcher.outbox.close(farewell));
    }
}
