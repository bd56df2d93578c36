//! Questions: the one that waits, and those that have been answered.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use snl_core::{Game, Player, Roll, Seat};
use snl_files::csv::{self, Field};
use snl_files::saved::Header;
use snl_words::{Language, List, message};

use crate::{data_folder, words};

/// A question that waits for its answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// It is empty where someone asks one aloud.
    pub text: String,
    /// The answers to choose from, if it is multiple choice.
    pub choices: Vec<String>,
    /// The right answers, if the judge is at this keyboard.
    pub answers: Vec<String>,
}

/// A question with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    /// Who was asked.
    pub seat: Seat,
    /// The question. It is empty where someone asked one aloud.
    pub text: String,
    /// Its right answers.
    pub answers: Vec<String>,
    /// The verdict.
    pub right: bool,
}

/// Where the questions that a game has asked are to be found.
#[derive(Clone, Debug)]
pub enum Quiz {
    /// In its own deck.
    Deck,
    /// The deck is a server's, which told of these. Each has the number of its roll, from 0.
    Told(BTreeMap<usize, Answered>),
}

impl Question {
    /// The question as it is shown.
    pub fn shown(&self, language: Language) -> String {
        if self.text.is_empty() {
            say!(language, "term-ask-aloud")
        } else {
            words::tame(&self.text)
        }
    }

    /// What stands for each choice: a number, or a letter where the choices are numbers themselves.
    pub fn marks(&self) -> impl Iterator<Item = String> {
        let is_number = |choice: &String| choice.starts_with(|it: char| it.is_ascii_digit());
        let lettered = self.choices.len() <= 26 && self.choices.iter().any(is_number);
        (0..self.choices.len()).map(move |index| match lettered {
            true => char::from(b'a' + index as u8).into(),
            false => (index + 1).to_string(),
        })
    }

    /// The choice that `typed` spells out, or else the one that it is the mark of.
    pub(crate) fn choice(&self, typed: &str) -> Option<usize> {
        let spelt = |choice: &String| snl_core::Question::new("", choice).accepts(typed);
        (self.choices.iter().position(|choice| choice == typed))
            .or_else(|| self.choices.iter().position(spelt))
            .or_else(|| self.marks().position(|mark| mark.eq_ignore_ascii_case(typed)))
    }

    /// Whether `typed` is a mark that begins nothing else, so that there is no more to wait for.
    pub(crate) fn is_whole_mark(&self, typed: &str) -> bool {
        let typed = typed.to_lowercase();
        let texts = self.marks().chain(self.choices.iter().map(|choice| choice.to_lowercase()));
        self.marks().any(|mark| mark == typed)
            && texts.filter(|text| text.starts_with(&typed)).count() == 1
    }

    /// "The answer is 56.", if that is known here.
    pub fn solution(&self, language: Language) -> Option<String> {
        let answers = List::or(self.answers.iter().map(String::as_str));
        (!self.answers.is_empty()).then(|| say!(language, "term-answer-is", answers = answers))
    }
}

impl Quiz {
    /// The questions of a saved game. The deck of an online one stayed on its server.
    pub fn of_saved(header: &Header) -> Self {
        if data_folder::is_online(header) { Self::Told(BTreeMap::new()) } else { Self::Deck }
    }

    /// The last `count` rolls that stand in `game`, oldest first, each with what it asked.
    pub fn rolls<'a>(
        &'a self,
        game: &'a Game,
        count: usize,
    ) -> impl Iterator<Item = (Roll, Option<Answered>)> + 'a {
        let (numbers, mut cards) = (game.throws().len().saturating_sub(count).., None);
        numbers.zip(game.last_rolls(count)).map(move |(number, roll)| {
            let answered = roll.answer().and_then(|right| match self {
                Self::Told(told) => told.get(&number).cloned(),
                Self::Deck => {
                    let (_, card) =
                        cards.get_or_insert_with(|| game.asked_in_last(count)).next()?;
                    Some(Answered {
                        seat: roll.seat,
                        text: card.text,
                        answers: card.answers,
                        right,
                    })
                }
            });
            (roll, answered)
        })
    }

    /// What the last finished roll of `game` asked.
    pub fn last(&self, game: &Game) -> Option<Answered> {
        self.rolls(game, 1).next()?.1
    }

    /// Each seat's score.
    fn scores(&self, game: &Game) -> Vec<Score> {
        let (mut scores, mut places) =
            (vec![Score::default(); game.players().len()], BTreeMap::new());
        let count = if game.setup().asks() { usize::MAX } else { 0 };
        for Answered { seat, text, answers, right } in self.rolls(game, count).filter_map(|it| it.1)
        {
            let score = &mut scores[seat];
            (score.asked, score.right) = (score.asked + 1, score.right + usize::from(right));
            if !right && !text.is_empty() {
                let place =
                    *places.entry((seat, text.clone(), answers.clone())).or_insert_with(|| {
                        score.missed.push((text, answers, 0));
                        score.missed.len() - 1
                    });
                score.missed[place].2 += 1;
            }
        }
        scores
    }

    /// For each player who was asked anything: their score, and a line for each question missed.
    pub fn report(&self, language: Language, game: &Game) -> Vec<(String, Vec<String>)> {
        let line = |(text, answers, _): (String, Vec<String>, usize)| match answers.is_empty() {
            true => say!(language, "term-missed-open", question = text),
            false => {
                say!(language, "term-missed-line", question = text, answers = List::or(answers))
            }
        };
        let section = |(player, Score { asked, right, missed }): (&Player, Score)| {
            let score =
                say!(language, "term-score", name = &player.name, right = right, asked = asked);
            (asked > 0).then(|| (score, missed.into_iter().map(line).collect()))
        };
        game.players().iter().zip(self.scores(game)).filter_map(section).collect()
    }

    /// What each player missed, for a spreadsheet.
    pub fn missed_csv(&self, game: &Game) -> Result<String> {
        ensure!(matches!(self, Self::Deck), message!("term-report-online"));
        let mut rows = vec![["player", "question", "answers", "missed"].map(Field::from)];
        for (player, score) in game.players().iter().zip(self.scores(game)) {
            rows.extend(score.missed.into_iter().map(|(text, answers, times)| {
                [
                    (&player.name).into(),
                    text.into(),
                    answers.join(" | ").into(),
                    Field::number(times),
                ]
            }));
        }
        Ok(csv::write(rows))
    }
}

#[derive(Clone, Default)]
struct Score {
    asked: usize,
    right: usize,
    /// Each question once, in the order of asking, with its answers and how often it was missed.
    missed: Vec<(String, Vec<String>, usize)>,
}
