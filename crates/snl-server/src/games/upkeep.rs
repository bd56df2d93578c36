//! What the server does unasked: follow other servers, notice absence, and let idle games go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::coop::consume_budget;
use tokio::time::sleep;

use super::Games;
use super::open_game::{ANNOUNCE_EVERY, Live, OpenGame};
use crate::outbox::Farewell;
use crate::store::{Heard, Hint, Stretch};

const ROUND_EVERY: Duration = Duration::from_secs(1);

impl Games {
    /// Runs for as long as the server does.
    pub async fn keep_up(self: Arc<Self>) {
        let rounds = async {
            loop {
                sleep(ROUND_EVERY).await;
                for game in self.all_open() {
                    self.look_after(&game);
                    consume_budget().await;
                }
                self.release_idle_games();
            }
        };
        tokio::join!(rounds, self.store.listen(|heard| self.hear(heard)));
    }

    /// Ends every socket.
    pub async fn dismiss_all(&self) {
        for game in self.all_open() {
            game.live.lock().await.dismiss(Farewell::Stopping);
        }
    }

    /// Tells the other servers who has `game` open here.
    pub fn announce(&self, game: &OpenGame, live: &mut Live) {
        live.announced = Instant::now();
        let here = live.here();
        if !here.is_empty() {
            self.store.hint(Hint::Here(game.number, here));
        }
    }

    pub fn count(&self) -> usize {
        self.open.lock().by_number.len()
    }

    fn all_open(&self) -> Vec<Arc<OpenGame>> {
        self.open.lock().by_number.values().cloned().collect()
    }

    fn look_after(self: &Arc<Self>, game: &Arc<OpenGame>) {
        // A game in use gets its turn in a later round.
        let Ok(mut live) = game.live.try_lock() else { return };
        if game.is_behind() && live.watchers() > 0 {
            self.follow(Arc::clone(game), None, None);
        }
        live.review();
        self.call_computer(game, &mut live);
        if self.store.is_shared() && live.announced.elapsed() >= ANNOUNCE_EVERY {
            self.announce(game, &mut live);
        }
    }

    fn release_idle_games(&self) {
        let is_idle = |live: &Live| live.visited.elapsed() >= self.pace.idle;
        let open = &mut *self.open.lock();
        // Sockets and requests hold the game, and none can get it while the map is locked.
        open.by_number.retain(|_, game| {
            Arc::strong_count(game) > 1 || !game.live.try_lock().is_ok_and(|live| is_idle(&live))
        });
        if open.numbers.len() != open.by_number.len() {
            open.numbers.retain(|_, number| open.by_number.contains_key(number));
        }
    }

    fn hear(self: &Arc<Self>, heard: Heard) {
        let Heard::Hints(hints) = heard else {
            for game in self.all_open() {
                game.set_behind(true);
                self.follow(game, None, None);
            }
            return;
        };
        let mut moved = Vec::new();
        for hint in hints {
            let game = self.open.lock().by_number.get(&hint.game()).cloned();
            match (game, &hint) {
                (Some(game), Hint::Moved(..)) => moved.push((game, hint)),
                (Some(game), _) => self.follow(game, Some(hint), None),
                (None, _) => {}
            }
        }
        if !moved.is_empty() {
            tokio::spawn(Arc::clone(self).follow_together(moved));
        }
    }

    /// One read brings nearly all that these games lack. Any for which it fails reads for itself.
    async fn follow_together(self: Arc<Self>, moved: Vec<(Arc<OpenGame>, Hint)>) {
        let numbers = moved.iter().map(|(game, _)| game.number);
        let mut tails = self.store.tails(numbers).await.unwrap_or_default();
        for (game, hint) in moved {
            let tail = tails.remove(&game.number);
            self.follow(game, Some(hint), tail);
        }
    }

    /// Acts on `hint` and catches up, in a task of its own so that no game waits for another.
    fn follow(self: &Arc<Self>, game: Arc<OpenGame>, hint: Option<Hint>, tail: Option<Stretch>) {
        let games = Arc::clone(self);
        tokio::spawn(async move {
            let mut live = game.live.lock().await;
            if let Some(lines) = tail.as_ref().and_then(|tail| tail.after(live.room.seq()))
                && live.apply_lines(lines).is_ok()
            {
                games.call_computer(&game, &mut live);
            }
            match hint {
                Some(Hint::Moved(_, seq)) if seq > live.room.seq() => game.set_behind(true),
                Some(Hint::Here(_, people)) => live.heard_of(&people),
                Some(Hint::HostIsActive(_)) => {
                    let age = live.age();
                    live.room.host_is_active(age);
                    live.review();
                }
                Some(Hint::WhoIsHere(_)) => games.announce(&game, &mut live),
                Some(Hint::Moved(..)) | None => {}
            }
            // An unwatched game catches up when it is next asked for.
            if game.is_behind() && live.watchers() > 0 {
                // After a failure it is still behind, and the next round tries again.
                let _ = games.catch_up(&game, &mut live).await;
            }
        });
    }
}
