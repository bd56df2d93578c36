//! A game in memory: its room, and who is watching it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use snl_room::wire::{Notice, PlayerId, Presence, Seq};
use snl_room::{Applied, Damaged, Digest, Entry, Keys, Room, RoomConfig};
use snl_words::Language;
use tokio::sync::Mutex;

use crate::limiter::Address;
use crate::outbox::{Farewell, Outbox, encode};
use crate::store::GameNumber;

/// How often a server tells the others who is here.
pub const ANNOUNCE_EVERY: Duration = Duration::from_secs(5);
/// How long the others believe it: one announcement may be lost.
const BELIEVED_FOR: Duration = Duration::from_secs(12);

pub struct OpenGame {
    pub number: GameNumber,
    /// The hash of the set-up, which keys all that is cached about it.
    pub setup: Digest,
    /// Set while the database may have events that the room lacks.
    behind: AtomicBool,
    /// Held from a decision until its entry is stored and told.
    pub live: Mutex<Live>,
}

impl OpenGame {
    pub fn new(number: GameNumber, setup: Digest, config: RoomConfig, visitor: Address) -> Self {
        let now = Instant::now();
        let live = Live {
            room: Room::new(config),
            watchers: Vec::new(),
            elsewhere: Vec::new(),
            presence: Presence::default(),
            opened: now,
            visitor,
            visited: now,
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
    pub room: Room,
    /// Those with the same language lie together.
    watchers: Vec<Watcher>,
    /// People at other servers, each with when that was last heard.
    elsewhere: Vec<(PlayerId, Instant)>,
    /// As the watchers last heard it.
    presence: Presence,
    opened: Instant,
    /// The last client to have to do with this game. It pays for what the computer stores.
    pub visitor: Address,
    pub visited: Instant,
    /// When the other servers were last told who is here.
    pub announced: Instant,
    /// The `seq` for which the computer's move is on its way.
    pub computer_called: Option<Seq>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    language: Language,
    hello: Option<Box<Hello>>,
}

/// What a device has said of itself.
struct Hello {
    people: Vec<PlayerId>,
    /// Its keys, if it wants to be told what they may do.
    offers_for: Option<Keys>,
}

impl Live {
    /// The time on the room's clock.
    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    pub fn note_visit(&mut self, from: Address) {
        (self.visitor, self.visited) = (from, Instant::now());
    }

    /// Applies a stored entry and tells the watchers.
    pub fn apply(&mut self, entry: Entry) -> Result<Applied, Damaged> {
        let applied = self.room.apply(entry, self.age())?;
        for alike in self.watchers.chunk_by(|one, other| one.language == other.language) {
            let event = encode(&self.room.event(&applied, alike[0].language));
            alike.iter().for_each(|watcher| watcher.outbox.push(event.clone()));
        }
        if self.watchers.iter().any(|watcher| watcher.hello.is_some()) {
            self.tell_presence();
            self.tell_offers(None);
        }
        Ok(applied)
    }

    pub fn apply_lines<'a>(
        &mut self,
        mut lines: impl Iterator<Item = &'a str>,
    ) -> Result<(), Damaged> {
        lines.try_for_each(|line| self.apply(Entry::parse(line)?).map(drop))
    }

    /// Watchers whose sockets are still open.
    pub fn watchers(&mut self) -> usize {
        self.watchers.retain(|watcher| Arc::strong_count(&watcher.outbox) > 1);
        self.watchers.len()
    }

    /// A new watcher's outbox, which gets every later event until it is dropped.
    pub fn watch(&mut self, language: Language) -> Arc<Outbox> {
        let outbox = Arc::<Outbox>::default();
        let place = self.watchers.partition_point(|other| other.language.code() <= language.code());
        self.watchers.insert(place, Watcher { outbox: Arc::clone(&outbox), language, hello: None });
        outbox
    }

    /// Notes whose keys a watcher holds, and answers it. Returns who they are.
    pub fn greet(&mut self, outbox: &Arc<Outbox>, keys: Keys, wants_offers: bool) -> Vec<PlayerId> {
        let people = self.room.greet(&keys, self.age());
        if let Some(watcher) = self.watchers.iter_mut().find(|it| Arc::ptr_eq(&it.outbox, outbox)) {
            let offers_for = wants_offers.then_some(keys);
            watcher.hello = Some(Hello { people: people.clone(), offers_for }.into());
        }
        let has_changed = self.take_attendance();
        if !self.tell_presence() {
            outbox.push(encode(&Notice::Presence(self.presence.clone())));
        }
        self.tell_offers(Some(outbox).filter(|_| !has_changed));
        people
    }

    /// The people who have the game open at this server.
    pub fn here(&self) -> Vec<PlayerId> {
        let hellos = self.watchers.iter().flat_map(|watcher| &watcher.hello);
        let mut here: Vec<_> = hellos.flat_map(|hello| &hello.people).copied().collect();
        here.sort_unstable();
        here.dedup();
        here
    }

    /// Notes who has the game open at another server.
    pub fn heard_of(&mut self, people: &[PlayerId]) {
        self.elsewhere.retain(|(id, _)| !people.contains(id));
        self.elsewhere.extend(people.iter().map(|&id| (id, Instant::now())));
        self.review();
    }

    /// Tells the watchers what has changed because people came or went, or time has passed.
    pub fn review(&mut self) {
        if self.take_attendance() {
            self.tell_presence();
            self.tell_offers(None);
        }
    }

    /// Tells the room who is there. True if that, or the time, changes what it would say.
    fn take_attendance(&mut self) -> bool {
        self.watchers();
        self.elsewhere.retain(|(_, heard)| heard.elapsed() < BELIEVED_FOR);
        let present = self.here().into_iter().chain(self.elsewhere.iter().map(|it| it.0));
        self.room.set_present(present.collect(), self.age());
        self.room.review(self.age())
    }

    /// False if there is nothing new to tell.
    fn tell_presence(&mut self) -> bool {
        let presence = self.room.presence(self.age());
        if presence == self.presence {
            return false;
        }
        let notice = encode(&Notice::Presence(presence.clone()));
        for watcher in self.watchers.iter().filter(|watcher| watcher.hello.is_some()) {
            watcher.outbox.push(notice.clone());
        }
        self.presence = presence;
        true
    }

    /// Tells all who have asked, or `only` one of them.
    fn tell_offers(&self, only: Option<&Arc<Outbox>>) {
        for Watcher { outbox, language, hello } in &self.watchers {
            if let Some(keys) = hello.as_ref().and_then(|hello| hello.offers_for.as_ref())
                && only.is_none_or(|only| Arc::ptr_eq(only, outbox))
            {
                outbox.push(encode(&Notice::Offers(self.room.offers(keys, *language, self.age()))));
            }
        }
    }

    pub fn dismiss(&mut self, farewell: Farewell) {
        self.watchers.drain(..).for_each(|watcher| watcher.outbox.close(farewell));
    }
}
