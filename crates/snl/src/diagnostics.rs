//! A file's problems, each shown with the line that it lies on.

use std::io::stderr;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use snl_files::{Problem, Problems, printable};
use snl_words::{Message, message};

use crate::output;

/// Past this many, problems get one line each.
const WITH_SOURCE: usize = 20;

/// The text has colours of its own, and no other control codes.
pub fn render(Problems(problems): &Problems) -> String {
    let coloured = output::takes_colour(&stderr());
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    let (first, rest) = problems.split_at(problems.len().min(WITH_SOURCE));
    let mut parts: Vec<String> = first.iter().map(|it| renderer.render(&[group(it)])).collect();
    let rest: Vec<_> = Problems(rest.to_vec()).messages().iter().map(say).collect();
    parts.extend((!rest.is_empty()).then(|| rest.join("\n")));
    parts.join("\n\n")
}

fn say(message: &Message) -> String {
    printable(&output::say(message))
}

fn group(problem: &Problem) -> Group<'_> {
    let error = Level::ERROR.with_name(say(&message!("file-error")));
    let Some(location) = problem.location.as_ref().filter(|it| !it.span.is_empty()) else {
        return Group::with_title(error.primary_title(say(&problem.message())));
    };
    // A line may be the whole file, so only the part around the problem is passed on.
    const MARGIN: usize = 200;
    let text = location.text();
    let start = text.floor_char_boundary(location.span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
    let from = text.floor_char_boundary(line_start.max(start.saturating_sub(MARGIN)));
    let to = text.floor_char_boundary(line_end.min(start + MARGIN));
    let end = text.ceil_char_boundary(location.span.end).clamp(start, to);
    let snippet = Snippet::source(printable(&text[from..to]))
        .path(location.file())
        .line_start(location.line())
        .annotation(AnnotationKind::Primary.span(start - from..end - from));
    let help = Level::HELP.with_name(say(&message!("file-help")));
    error
        .primary_title(say(&problem.cause()))
        .element(snippet)
        .element(help.message(say(&problem.fix())))
}
