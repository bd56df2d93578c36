//! A game that is stepped through, not played.

use anyhow::Result;
use snl_core::Game;
use snl_words::{Language, message};

use crate::{Action, Change, Cue, Quiz, Request, Session};

/// The rolls that stand in a game, to be walked forwards and backwards.
pub struct Replay {
    game: Game,
    quiz: Quiz,
    language: Language,
    rolls: usize,
    /// Whether the game is over, which it may be because it was ended by hand.
    over: bool,
    running: bool,
}

impl Replay {
    /// Opens `game`, which asked the questions of `quiz`, before its first roll.
    pub fn new(game: Game, quiz: Quiz, language: Language) -> Self {
        let (rolls, over) = (game.throws().len(), game.next_player().is_none());
        let mut replay = Self { game, quiz, language, rolls, over, running: false };
        replay.rewind();
        replay
    }

    fn rewind(&mut self) {
        while self.game.undo().is_some() {}
    }

    /// The game may hold undone rolls past those that stand, which are no part of the replay.
    fn forward(&mut self) -> Option<Change> {
        if self.game.throws().len() < self.rolls {
            return self.game.redo().map(Change::Rolled);
        }
        self.running = false;
        (self.over && self.game.end().is_ok()).then_some(Change::Skipped)
    }
}

impl Session for Replay {
    fn game(&self) -> &Game {
        &self.game
    }

    fn quiz(&self) -> &Quiz {
        &self.quiz
    }

    fn cue(&self) -> Cue {
        let roll = self.game.throws().len();
        let status = say!(self.language, "term-replay-at", roll = roll, rolls = self.rolls);
        let mut cue = Cue { status: Some(status), ..Cue::default() };
        for action in [Action::Back, Action::Forward, Action::Run, Action::First, Action::Last] {
            let pauses = action == Action::Run && self.running;
            let label = if pauses { message!("term-pause") } else { action.binding().label };
            cue.offers.push((action, label));
        }
        cue
    }

    fn act(&mut self, request: Request) -> Result<Option<Change>> {
        let Request::Do(action) = request else { return Ok(None) };
        self.running = action == Action::Run && !self.running;
        match action {
            Action::Forward => return Ok(self.forward()),
            Action::Back => drop(self.game.undo()),
            Action::First => self.rewind(),
            Action::Last => while self.forward().is_some() {},
            _ => {}
        }
        Ok(Some(Change::Skipped))
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        Ok(self.running.then(|| self.forward()).flatten())
    }

    fn is_live(&self) -> bool {
        false
    }
}
