//! A game on this computer, with its dice, its computer players and its file.

mod script;
mod seating;

use anyhow::{Result, bail, ensure};
use snl_core::{Game, Move, PlayError, Real, Roll, Seat, Status, Throw, UNATTENDED_ROLLS};
use snl_files::save_file::SaveFile;
use snl_files::saved::{DiceSource, Header, Record, SavedGame};
use snl_words::{Language, message};

use crate::{Action, Change, Cue, Question, Quiz, Request, Session, data_folder, words};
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

    fn is_computer(&self, seat: Seat) -> bool {
        self.header.bots.contains(&seat)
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

    /// The last roll that a person made, and how many rolls of computers follow it.
    fn last_by_person(&self) -> Option<(Roll, usize)> {
        let mut counts = std::iter::successors(Some(8), |count| Some(count * 8));
        let count = counts.find(|&count| {
            count >= self.game.throws().len()
                || self.game.last_rolls(count).any(|roll| !self.is_computer(roll.seat))
        })?;
        let rolls: Vec<Roll> = self.game.last_rolls(count).collect();
        rolls.into_iter().rev().zip(0..).find(|(roll, _)| !self.is_computer(roll.seat))
    }

    fn take_back(&mut self, count: usize) -> Vec<Roll> {
        let undone: Vec<Roll> = (0..count).map_while(|_| self.game.undo()).collect();
        self.records.extend(undone.iter().map(|_| Record::Undo));
        undone
    }

    /// Takes back rolls up to and including the last that a person made, or else an early end.
    fn undo(&mut self) -> Change {
        if self.was_ended() && self.game.undo().and_then(|_| self.game.redo()).is_some() {
            self.records.extend([Record::Undo, Record::Redo]);
            return Change::Said(say!(self.language, "term-goes-on"));
        }
        let count = match self.game.position().pending() {
            Some(_) => 1,
            None => self.last_by_person().map_or(0, |(_, since)| since + 1),
        };
        match self.take_back(count) {
            undone if undone.is_empty() => Change::Said(say!(self.language, "term-no-undo")),
            undone => Change::Undone(undone),
        }
    }

    /// Plays again what one [`undo`](Self::undo) took back.
    fn redo(&mut self) -> Change {
        let mut redone = Vec::new();
        while (redone.is_empty() || self.computer_is_next())
            && let Some(roll) = self.game.redo()
        {
            self.records.push(Record::Redo);
            redone.push(roll);
        }
        match redone.is_empty() {
            true => Change::Said(say!(self.language, "term-no-redo")),
            false => Change::Redone(redone),
        }
    }

    /// Reverses the verdict on a person's last roll. Computers answer too soon to wait for that,
    /// so their rolls since are taken back.
    fn overrule(&mut self) -> Result<Option<Change>> {
        let Some((last, since)) = self.last_by_person() else { return Ok(None) };
        let (right, mut undone) = (last.answer() == Some(false), self.take_back(since));
        let roll = self.game.overrule(right)?;
        self.records.push(Record::overrule(right, &roll));
        undone.push(last);
        Ok(Some(Change::Overruled(undone, roll)))
    }

    /// A new game with the same set-up and players, which saves itself apart from this one.
    fn rematch(&mut self) -> Result<Change> {
        let mut header = self.header.clone();
        if let DiceSource::Seeded { seed } | DiceSource::Real { seed } = &mut header.dice {
            *seed = snl_core::fresh_seed();
        }
        self.sync()?;
        *self = Self::new(header, Saving::OncePlayed, self.language)?;
        Ok(Change::Renewed(say!(self.language, "term-new-game")))
    }

    fn carry_out(&mut self, request: Request) -> Result<Option<Change>> {
        let roll = match request {
            Request::Do(Action::Roll) => self.throw(None)?,
            Request::Throw(faces) => self.throw(Some(faces))?,
            Request::Pick(die) => self.decide(Move::Pick(die))?,
            Request::Answer(given) => {
                let right = self.game.card().is_some_and(|card| card.accepts(&given));
                self.decide(Move::Answer(right))?
            }
            Request::Do(Action::Right) => self.decide(Move::Answer(true))?,
            Request::Do(Action::Wrong | Action::Pass) => self.decide(Move::Answer(false))?,
            Request::Do(Action::Overrule) => return self.overrule(),
            Request::Do(Action::Undo) => return Ok(Some(self.undo())),
            Request::Do(Action::Redo) => return Ok(Some(self.redo())),
            Request::Do(Action::End) => {
                self.apply(vec![Record::End])?;
                return Ok(Some(Change::Said(say!(self.language, "term-ended"))));
            }
            _ => return Ok(None),
        };
        Ok(Some(Change::Rolled(roll)))
    }
}

impl Session for LocalGame {
    fn game(&self) -> &Game {
        &self.game
    }

    fn quiz(&self) -> &Quiz {
        &Quiz::Deck
    }

    fn cue(&self) -> Cue {
        let (over, waiting) =
            (self.game.status() == Status::Finished, self.game.position().pending());
        let card = self.game.card();
        let (asked, checked) =
            (card.is_some(), card.as_ref().is_some_and(|it| !it.answers.is_empty()));
        let mut cue = Cue {
            status: matches!(self.saving, Saving::Failed)
                .then(|| say!(self.language, "term-not-saved")),
            question: card.map(|it| Question {
                text: it.text,
                choices: it.choices,
                answers: it.answers,
            }),
            ..Cue::default()
        };
        let judged = || self.last_by_person().is_some_and(|(roll, _)| roll.answer().is_some());
        let to_throw = !over && waiting.is_none();
        cue.offer(over, Action::Rematch);
        cue.offer(to_throw && !self.has_real_dice(), Action::Roll);
        cue.offer(to_throw && self.has_real_dice(), Action::Throw);
        cue.offer(waiting.is_some() && !asked, Action::Pick);
        cue.offer(checked, Action::Answer);
        [Action::Right, Action::Wrong, Action::Pass]
            .into_iter()
            .for_each(|it| cue.offer(asked, it));
        let may_overrule = self.header.setup.asks() && waiting.is_none() && !self.was_ended();
        cue.offer(may_overrule && judged(), Action::Overrule);
        cue.offer(true, Action::Undo);
        cue.offer(to_throw, Action::Redo);
        cue.offer(!over, Action::End);
        cue
    }

    fn act(&mut self, request: Request) -> Result<Option<Change>> {
        if request == Request::Do(Action::Rematch) {
            return self.rematch().map(Some);
        }
        self.unattended = 0;
        let change = self.saved(|local| local.carry_out(request))?;
        self.sync()?;
        Ok(change)
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        if let Some(warning) = self.warning.take() {
            return Ok(Some(Change::Warned(warning)));
        }
        if !self.computer_is_next() {
            return Ok(None);
        }
        self.saved(|local| local.move_unattended(None)).map(|roll| Some(Change::Rolled(roll)))
    }

    fn has_real_dice(&self) -> bool {
        self.hand.is_some()
    }

    fn leave(&mut self) -> Result<Option<String>> {
        self.sync()?;
        let file = self.file().filter(|_| self.game.status() == Status::InProgress);
        let command = file.map(|file| format!("snl resume {:?}", file.path()));
        Ok(command.map(|command| say!(self.language, "term-saved", command = command)))
    }
}
