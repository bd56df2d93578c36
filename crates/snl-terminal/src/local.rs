//! A game on this computer, with its dice, its computer players and its file.

mod requests;
mod script;
mod seating;

use anyhow::{Result, bail, ensure};
use snl_core::{Game, Move, PlayError, Real, Roll, Throw, UNATTENDED_ROLLS};
use snl_files::save_file::SaveFile;
use snl_files::saved::{DiceSource, Header, Record, SavedGame};
use snl_words::{Language, message};

use crate::{Session, data_folder, words};
pub use script::Script;
pub use seating::{Person, seat, unnamed};

/// Every change is in the file before it is returned. If saving fails, nothing has changed.
pub struct LocalGame {
    header: Header,
    game: Game,
    /// What shows the game the faces of real dice.
    hand: Option<snl_core::Hand>,
    /// All that has happened, from which the game is made again when a change cannot stand.
    records: Vec<Record>,
    saving: Saving,
    language: Language,
    /// Rolls since a person last acted.
    unattended: usize,
    /// Why a game that should have saved itself does not. It is told once.
    warning: Option<String>,
}

/// Where a game is kept.
pub enum Saving {
    /// Nowhere.
    No,
    /// In the data folder, from the first roll on, so that unplayed games leave nothing behind.
    OncePlayed,
    /// In this file.
    To(SaveFile),
    /// Nowhere, as the data folder could not be written.
    Failed,
}

impl LocalGame {
    /// A game before its first roll.
    pub fn new(header: Header, saving: Saving, language: Language) -> Result<Self> {
        let (game, hand) = match header.dice {
            DiceSource::Seeded { .. } => (header.game(), None),
            DiceSource::Real { seed } => {
                let (dice, hand) = Real::new(seed);
                (Game::new(header.setup.clone(), header.players.clone(), dice)?, Some(hand))
            }
            DiceSource::Online { .. } => bail!(message!("term-played-online")),
        };
        let records = Vec::new();
        Ok(Self { header, game, hand, records, saving, language, unattended: 0, warning: None })
    }

    /// Goes on with a saved game, with its dice and its deck where they were.
    pub fn resume(file: SaveFile, saved: SavedGame, language: Language) -> Result<Self> {
        let mut local = Self::new(saved.header, Saving::To(file), language)?;
        local.apply(saved.records)?;
        Ok(local)
    }

    /// The file that the game is being kept in.
    pub fn file(&self) -> Option<&SaveFile> {
        if let Saving::To(file) = &self.saving { Some(file) } else { None }
    }

    fn apply(&mut self, records: Vec<Record>) -> Result<()> {
        for record in records {
            record.apply(&mut self.game)?;
            self.records.push(record);
        }
        Ok(())
    }

    /// Goes back to how things were after the first `count` records.
    fn forget_after(&mut self, count: usize) -> Result<()> {
        let mut records = std::mem::take(&mut self.records);
        records.truncate(count);
        let Self { game, hand, .. } = Self::new(self.header.clone(), Saving::No, self.language)?;
        (self.game, self.hand) = (game, hand);
        self.apply(records)
    }

    /// Makes a change and saves it in one write, or does neither.
    fn saved<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = self.records.len();
        let outcome = change(self).and_then(|outcome| self.save(before).map(|()| outcome));
        if outcome.is_err() {
            self.forget_after(before)?;
        }
        outcome
    }

    fn save(&mut self, from: usize) -> Result<()> {
        if from == self.records.len() {
            return Ok(());
        }
        if let Saving::OncePlayed = self.saving {
            self.saving = data_folder::new_game(&self.header).map_or_else(
                |error| {
                    let cause = words::explain(self.language, &error);
                    self.warning = Some(say!(self.language, "term-not-saving", cause = cause));
                    Saving::Failed
                },
                Saving::To,
            );
        }
        if let Saving::To(file) = &mut self.saving {
            file.append(&self.records[from..])?;
        }
        Ok(())
    }

    /// Waits until the file would outlive a power cut.
    fn sync(&self) -> Result<()> {
        Ok(self.file().map_or(Ok(()), SaveFile::sync)?)
    }

    fn was_ended(&self) -> bool {
        self.records.last() == Some(&Record::End)
    }

    fn computer_is_next(&self) -> bool {
        self.game.position().next().is_some_and(|seat| self.is_computer(seat))
    }

    /// Throws the game's dice. Given `faces` use up a throw too, so a seed's later rolls hold.
    fn throw(&mut self, faces: Option<Throw>) -> Result<Roll> {
        let roll = match (faces, &self.hand) {
            (None, _) => self.game.roll(),
            (Some(faces), None) => self.game.replay(Move::Throw(faces)),
            (Some(faces), Some(hand)) => {
                hand.show(&faces);
                self.game.roll()
            }
        }?;
        self.records.push(Record::of(Move::Throw(roll.dice), &roll));
        Ok(roll)
    }

    /// Plays the pick or the answer that a roll waits for.
    fn decide(&mut self, decision: Move) -> Result<Roll> {
        let roll = self.game.play(decision)?;
        self.records.push(Record::of(decision, &roll));
        Ok(roll)
    }

    /// Makes the next move as a computer would, with `faces` if it is a throw.
    fn move_unattended(&mut self, faces: Option<Throw>) -> Result<Roll> {
        let level = if self.computer_is_next() { self.header.level } else { Default::default() };
        if self.game.position().pending().is_some() {
            return self.decide(self.game.computer_move(level).ok_or(PlayError::GameOver)?);
        }
        ensure!(self.unattended < UNATTENDED_ROLLS, PlayError::TooLong);
        self.unattended += 1;
        self.throw(faces)
    }
}
