//! The board without its tokens: tiles, ladders, snakes and numbers.

mod face;
mod ladder;
mod snake;
mod stencil;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use snl_core::{Board, Cell, CellKind, Setup};
use unicode_width::UnicodeWidthStr;

use super::grid::{Spot, Window};
use super::look::{GOLD, INK, Look, PLAIN_TILE, Paint, SNAKES, TINTS};
use super::track::Track;
use stencil::Stencil;

/// A window's worth of board. It is kept for as long as the window stays the same.
pub struct Art {
    pub window: Window,
    look: Look,
    buffer: Buffer,
    /// The colour that covers most of each character, for whatever is drawn over it.
    grounds: Vec<Color>,
}

impl Art {
    pub fn new(setup: &Setup, window: Window, look: Look) -> Self {
        let buffer = Buffer::empty(window.size.into());
        let mut art =
            Self { window, look, grounds: vec![Color::Reset; buffer.content.len()], buffer };
        window.cells().for_each(|cell| art.tile(cell));

        let mut stencil = Stencil::new(window);
        let jumps = jumps_to_draw(setup.board(), window);
        for jump in jumps.iter().filter(|jump| jump.climbs) {
            ladder::draw(&mut art, &mut stencil, jump.track);
        }
        let snakes = || jumps.iter().filter(|jump| !jump.climbs);
        snakes().for_each(|it| snake::body(&mut art, &mut stencil, it.track, SNAKES[it.coat]));
        snakes().for_each(|it| snake::face(&mut art, it.track, SNAKES[it.coat]));

        window.cells().for_each(|cell| face::draw(&mut art, setup, cell));
        art
    }

    pub fn copy_to(&self, buffer: &mut Buffer, area: Rect) {
        let width = usize::from(area.width);
        for (y, line) in (area.y..).zip(self.buffer.content.chunks(width.max(1))) {
            let first = buffer.index_of(area.x, y);
            buffer.content[first..first + width].clone_from_slice(line);
        }
    }

    pub fn ground(&self, at: (u16, u16)) -> Color {
        self.grounds[stencil::index(self.window, at)]
    }

    fn paint_of(&self, cell: Cell) -> Paint {
        let layout = self.window.grid.layout;
        match usize::from((cell - 1) / layout.columns()) {
            _ if cell == layout.cells() => GOLD,
            _ if cell.is_multiple_of(2) => PLAIN_TILE,
            row => TINTS[row % TINTS.len()],
        }
    }

    fn tile(&mut self, cell: Cell) {
        let grid = self.window.grid;
        let (left, top) = grid.corner(cell);
        let style = self.look.on(INK, self.paint_of(cell));
        for (x, y) in (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y))) {
            // Without colour, only a rule shows where a row ends.
            let rule = !self.look.colour && y == grid.height - 1 && x == 0 && grid.height > 2;
            let sign = if rule { self.look.sign('·', '.') } else { ' ' };
            self.put((left + x, top + y), sign, style);
        }
    }

    /// Paints the shape in `stencil`, with a mark on each character that it covers whole.
    fn fill(&mut self, stencil: &mut Stencil, body: Paint, (mark, marks): (char, Paint)) {
        for (at, mask) in stencil.lift() {
            if !self.look.colour {
                stencil::braille(mask, 2).inspect(|&sign| self.set(at, sign, Style::new().bold()));
                continue;
            }
            let (body, under) = (self.look.paint(body), self.ground(at));
            match stencil::block(mask) {
                (' ', false) => continue,
                (' ', true) => self.set(at, mark, Style::new().fg(self.look.paint(marks)).bg(body)),
                (sign, false) => self.set(at, sign, Style::new().fg(body)),
                (sign, true) => self.set(at, sign, Style::new().fg(under).bg(body)),
            }
            let ground = if mask.count_ones() > 13 { body } else { under };
            self.grounds[stencil::index(self.window, at)] = ground;
        }
    }

    fn write(&mut self, (left, y): Spot, text: &str, style: Style) {
        let mut x = left;
        for grapheme in Span::raw(text).styled_graphemes(style) {
            let width = grapheme.symbol.width() as i32;
            (x..x + width).for_each(|x| self.put((x, y), ' ', style));
            // A wide character that the window cuts in half is left out.
            let whole = self.window.locate((x + width - 1, y)).is_some() && width > 0;
            if let Some(at) = self.window.locate((x, y)).filter(|_| whole) {
                self.buffer[at].set_symbol(grapheme.symbol);
            }
            x += width;
        }
    }

    /// A style without a background keeps the colour that was there.
    fn put(&mut self, spot: Spot, sign: char, style: Style) {
        if let Some(at) = self.window.locate(spot) {
            self.set(at, sign, style);
        }
    }

    fn set(&mut self, at: (u16, u16), sign: char, style: Style) {
        let index = stencil::index(self.window, at);
        self.grounds[index] = style.bg.unwrap_or(self.grounds[index]);
        let character = &mut self.buffer.content[index];
        character.reset();
        character.set_char(sign).set_style(style.bg(self.grounds[index]));
    }
}

/// Whether a kind of cell has a picture of its own. All the others have their signs.
pub fn is_drawn(kind: &CellKind) -> bool {
    matches!(kind.name, "snake" | "ladder")
}

struct Jump {
    track: Track,
    climbs: bool,
    coat: usize,
}

/// The jumps that cross `window`, longest first. Of more than the eye could follow, those that
/// start in it and are shortest are kept; the others still have their labels.
fn jumps_to_draw(board: &Board, window: Window) -> Vec<Jump> {
    let (grid, mut snakes) = (window.grid, 0);
    let mut jumps: Vec<(bool, Jump)> = Vec::new();
    for item in board.items().filter(|item| is_drawn(item.kind)) {
        let (from, to) = (item.cell as Cell, item.value as Cell);
        snakes += usize::from(to < from);
        let track = Track::new(grid, from, to);
        if track.stretch(window).is_some() {
            let passes = window.locate(grid.middle(from)).is_none();
            jumps.push((passes, Jump { track, climbs: to > from, coat: snakes % SNAKES.len() }));
        }
    }
    jumps.sort_by_key(|(passes, jump)| (*passes, jump.track.length as u32));
    // Enough for the busiest printed boards, where half the cells start a jump.
    let mut room =
        30.0 * (window.cells().count().max(100) as f32).sqrt() * 8.0 * grid.height as f32;
    let mut drawn: Vec<Jump> = (jumps.into_iter().map(|(_, jump)| jump))
        .take_while(|jump| {
            room -= jump.track.stretch(window).map_or(0.0, |(first, last)| last - first);
            room > 0.0
        })
        .collect();
    drawn.sort_by_key(|jump| std::cmp::Reverse(jump.track.length as u32));
    drawn
}
