//! The tokens on the board, and the start below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use snl_core::{Cell, Players, Seat};

use crate::screen::grid::{Grid, Spot, Window};
use crate::screen::track::{Track, spot_of};
use crate::screen::{Look, View, art::Art, motion::Pose, text};

pub fn draw(view: &mut View, grid: Grid, area: Rect, buffer: &mut Buffer) {
    let mut cells: Vec<Option<Cell>> = view.position.cells().into_iter().map(Some).collect();
    let mover = view.mover();
    let mut flying = None;
    match view.motion.as_ref().map(|motion| motion.pose()) {
        None => cells[mover] = Some(view.cell_of(mover)),
        Some((Pose::Waiting(cell) | Pose::On(cell) | Pose::Judged(cell), _)) => {
            cells[mover] = Some(cell)
        }
        Some((Pose::Hopping(cell), part)) if part > 0.4 => cells[mover] = Some(cell),
        Some((Pose::Hopping(cell), _)) => {
            let (x, y) = grid.middle(cell);
            flying = Some((x + i32::from(grid.height == 2), y - 1));
        }
        Some((Pose::Riding(from, to), part)) => {
            let (track, eased) = (Track::new(grid, from, to), part * part * (3.0 - 2.0 * part));
            flying = Some(spot_of(track.point(track.length * eased, 0.0)));
        }
    }
    let focus = flying.unwrap_or(grid.middle(cells[mover].unwrap_or(0)));
    cells[mover].take_if(|_| flying.is_some());

    let window = window(view, grid, area, focus);
    view.art.take_if(|art| art.window != window);
    let (game, look) = (view.session.game(), view.look);
    view.art.get_or_insert_with(|| Art::new(game.setup(), window, look));
    let Some(art) = &view.art else { return };
    art.copy_to(buffer, area);

    let on = |cell| (0..cells.len()).filter(|&seat| cells[seat] == Some(cell)).collect::<Vec<_>>();
    start(view, &on(0), window, Rect { y: area.bottom(), height: 1, ..area }, buffer);
    let mut tokens = Tokens { players: game.players(), look, art, area, buffer };
    for (seat, cell) in cells.iter().enumerate() {
        if let Some(cell @ 1..) = *cell
            && on(cell)[0] == seat
        {
            tokens.share(cell, &on(cell));
        }
    }
    if let Some((x, y)) = flying {
        tokens.put(mover, (x - 1, y), if grid.height > 3 { Build::Large } else { Build::Chip });
    }
}

fn window(view: &mut View, grid: Grid, area: Rect, focus: Spot) -> Window {
    let (x, y) = view.art.as_ref().map_or((0, grid.extent().1), |art| art.window.origin);
    let (across, down) = view.pan.as_mut().map(std::mem::take).unwrap_or_default();
    let origin = (x + across * grid.width, y + down * grid.height);
    let window = Window::at(grid, area.as_size(), origin);
    if view.pan.is_some() { window } else { window.following(focus) }
}

/// Cell 0, and a reminder if there is more board than shows.
fn start(view: &View, seats: &[Seat], window: Window, area: Rect, buffer: &mut Buffer) {
    let (game, look) = (view.session.game(), view.look);
    let mut line = Line::default();
    if game.setup().rules().start == 0 {
        line.push_span(
            format!("{} {} ", look.arrow(true), say!(look.language, "term-start-cell")).bold(),
        );
        line.extend(seats.iter().map(|&seat| look.chip(game.players(), seat)));
    }
    let hint = Line::from(say!(look.language, "term-scroll-board").dim()).right_aligned();
    let cropped = window.grid.extent() != (area.width.into(), window.size.height.into());
    if cropped && line.width() + hint.width() < area.width.into() {
        hint.render(area, buffer);
    }
    let width = (line.width() as u16).min(buffer.area.width - area.x);
    line.render(Rect { width, ..area }, buffer);
}

#[derive(Clone, Copy, PartialEq)]
enum Build {
    /// One character.
    Slim,
    /// Three.
    Chip,
    /// A chip with half a character more on every side.
    Large,
}

struct Tokens<'a> {
    players: &'a Players,
    look: Look,
    art: &'a Art,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Tokens<'_> {
    /// Draws `seats` in `cell` as large as they all fit, leaving its number clear.
    fn share(&mut self, cell: Cell, seats: &[Seat]) {
        let grid = self.art.window.grid;
        let ((left, top), count) = (grid.corner(cell), seats.len() as i32);
        let (build, pitch) = match count {
            _ if grid.height > 3 && 5 * count <= grid.width => (Build::Large, 5),
            _ if count <= grid.width / 3 * (grid.height - 1) => (Build::Chip, 3),
            _ => (Build::Slim, 1),
        };
        let abreast = (grid.width / pitch) as usize;
        let lowest =
            (grid.height / 2).max(seats.len().div_ceil(abreast) as i32).min(grid.height - 1);
        for (y, row) in (0..=lowest).rev().zip(seats.chunks(abreast)) {
            let spare = grid.width - pitch * row.len() as i32;
            let indent = if y == 0 { spare } else { (spare + 1) / 2 } + i32::from(pitch == 5);
            for (place, &seat) in (0..).zip(row) {
                self.put(seat, (left + indent + pitch * place, top + y), build);
            }
        }
    }

    fn put(&mut self, seat: Seat, (x, y): Spot, build: Build) {
        let (players, look) = (self.players, self.look);
        let chip = look.chip(players, seat);
        if build == Build::Slim {
            return self
                .write((x, y), &Span::styled(look.token(players, seat).to_string(), chip.style));
        }
        if build == Build::Large && look.is_rich() {
            let rim = Style { fg: chip.style.bg, ..Style::new() };
            for (y, text) in (y - 1..).zip(["▗▄▄▄▖", "▐   ▌", "▝▀▀▀▘"]) {
                self.write((x - 1, y), &Span::styled(text, rim));
            }
        }
        self.write((x, y), &chip);
    }

    fn write(&mut self, (left, y): Spot, span: &Span) {
        for (x, sign) in (left..).zip(span.content.chars()) {
            if let Some(at) = self.art.window.locate((x, y)) {
                let spot = (self.area.x + at.0, self.area.y + at.1);
                text::make_room(self.buffer, spot);
                let character = &mut self.buffer[spot];
                character.reset();
                character.set_char(sign).set_bg(self.art.ground(at)).set_style(span.style);
            }
        }
    }
}
