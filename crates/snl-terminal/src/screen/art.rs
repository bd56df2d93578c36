//! The board without its tokens: tiles, ladders, snakes and numbers.

mod ladder;
mod snake;
mod stencil;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use snl_core::{Board, Cell, Kind, Place, PowerUp};

use super::grid::{PLAYABLE_WIDTH, Spot, Window};
use super::look::{GOLD, INK, Look, PLAIN_TILE, Paint, SNAKES, TINTS, WHITE, WOOD};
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
    pub fn new(board: &Board, window: Window, look: Look) -> Self {
        let buffer = Buffer::empty(window.size.into());
        let mut art =
            Self { window, look, grounds: vec![Color::Reset; buffer.content.len()], buffer };
        window.cells().for_each(|(cell, place)| art.tile(cell, place));

        let mut stencil = Stencil::new(window);
        let jumps = jumps_to_draw(board, window);
        for jump in jumps.iter().filter(|jump| jump.climbs) {
            ladder::draw(&mut art, &mut stencil, jump.track);
        }
        let snakes = || jumps.iter().filter(|jump| !jump.climbs);
        snakes().for_each(|it| snake::body(&mut art, &mut stencil, it.track, SNAKES[it.coat]));
        snakes().for_each(|it| snake::face(&mut art, it.track, SNAKES[it.coat]));

        window.cells().for_each(|(cell, _)| art.label(board, cell));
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

    fn tile(&mut self, cell: Cell, place: Place) {
        let grid = self.window.grid;
        let paint = match usize::from(grid.layout.rows() - 1 - place.row) {
            _ if cell == grid.layout.cells() => GOLD,
            _ if cell.is_multiple_of(2) => PLAIN_TILE,
            row => TINTS[row % TINTS.len()],
        };
        let (left, top) = grid.corner(cell);
        let style = self.look.on(INK, paint);
        for (x, y) in (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y))) {
            // Without colour, only a rule shows where a row ends.
            let rule = !self.look.colour && y == grid.height - 1 && x == 0 && grid.height > 2;
            let sign = if rule { self.look.sign('·', '.') } else { ' ' };
            self.put((left + x, top + y), sign, style);
        }
    }

    fn label(&mut self, board: &Board, cell: Cell) {
        let (grid, look) = (self.window.grid, self.look);
        let (left, top) = grid.corner(cell);
        let (right, bottom) = (left + grid.width, top + grid.height - 1);
        let number = cell.to_string();
        let margin = i32::from(grid.width > 8);
        self.write((left + margin, top), &number, Style::new().fg(look.paint(INK)));

        let centred = |text: &str| left + (grid.width - text.chars().count() as i32 + 1) / 2;
        let power_up = |power_up: PowerUp| {
            let sign = look.power_up(power_up);
            let text = match grid.width {
                10.. => format!(" {sign} {power_up} "),
                _ => format!(" {sign} "),
            };
            (text, sign.style)
        };
        let (text, style) = match board.element(cell).map(|element| element.kind()) {
            _ if cell == board.cells() => {
                let text =
                    if grid.width < 10 { "GOAL" } else { look.sign("★ GOAL ★", "* GOAL *") };
                (text.into(), look.on(INK, GOLD).bold())
            }
            None => return,
            Some(kind) if kind.name() == "shield" => power_up(PowerUp::Shield),
            Some(kind) if kind.name() == "boost" => power_up(PowerUp::Boost),
            Some(Kind::Custom(_) | Kind::Registered(_)) => ("?".into(), Style::new().bold()),
            Some(_) if grid.width < PLAYABLE_WIDTH.into() => return,
            Some(Kind::Ladder(end)) => {
                (format!("{}{end}", look.arrow(true)), look.on(WHITE, WOOD).bold())
            }
            Some(Kind::Snake(end)) => {
                let text = format!("{}{end}", look.arrow(false));
                let x = match margin {
                    0 => left + number.len() as i32,
                    _ => right - text.chars().count() as i32 - margin,
                };
                return self.write((x, top), &text, Style::new().fg(look.paint(124)).bold());
            }
        };
        self.write((centred(&text), bottom), &text, style);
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
        (left..).zip(text.chars()).for_each(|(x, sign)| self.put((x, y), sign, style));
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
    for (from, to) in board.jumps() {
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
