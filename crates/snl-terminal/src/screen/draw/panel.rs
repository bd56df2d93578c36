//! What is shown over the board: a question, the help, the results, a choice or an error.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};

use super::{card, centred, help, results};
use crate::Cue;
use crate::screen::view::{Panel, View};
use crate::screen::{Look, motion::Pose, text};

const WIDEST: u16 = 76;
const WIDEST_CARD: usize = 54;

/// Lines in a frame.
pub struct Sheet {
    pub title: String,
    pub lines: Vec<Line<'static>>,
    /// A line that must show, however small the window.
    pub focus: usize,
}

pub fn draw(view: &mut View, cue: &Cue, area: Rect, buffer: &mut Buffer) {
    let (width, language) = (Sheet::width_in(area), view.look.language);
    let words = |title, words: &str| Sheet::new(title, text::paragraph(words, width).collect());
    let judging = view.motion.as_ref().is_some_and(|it| matches!(it.pose().0, Pose::Judged(_)));
    let judged = judging.then(|| view.session.quiz().last(view.session.game())).flatten();
    let sheet = match &view.panel {
        Some(Panel::Help) => {
            Sheet::new(say!(language, "term-how-to-play"), help::lines(view, cue, width))
        }
        Some(Panel::Results(tallies)) => {
            Sheet::new(say!(language, "term-game-over"), results::lines(view, tallies, width))
        }
        Some(Panel::Error(error)) => words(say!(language, "term-failed"), error),
        Some(Panel::Warning(warning)) => words(say!(language, "term-warning-title"), warning),
        Some(Panel::End) => {
            words(say!(language, "term-end-title"), &say!(language, "term-end-asks"))
        }
        Some(Panel::Leave) => {
            words(say!(language, "term-leave-title"), &say!(language, "term-leave-asks"))
        }
        Some(Panel::More(labels)) => {
            let keys = (1..).map_while(|number| char::from_digit(number, 36));
            let lines = keys.zip(labels).map(|(key, label)| {
                let label = text::clip(label, width - 3, view.look);
                Line::from(vec![format!("{key}  ").bold(), label.into()])
            });
            Sheet::new(say!(language, "term-more-title"), lines.collect())
        }
        None if let Some(answered) = judged => {
            card::judged(view, &answered, width.min(WIDEST_CARD))
        }
        None if let Some(question) = view.card(cue) => {
            card::waiting(view, question, cue, width.min(WIDEST_CARD))
        }
        None => return,
    };
    view.panel_top *= usize::from(view.panel.is_some());
    sheet.draw(&mut view.panel_top, view.look, area, buffer);
}

impl Sheet {
    pub fn new(title: String, lines: Vec<Line<'static>>) -> Self {
        Self { title, lines, focus: 0 }
    }

    /// The longest line that a sheet in `area` can have.
    pub fn width_in(area: Rect) -> usize {
        usize::from(area.width.min(WIDEST)) - 4
    }

    /// Draws it in the middle of `area` from its line `top`, which is brought into range.
    pub fn draw(self, top: &mut usize, look: Look, area: Rect, buffer: &mut Buffer) {
        let title = text::clip(&self.title, Self::width_in(area) - 2, look);
        // A span for each character, as a frame cuts its title to the width of its spans.
        let title = Span::raw(format!(" {title} "));
        let title =
            title.styled_graphemes(Style::new()).map(|it| it.symbol).collect::<Line>().bold();
        let columns = |line: &Line| text::columns(&line.to_string());
        let widest = self.lines.iter().chain([&title]).map(columns).max().unwrap_or(0).max(40);
        let area =
            centred(area, Size::new(widest as u16 + 4, self.lines.len().min(999) as u16 + 2));
        let shown = usize::from(area.height) - 2;
        let hidden = self.lines.len().saturating_sub(shown);
        *top = (*top).max((self.focus + 2).saturating_sub(shown)).min(hidden);

        let mut frame = Block::bordered().border_set(look.border()).title(title);
        if hidden > 0 {
            let more = format!(" {} ", say!(look.language, "term-scroll-panel"));
            frame = frame.title_bottom(Line::from(more).right_aligned());
        }
        area.rows().for_each(|row| text::make_room(buffer, (row.x, row.y)));
        Clear.render(area, buffer);
        let lines: Vec<_> = self.lines.into_iter().skip(*top).take(shown).collect();
        Paragraph::new(lines).block(frame.padding(Padding::horizontal(1))).render(area, buffer);
    }
}
