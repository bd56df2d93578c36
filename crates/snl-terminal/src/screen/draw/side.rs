//! Beside the board: the dice, the players and the recent rolls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use snl_core::{Event, Roll, Seat};
use snl_odds::shares;
use snl_words::message;
use unicode_width::UnicodeWidthStr;

use super::dice;
use crate::screen::look::{GOLD, INK};
use crate::screen::{View, motion, text};
use crate::words;

/// From this width on, there is room for words as well as signs.
const WORDY: u16 = 32;
const LABEL_LINES: usize = 7;
/// So far back a person's roll is looked for, behind those of computers.
const LABEL_ROLLS: usize = 32;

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
    let label = label(view, area.width.into(), room.min(LABEL_LINES));
    room -= label.len();
    lines.extend(label);
    if room > 2 {
        let title = say!(view.look.language, "term-recent-rolls");
        let rule = view
            .look
            .sign("─", "-")
            .repeat(usize::from(area.width).saturating_sub(title.width() + 2));
        lines.push(Line::from(format!("{title} {rule}")).dim());
        room -= 1;
    }
    lines.extend(recent(view, area.width, room));
    Text::from(lines).render(below, buffer);
}

/// The whole label of the cell that a person last came to, as the board may have no room for it.
/// It stays while computers roll, or nobody could read it.
fn label(view: &View, width: usize, height: usize) -> Vec<Line<'static>> {
    let (game, look) = (view.session.game(), view.look);
    let is_person = |seat: Seat| !view.session.is_computer(seat);
    if view.motion.is_some() && is_person(view.mover()) {
        return Vec::new();
    }
    let asked = view.position.pending().map(|_| (view.mover(), view.cell_of(view.mover())));
    let rested = game.last_rolls(LABEL_ROLLS).map(|roll| (roll.seat, roll.to));
    let Some((seat, cell)) = rested.chain(asked).filter(|&(seat, _)| is_person(seat)).last() else {
        return Vec::new();
    };
    let (label, mut chip) = (game.setup().label(cell), Some(look.chip(game.players(), seat)));
    let lines = label.map(|label| text::fit(&words::tame(label), width - 4, height, look));
    let line = |words: String| {
        let words = format!(" {}", text::pad(&words, width - 4, look));
        let chip = chip.take().unwrap_or("   ".into());
        Line::from(vec![chip, Span::styled(words, look.badge(INK, GOLD))])
    };
    lines.into_iter().flatten().map(line).collect()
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
        None => format!("{:<digits$}", view.cell_of(seat)).bold(),
    });
    for power_up in token.power_ups() {
        let sign = look.power_up(power_up);
        facts.push_span(match width {
            WORDY.. if height > 1 => {
                let title = words::say(look.language, &power_up.title());
                Span::styled(format!(" {sign} {title} "), sign.style)
            }
            _ => sign,
        });
    }
    facts.push_span(if token.owes_turn() && height == 1 { "z " } else { " " });
    if height == 1 {
        first.extend(facts.spans.drain(..));
    }
    let name = text::clip(
        &game.players()[seat].name,
        usize::from(width).saturating_sub(first.width()),
        look,
    );
    first.push_span(if is_next { name.bold() } else { name.into() });

    let mut second = Line::from("     ");
    second.extend(facts);
    let room = usize::from(width).saturating_sub(second.width());
    let chance = view.chances.as_ref().filter(|_| view.position.places().is_empty());
    let owes = token.owes_turn().then(|| message!("term-misses-turn"));
    match (view.session.remark(seat).or(owes), chance) {
        (Some(remark), _) => {
            second.push_span(text::clip(&words::say(look.language, &remark), room, look).italic());
        }
        (_, Some(chances)) => second.extend(gauge(view, seat, chances, room)),
        _ => {}
    }
    [first, second, Line::default()].into_iter().take(height.into()).collect()
}

/// A chance to win, as a bar and in figures.
fn gauge(view: &View, seat: Seat, chances: &[f64], room: usize) -> [Span<'static>; 3] {
    let look = view.look;
    let percent = format!("{:>4}", shares(chances)[seat].to_string());
    let worded = say!(look.language, "term-to-win", chance = percent.trim_start());
    let label = if room > worded.width() + 8 { format!(" {worded}") } else { percent };
    let length = room.saturating_sub(label.width() + 1);
    let full = ((chances[seat] * length as f64).round() as usize).min(length);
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
    let hidden = usize::from(view.motion.as_ref().is_some_and(|it| it.roll.pending.is_none()));
    let rolls: Vec<Roll> = game.last_rolls(room + hidden).collect();
    let mut lines = Vec::new();
    for roll in rolls.iter().rev().skip(hidden) {
        let width = usize::from(width) - 4;
        let told = match width + 4 >= WORDY.into() {
            true => text::wrap(&words::told(look.language, game, roll), width),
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
    let steps = roll.pick().map_or(roll.dice.total(), |die| roll.dice[die].into());
    format!("{steps}: {}", way_in_signs(view, roll))
}

/// "0→4 ↑14".
pub fn way_in_signs(view: &View, roll: &Roll) -> String {
    let (game, look) = (view.session.game(), view.look);
    let (to, token) = (look.sign("→", ">"), |seat: u8| look.token(game.players(), seat.into()));
    let mut signs = match roll.landed() {
        Some(cell) => format!("{}{to}{cell}", roll.from),
        None if roll.from == roll.to => say!(look.language, "term-stays-on", cell = roll.to),
        None => say!(look.language, "term-back-to", cell = roll.to),
    };
    for &event in &roll.events {
        signs += &match event {
            Event::Swap { seat, to, .. } => {
                format!(" {}{} {to}", look.sign("↔", "<>"), token(seat))
            }
            _ if let Some((from, to)) = motion::ride(event) => {
                format!(" {}{to}", look.arrow(to > from))
            }
            Event::Answer { right: true, .. } => look.sign(" ✓", " +").into(),
            Event::Answer { right: false, .. } => look.sign(" ✗", " -").into(),
            Event::PickUp { power_up, .. } => format!(" {}", look.power_up(power_up)),
            Event::Capture { seat, .. } => format!(" x{}", token(seat)),
            _ => continue,
        };
    }
    signs + if roll.pending.is_some() { " ?" } else { "" }
}
