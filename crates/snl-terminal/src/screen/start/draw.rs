//! The start screen's form, beside a picture of the chosen board.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};
use snl_core::{BuiltIn, Layout, Level, OPTIONS};
use snl_words::{Message, message};

use super::{BoardChoice, Dialog, Row, StartScreen};
use crate::screen::draw::{centred, keys, panel::Sheet, too_small};
use crate::screen::grid::{Grid, Window};
use crate::screen::look::{GOLD, INK, LAWN, WHITE};
use crate::screen::{art::Art, text};
use crate::{local, words};

/// The form takes more than the least only when the picture has room.
const FORM_WIDTH: (u16, u16) = (40, 56);
const LARGEST: Size = Size::new(150, 44);
/// The least that is kept for what the row with the focus is about.
const ABOUT_HEIGHT: u16 = 2;

pub fn screen(screen: &StartScreen, buffer: &mut Buffer) {
    let (look, language, stage) =
        (screen.look, screen.look.language, centred(buffer.area, LARGEST));
    if too_small(buffer, look) {
        return;
    }
    let line = |y| Rect { y, height: 1, ..stage };
    let title = Line::from(say!(language, "term-title")).centered();
    title.style(look.badge(WHITE, LAWN)).render(line(stage.y), buffer);

    let body = Rect { y: stage.y + 1, height: stage.height - 2 - ABOUT_HEIGHT, ..stage };
    let width = (stage.width * 9 / 20).clamp(FORM_WIDTH.0, FORM_WIDTH.1);
    preview(screen, Rect { x: body.x + width, width: body.width - width, ..body }, buffer);

    let fault = screen.settings.setup().err().filter(|_| screen.dialog.is_none());
    let alarm = screen.notice.as_deref().or(fault);
    let words = alarm.map_or_else(|| about(screen), String::from);
    // It takes the lines that it needs, up to a third of the window.
    let words = text::fit(&words, usize::from(stage.width) - 2, (stage.height / 3).into(), look);
    let height = words.len() as u16;
    let area = Rect::new(stage.x, stage.bottom() - 1 - height, stage.width, height);
    let room = Rect { height: body.height.min(area.y - body.y), ..body };
    form(screen, Rect { width, ..room }, buffer);
    if let Some(dialog) = &screen.dialog {
        sheet(screen, dialog, Sheet::width_in(room)).draw(&mut 0, look, room, buffer);
    }
    ratatui::widgets::Clear.render(area, buffer);
    let style = if alarm.is_some() { Style::new().bold() } else { Style::new() };
    Text::from_iter(words)
        .style(style)
        .render(Rect { x: area.x + 1, width: area.width - 1, ..area }, buffer);

    let enter = |label: Message| (keys::name(KeyCode::Enter, look), label);
    let choose = (look.sign("↑↓", "^v").to_owned(), message!("term-choose"));
    let quit = |key: &str| (key.to_owned(), message!("term-quit"));
    let offered = match screen.focus {
        _ if screen.dialog.is_some() => {
            vec![enter(message!("term-go-on")), choose, ("Esc".into(), message!("term-back"))]
        }
        Row::Name(_) => vec![enter(message!("term-go-on")), choose, quit("Esc")],
        Row::Continue | Row::Play => vec![enter(message!("term-play")), choose, quit("q")],
        row if row.is_button() => vec![enter(message!("term-go-on")), choose, quit("q")],
        _ => {
            let change = (look.sign("←→", "<>").to_owned(), message!("term-change"));
            vec![enter(message!("term-play")), change, choose, quit("q")]
        }
    };
    keys::line(&offered, stage.width, look).render(line(stage.bottom() - 1), buffer);
}

fn label(row: Row) -> Message {
    match row {
        Row::Continue => message!("term-continue"),
        Row::Play => message!("term-play-new"),
        Row::Host => message!("term-host"),
        Row::Join => message!("term-join"),
        Row::Earlier => message!("term-earlier"),
        Row::People => message!("term-people"),
        Row::Name(_) => message!("term-name"),
        Row::Computers => message!("term-computers"),
        Row::Level => message!("term-level"),
        Row::Board => message!("term-board-row"),
        Row::File => message!("term-open-file"),
        Row::Dice => message!("term-dice"),
        Row::Option(index) => OPTIONS[index].title(),
    }
}

fn value(screen: &StartScreen, row: Row) -> String {
    let (settings, language) = (&screen.settings, screen.look.language);
    match (row, settings.board()) {
        (Row::People, _) => screen.names.len().to_string(),
        (Row::Name(seat), _) if screen.names[seat].is_empty() => local::unnamed(seat, language),
        (Row::Name(seat), _) => screen.names[seat].clone(),
        (Row::Computers, _) => screen.computers.to_string(),
        (Row::Level, _) if settings.level() == Level::Easy => say!(language, "term-level-easy"),
        (Row::Level, _) => say!(language, "term-level-perfect"),
        (Row::Board, BoardChoice::New) => say!(language, "term-new-board"),
        (Row::Board, BoardChoice::File(path)) => {
            words::tame(&path.file_name().unwrap_or_default().to_string_lossy())
        }
        (Row::Board, _) => words::title(language, settings.preview()),
        (Row::Dice, _) if settings.dice().faces == 6 => settings.dice().count.to_string(),
        (Row::Dice, _) => settings.dice().to_string(),
        (Row::Option(index), _) => {
            let option = &OPTIONS[index];
            words::say(language, &option.value_title(&option.get(&settings.rules())))
        }
        _ => String::new(),
    }
}

