//! What is written on a cell: its number, the sign of what lies there, and its label.

use ratatui::style::Style;
use ratatui::text::Span;
use snl_core::{Cell, Field, Item, Setup};
use unicode_width::UnicodeWidthStr;

use super::{Art, is_drawn};
use crate::screen::grid::PLAYABLE_WIDTH;
use crate::screen::look::{GOLD, INK, WHITE, WOOD, WRONG};
use crate::screen::{Look, text};
use crate::words;

pub fn draw(art: &mut Art, setup: &Setup, cell: Cell) {
    let (grid, look) = (art.window.grid, art.look);
    let ((left, top), width) = (grid.corner(cell), grid.width as usize);
    let (number, margin) = (cell.to_string(), i32::from(grid.width > 8));
    let ink = Style::new().fg(look.paint(INK));
    art.write((left + margin, top), &number, ink);

    let label = setup.label(cell).filter(|_| grid.width >= PLAYABLE_WIDTH.into());
    // Beside the number, a sign leaves the rest of the cell to the label or the snake's head.
    let corner = width - number.len() - 2 * margin as usize;
    let crowded = label.is_some() && grid.height < 4;
    let (sign, is_beside) = match setup.board().item(cell) {
        _ if cell == setup.board().cells() => ((!crowded).then(|| goal(width, look)), false),
        Some(item) if is_drawn(item.kind) && grid.width < PLAYABLE_WIDTH.into() => (None, false),
        Some(item) => {
            let is_beside = crowded || is_drawn(item.kind) && item.value < item.cell;
            (Some(sign(item, if is_beside { corner } else { width }, look)), is_beside)
        }
        None => (None, false),
    };
    let centred = |text: &str| left + (grid.width - text.width() as i32 + 1) / 2;
    if let Some(Span { content, style }) = &sign {
        let spot = match (is_beside, margin) {
            (false, _) => (centred(content), top + grid.height - 1),
            (true, 0) => (left + number.len() as i32, top),
            (true, _) => (left + grid.width - content.width() as i32 - margin, top),
        };
        art.write(spot, content, *style);
    }

    let height = grid.height as usize - 1 - usize::from(sign.is_some() && !is_beside);
    let lines = label.map(|label| text::fit(&words::tame(label), width - 1, height, look));
    let paper = look.on(INK, art.paint_of(cell)).bold();
    for (y, line) in (top + 1..).zip(lines.into_iter().flatten()) {
        art.write((left + (grid.width - line.width() as i32) / 2, y), &line, paper);
    }
}

fn goal(width: usize, look: Look) -> Span<'static> {
    let (goal, star) = (say!(look.language, "term-goal"), look.sign("★", "*"));
    let texts = [format!("{star} {goal} {star}"), goal];
    let fitting =
        texts.into_iter().zip([2, 0]).find(|(text, margin)| text.width() + margin <= width);
    Span::styled(fitting.map_or(star.into(), |(text, _)| text), look.on(INK, GOLD).bold())
}

/// The fullest form of an item's sign that fits in `width` columns.
fn sign(item: Item, width: usize, look: Look) -> Span<'static> {
    if is_drawn(item.kind) {
        let climbs = item.value > item.cell;
        let style = if climbs { look.on(WHITE, WOOD) } else { Style::new().fg(look.paint(WRONG)) };
        return Span::styled(format!("{}{}", look.arrow(climbs), item.value), style.bold());
    }
    let value = match item.kind.field {
        Field::None => String::new(),
        Field::End => item.value.to_string(),
        Field::Steps => format!("{:+}", item.value),
    };
    let title = || format!(" {}", words::say(look.language, &item.kind.title()));
    let titled = (value.is_empty() && width >= 10).then(|| look.badge_of(item.kind, &title()));
    let sign = look.sign_of(item.kind);
    let bare = Span::styled(format!("{sign}{value}"), sign.style);
    let mut forms = titled.into_iter().chain([look.badge_of(item.kind, &value), bare]);
    forms.find(|form| form.width() <= width).unwrap_or(sign)
}
