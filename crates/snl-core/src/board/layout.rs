//! Where each cell lies in the zigzag.

use crate::{Board, Cell, Draft, MAX_CELLS};

/// The grid of a board: cell 1 is at the bottom left, and each row runs back over the one below.
///
/// ```
/// use snl_core::{Draft, Layout, Square};
///
/// let layout = Layout::of(Draft::classic().check()?.board());
/// assert_eq!(layout.place(11), Some(Square { column: 9, row: 8 }));
/// assert_eq!(layout.cell(Square { column: 0, row: 0 }), Some(100));
/// # Ok::<(), snl_core::Faults>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    cells: Cell,
    columns: u16,
}

/// A square of the grid, counted from 0 at the top left, as screens count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// Squares from the left.
    pub column: u16,
    /// Squares from the top.
    pub row: u16,
}

impl Draft {
    /// Its grid, whatever else is wrong with it. `None` if its cells or columns are out of range.
    pub fn layout(&self) -> Option<Layout> {
        let cells = Cell::try_from(self.cells).ok().filter(|it| (2..=MAX_CELLS).contains(it))?;
        let columns = self.columns.unwrap_or(Board::default_columns(cells).into());
        (1..=self.cells).contains(&columns).then_some(Layout { cells, columns: columns as u16 })
    }
}

impl Layout {
    /// The grid of `board`.
    pub fn of(board: &Board) -> Self {
        Self { cells: board.cells(), columns: board.columns() }
    }

    /// The number of cells.
    pub fn cells(self) -> Cell {
        self.cells
    }

    /// Squares across.
    pub fn columns(self) -> u16 {
        self.columns
    }

    /// Squares down. The top row may be short.
    pub fn rows(self) -> u16 {
        self.cells.div_ceil(self.columns)
    }

    /// Whether the numbers in `row` rise from left to right.
    pub fn runs_right(self, row: u16) -> bool {
        (self.rows() ^ row) & 1 == 1
    }

    /// Where `cell` lies. Cell 0 is off the board and has no place.
    pub fn place(self, cell: Cell) -> Option<Square> {
        let before = cell.checked_sub(1).filter(|&before| before < self.cells)?;
        let row = self.rows() - 1 - before / self.columns;
        Some(Square { column: self.along(row, before % self.columns), row })
    }

    /// The cell at `place`; none outside the grid, or in the gap of a short top row.
    pub fn cell(self, place: Square) -> Option<Cell> {
        let Square { column, row } = place;
        if column >= self.columns || row >= self.rows() {
            return None;
        }
        let cell = (self.rows() - 1 - row) * self.columns + self.along(row, column) + 1;
        (cell <= self.cells).then_some(cell)
    }

    /// Turns steps along `row` into a column, and back.
    fn along(self, row: u16, steps: u16) -> u16 {
        if self.runs_right(row) { steps } else { self.columns - 1 - steps }
    }
}
