//! What people can ask of a game on this computer.

use anyhow::Result;
use snl_core::{Game, Move, Roll, Seat, Status};
use snl_files::saved::{DiceSource, Record};

use super::{LocalGame, Saving};
use crate::{Action, Change, Cue, Question, Quiz, Request, Session};

impl LocalGame {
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
        // Before the first roll there would be no places to give, and nothing for undo to go by.
        cue.offer(!over && !self.game.throws().is_empty(), Action::End);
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

    fn is_computer(&self, seat: Seat) -> bool {
        self.header.bots.contains(&seat)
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
