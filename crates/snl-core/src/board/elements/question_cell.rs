use std::sync::Arc;

use crate::{BoardElement, CellKind, Draft, Field, Kind, Sign};

/// The registry's entry for [`QuestionCell`].
pub static QUESTION_CELL: CellKind = CellKind {
    name: "question",
    key: "question-cells",
    field: Field::None,
    since: 2,
    reads_throw: false,
    sign: Sign {
        letter: '?',
        symbol: '?',
        colour: [124, 77, 200],
        path: "M12 1C8 1 5.5 3.5 5.5 7.5h4C9.5 5.8 10.4 4.8 12 4.8s2.4.9 2.4 2.2c0 2.6-4.4 3-4.4 8h4c0-3.2 4.5-3.6 4.5-8.2C18.5 3.4 16 1 12 1zM9.5 20a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z",
    },
    make: |_| Arc::new(QuestionCell),
};

/// Asks a question of a token that a roll brings to it.
#[derive(Clone, Copy, Debug)]
pub struct QuestionCell;

impl BoardElement for QuestionCell {
    fn kind(&self) -> Kind {
        Kind::Registered(&QUESTION_CELL)
    }

    fn asks(&self) -> bool {
        true
    }
}

impl Draft {
    /// Adds a question cell.
    pub fn question_cell(self, cell: i64) -> Self {
        self.with(QUESTION_CELL.on(cell, 0))
    }
}
