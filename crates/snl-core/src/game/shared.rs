//! One game for many threads.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::observer::{Observers, tell};
use crate::{Face, Game, Move, Notice, Observer, PlayError, Players, Position, Roll, Seat, Setup};

/// A cloneable handle to one [`Game`]. Each call is atomic.
///
/// Observers run outside the game's lock, one notice at a time and in the order of play, so they
/// may call the game themselves. While one thread is telling them, it tells other threads'
/// notices too: a call can return before its own has been heard.
#[derive(Clone)]
pub struct SharedGame {
    game: Arc<Mutex<Game>>,
    outbox: Arc<Mutex<Outbox>>,
}

struct Outbox {
    queue: VecDeque<Post>,
    /// `None` while a thread has taken them out to work through the queue.
    observers: Option<Observers>,
}

enum Post {
    Notice(Notice),
    /// Queued as well, so that it hears just what happens after it joined.
    Observer(Box<dyn Observer>),
}

impl SharedGame {
    /// Shares `game`, with the observers that it has.
    pub fn new(mut game: Game) -> Self {
        let observers = Some(mem::take(&mut game.observers));
        let outbox = Arc::new(Mutex::new(Outbox { queue: VecDeque::new(), observers }));
        let posted = Arc::clone(&outbox);
        // This runs under the game's lock, which is what fixes the order.
        game.observe(move |notice: &Notice| {
            lock(&posted).queue.push_back(Post::Notice(notice.clone()));
        });
        Self { game: Arc::new(Mutex::new(game)), outbox }
    }

    /// See [`Game::observe`].
    pub fn observe(&self, observer: impl Observer + 'static) {
        self.change(|_| lock(&self.outbox).queue.push_back(Post::Observer(Box::new(observer))));
    }

    /// See [`Game::roll`].
    pub fn roll(&self) -> Result<Roll, PlayError> {
        self.change(Game::roll)
    }

    /// Rolls only if it is `seat`'s turn. No other thread can come between the look and the roll.
    pub fn roll_for(&self, seat: Seat) -> Result<Roll, PlayError> {
        self.on_turn_of(seat, Game::roll)
    }

    /// Plays a pick, an answer or given faces, only if it is `seat`'s turn.
    pub fn play_for(&self, seat: Seat, next: Move) -> Result<Roll, PlayError> {
        self.on_turn_of(seat, |game| game.play(next))
    }

    /// See [`Game::roll_faces`].
    pub fn roll_faces(&self, faces: &[Face]) -> Result<Roll, PlayError> {
        self.change(|game| game.roll_faces(faces))
    }

    /// See [`Game::undo`].
    pub fn undo(&self) -> Option<Roll> {
        self.change(Game::undo)
    }

    /// See [`Game::redo`].
    pub fn redo(&self) -> Option<Roll> {
        self.change(Game::redo)
    }

    /// The board, dice and rules.
    pub fn setup(&self) -> Setup {
        lock(&self.game).setup().clone()
    }

    /// The players, by seat.
    pub fn players(&self) -> Players {
        lock(&self.game).players().clone()
    }

    /// The tokens, the places and whose turn it is, between two rolls.
    pub fn position(&self) -> Position {
        *lock(&self.game).position()
    }

    /// The position and the rolls that led to it, taken at one instant.
    pub fn snapshot(&self) -> (Position, Vec<Roll>) {
        let game = lock(&self.game);
        (*game.position(), game.history().collect())
    }

    fn on_turn_of(
        &self,
        seat: Seat,
        play: impl FnOnce(&mut Game) -> Result<Roll, PlayError>,
    ) -> Result<Roll, PlayError> {
        self.change(|game| match game.position().next() {
            Some(mover) if mover != seat => Err(PlayError::NotYourTurn),
            _ => play(game),
        })
    }

    fn change<T>(&self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut lock(&self.game));
        self.deliver();
        result
    }

    fn deliver(&self) {
        let mut outbox = lock(&self.outbox);
        let Some(mut observers) = outbox.observers.take() else { return };
        while let Some(post) = outbox.queue.pop_front() {
            drop(outbox);
            match post {
                Post::Notice(notice) => tell(&mut observers, &notice),
                Post::Observer(observer) => observers.push(observer),
            }
            outbox = lock(&self.outbox);
        }
        outbox.observers = Some(observers);
    }
}

/// Only custom dice and elements can panic under a lock, and they run before anything changes.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
