//! A set-up as someone wrote it, before the check.

use std::{collections::BTreeMap, sync::Arc};

use crate::{BoardElement, DEFAULT_CELLS, DiceShape, Faults, Item, LADDER, OPTIONS, Question};
use crate::{Rules, SNAKE, Setup};

/// An unchecked board, dice and rules. [`Draft::check`] makes a [`Setup`] of it.
///
/// Its numbers are wider than a cell so that the check, and not a parser, judges them. It
/// serializes to the keys of a board file, and refuses to if it holds a custom element.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The board's title.
    pub name: Option<String>,
    /// The number of cells.
    pub cells: i64,
    /// Cells in a row when drawn.
    pub columns: Option<i64>,
    /// Each snake's head and tail.
    pub snakes: Vec<(i64, i64)>,
    /// Each ladder's foot and top.
    pub ladders: Vec<(i64, i64)>,
    /// All else that is of a kind in the registry.
    pub specials: Vec<Item>,
    /// Elements that are not, each with its cell.
    pub custom: Vec<(i64, Arc<dyn BoardElement>)>,
    /// The dice.
    pub dice: DiceShape,
    /// One weight a face; none for fair dice.
    pub weights: Option<Vec<f64>>,
    /// The chance that computers and analysis answer rightly.
    pub skill: Option<f64>,
    /// The code of the printed sheet's language.
    pub language: Option<String>,
    /// The house rules.
    pub rules: Rules,
    /// Words on cells.
    pub labels: BTreeMap<i64, String>,
    /// The deck of questions.
    pub questions: Vec<Question>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(DEFAULT_CELLS.into())
    }
}

impl Draft {
    /// An empty board of `cells` cells, with one fair six-sided die and the plain rules.
    pub fn new(cells: i64) -> Self {
        Self {
            name: None,
            cells,
            columns: None,
            snakes: Vec::new(),
            ladders: Vec::new(),
            specials: Vec::new(),
            custom: Vec::new(),
            dice: DiceShape::default(),
            weights: None,
            skill: None,
            language: None,
            rules: Rules::default(),
            labels: BTreeMap::new(),
            questions: Vec::new(),
        }
    }

    /// Everything of a kind in the registry: snakes, ladders, and then the rest.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let snakes = self.snakes.iter().map(|&(head, tail)| SNAKE.on(head, tail));
        let ladders = self.ladders.iter().map(|&(foot, top)| LADDER.on(foot, top));
        snakes.chain(ladders).chain(self.specials.iter().copied())
    }

    /// Adds `item`, whatever its cell holds already.
    pub fn add(&mut self, item: Item) {
        match item.kind {
            kind if *kind == SNAKE => self.snakes.push((item.cell, item.value)),
            kind if *kind == LADDER => self.ladders.push((item.cell, item.value)),
            _ => self.specials.push(item),
        }
    }

    /// Removes whatever lies on `cell`, but not its label.
    pub fn clear(&mut self, cell: i64) {
        self.snakes.retain(|snake| snake.0 != cell);
        self.ladders.retain(|ladder| ladder.0 != cell);
        self.specials.retain(|item| item.cell != cell);
        self.custom.retain(|custom| custom.0 != cell);
    }

    /// [`add`](Self::add), for a chain of calls.
    pub fn with(mut self, item: Item) -> Self {
        self.add(item);
        self
    }

    /// Adds an element of your own that is not in the registry.
    pub fn element(mut self, cell: i64, element: impl BoardElement + 'static) -> Self {
        self.custom.push((cell, Arc::new(element)));
        self
    }

    /// Puts words on a cell.
    pub fn label(mut self, cell: i64, text: impl Into<String>) -> Self {
        self.labels.insert(cell, text.into());
        self
    }

    /// Adds a question to the deck.
    pub fn question(mut self, question: Question) -> Self {
        self.questions.push(question);
        self
    }

    /// Sets the dice: `count` of them, with `faces` faces each.
    pub fn dice(self, count: u32, faces: u32) -> Self {
        Self { dice: DiceShape { count, faces }, ..self }
    }

    /// Weights the dice, one weight a face.
    pub fn weights(self, weights: impl Into<Vec<f64>>) -> Self {
        Self { weights: Some(weights.into()), ..self }
    }

    /// Sets the chance that computers and analysis answer rightly.
    pub fn skill(self, skill: f64) -> Self {
        Self { skill: Some(skill), ..self }
    }

    /// Sets the house rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// A copy that plays the same and gives no answer away.
    pub fn without_questions(&self) -> Self {
        let mut draft = self.clone();
        draft.settle_ask();
        draft.questions = Vec::new();
        draft
    }

    /// The oldest version of the board file that can hold all of it.
    pub fn version(&self) -> u32 {
        let has_words = !self.labels.is_empty() || !self.questions.is_empty();
        let own = if has_words || self.skill.is_some() || self.language.is_some() { 2 } else { 1 };
        let options = OPTIONS.iter().filter(|it| !it.is_default(&self.rules)).map(|it| it.since);
        options.chain(self.specials.iter().map(|item| item.kind.since)).fold(own, u32::max)
    }

    /// Checks board, dice and rules together, and reports every fault at once.
    pub fn check(&self) -> Result<Setup, Faults> {
        Ok(crate::check::check(self)?.0)
    }

    /// Questions that no cell would ask are asked on snakes and ladders.
    pub(crate) fn settle_ask(&mut self) {
        let marked = self.specials.iter().any(|&item| (item.kind.make)(item).asks())
            || self.custom.iter().any(|(_, element)| element.asks());
        if !self.questions.is_empty() && !marked {
            self.rules.ask.get_or_insert(crate::Ask::Jumps);
        }
    }
}
