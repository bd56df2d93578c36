//! The winding road of tiles, and the lawn that it lies on.

use snl_core::Cell;

use crate::drawing::{Batch, Drawing, fill, line};
use crate::geometry::{CELL, Point, SIDES, point, rounded};
use crate::palette::{Palette, Rgb};
use crate::svg::put;
use crate::{Layout, Square};

/// The lawn around the grid.
const BORDER: f64 = 10.0;
/// Half of the lawn between two rows.
const VERGE: f64 = 3.0;
const BEND_RADIUS: f64 = 28.0;
/// The depth of the bay below cell 1, where tokens wait when they start off the board.
const BAY_DEPTH: f64 = 76.0;

/// Where everything is.
#[derive(Clone, Copy)]
pub struct Road {
    layout: Layout,
    /// The first cell that is drawn: 0 for the bay, or 1.
    pub start: Cell,
    pub finish: Cell,
}

impl Road {
    pub fn new(layout: Layout, start: Cell) -> Self {
        Self { layout, start, finish: layout.cells() }
    }

    fn grid(self) -> Point {
        point(self.layout.columns().into(), self.layout.rows().into()) * CELL
    }

    pub fn size(self) -> Point {
        let bay = if self.start == 0 { BAY_DEPTH } else { 0.0 };
        self.grid() + point(2.0 * BORDER, 2.0 * BORDER + bay)
    }

    /// The top left corner of a cell, and its size.
    pub fn bounds(self, cell: Cell) -> (Point, Point) {
        match self.layout.place(cell) {
            Some(place) => (corner(place), point(CELL, CELL)),
            None => {
                let width = self.grid().x.min(4.0 * CELL);
                (point(BORDER, BORDER + self.grid().y), point(width, BAY_DEPTH))
            }
        }
    }

    /// The middle of a cell; for the bay, of its part below cell 1.
    pub fn centre(self, cell: Cell) -> Point {
        let (corner, size) = self.bounds(cell);
        corner + point(CELL, size.y) * 0.5
    }

    /// The way from `cell` to the next one.
    fn heading(self, cell: Cell) -> Option<Point> {
        let on_road = (self.start..self.finish).contains(&cell);
        on_road
            .then(|| self.centre(cell + 1) - self.centre(cell))
            .map(|way| point((way.x / CELL).round(), (way.y / CELL).round()))
    }

    /// A tile's colour when there is no heat map.
    pub fn colour(self, cell: Cell, palette: &Palette) -> Rgb {
        match cell {
            _ if cell == self.start => palette.start,
            _ if cell == self.finish => palette.finish,
            _ if cell % 2 == 1 => palette.plain,
            _ => palette.tint(((cell - 1) / self.layout.columns()).into()),
        }
    }

    /// Each tile points `depth` into the next.
    pub fn draw(
        self,
        drawing: &mut Drawing,
        palette: &Palette,
        depth: f64,
        colour: impl Fn(Cell) -> Rgb,
    ) {
        self.draw_lawn(drawing, palette);
        let [mut tiles, mut pointers, mut arrows] = <[Batch; 3]>::default();
        for cell in self.start..=self.finish {
            let colour = colour(cell);
            self.tile(tiles.path(colour), cell);
            let Some(way) = self.heading(cell) else { continue };
            // An arrow marks both ends of every bend.
            let edge = self.centre(cell + 1) - way * (CELL / 2.0);
            let vee = |path: &mut String, base: Point, depth: f64| {
                let (ahead, aside) = (way * depth, way.across() * (depth + 1.0));
                put!(path, "M{}l{} {}", base + aside, ahead - aside, (aside + ahead) * -1.0);
            };
            let turned = cell > 0 && self.heading(cell - 1) != Some(way);
            if way.y != 0.0 || turned {
                vee(arrows.path(palette.text), edge - way * 3.0, 6.0);
            }
            vee(pointers.path(colour), edge - way, depth);
        }
        // An outline of the tile's own colour keeps the lawn from showing through the joins.
        let paint = |colour| fill(colour).edged(palette.tile_line.unwrap_or(colour), 1.2);
        tiles.draw(drawing, paint);
        pointers.draw(drawing, paint);
        arrows.draw(drawing, |colour| line(colour, 3.0).faint(0.6));
    }

    /// A tile meets its neighbours on the road, keeps a verge elsewhere, and rounds the bends.
    fn tile(self, path: &mut String, cell: Cell) {
        let (corner, size) = self.bounds(cell);
        if cell == 0 && size.x > CELL {
            // Only a part of the bay touches cell 1, so a neck joins them.
            let (neck, r) = (CELL - VERGE, BEND_RADIUS);
            let (long, deep) = (size.x - 2.0 * (VERGE + r), size.y - 2.0 * (VERGE + r));
            put!(path, "M{}h{neck}v{VERGE}h{}", corner + point(VERGE, 0.0), long + r - neck);
            put!(path, "a{r} {r} 0 0 1 {r} {r}v{deep}a{r} {r} 0 0 1-{r} {r}h-{long}");
            return put!(path, "a{r} {r} 0 0 1-{r}-{r}z");
        }
        let behind = cell.checked_sub(1).and_then(|before| self.heading(before));
        let ways = [self.heading(cell), behind.map(|way| way * -1.0)];
        let joined = SIDES.map(|side| ways.contains(&Some(side)));
        let [top, right, bottom, left] = joined.map(|joined| if joined { 0.0 } else { VERGE });
        let radii =
            [0, 1, 2, 3].map(|i| if joined[i] || joined[(i + 3) % 4] { 0.0 } else { BEND_RADIUS });
        rounded(path, corner + point(left, top), size - point(left + right, top + bottom), radii);
    }

    fn draw_lawn(self, drawing: &mut Drawing, palette: &Palette) {
        let Some(lawn) = palette.lawn else { return };
        let (border, radius) = (point(BORDER, BORDER), BEND_RADIUS + BORDER + VERGE);
        let mut path = String::new();
        rounded(&mut path, point(0.0, 0.0), self.grid() + border * 2.0, [radius; 4]);
        if self.start == 0 {
            let (corner, size) = self.bounds(0);
            let size = size + border * 2.0 + point(0.0, CELL / 2.0);
            rounded(
                &mut path,
                corner - border - point(0.0, CELL / 2.0),
                size,
                [0.0, 0.0, radius, radius],
            );
        }
        drawing.shape(fill(lawn.fill), path);

        let mut flowers = Batch::default();
        let top_row = (0..self.layout.columns()).map(|column| Square { column, row: 0 });
        for place in top_row.filter(|&place| self.layout.cell(place).is_none()) {
            let sway = if place.column % 2 == 0 { 40.0 } else { 56.0 };
            let petals = "a9 9 0 1 1 14 0 9 9 0 1 1 4 13 9 9 0 1 1-11 8 9 9 0 1 1-11-8 9 9 0 1 1 4-13m7 4a5 5 0 1 0 .1 0";
            put!(flowers.path(lawn.marks), "M{}{petals}", corner(place) + point(43.0, sway - 8.0));
        }
        flowers.draw(drawing, fill);
    }
}

fn corner(place: Square) -> Point {
    point(place.column.into(), place.row.into()) * CELL + point(BORDER, BORDER)
}
