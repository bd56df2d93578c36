//! A board's problems, each shown with the line that it lies on.

use std::io::stderr;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use snl_files::board::{Problem, Problems};

/// Past this many, problems get one line each.
const WITH_SOURCE: usize = 20;

pub fn render(Problems(problems): &Problems) -> String {
    let coloured = crate::output::takes_colour(&stderr());
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    let (first, rest) = problems.split_at(problems.len().min(WITH_SOURCE));
    let mut parts: Vec<String> = first.iter().map(|it| renderer.render(&[group(it)])).collect();
    parts.extend((!rest.is_empty()).then(|| Problems(rest.to_vec()).to_string()));
    parts.join("\n\n")
}

fn group(problem: &Problem) -> Group<'_> {
    let Some(place) = problem.place.as_ref().filter(|place| !place.span.is_empty()) else {
        return Group::with_title(Level::ERROR.primary_title(problem.to_string()));
    };
    // A line may be the whole file, so only the part around the problem is passed on.
    const MARGIN: usize = 200;
    let text = place.source.text();
    let start = text.floor_char_boundary(place.span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
    let from = text.floor_char_boundary(line_start.max(start.saturating_sub(MARGIN)));
    let to = text.floor_char_boundary(line_end.min(start + MARGIN));
    let end = text.ceil_char_boundary(place.span.end).clamp(start, to);
    let snippet = Snippet::source(&text[from..to])
        .path(place.source.name())
        .line_start(place.line())
        .annotation(AnnotationKind::Primary.span(start - from..end - from));
    Level::ERROR
        .primary_title(&problem.cause)
        .element(snippet)
        .element(Level::HELP.message(&problem.fix))
}
