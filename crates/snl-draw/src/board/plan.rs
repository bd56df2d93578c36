//! What a board holds, as far as it can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use snl_core::{Cell, CellKind, Draft, Field, Item, Kind, LADDER, Layout, SNAKE, Setup, Sign};

use super::road::Road;

/// Stands in for an element whose kind is not in the registry. Only its look is ever used.
static UNREGISTERED: CellKind = CellKind {
    name: "custom",
    field: Field::None,
    sign: Sign {
        letter: '*',
        symbol: '*',
        colour: [255, 201, 40],
        path: "M12 1l3.4 7 7.6 1.1-5.5 5.4 1.3 7.6-6.8-3.6-6.8 3.6 1.3-7.6L1 9.1 8.6 8z",
    },
    ..SNAKE
};

pub struct Plan<'a> {
    pub road: Road,
    pub items: BTreeMap<Cell, Item>,
    pub labels: BTreeMap<Cell, &'a str>,
}

impl<'a> Plan<'a> {
    pub fn of(setup: &'a Setup) -> Self {
        let board = setup.board();
        // An element that was put on the board from Rust has no item, but says what it is like.
        let item = |(cell, kind): (Cell, Kind)| {
            board.item(cell).unwrap_or(match kind.end() {
                Some(end) if end < cell => SNAKE.on(cell.into(), end.into()),
                Some(end) => LADDER.on(cell.into(), end.into()),
                None => UNREGISTERED.on(cell.into(), 0),
            })
        };
        Self::new(setup.draft(), Layout::of(board), board.kinds().map(item))
    }

    /// Leaves out what is off the board, so that a draft with faults can be drawn too.
    pub fn new(draft: &'a Draft, layout: Layout, items: impl IntoIterator<Item = Item>) -> Self {
        let road = Road::new(layout, draft.rules.start.min(1));
        let on_board =
            |cell: i64| Cell::try_from(cell).ok().filter(|it| (1..=road.finish).contains(it));
        let items = items.into_iter().filter_map(|item| Some((on_board(item.cell)?, item)));
        let labels =
            draft.labels.iter().filter_map(|(&cell, text)| Some((on_board(cell)?, text.trim())));
        Self {
            road,
            // What lies on the start never acts, so drawing it would mislead.
            items: items.filter(|&(cell, _)| cell != road.start).collect(),
            labels: labels.filter(|(_, text)| !text.is_empty()).collect(),
        }
    }

    /// The kinds of cell that are drawn, in the order of their first cells.
    pub fn kinds(&self) -> Vec<&'static CellKind> {
        let mut names = BTreeSet::new();
        self.items.values().map(|item| item.kind).filter(|kind| names.insert(kind.name)).collect()
    }

    /// The other cell that `item` leads to, if it does.
    pub fn end_of(&self, item: &Item) -> Option<Cell> {
        let end = Cell::try_from(item.end().filter(|&end| end != item.cell)?).ok()?;
        (self.road.start..=self.road.finish).contains(&end).then_some(end)
    }
}
