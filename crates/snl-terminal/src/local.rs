//! A game on this computer, with its dice, its computer players and its file.

use anyhow::{Result, bail};
use snl_core::{Dice, Face, Game, PlayError, Roll, Seat, Seeded, Throw, UNATTENDED_ROLLS};
use snl_files::save_file::SaveFile;
use snl_files::saved::{DiceSource, Header, Record, SavedGame};

use crate::data_folder;

/// Every change is in the file before it is returned. If saving fails, nothing has changed.
pub struct Table {
    header: Header,
    game: Game,
    dice: Seeded,
    saving: Saving,
    /// Rolls since a person last acted.
    unattended: usize,
    /// Why a game that should have saved itself does not.
    unsaved: Option<anyhow::Error>,
    torn: bool,
}

pub enum Saving {
    No,
    /// In the data folder, from the first roll on, so that unplayed games leave nothing behind.
    OncePlayed,
    To(SaveFile),
    /// The data folder could not be written.
    Failed,
}

impl Table {
    pub fn new(header: Header, saving: Saving) -> Result<Self> {
        let (DiceSource::Seeded { seed } | DiceSource::Real { seed }) = header.dice else {
            bail!(
                "this game was played online; go on with `snl join`, or see it with `snl replay`"
            );
        };
        let (game, dice) = (header.game(), Seeded::new(seed));
        Ok(Self { header, game, dice, saving, unattended: 0, unsaved: None, torn: false })
    }

    /// Goes on with a saved game, with its dice where they were.
    pub fn resume(file: SaveFile, saved: SavedGame) -> Result<Self> {
        let mut table = Self::new(saved.header, Saving::To(file))?;
        (table.game, table.torn) = (saved.game, saved.torn);
        for _ in saved.records.iter().filter(|record| matches!(record, Record::Roll { .. })) {
            table.dice.throw(table.header.setup.dice())?;
        }
        Ok(table)
    }

    /// A new game with the same set-up and players, which saves itself apart from this one.
    pub fn rematch(&self) -> Result<Self> {
        let (mut header, fresh) = (self.header.clone(), snl_core::fresh_seed());
        if let DiceSource::Seeded { seed } | DiceSource::Real { seed } = &mut header.dice {
            *seed = fresh;
        }
        self.sync()?;
        Self::new(header, Saving::OncePlayed)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.header.bots.contains(&seat)
    }

    pub fn bot_is_next(&self) -> bool {
        self.game.position().next().is_some_and(|seat| self.is_bot(seat))
    }

    pub fn has_real_dice(&self) -> bool {
        matches!(self.header.dice, DiceSource::Real { .. })
    }

    /// Whether the file that this was resumed from ended in half a record.
    pub fn was_torn(&self) -> bool {
        self.torn
    }

    pub fn is_unsaved(&self) -> bool {
        matches!(self.saving, Saving::Failed)
    }

    /// How to go on with the game, if it is saved and unfinished.
    pub fn farewell(&self) -> Option<String> {
        let file = self.file().filter(|_| self.game.next_player().is_some())?;
        Some(format!("Saved. To go on: snl resume {:?}", file.path()))
    }

    pub fn file(&self) -> Option<&SaveFile> {
        if let Saving::To(file) = &self.saving { Some(file) } else { None }
    }

    /// Why the game could not save itself in the data folder. It is given once; play goes on.
    pub fn take_unsaved(&mut self) -> Option<anyhow::Error> {
        self.unsaved.take()
    }

    /// A person's roll: of `faces` if they threw real dice.
    pub fn roll(&mut self, faces: Option<&[Face]>) -> Result<Roll> {
        self.unattended = 0;
        let throw = faces.map(|faces| self.header.setup.dice().showing(faces)).transpose()?;
        let roll = self.play(&[throw])?.pop().ok_or(PlayError::GameOver)?;
        self.sync()?;
        Ok(roll)
    }

    /// Rolls that nobody asked for, one for each entry until the game ends, saved in one write.
    /// `None` throws the table's dice.
    pub fn roll_unattended(&mut self, throws: &[Option<Throw>]) -> Result<Vec<Roll>> {
        let allowed = throws.len().min(UNATTENDED_ROLLS - self.unattended);
        if allowed == 0 {
            bail!(PlayError::TooLong);
        }
        self.unattended += allowed;
        self.play(&throws[..allowed])
    }

    /// Takes back rolls up to and including the last that a person made, latest first.
    pub fn undo(&mut self) -> Result<Vec<Roll>> {
        let mut undone = Vec::new();
        while let Some(roll) = self.game.undo() {
            let by_person = !self.is_bot(roll.seat);
            undone.push(roll);
            if by_person {
                let saved = self.save(&vec![Record::Undo; undone.len()]);
                return self.settle(saved, undone, Game::redo);
            }
        }
        undone.iter().for_each(|_| drop(self.game.redo()));
        Ok(Vec::new())
    }

    /// Plays again what one [`undo`](Self::undo) took back, earliest first.
    pub fn redo(&mut self) -> Result<Vec<Roll>> {
        let mut redone = Vec::new();
        while (redone.is_empty() || self.bot_is_next())
            && let Some(roll) = self.game.redo()
        {
            redone.push(roll);
        }
        let saved = self.save(&vec![Record::Redo; redone.len()]);
        self.settle(saved, redone, Game::undo)
    }

    /// Waits until the file would outlive a power cut.
    pub fn sync(&self) -> Result<()> {
        Ok(self.file().map_or(Ok(()), SaveFile::sync)?)
    }

    fn play(&mut self, throws: &[Option<Throw>]) -> Result<Vec<Roll>> {
        let mut dice = self.dice.clone();
        let mut rolls = Vec::with_capacity(throws.len());
        for given in throws {
            if self.game.position().next().is_none() {
                break;
            }
            // Given faces use up a throw too, so a file's length tells where its dice stand.
            let thrown = dice.throw(self.header.setup.dice())?;
            rolls.push(self.game.roll_faces(&given.unwrap_or(thrown))?.clone());
        }
        let saved = self.save(&rolls.iter().map(Record::from).collect::<Vec<_>>());
        let rolls = self.settle(saved, rolls, Game::undo)?;
        self.dice = dice;
        Ok(rolls)
    }

    /// Keeps `rolls` if they were saved, and otherwise reverses each.
    fn settle(
        &mut self,
        saved: Result<()>,
        rolls: Vec<Roll>,
        reverse: fn(&mut Game) -> Option<Roll>,
    ) -> Result<Vec<Roll>> {
        if saved.is_err() {
            rolls.iter().for_each(|_| drop(reverse(&mut self.game)));
        }
        saved.map(|()| rolls)
    }

    fn save(&mut self, records: &[Record]) -> Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        if let Saving::OncePlayed = self.saving {
            self.saving = data_folder::new_game(&self.header).map_or_else(
                |error| {
                    self.unsaved = Some(error.context("this game is not being saved"));
                    Saving::Failed
                },
                Saving::To,
            );
        }
        if let Saving::To(file) = &mut self.saving {
            file.append(records)?;
        }
        Ok(())
    }
}