fn about(screen: &StartScreen) -> String {
    let language = screen.look.language;
    let help = match (screen.focus, screen.settings.board()) {
        _ if let Some(dialog) = &screen.dialog => {
            let field = dialog.fields.get(dialog.focus).map(|(label, _)| label);
            field.unwrap_or(&dialog.title).clone().attribute("help")
        }
        (Row::Continue, _) => return screen.unfinished.iter().map(|it| it.2.as_str()).collect(),
        (Row::Board, BoardChoice::New) => message!("term-new-board").attribute("help"),
        (Row::Board, BoardChoice::BuiltIn(name)) if let Some(board) = BuiltIn::find(name) => {
            return words::ended(language, &words::say(language, &board.about()));
        }
        (row @ Row::Option(index), _) => {
            let (option, value) = (&OPTIONS[index], value(screen, row));
            message!(
                "term-option-about",
                option = option.title(),
                value = value,
                help = option.help()
            )
        }
        (row, _) => label(row).attribute("help"),
    };
    words::say(language, &help)
}

fn form(screen: &StartScreen, area: Rect, buffer: &mut Buffer) {
    let (look, rows) = (screen.look, screen.rows());
    let labels: Vec<String> =
        rows.iter().map(|&row| words::say(look.language, &label(row))).collect();
    let room = usize::from(area.width) - 4;
    let widths =
        rows.iter().zip(&labels).filter(|(row, _)| !row.is_button()).map(|it| text::columns(it.1));
    let left = widths.max().unwrap_or(0).min(room / 2 - 2) + 1;
    let right = room - left - 4;

    let (mut lines, mut focus) = (Vec::new(), 0);
    for (row, label) in rows.into_iter().zip(labels) {
        lines.extend(matches!(row, Row::People | Row::Board).then(Line::default));
        let focused = row == screen.focus;
        let style = if focused { look.badge(INK, GOLD) } else { Style::new() };
        let arrows = look.sign(("◀", "▶"), ("<", ">"));
        let ((less, more), value) = match row {
            Row::Name(seat) if focused => ((" ", " "), text::field(&screen.names[seat], right)),
            _ => (if focused { arrows } else { (" ", " ") }, value(screen, row)),
        };
        // Words that do not fit go on below, as their length differs by language.
        let labels = text::wrap(&label, if row.is_button() { room } else { left - 1 });
        let values = text::wrap(&value, right);
        for index in 0..labels.len().max(values.len()) {
            let part = |parts: &[String], width| {
                text::pad(parts.get(index).map_or("", String::as_str), width, look)
            };
            let (less, more) = if index == 0 { (less, more) } else { (" ", " ") };
            let marker = if focused && index == 0 { arrows.1 } else { " " };
            let mut line = Line::from(format!(" {marker}").bold());
            if row.is_button() {
                line.push_span(Span::styled(format!(" {}", part(&labels, room)), style.bold()));
            } else {
                line.push_span(format!(" {} ", part(&labels, left - 1)));
                let dial = format!("{less} {} {more}", part(&values, right));
                line.push_span(Span::styled(dial, style));
            }
            focus = if focused { lines.len() as u16 } else { focus };
            lines.push(line);
        }
    }
    let (count, list) =
        (lines.len() as u16, centred(area, Size::new(area.width, lines.len() as u16)));
    let top = (focus + 3).min(count).saturating_sub(list.height);
    Paragraph::new(lines).scroll((top, 0)).render(list, buffer);
    if top + list.height < count {
        buffer[(list.x + 1, list.bottom() - 1)].set_symbol(look.sign("↓", "v"));
    }
}

fn sheet(screen: &StartScreen, dialog: &Dialog, width: usize) -> Sheet {
    let (look, language) = (screen.look, screen.look.language);
    let mut sheet = Sheet::new(words::say(language, &dialog.title), Vec::new());
    let mut add = |row: usize, label: Option<&Message>, words: &str| {
        sheet.lines.extend(label.map(|label| Line::from(words::say(language, label)).bold()));
        sheet.focus = if row == dialog.focus { sheet.lines.len() } else { sheet.focus };
        let style = match row == dialog.focus {
            true => look.badge(INK, GOLD),
            false if label.is_some() => Style::new().underlined(),
            false => Style::new(),
        };
        sheet.lines.push(Span::styled(text::pad(words, width, look), style).into());
        sheet.lines.extend(label.map(|_| Line::default()));
    };
    for (row, (label, typed)) in dialog.fields.iter().enumerate() {
        let shown = if row == dialog.focus { text::field(typed, width) } else { typed.clone() };
        add(row, Some(label), &shown);
    }
    (dialog.fields.len()..).zip(&dialog.entries).for_each(|(row, entry)| add(row, None, &entry.0));
    sheet
}

fn preview(screen: &StartScreen, area: Rect, buffer: &mut Buffer) {
    let continued = screen.unfinished.as_ref().filter(|_| screen.focus == Row::Continue);
    let setup = continued.map_or(screen.settings.preview(), |(_, setup, _)| setup);
    let grid = Grid::fit(Layout::of(setup.board()), area.as_size(), 4);
    let size = grid.within(area.as_size());
    let window = Window::at(grid, size, (0, grid.extent().1));
    Art::new(setup, window, screen.look).copy_to(buffer, centred(area, size));
}
