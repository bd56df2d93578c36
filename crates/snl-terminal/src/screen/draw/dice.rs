//! The dice, in the colour of whoever threw them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Widget};
use snl_core::Face;

use super::centred;
use crate::screen::look::{LAWN, WHITE};
use crate::screen::{View, motion::Pose};

pub const WITH_PIPS: Size = Size::new(9, 5);
pub const NUMBERED_HEIGHT: u16 = 3;

/// Each face's pips, in three lines of three.
const PIPS: [u16; 6] =
    [0b000_010_000, 0b001_000_100, 0b001_010_100, 0b101_000_101, 0b101_010_101, 0b101_101_101];

pub fn draw(view: &View, area: Rect, buffer: &mut Buffer) {
    let (game, look) = (view.session.game(), view.look);
    let waiting = game.position().pending().map(|pending| (view.mover(), pending.dice()));
    let last = waiting.or_else(|| game.last_rolls(1).next().map(|roll| (roll.seat, roll.dice)));
    let set = game.setup().dice();
    let count = u16::from(set.count());
    let pips = set.faces() <= 6
        && area.height >= WITH_PIPS.height
        && count * WITH_PIPS.width <= area.width;
    let size =
        if pips { WITH_PIPS } else { Size::new((area.width / count).min(7), NUMBERED_HEIGHT) };
    let row = centred(area, Size::new(count * size.width, size.height));

    let style = match last {
        _ if !look.colour => Style::new().bold(),
        Some((seat, _)) => look.player(game.players()[seat].colour),
        None => look.badge(WHITE, LAWN),
    };
    let rim = match look.is_rich() {
        true => Block::bordered()
            .border_set(border::QUADRANT_INSIDE)
            .border_style(Style { fg: style.bg, ..Style::new() }),
        false => Block::bordered().border_set(look.border()),
    };
    for die in 0..count {
        let face = last.map(|(_, faces)| match view.motion.as_ref().map(|it| it.pose()) {
            Some((Pose::Waiting(_), part)) => {
                let turn = (part * 5.0) as u16 + 1;
                let spun = u16::from(faces[usize::from(die)]) + turn * (turn + die);
                (spun % u16::from(set.faces())) as Face + 1
            }
            _ => faces[usize::from(die)],
        });
        let text = match face {
            None => Text::from(if pips { "\n?" } else { "?" }),
            Some(face) if pips => pipped(face, look.sign("●", "O")),
            Some(face) => face.to_string().into(),
        };
        let die = Rect { x: row.x + die * size.width, width: size.width, ..row };
        text.centered().style(style).render(rim.inner(die), buffer);
        (&rim).render(die, buffer);
    }
}

fn pipped(face: Face, pip: &str) -> Text<'static> {
    let pips = PIPS[usize::from(face) - 1];
    let sign = |bit: u16| if pips >> bit & 1 == 1 { pip } else { " " };
    [6, 3, 0].map(|line| Line::from([line + 2, line + 1, line].map(sign).join(" "))).to_vec().into()
}
