//! The start screen's form, beside a picture of the chosen board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};
use snl_core::{BUILT_IN, Layout};

use super::{Form, HOUSE_RULES, Row, unnamed};
use crate::screen::draw::{centred, keys, too_small};
use crate::screen::grid::{Grid, Window};
use crate::screen::look::{GOLD, INK, LAWN, WHITE};
use crate::screen::{art::Art, text};

const FORM_WIDTH: u16 = 36;
const VALUE_WIDTH: usize = 18;
const LARGEST: Size = Size::new(140, 44);

pub fn form(form: &Form, buffer: &mut Buffer) {
    if too_small(buffer) {
        return;
    }
    let (look, stage) = (form.look, centred(buffer.area, LARGEST));
    let line = |y| Rect { y, height: 1, ..stage };
    let title = Line::from("S N A K E S   &   L A D D E R S").centered();
    title.style(look.badge(WHITE, LAWN)).render(line(stage.y), buffer);

    let body = Rect { y: stage.y + 1, height: stage.height - 4, ..stage };
    let (lines, focus) = lines(form);
    let list =
        centred(Rect { width: FORM_WIDTH, ..body }, Size::new(FORM_WIDTH, lines.len() as u16));
    Paragraph::new(lines).scroll(((focus + 2).saturating_sub(list.height), 0)).render(list, buffer);
    preview(form, Rect { x: body.x + FORM_WIDTH, width: body.width - FORM_WIDTH, ..body }, buffer);

    let words = form.error.clone().unwrap_or_else(|| about(form));
    let mut words = text::wrap(&words, usize::from(stage.width) - 2);
    words.truncate(2);
    let style = if form.error.is_some() { Style::new().bold() } else { Style::new() };
    let height = words.len() as u16;
    let area = Rect::new(stage.x + 1, stage.bottom() - 1 - height, stage.width - 1, height);
    Text::from_iter(words).style(style).render(area, buffer);

    let (choose, change) = (look.sign("↑↓", "Up Down"), look.sign("←→", "Left Right"));
    let offered: &[_] = match form.focus {
        Row::Name(_) => &[("Enter", "next"), (choose, "choose"), ("Esc", "quit")],
        Row::Continue | Row::Play => &[("Enter", "play"), (choose, "choose"), ("q", "quit")],
        _ => &[("Enter", "play"), (choose, "choose"), (change, "change"), ("q", "quit")],
    };
    keys(offered, stage.width, look).render(line(stage.bottom() - 1), buffer);
}

/// The form's lines, and which has the focus.
fn lines(form: &Form) -> (Vec<Line<'static>>, u16) {
    let (look, mut lines, mut focus) = (form.look, Vec::new(), 0);
    for row in form.rows() {
        if matches!(row, Row::People | Row::Board) {
            lines.push(Line::default());
        }
        let focused = row == form.focus;
        let style = if focused { look.badge(INK, GOLD) } else { Style::new() };
        let button = |label: &str| vec![Span::styled(format!(" {label:<30}"), style.bold())];
        let field = |label: &str, value: Span<'static>| vec![format!(" {label:<12}").into(), value];
        let dial = |label: &str, value: &str| {
            let (less, more) =
                if focused { look.sign(("◀", "▶"), ("<", ">")) } else { (" ", " ") };
            let width = VALUE_WIDTH - 4;
            field(label, Span::styled(format!("{less} {value:<width$} {more}"), style))
        };
        let spans = match row {
            Row::Continue => button("Continue the last game"),
            Row::Play => button("Play a new game"),
            Row::People => dial("People", &form.names.len().to_string()),
            Row::Name(index) => {
                let name = match form.names[index].as_str() {
                    name if focused => format!("{}_", text::clip(name, VALUE_WIDTH - 3, look)),
                    "" => unnamed(index),
                    name => name.into(),
                };
                let name = text::pad(&format!("  {name}"), VALUE_WIDTH, look);
                field("  Name", Span::styled(name, style))
            }
            Row::Bots => dial("Computers", &form.bots.to_string()),
            Row::Board => {
                dial("Board", BUILT_IN.get(form.board).map_or("a new board", |it| it.name))
            }
            Row::Rule(rule) => {
                dial(HOUSE_RULES[rule].label, HOUSE_RULES[rule].values[form.rules[rule]].0)
            }
        };
        if focused {
            focus = lines.len() as u16;
        }
        let marker = Span::from(if focused { look.sign(" ▶", " >") } else { "  " }).bold();
        lines.push(Line::from_iter(std::iter::once(marker).chain(spans)));
    }
    (lines, focus)
}

fn about(form: &Form) -> String {
    match form.focus {
        Row::Continue => form.unfinished.iter().map(|(_, summary)| &**summary).collect(),
        Row::Play => "Press Enter to play, or go down to change anything first.".into(),
        Row::People => "How many people share this keyboard.".into(),
        Row::Name(_) => "Type a name.".into(),
        Row::Bots => "Players that roll by themselves.".into(),
        Row::Board => match BUILT_IN.get(form.board) {
            Some(board) => format!("{}.", board.about()),
            None => "Made just now, for you. Space makes another.".into(),
        },
        Row::Rule(rule) => HOUSE_RULES[rule].values[form.rules[rule]].1.into(),
    }
}

fn preview(form: &Form, area: Rect, buffer: &mut Buffer) {
    let continued = form.unfinished.as_ref().filter(|_| form.focus == Row::Continue);
    let setup = continued.map(|(setup, _)| setup.clone()).or_else(|| form.draft().check().ok());
    let Some(setup) = setup else { return };
    let grid = Grid::fit(Layout::of(setup.board()), area.as_size(), 4);
    let size = grid.within(area.as_size());
    let window = Window::at(grid, size, (0, grid.extent().1));
    Art::new(setup.board(), window, form.look).copy_to(buffer, centred(area, size));
}
