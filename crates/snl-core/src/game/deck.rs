//! The questions in play. The same seed and the same moves always draw the same cards.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Cell, Game, Pending, Question, Roll};

/// A question as it is put to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its index in the set-up's questions. `None` where there are none.
    pub number: Option<usize>,
    /// What is asked. With no questions it is the cell's label; if it is empty, someone asks aloud.
    pub text: String,
    /// The right and wrong answers, shuffled; none unless it is multiple choice.
    pub choices: Vec<String>,
    /// Any of these is right. With none, people judge.
    pub answers: Vec<String>,
}

impl Card {
    /// Whether `typed` is right: see [`Question::accepts`].
    pub fn accepts(&self, typed: &str) -> bool {
        let wrong = self.choices.iter().filter(|it| !self.answers.contains(it)).cloned().collect();
        Question { text: String::new(), answers: self.answers.clone(), wrong }.accepts(typed)
    }
}

/// What is left to chance besides the dice.
#[derive(Clone, Copy)]
pub(super) enum Luck {
    Deck,
    Choices,
    Computer,
}

impl Game {
    /// The question that the mover's roll waits on.
    pub fn card(&self) -> Option<Card> {
        let Pending::Question { cell, .. } = self.position.pending()? else { return None };
        Some(self.draw(self.card, cell))
    }

    /// The question of the last complete roll, if it had one.
    pub fn last_card(&self) -> Option<Card> {
        Some(self.asked_in_last(1).next()?.1)
    }

    /// Each standing roll that had a question, with that question, oldest first.
    pub fn asked(&self) -> impl Iterator<Item = (Roll, Card)> {
        self.asked_in_last(usize::MAX)
    }

    /// As [`asked`](Self::asked), for the last `count` rolls only.
    pub fn asked_in_last(&self, count: usize) -> impl Iterator<Item = (Roll, Card)> {
        let numbers = self.throws().len().saturating_sub(count)..;
        numbers.zip(self.last_rolls(count)).filter_map(|(number, roll)| {
            let cell = roll.answer().and(roll.landed())?;
            Some((roll, self.draw(self.history.played(number).card, cell)))
        })
    }

    /// The deck is shuffled afresh each time that it runs out.
    fn draw(&self, draw: u32, cell: Cell) -> Card {
        let questions = &self.setup.draft().questions;
        let (draw, size) = (u64::from(draw), questions.len() as u64);
        if size == 0 {
            let text = self.setup.label(cell).unwrap_or_default().into();
            return Card { number: None, text, choices: Vec::new(), answers: Vec::new() };
        }
        let order = shuffled((0..questions.len()).collect(), self.luck(Luck::Deck, draw / size));
        let number = order[(draw % size) as usize];
        let Question { text, answers, wrong } = questions[number].clone();
        let choices = if wrong.is_empty() { wrong } else { [answers.clone(), wrong].concat() };
        let choices = shuffled(choices, self.luck(Luck::Choices, draw));
        Card { number: Some(number), text, choices, answers }
    }

    /// Random words for one use, which follow from the seed and take nothing from the dice.
    pub(super) fn luck(&self, purpose: Luck, count: u64) -> SplitMix64 {
        let mix = |seed: u64, with: u64| SplitMix64::seed_from_u64(seed).next_u64() ^ with;
        SplitMix64::seed_from_u64(mix(mix(self.dice.seed().unwrap_or(0), purpose as u64), count))
    }
}

/// Saved games rest on this order, so it is the same in every release.
fn shuffled<T>(mut items: Vec<T>, mut luck: SplitMix64) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, (luck.next_u64() % (last as u64 + 1)) as usize);
    }
    items
}
