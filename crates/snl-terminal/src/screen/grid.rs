//! Where cells fall on the screen.

use ratatui::layout::Size;
use snl_core::{Cell, Layout, Square};

/// A character's column and line, from the board's top left corner.
pub type Spot = (i32, i32);

/// The narrowest cell that holds its number, a jump's end and eight tokens.
pub const PLAYABLE_WIDTH: u16 = 6;

/// A board's cells at one size, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub layout: Layout,
    pub width: i32,
    pub height: i32,
}

impl Grid {
    /// The largest cells that show the whole board in `room`, or else the smallest, to scroll.
    pub fn fit(layout: Layout, room: Size, narrowest: u16) -> Self {
        // Two more for each further digit: one in the number, and one in the jump's end.
        let narrowest = narrowest + 2 * ((layout.cells() - 1).ilog10() as u16).saturating_sub(1);
        let (width, height) = (room.width / layout.columns(), room.height / layout.rows());
        let width = width.max(narrowest);
        let height = height.min(width / 2).clamp(2, 7);
        Self { layout, width: width.min(3 * height + 1).into(), height: height.into() }
    }

    /// The whole board's width and height.
    pub fn extent(self) -> Spot {
        (self.width * i32::from(self.layout.columns()), self.height * i32::from(self.layout.rows()))
    }

    /// As much of the board as `room` shows.
    pub fn within(self, room: Size) -> Size {
        let (width, height) = self.extent();
        Size::new(width.min(room.width.into()) as u16, height.min(room.height.into()) as u16)
    }

    /// The top left of `cell`. Cell 0 lies below cell 1.
    pub fn corner(self, cell: Cell) -> Spot {
        let place =
            self.layout.place(cell).unwrap_or(Square { column: 0, row: self.layout.rows() });
        (self.width * i32::from(place.column), self.height * i32::from(place.row))
    }

    pub fn middle(self, cell: Cell) -> Spot {
        let (x, y) = self.corner(cell);
        (x + self.width / 2, y + self.height / 2)
    }
}

/// The part of a board that is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub grid: Grid,
    pub origin: Spot,
    pub size: Size,
}

impl Window {
    /// A window as near to `origin` as the board's edges allow.
    pub fn at(grid: Grid, size: Size, origin: Spot) -> Self {
        let (width, height) = grid.extent();
        let x = origin.0.min(width - i32::from(size.width)).max(0);
        let y = origin.1.min(height - i32::from(size.height)).max(0);
        Self { grid, origin: (x, y), size }
    }

    /// Stays put while `focus` is clear of the edges, and otherwise centres it.
    pub fn following(self, focus: Spot) -> Self {
        let axis = |origin: i32, focus: i32, length: u16, cell: i32| {
            let length = i32::from(length);
            let margin = (2 * cell).min(length / 3);
            let clear = (origin + margin..origin + length - margin).contains(&focus);
            if clear { origin } else { (focus - length / 2 + cell / 2) / cell * cell }
        };
        let x = axis(self.origin.0, focus.0, self.size.width, self.grid.width);
        let y = axis(self.origin.1, focus.1, self.size.height, self.grid.height);
        Self::at(self.grid, self.size, (x, y))
    }

    /// Where `spot` is in the window, if it shows.
    pub fn locate(self, spot: Spot) -> Option<(u16, u16)> {
        let x = u16::try_from(spot.0 - self.origin.0).ok()?;
        let y = u16::try_from(spot.1 - self.origin.1).ok()?;
        (x < self.size.width && y < self.size.height).then_some((x, y))
    }

    /// Every cell that shows at least in part.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let span = |origin: i32, length: u16, cell: i32| {
            (origin / cell) as u16..=((origin + i32::from(length) - 1) / cell) as u16
        };
        let columns = span(self.origin.0, self.size.width, self.grid.width);
        span(self.origin.1, self.size.height, self.grid.height)
            .flat_map(move |row| columns.clone().map(move |column| Square { column, row }))
            .filter_map(move |place| self.grid.layout.cell(place))
    }
}
