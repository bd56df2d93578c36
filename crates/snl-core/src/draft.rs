//! A set-up as someone wrote it, before the check.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer, ser::Error};

use crate::{BoardElement, DEFAULT_CELLS, DiceShape, Faults, Rules, Setup};

/// An unchecked board, dice and rules. [`Draft::check`] makes a [`Setup`] of it.
///
/// Its numbers are wider than a cell so that the check, and not a parser, judges them. It
/// serializes to the keys of a board file, and refuses to if it holds a custom element.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// The board's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The number of cells.
    pub cells: i64,
    /// Cells in a row when drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<i64>,
    /// Each snake's head and tail.
    pub snakes: Vec<(i64, i64)>,
    /// Each ladder's foot and top.
    pub ladders: Vec<(i64, i64)>,
    /// Cells with a shield.
    pub shields: Vec<i64>,
    /// Cells with a boost.
    pub boosts: Vec<i64>,
    /// Elements of your own, each with its cell.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty", serialize_with = "refuse")]
    pub custom: Vec<(i64, Arc<dyn BoardElement>)>,
    /// The dice.
    pub dice: DiceShape,
    /// One weight a face; none for fair dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<f64>>,
    /// The house rules.
    pub rules: Rules,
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
            shields: Vec::new(),
            boosts: Vec::new(),
            custom: Vec::new(),
            dice: DiceShape::default(),
            weights: None,
            rules: Rules::default(),
        }
    }

    /// Adds a snake.
    pub fn snake(mut self, head: i64, tail: i64) -> Self {
        self.snakes.push((head, tail));
        self
    }

    /// Adds a ladder.
    pub fn ladder(mut self, foot: i64, top: i64) -> Self {
        self.ladders.push((foot, top));
        self
    }

    /// Adds a shield.
    pub fn shield(mut self, cell: i64) -> Self {
        self.shields.push(cell);
        self
    }

    /// Adds a boost.
    pub fn boost(mut self, cell: i64) -> Self {
        self.boosts.push(cell);
        self
    }

    /// Adds an element of your own.
    pub fn element(mut self, cell: i64, element: impl BoardElement + 'static) -> Self {
        self.custom.push((cell, Arc::new(element)));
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

    /// Sets the house rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Checks board, dice and rules together, and reports every fault at once.
    pub fn check(&self) -> Result<Setup, Faults> {
        crate::check::check(self)
    }
}

fn refuse<S: Serializer>(custom: &[(i64, Arc<dyn BoardElement>)], _: S) -> Result<S::Ok, S::Error> {
    let (cell, element) = &custom[0];
    let name = element.kind().name();
    Err(S::Error::custom(format!("the {name} on {cell} cannot be saved: files have no key for it")))
}
