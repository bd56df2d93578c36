//! The card of a question: while it waits, and with its verdict.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::panel::Sheet;
use crate::screen::look::{GOLD, INK, LAWN, RIGHT, WHITE, WRONG};
use crate::screen::{View, text};
use crate::{Action, Answered, Cue, Question, words};

pub fn waiting(view: &View, question: &Question, cue: &Cue, width: usize) -> Sheet {
    let (look, language) = (view.look, view.look.language);
    let mut sheet = card(view, view.mover(), question, width);
    for (index, (mark, choice)) in question.marks().zip(&question.choices).enumerate() {
        let chosen = view.entry.choice == Some(index);
        let style = if chosen { look.badge(INK, GOLD) } else { Style::new() };
        let mut key = Some(Span::styled(format!("{mark:^3}"), look.badge(WHITE, LAWN)));
        sheet.focus = if chosen { sheet.lines.len() } else { sheet.focus };
        sheet.lines.extend(text::wrap(&words::tame(choice), width - 7).into_iter().map(|words| {
            let key = key.take().unwrap_or("   ".into());
            Line::from(vec![key, " ".into(), Span::styled(format!(" {words} "), style)])
        }));
    }
    let has_typed = !view.entry.typed.is_empty();
    if view.is_typing(cue) && (question.choices.is_empty() || has_typed) {
        if has_typed && view.entry.choice.is_none() {
            sheet.focus = sheet.lines.len();
        }
        let field = text::pad(&text::field(&view.entry.typed, 38), 38, look);
        sheet.lines.push(Line::from(Span::styled(format!(" {field} "), look.badge(INK, GOLD))));
    }
    let advice = match (cue.offers(Action::Answer), cue.offers(Action::Right)) {
        _ if !question.choices.is_empty() => None,
        (true, true) => Some(say!(language, "term-type-or-judge")),
        (false, true) => Some(say!(language, "term-judge")),
        (false, false) if cue.offers(Action::Pass) => Some(say!(language, "term-say-answer")),
        (_, false) => None,
    };
    sheet.lines.extend(advice.iter().flat_map(|it| text::paragraph(it, width)).map(Line::dim));
    let solution = question.solution(language).filter(|_| view.entry.solution_shown);
    if solution.is_some() {
        sheet.focus = sheet.lines.len();
    }
    sheet.lines.extend(solution.iter().flat_map(|it| text::paragraph(it, width)).map(Line::bold));
    sheet.lines.push(Line::default());
    sheet
}

pub fn judged(view: &View, answered: &Answered, width: usize) -> Sheet {
    let question = Question { text: answered.text.clone(), ..Question::default() };
    let mut sheet = card(view, answered.seat, &question, width);
    let style = view.look.badge(WHITE, if answered.right { RIGHT } else { WRONG });
    let verdict = text::wrap(&words::verdict(view.look.language, answered), width - 2);
    sheet.focus = sheet.lines.len();
    sheet.lines.extend(verdict.iter().map(|it| Span::styled(format!(" {it} "), style).into()));
    sheet.lines.push(Line::default());
    sheet
}

fn card(view: &View, seat: usize, question: &Question, width: usize) -> Sheet {
    let (name, language) = (&view.session.game().players()[seat].name, view.look.language);
    let mut lines = vec![Line::default()];
    lines.extend(text::paragraph(&question.shown(language), width).map(Line::bold));
    lines.push(Line::default());
    Sheet::new(say!(language, "term-question-for", name = name.as_str()), lines)
}
