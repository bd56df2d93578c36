//! The cells and what lies on them.

mod built_in;
mod element;
mod elements;
mod kind;
mod layout;
mod lessons;

use std::sync::Arc;

pub use built_in::{BUILT_IN, BuiltIn};
pub use element::{After, BoardElement, Effect, Kind, Landing};
pub use elements::*;
pub use kind::{CellKind, Field, Item, Sign};
pub use layout::{Layout, Square};

/// A cell's number. Cell 0 is off the board.
pub type Cell = u16;

/// The size of a board that names none.
pub const DEFAULT_CELLS: Cell = 100;
/// The largest board.
pub const MAX_CELLS: Cell = 10_000;

/// A checked board. It comes from a [`Setup`](crate::Setup) and never changes.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) columns: u16,
    /// Indexed by cell, from 0 to the last.
    pub(crate) slots: Vec<Option<Slot>>,
}

/// What lies on one cell.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub(crate) element: Arc<dyn BoardElement>,
    /// What it was made from, if its kind is in the registry.
    pub(crate) item: Option<Item>,
}

impl Board {
    /// The number of cells, which is also the cell to reach.
    #[inline]
    pub fn cells(&self) -> Cell {
        (self.slots.len() - 1) as Cell
    }

    /// Cells in a row when drawn: as the draft asked, or else about as many as there are rows.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// What lies on `cell`, in constant time.
    #[inline]
    pub fn element(&self, cell: Cell) -> Option<&dyn BoardElement> {
        Some(&*self.slots.get(usize::from(cell))?.as_ref()?.element)
    }

    /// What lies on `cell`, as a file or a picture has it. An element of no registered kind is none.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        self.slots.get(usize::from(cell))?.as_ref()?.item
    }

    /// Every such item, by rising cell.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.slots.iter().flatten().filter_map(|slot| slot.item)
    }

    /// The kind of every element, by rising cell.
    pub fn kinds(&self) -> impl Iterator<Item = (Cell, Kind)> {
        (0..)
            .zip(&self.slots)
            .filter_map(|(cell, slot)| Some((cell, slot.as_ref()?.element.kind())))
    }

    /// The start and end of every snake and ladder, by rising start.
    pub fn jumps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.kinds().filter_map(|(cell, kind)| Some((cell, kind.end()?)))
    }

    /// The column count for a board that names none: near square, with full rows if possible.
    pub fn default_columns(cells: Cell) -> u16 {
        let side = cells.saturating_sub(1).isqrt() + 1;
        (side..=side + side / 3).find(|&columns| cells.is_multiple_of(columns)).unwrap_or(side)
    }
}
