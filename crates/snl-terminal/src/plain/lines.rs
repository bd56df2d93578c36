//! A game told a line at a time: in sentences, or as JSON.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;
use snl_core::{Game, Roll, Status};
use snl_words::Language;

use crate::{Answered, Change, Question, Quiz, Session, output, words};

/// Standard output, for as long as a game is being told.
pub struct Lines {
    out: BufWriter<StdoutLock<'static>>,
    pub(super) language: Language,
    json: bool,
    /// The question that was last put, which need not be told again with its verdict.
    pub(super) asked: Option<String>,
}

impl Lines {
    /// With `json`, sentences go to standard error.
    pub fn new(language: Language, json: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { out, language, json, asked: None }
    }

    /// Tells the last `count` rolls that stand.
    pub fn rolls(&mut self, game: &Game, quiz: &Quiz, count: usize) -> io::Result<()> {
        quiz.rolls(game, count).try_for_each(|(roll, answered)| self.roll(game, &roll, answered))
    }

    /// Tells what has just happened. A roll that waits is told once it is finished.
    pub(super) fn change(&mut self, session: &dyn Session, change: Change) -> io::Result<()> {
        let (game, quiz, language) = (session.game(), session.quiz(), self.language);
        match change {
            Change::Rolled(roll) if roll.pending.is_some() => Ok(()),
            Change::Rolled(roll) => self.roll(game, &roll, quiz.last(game)),
            Change::Undone(rolls) => rolls.iter().try_for_each(|roll| self.undone(game, roll)),
            Change::Redone(rolls) => {
                self.rolls(game, quiz, rolls.iter().filter(|roll| roll.pending.is_none()).count())
            }
            Change::Overruled(undone, roll) => {
                undone.iter().try_for_each(|roll| self.undone(game, roll))?;
                self.roll(game, &roll, quiz.last(game))
            }
            Change::Skipped => self.say(&words::standing(language, game)),
            Change::Said(text) | Change::Renewed(text) => self.say(&text),
            Change::Warned(text) => {
                output::warn(language, text);
                Ok(())
            }
        }
    }

    fn roll(&mut self, game: &Game, roll: &Roll, answered: Option<Answered>) -> io::Result<()> {
        if self.json {
            return self.write_json(&roll.named(game.players()));
        }
        let asked = self.asked.take();
        if let Some(answered) = answered.filter(|answered| !answered.text.is_empty()) {
            if asked.as_ref() != Some(&answered.text) {
                let question = Question { text: answered.text.clone(), ..Question::default() };
                self.say(&self.question(&game.players()[roll.seat].name, &question))?;
            }
            self.say(&words::verdict(self.language, &answered))?;
        }
        self.say(&words::told(self.language, game, roll))?;
        match game.setup().label(roll.to).filter(|_| roll.to != roll.from) {
            Some(label) => {
                self.say(&say!(self.language, "term-cell-says", cell = roll.to, label = label))
            }
            None => Ok(()),
        }
    }

    /// "Question for Ann: 7 × 8?"
    pub(super) fn question(&self, name: &str, question: &Question) -> String {
        let question = question.shown(self.language);
        say!(self.language, "term-question-line", name = name, question = question)
    }

    fn undone(&mut self, game: &Game, roll: &Roll) -> io::Result<()> {
        if self.json && roll.pending.is_none() {
            return self.write_json(&serde_json::json!({ "undone": roll.named(game.players()) }));
        }
        self.say(&say!(self.language, "term-undone", roll = words::told(self.language, game, roll)))
    }

    /// The last lines: what was missed and the result, or where an unfinished game stands.
    pub fn closing(&mut self, game: &Game, quiz: &Quiz) -> io::Result<()> {
        if self.json {
            return self.write_json(game.position());
        }
        if game.status() == Status::Finished {
            self.report(game, quiz)?;
        }
        self.say(&words::summary(self.language, game))
    }

    /// Each player's score, and the questions that they missed.
    fn report(&mut self, game: &Game, quiz: &Quiz) -> io::Result<()> {
        for (score, missed) in quiz.report(self.language, game) {
            self.say(&score)?;
            missed.iter().try_for_each(|line| self.say(&format!("  {line}")))?;
        }
        Ok(())
    }

    /// Words for people, which stay out of the way of JSON.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        if self.json {
            output::note(text);
            return Ok(());
        }
        writeln!(self.out, "{text}")
    }

    /// Shows all that has been told.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }
}
