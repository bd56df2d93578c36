//! What is shown over the board: the help, the results or an error.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};
use snl_core::{Kind, PowerUp};

use super::{centred, results};
use crate::screen::view::{Panel, View};
use crate::screen::{Cue, input, text};

const WIDEST: u16 = 76;

pub fn draw(view: &mut View, cue: &Cue, area: Rect, buffer: &mut Buffer) {
    let width = usize::from(area.width.min(WIDEST)) - 4;
    let (title, lines) = match &view.panel {
        None => return,
        Some(Panel::Help) => (" How to play ", help(view, cue, width)),
        Some(Panel::Results(tallies)) => (" Game over ", results::lines(view, tallies, width)),
        Some(Panel::Error(error)) => (" That did not work ", paragraph(error, width).collect()),
    };
    let widest = lines.iter().map(Line::width).max().unwrap_or(0).max(32);
    let area = centred(area, Size::new(widest as u16 + 4, lines.len().min(999) as u16 + 2));
    let hidden = lines.len().saturating_sub(usize::from(area.height) - 2);
    view.panel_top = view.panel_top.min(hidden);

    let mut frame = Block::bordered().border_set(view.look.border()).title(title.bold());
    if hidden > 0 {
        frame = frame.title_bottom(Line::from(" Up and Down show more ").right_aligned());
    }
    Clear.render(area, buffer);
    let text = Paragraph::new(lines).scroll((view.panel_top as u16, 0));
    text.block(frame.padding(Padding::horizontal(1))).render(area, buffer);
}

fn paragraph(words: &str, width: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    text::wrap(words, width).into_iter().map(Line::from)
}

fn help(view: &View, cue: &Cue, width: usize) -> Vec<Line<'static>> {
    let (setup, look) = (view.session.game().setup(), view.look);
    let mut lines = vec![Line::from("Rules").bold()];
    lines.extend(setup.describe().iter().flat_map(|rule| paragraph(rule, width)));
    let mut signs = format!(
        "{}38 marks a ladder to 38, and {}6 a snake to 6.",
        look.arrow(true),
        look.arrow(false)
    );
    for (kind, power_up) in [
        (Kind::Registered(&snl_core::SHIELD), PowerUp::Shield),
        (Kind::Registered(&snl_core::BOOST), PowerUp::Boost),
    ] {
        if setup.board().kinds().any(|(_, found)| found == kind) {
            signs += &format!(" {} is a {power_up}.", look.power_up(power_up));
        }
    }
    if view.chances.is_some() {
        signs += " The bar under each name is that player's chance to win.";
    }
    lines.extend(paragraph(&signs, width));

    lines.extend([Line::default(), Line::from("Keys").bold()]);
    let offered = cue.offers.iter().map(|&(action, _)| input::binding(action, look));
    let always = [
        ("Any key", "Skip the animation"),
        ("Arrows", "Look around a large board"),
        ("q", "Leave at once"),
    ];
    for (key, about) in offered.map(|binding| (binding.name, binding.about)).chain(always) {
        let mut key = Some(key);
        lines.extend(text::wrap(about, width - 9).into_iter().map(|words| {
            Line::from(vec![format!("{:<9}", key.take().unwrap_or("")).bold(), words.into()])
        }));
    }
    lines
}
