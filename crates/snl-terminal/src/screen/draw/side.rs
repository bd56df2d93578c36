//! Beside the board: the dice, the players and the recent rolls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use snl_core::{Event, Roll, Seat};

use super::dice;
use crate::screen::{View, text};

/// From this width on, there is room for words as well as signs.
const WORDY: u16 = 32;

pub fn draw(view: &View, area: Rect, buffer: &mut Buffer) {
    let seats = view.position.tokens().len() as u16;
    let spare = |lines: u16| area.height.saturating_sub(seats * lines);
    let lines_each = if spare(3) >= 14 { 3 } else { 1 + u16::from(spare(2) >= 5) };
    let dice_height = match spare(lines_each) {
        9.. => dice::WITH_PIPS.height,
        _ => dice::NUMBERED_HEIGHT,
    };
    dice::draw(view, Rect { height: dice_height, ..area }, buffer);

    let mut lines: Vec<Line> =
        (0..seats.into()).flat_map(|seat| player(view, seat, area.width, lines_each)).collect();
    let below = Rect { y: area.y + dice_height, height: area.height - dice_height, ..area };
    let mut room = usize::from(below.height).saturating_sub(lines.len());
    if room > 2 {
        let rule = view.look.sign("─", "-").repeat(usize::from(area.width) - 14);
        lines.push(Line::from(format!("Recent rolls {rule}")).dim());
        room -= 1;
    }
    lines.extend(recent(view, area.width, room));
    Text::from(lines).render(below, buffer);
}

fn player(view: &View, seat: Seat, width: u16, height: u16) -> Vec<Line<'static>> {
    let (game, look) = (view.session.game(), view.look);
    let token = view.position.tokens()[seat];
    let is_next = view.position.next() == Some(seat);
    let marker = if is_next { look.sign("▶", ">") } else { " " };
    let mut first = Line::from(vec![marker.bold(), look.chip(game.players(), seat), " ".into()]);

    let digits = game.setup().board().cells().ilog10() as usize + 1;
    let mut facts = Line::from(match view.position.places().iter().position(|&it| it == seat) {
        Some(place) => format!("{:<digits$}", format!("#{}", place + 1)).bold(),
        None => format!("{:<digits$}", token.cell).bold(),
    });
    for power_up in token.power_ups() {
        let sign = look.power_up(power_up);
        facts.push_span(match width {
            WORDY.. => Span::styled(format!(" {sign} {power_up} "), sign.style),
            _ => sign,
        });
    }
    facts.push_span(" ");
    if height == 1 {
        first.extend(facts.spans.drain(..));
    }
    let name = text::clip(&game.players()[seat].name, usize::from(width) - first.width(), look);
    first.push_span(if is_next { name.bold() } else { name.into() });

    let mut second = Line::from("     ");
    second.extend(facts);
    let room = usize::from(width).saturating_sub(second.width());
    let chance = view.chances.as_ref().filter(|_| view.position.places().is_empty());
    match (view.session.remark(seat), chance) {
        (Some(remark), _) => second.push_span(remark.italic()),
        (_, Some(chances)) => second.extend(gauge(view, seat, chances[seat], room)),
        _ => {}
    }
    [first, second, Line::default()].into_iter().take(height.into()).collect()
}

/// A chance to win, as a bar and in figures.
fn gauge(view: &View, seat: Seat, chance: f64, room: usize) -> [Span<'static>; 3] {
    let look = view.look;
    let percent = match chance * 100.0 {
        ..1.0 => " <1%".into(),
        ..=99.0 => format!(" {:2.0}%", chance * 100.0),
        _ => ">99%".into(),
    };
    let label = if room > 18 { percent + " to win" } else { percent };
    let length = room.saturating_sub(label.len() + 1);
    let full = ((chance * length as f64).round() as usize).min(length);
    let colour = look.player(view.session.game().players()[seat].colour).bg;
    [
        Span::styled(look.sign("━", "=").repeat(full), Style { fg: colour, ..Style::new() }),
        look.sign("┈", ".").repeat(length - full).dim(),
        label.into(),
    ]
}

/// The latest rolls, newest first, in at most `room` lines.
fn recent(view: &View, width: u16, room: usize) -> Vec<Line<'static>> {
    let (game, look) = (view.session.game(), view.look);
    let hidden = usize::from(view.motion.is_some());
    let rolls: Vec<Roll> = game.last_rolls(room + hidden).collect();
    let mut lines = Vec::new();
    for roll in rolls.iter().rev().skip(hidden) {
        let width = usize::from(width) - 4;
        let told = match width + 4 >= WORDY.into() {
            true => text::wrap(&roll.narrate(game.setup(), game.players()), width),
            false => vec![text::clip(&in_signs(view, roll), width, look)],
        };
        if lines.len() + told.len() > room {
            break;
        }
        let mut chip = Some(look.chip(game.players(), roll.seat));
        lines.extend(told.into_iter().map(|words| {
            Line::from(vec![chip.take().unwrap_or("   ".into()), " ".into(), words.into()])
        }));
    }
    lines
}

/// "4: 0→4 ↑14".
fn in_signs(view: &View, roll: &Roll) -> String {
    let (game, look) = (view.session.game(), view.look);
    let mut signs = format!("{}: ", roll.dice.total());
    signs += &match roll.landed() {
        Some(cell) => format!("{}{}{cell}", roll.from, look.sign("→", ">")),
        None if roll.from == roll.to => format!("stays on {}", roll.to),
        None => format!("back to {}", roll.to),
    };
    for event in &roll.events {
        signs += &match *event {
            _ if let Some((from, to)) = event.jump() => format!(" {}{to}", look.arrow(to > from)),
            Event::PickUp { power_up, .. } => format!(" {}", look.power_up(power_up)),
            Event::Capture { seat, .. } => format!(" x{}", look.token(game.players(), seat.into())),
            _ => continue,
        };
    }
    signs
}
