//! An online game before it starts: its link, its QR code and who has come.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::centred;
use crate::screen::look::{BLACK, WHITE};
use crate::screen::{View, text};
use crate::{Invitation, words};

/// The room that the words need beside the code.
const WORDS: u16 = 28;

pub fn draw(view: &View, invitation: &Invitation, area: Rect, buffer: &mut Buffer) {
    let (look, language, players) = (view.look, view.look.language, view.session.game().players());
    let area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    // The link has lines of its own, so that it can be selected and copied.
    let link: Text = text::paragraph(&invitation.link, area.width.into()).collect();
    let above = link.height() as u16 + 1;
    link.bold().centered().render(Rect { y: area.y + 1, height: above - 1, ..area }, buffer);
    let area = Rect { y: area.y + above, height: area.height.saturating_sub(above), ..area };

    let code = Text::from_iter(invitation.code_lines());
    let size = Size::new(code.width() as u16, code.height() as u16);
    let fits = !look.ascii && size.width + WORDS <= area.width && size.height <= area.height;
    let left = if fits && size.width > 0 { size.width + 3 } else { 0 };
    if fits {
        let place = centred(Rect { width: left, ..area }, size);
        code.style(look.on(WHITE, BLACK)).render(place, buffer);
    }

    let side = Rect { x: area.x + left, width: area.width - left, ..area };
    let width = usize::from(side.width);
    let how = match invitation.code.is_empty() {
        true => say!(language, "term-invite-here"),
        false => say!(language, "term-invite-others"),
    };
    let mut lines: Vec<Line> = text::paragraph(&how, width).chain([Line::default()]).collect();
    lines.extend(players.iter().map(|player| {
        let remark = view.session.remark(player.id).map(|it| words::say(language, &it));
        let name = text::clip(&player.name, width - 4, look);
        let chip = look.chip(players, player.id);
        Line::from(vec![chip, format!(" {name} ").into(), remark.unwrap_or_default().italic()])
    }));
    let place = centred(side, Size::new(side.width, lines.len() as u16));
    Text::from(lines).render(place, buffer);
}
