//! A game that is stepped through, not played.

use anyhow::Result;
use snl_core::Game;

use super::{Action, Change, Cue, Session};

/// The rolls that stand in a game, to be walked forwards and backwards.
pub struct Replay {
    game: Game,
    rolls: usize,
    running: bool,
}

impl Replay {
    /// Opens `game` before its first roll.
    pub fn new(game: Game) -> Self {
        let mut replay = Self { rolls: game.throws().len(), game, running: false };
        replay.rewind();
        replay
    }

    fn rewind(&mut self) {
        while self.game.undo().is_some() {}
    }

    /// The game may hold undone rolls past those that stand, which are no part of the replay.
    fn forward(&mut self) -> Option<Change> {
        let more = self.game.throws().len() < self.rolls;
        self.running &= more;
        more.then(|| self.game.redo()).flatten().map(Change::Rolled)
    }
}

impl Session for Replay {
    fn game(&self) -> &Game {
        &self.game
    }

    fn cue(&self) -> Cue {
        let status = format!("Replay: roll {} of {}", self.game.throws().len(), self.rolls);
        let offers = vec![
            (Action::Back, "back"),
            (Action::Forward, "forward"),
            (Action::Run, if self.running { "pause" } else { "play" }),
            (Action::First, "first"),
            (Action::Last, "last"),
        ];
        Cue { prompt: None, status: Some(status), offers }
    }

    fn act(&mut self, action: Action) -> Result<Option<Change>> {
        self.running = action == Action::Run && !self.running;
        match action {
            Action::Forward => return Ok(self.forward()),
            Action::Back => drop(self.game.undo()),
            Action::First => self.rewind(),
            Action::Last => while self.forward().is_some() {},
            _ => {}
        }
        Ok(Some(Change::Said(None)))
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        Ok(self.running.then(|| self.forward()).flatten())
    }

    fn is_live(&self) -> bool {
        false
    }
}
