//! The game's screen: a headline, the board beside the players, the last roll and the keys.
//!
//! A name is either last on its line or followed by an English word. So a terminal that
//! reorders right-to-left text cannot pull numbers or columns into it.

mod board;
mod dice;
mod panel;
mod results;
mod side;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use snl_core::{Layout, Status};

use super::grid::{Grid, PLAYABLE_WIDTH};
use super::look::{LAWN, WHITE};
use super::view::{Panel, View};
use super::{Action, Cue, Look, input, text};

const SMALLEST: Size = Size::new(50, 16);
/// The headline, the start, the last roll and the keys.
const BARS: u16 = 4;
const SIDE: (u16, u16) = (20, 46);

pub fn game(view: &mut View, buffer: &mut Buffer) {
    if too_small(buffer) {
        return;
    }
    let screen = buffer.area;
    let side = (screen.width / 5).clamp(SIDE.0, SIDE.1);
    let room = Size::new(screen.width - side, screen.height - BARS);
    let grid = Grid::fit(Layout::of(view.session.game().setup().board()), room, PLAYABLE_WIDTH);
    let size = grid.within(room);

    // A small board is centred in the space of the classic one, which the side needs.
    let left = size.width.max(room.width.min(60));
    let high = size.height.max(room.height.min(20));
    let side = (screen.width - left).min(SIDE.1);
    let stage = centred(screen, Size::new(left + side, high + BARS));
    let board = centred(Rect::new(stage.x, stage.y + 1, left, high), size);
    let gap = if side > 24 { 2 } else { 1 };
    let line = |y| Rect { y, height: 1, ..stage };

    let cue = view.session.cue();
    board::draw(view, grid, board, buffer);
    side::draw(view, Rect::new(stage.x + left + gap, stage.y + 1, side - gap, high + 1), buffer);
    headline(view, &cue, line(stage.y), buffer);
    let news = text::clip(&news(view), usize::from(stage.width) - 1, view.look);
    Line::from(format!(" {news}")).render(line(stage.bottom() - 2), buffer);
    keys(&game_keys(view, &cue), stage.width, view.look).render(line(stage.bottom() - 1), buffer);
    let above_keys = Rect { y: stage.y + 1, height: stage.height - 2, ..stage };
    panel::draw(view, &cue, above_keys, buffer);
}

/// If the window cannot hold a screen, says what it needs.
pub fn too_small(buffer: &mut Buffer) -> bool {
    let Rect { width, height, .. } = buffer.area;
    let small = width < SMALLEST.width || height < SMALLEST.height;
    if small {
        let Size { width: wide, height: high } = SMALLEST;
        let words = format!(
            "snl needs {wide}x{high}, and this window is {width}x{height}. Make it larger, or use --plain."
        );
        for (row, line) in buffer.area.rows().zip(text::wrap(&words, width.into())) {
            Line::from(line).render(row, buffer);
        }
    }
    small
}

pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Keys with their labels. If they do not fit, the last two stay and those before them go.
pub fn keys(keys: &[(&'static str, &'static str)], width: u16, look: Look) -> Line<'static> {
    let spans = |&(key, label): &(&str, &str)| {
        [Span::styled(format!(" {key} "), look.badge(WHITE, LAWN)), format!(" {label}  ").into()]
    };
    let mut keys = keys.to_vec();
    loop {
        let line = Line::from_iter(keys.iter().flat_map(spans));
        if line.width() <= usize::from(width) + 2 || keys.len() <= 2 {
            return line;
        }
        keys.remove(keys.len() - 3);
    }
}

fn game_keys(view: &View, cue: &Cue) -> Vec<(&'static str, &'static str)> {
    if let Some(Panel::Help | Panel::Error(_)) = view.panel {
        return vec![("Esc", "back to the game"), ("q", "quit")];
    }
    let name = |action| input::binding(action, view.look).name;
    let mut keys: Vec<_> =
        cue.offers.iter().map(|&(action, label)| (name(action), label)).collect();
    if view.position.status() == Status::Finished {
        keys.push(("Tab", if view.panel.is_some() { "board" } else { "results" }));
    } else if view.motion.is_some() && cue.offers(Action::Rematch) {
        // The keys must not give away the end of a roll that is still in motion.
        keys = vec![("Space", "skip")];
    }
    keys.extend([("?", "help"), ("q", "quit")]);
    keys
}

fn headline(view: &View, cue: &Cue, area: Rect, buffer: &mut Buffer) {
    let (game, look) = (view.session.game(), view.look);
    let seat = view.position.next().or(view.position.places().first().copied()).unwrap_or(0);
    let name = text::clip(&game.players()[seat].name, usize::from(area.width / 4), look);
    let chip = look.chip(game.players(), seat);
    let (chip, words) = match &cue.prompt {
        _ if view.motion.is_some() => (chip, format!("{name} rolls")),
        Some(prompt) => (Span::default(), prompt.clone()),
        None if view.position.status() == Status::Finished => (chip, format!("{name} wins!")),
        None if cue.offers(Action::Faces(None)) => {
            (chip, format!("{name}, what did you throw? {}_", view.typed))
        }
        None if cue.offers(Action::Roll) => (chip, format!("{name}, your turn")),
        None => (chip, format!("{name} is next")),
    };
    let words = text::clip(&words, usize::from(area.width) - 1 - chip.width(), look);
    let left = Line::from(vec![chip, " ".into(), words.bold()]);

    let corner = cue.status.as_deref().or(game.setup().name()).unwrap_or_default();
    let room = usize::from(area.width).saturating_sub(left.width() + 3);
    buffer.set_style(area, look.on(WHITE, LAWN));
    if room > 4 {
        let style = if cue.status.is_some() { Style::new().bold() } else { Style::new() };
        Line::styled(text::clip(corner, room, look) + " ", style)
            .right_aligned()
            .render(area, buffer);
    }
    left.render(area, buffer);
}

fn news(view: &View) -> String {
    let game = view.session.game();
    let last = || Some(game.last_rolls(1).next()?.narrate(game.setup(), game.players()) + ".");
    match view.motion {
        Some(_) => String::new(),
        None => view.notice.clone().or_else(last).unwrap_or_default(),
    }
}
