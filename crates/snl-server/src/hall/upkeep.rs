//! What the hall does unasked: follow other servers, notice absence, and let idle games go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::coop::consume_budget;
use tokio::time::sleep;

use super::Hall;
use crate::outbox::Farewell;
use crate::room::{ANNOUNCE_EVERY, Live, Room};
use crate::store::{Heard, Hint, Stretch};
use snl_room::Entry;

const ROUND_EVERY: Duration = Duration::from_secs(1);

impl Hall {
    /// Runs for as long as the server does.
    pub async fn keep_up(self: Arc<Self>) {
        let rounds = async {
            loop {
                sleep(ROUND_EVERY).await;
                for room in self.all_rooms() {
                    self.look_after(&room);
                    consume_budget().await;
                }
                self.release_idle_rooms();
            }
        };
        tokio::join!(rounds, self.store.listen(|heard| self.hear(heard)));
    }

    /// Ends every socket.
    pub async fn dismiss_all(&self) {
        for room in self.all_rooms() {
            room.live.lock().await.dismiss(Farewell::Stopping);
        }
    }

    /// Tells the other servers who has `room` open here.
    pub fn announce(&self, room: &Room, live: &mut Live) {
        live.announced = Instant::now();
        let here = live.here();
        if !here.is_empty() {
            self.store.hint(Hint::Here(room.number, here));
        }
    }

    pub fn room_count(&self) -> usize {
        self.rooms.lock().by_number.len()
    }

    fn all_rooms(&self) -> Vec<Arc<Room>> {
        self.rooms.lock().by_number.values().cloned().collect()
    }

    fn look_after(self: &Arc<Self>, room: &Arc<Room>) {
        // A room in use gets its turn in a later round.
        let Ok(mut live) = room.live.try_lock() else { return };
        if room.is_behind() && live.watchers() > 0 {
            self.follow(Arc::clone(room), None, None);
        }
        live.review_presence();
        self.call_computer(room, &mut live);
        if self.store.is_shared() && live.announced.elapsed() >= ANNOUNCE_EVERY {
            self.announce(room, &mut live);
        }
    }

    fn release_idle_rooms(&self) {
        let is_idle = |live: &Live| live.used.elapsed() >= self.pace.idle;
        let rooms = &mut *self.rooms.lock();
        // Sockets and requests hold the room, and none can get it while the map is locked.
        rooms.by_number.retain(|_, room| {
            Arc::strong_count(room) > 1 || !room.live.try_lock().is_ok_and(|live| is_idle(&live))
        });
        if rooms.numbers.len() != rooms.by_number.len() {
            rooms.numbers.retain(|_, number| rooms.by_number.contains_key(number));
        }
    }

    fn hear(self: &Arc<Self>, heard: Heard) {
        let Heard::Hints(hints) = heard else {
            for room in self.all_rooms() {
                room.set_behind(true);
                self.follow(room, None, None);
            }
            return;
        };
        let mut moved = Vec::new();
        for hint in hints {
            let room = self.rooms.lock().by_number.get(&hint.game()).cloned();
            match (room, &hint) {
                (Some(room), Hint::Moved(..)) => moved.push((room, hint)),
                (Some(room), _) => self.follow(room, Some(hint), None),
                (None, _) => {}
            }
        }
        if !moved.is_empty() {
            tokio::spawn(Arc::clone(self).follow_together(moved));
        }
    }

    /// One read brings nearly all that these rooms lack. Any for which it fails reads for itself.
    async fn follow_together(self: Arc<Self>, moved: Vec<(Arc<Room>, Hint)>) {
        let games = moved.iter().map(|(room, _)| room.number);
        let mut tails = self.store.tails(games).await.unwrap_or_default();
        for (room, hint) in moved {
            let tail = tails.remove(&room.number);
            self.follow(room, Some(hint), tail);
        }
    }

    /// Acts on `hint` and catches up, in a task of its own so that no room waits for another.
    fn follow(self: &Arc<Self>, room: Arc<Room>, hint: Option<Hint>, tail: Option<Stretch>) {
        let hall = Arc::clone(self);
        tokio::spawn(async move {
            let mut live = room.live.lock().await;
            if let Some(mut lines) = tail.as_ref().and_then(|tail| tail.after(live.table.seq()))
                && lines.try_for_each(|line| live.apply(Entry::parse(line)?).map(drop)).is_ok()
            {
                hall.call_computer(&room, &mut live);
            }
            match hint {
                Some(Hint::Moved(_, seq)) if seq > live.table.seq() => room.set_behind(true),
                Some(Hint::Here(_, people)) => live.heard_of(&people),
                Some(Hint::WhoIsHere(_)) => hall.announce(&room, &mut live),
                Some(Hint::Moved(..)) | None => {}
            }
            // An unwatched room catches up when it is next asked for.
            if room.is_behind() && live.watchers() > 0 {
                // After a failure it is still behind, and the next round tries again.
                let _ = hall.catch_up(&room, &mut live).await;
            }
        });
    }
}
