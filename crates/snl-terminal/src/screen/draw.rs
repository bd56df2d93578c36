//! The game's screen: a headline, the board beside the players, the last roll and the keys.
//!
//! The board comes first on each line, so a terminal that reorders right-to-left text cannot pull
//! its numbers or columns into a name.

mod board;
mod card;
mod dice;
mod help;
pub mod keys;
mod lobby;
pub mod panel;
mod results;
mod side;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use snl_core::{Layout, Move, Pending, Status, step};

use super::grid::{Grid, PLAYABLE_WIDTH};
use super::look::{LAWN, WHITE};
use super::{Look, View, text};
use crate::{Action, Cue, words};

const SMALLEST: Size = Size::new(50, 16);
/// The headline, the start, the last roll and the keys.
const BARS: u16 = 4;
const SIDE: (u16, u16) = (20, 46);

pub fn game(view: &mut View, buffer: &mut Buffer) {
    if too_small(buffer, view.look) {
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
    let middle = Rect { y: stage.y + 1, height: high + 1, ..stage };
    if let Some(invitation) = &cue.invitation {
        lobby::draw(view, invitation, middle, buffer);
    } else {
        board::draw(view, grid, board, buffer);
        side::draw(view, Rect { x: stage.x + left + gap, width: side - gap, ..middle }, buffer);
    }
    headline(view, &cue, line(stage.y), buffer);
    // A long sentence begins on the start's line, beside any tokens that are still there.
    let is_drawn = |x: &u16| buffer[(stage.x + x, stage.bottom() - 3)].symbol() != " ";
    let taken = (0..left).rfind(is_drawn).filter(|_| view.position.cells().contains(&0));
    let indent = cue.invitation.is_none().then(|| taken.map_or(0, |x| x + 3));
    let news = news(view, &cue, usize::from(stage.width) - 1, indent.map(usize::from));
    for (words, above) in news.into_iter().rev().zip(0..) {
        let skipped = above * indent.unwrap_or(0);
        let y = stage.bottom() - 2 - above;
        let area = Rect::new(stage.x + skipped, y, stage.width - skipped, 1);
        Clear.render(area, buffer);
        words.render(Rect { x: area.x + 1, width: area.width - 1, ..area }, buffer);
    }
    let keys = keys::line(&keys::of_game(view, &cue), stage.width, view.look);
    keys.render(line(stage.bottom() - 1), buffer);
    let above_keys = Rect { y: stage.y + 1, height: stage.height - 2, ..stage };
    panel::draw(view, &cue, above_keys, buffer);
}

/// If the window cannot hold a screen, says what it needs.
pub fn too_small(buffer: &mut Buffer, look: Look) -> bool {
    let Rect { width, height, .. } = buffer.area;
    let small = width < SMALLEST.width || height < SMALLEST.height;
    if small {
        let needed = format!("{}x{}", SMALLEST.width, SMALLEST.height);
        let size = format!("{width}x{height}");
        let words = say!(look.language, "term-too-small", needed = needed, size = size);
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

fn headline(view: &View, cue: &Cue, area: Rect, buffer: &mut Buffer) {
    let (game, look, language) = (view.session.game(), view.look, view.look.language);
    let name = text::clip(&game.players()[view.mover()].name, usize::from(area.width / 4), look);
    let mut chip = look.chip(game.players(), view.mover());
    let typed = text::field(&view.entry.typed, 16);
    let words = match (&cue.prompt, view.position.pending()) {
        (_, None) if view.motion.is_some() => say!(language, "term-rolling", name = name),
        (Some(prompt), _) if view.motion.is_none() => {
            chip = Span::default();
            prompt.clone()
        }
        (_, Some(Pending::Question { .. })) => say!(language, "term-question-for", name = name),
        (_, Some(_)) if cue.offers(Action::Pick) && view.motion.is_none() => {
            format!("{} {typed}", say!(language, "term-pick-headline", name = name))
        }
        (_, Some(_)) => say!(language, "term-picking", name = name),
        _ if view.position.status() == Status::Finished => say!(language, "term-wins", name = name),
        _ if cue.offers(Action::Throw) => {
            format!("{} {typed}", say!(language, "term-throw-headline", name = name))
        }
        _ if cue.offers(Action::Roll) => say!(language, "term-your-turn", name = name),
        _ => say!(language, "term-is-next", name = name),
    };
    let words = text::clip(&words, usize::from(area.width) - 1 - chip.width(), look);
    let left = Line::from(vec![chip, " ".into(), words.bold()]);

    let corner = cue.status.clone().unwrap_or_else(|| words::title(language, game.setup()));
    let room = usize::from(area.width).saturating_sub(left.width() + 3);
    buffer.set_style(area, look.on(WHITE, LAWN));
    if room > 4 {
        let style = if cue.status.is_some() { Style::new().bold() } else { Style::new() };
        Line::styled(text::clip(&corner, room, look) + " ", style)
            .right_aligned()
            .render(area, buffer);
    }
    left.render(area, buffer);
}

/// A notice, or else where each die of a pick leads, or else the last roll. With an `indent` it
/// may take two lines, of which the first is shorter by so much.
fn news(view: &View, cue: &Cue, width: usize, indent: Option<usize>) -> Vec<Line<'static>> {
    let (game, look, language) = (view.session.game(), view.look, view.look.language);
    let last = || {
        let told = words::told(language, game, &game.last_rolls(1).next()?);
        let answered = view.session.quiz().last(game).filter(|it| !it.answers.is_empty());
        let verdict = answered.map(|it| words::verdict(language, &it) + " ");
        Some(verdict.unwrap_or_default() + &words::ended(language, &told))
    };
    let words = match (&view.notice, view.position.pending()) {
        _ if view.motion.is_some() => None,
        (Some(notice), _) => Some(notice.clone()),
        (_, Some(Pending::Pick { dice })) => {
            let leads = |die: usize| {
                let (_, roll) = step(game.setup(), &view.position, Move::Pick(die))?;
                let face = Span::styled(format!(" {} ", dice[die]), look.badge(WHITE, LAWN));
                Some([face, format!(" {}    ", side::way_in_signs(view, &roll)).into()])
            };
            return vec![(0..dice.len()).filter_map(leads).flatten().collect()];
        }
        _ => cue
            .question
            .as_ref()
            .map(|it| it.shown(language))
            .filter(|_| view.entry.hidden)
            .or_else(last),
    };
    let fit = |words: String| match indent.filter(|_| text::columns(&words) > width) {
        Some(indent) => text::fit(&(" ".repeat(indent) + &words), width, 2, look),
        None => text::fit(&words, width, 1, look),
    };
    words.into_iter().flat_map(fit).map(|line| line.trim_start().to_owned().into()).collect()
}
