//! Playing with nobody at the keyboard.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use snl_core::{Move, Pending, PlayError, Status, Throw, UNATTENDED_ROLLS};

use super::LocalGame;
use crate::{Quiz, plain::Lines};

/// Rolls that are saved in one write before they are shown.
const BATCH: usize = 256;

/// What is decided beforehand. Where there is no list, the dice or a computer decide.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// One for each roll.
    pub throws: Option<VecDeque<Throw>>,
    /// The die to move by, from 0: one for each roll, also where there is nothing to choose.
    pub picks: Option<VecDeque<usize>>,
    /// One for each question that is asked.
    pub answers: Option<VecDeque<bool>>,
}

/// The next of a list, if there is a list. It fails when that has run out.
fn next<T>(list: &mut Option<VecDeque<T>>) -> Option<Option<T>> {
    list.as_mut().map_or(Some(None), |list| list.pop_front().map(Some))
}

impl LocalGame {
    /// Plays until the game is over, or stops before a roll for which `script` has run out.
    pub fn play_unattended(&mut self, mut script: Script, lines: &mut Lines) -> Result<()> {
        let mut played = BATCH;
        while played == BATCH {
            played = self.saved(|local| local.play_batch(&mut script))?;
            lines.rolls(&self.game, &Quiz::Deck, played)?;
        }
        self.sync()?;
        let stopped = self.game.status() == Status::InProgress;
        ensure!(!stopped || self.unattended < UNATTENDED_ROLLS, PlayError::TooLong);
        Ok(lines.closing(&self.game, &Quiz::Deck)?)
    }

    fn play_batch(&mut self, script: &mut Script) -> Result<usize> {
        for played in 0..BATCH {
            if self.game.status() == Status::Finished || self.unattended == UNATTENDED_ROLLS {
                return Ok(played);
            }
            let before = self.records.len();
            let finished = self.play_roll(script).transpose()?.is_some();
            if !finished {
                if self.records.len() > before {
                    self.forget_after(before)?;
                }
                return Ok(played);
            }
        }
        Ok(BATCH)
    }

    /// Plays a whole roll, or the rest of one that waits. `None` if the script runs out on the way.
    fn play_roll(&mut self, script: &mut Script) -> Option<Result<()>> {
        let has_picked = matches!(self.game.position().pending(), Some(Pending::Question { .. }));
        let pick = if has_picked { None } else { next(&mut script.picks)? };
        loop {
            let played = match self.game.position().pending() {
                None => self.move_unattended(next(&mut script.throws)?),
                Some(Pending::Pick { .. }) if let Some(die) = pick => self.decide(Move::Pick(die)),
                Some(Pending::Question { .. }) if let Some(right) = next(&mut script.answers)? => {
                    self.decide(Move::Answer(right))
                }
                Some(_) => self.move_unattended(None),
            };
            if !played.as_ref().is_ok_and(|roll| roll.pending.is_some()) {
                return Some(played.map(drop));
            }
        }
    }
}
