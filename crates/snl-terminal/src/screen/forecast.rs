//! Chances to win, worked out on another thread so that no frame waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use snl_core::{Game, Position};
use snl_odds::Chances;

use crate::Waker;

/// Each seat's chance to finish first, if it could be had.
type Answer = Option<Vec<f64>>;

pub struct Forecast {
    questions: Sender<Position>,
    answers: Receiver<Answer>,
    asked: Option<Position>,
}

impl Forecast {
    /// A set-up that is too much work to analyse gets no answers.
    pub fn new(game: &Game, wake: Waker) -> Self {
        let (setup, players) = (game.setup().clone(), game.players().clone());
        let (questions, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        thread::spawn(move || -> Option<()> {
            let chances = Chances::new(&setup, &players).ok()?;
            loop {
                let oldest = inbox.recv().ok()?;
                outbox.send(chances.at(&inbox.try_iter().last().unwrap_or(oldest))).ok()?;
                wake();
            }
        });
        Self { questions, answers, asked: None }
    }

    /// Asks about `position`, and returns the newest answer if one has come.
    pub fn poll(&mut self, position: Position) -> Option<Answer> {
        if self.asked.replace(position) != Some(position) {
            self.questions.send(position).ok()?;
        }
        self.answers.try_iter().last()
    }
}
