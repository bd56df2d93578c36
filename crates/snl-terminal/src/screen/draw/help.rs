//! The help: the rules in force, the signs on the board and the keys.

use ratatui::style::Stylize;
use ratatui::text::Line;
use snl_core::CellKind;

use super::keys;
use crate::screen::{View, art, text};
use crate::{Cue, words};

pub fn lines(view: &View, cue: &Cue, width: usize) -> Vec<Line<'static>> {
    let (setup, look, language) = (view.session.game().setup(), view.look, view.look.language);
    let mut lines = vec![Line::from(say!(language, "term-rules-title")).bold()];
    let mut kinds = CellKind::all();
    kinds.retain(|kind| {
        !art::is_drawn(kind) && setup.board().items().any(|it| it.kind.name == kind.name)
    });
    for rule in setup.rules_told().iter().filter(|&rule| kinds.iter().all(|it| it.rule() != *rule))
    {
        lines.extend(text::paragraph(&words::say(language, rule), width));
    }
    for kind in kinds {
        let rule = words::say(language, &kind.rule());
        lines.extend(text::hanging(look.badge_of(kind, ""), &rule, width));
    }
    let (up, down) = (format!("{}38", look.arrow(true)), format!("{}6", look.arrow(false)));
    lines.extend(text::paragraph(&say!(language, "term-jump-signs", up = up, down = down), width));
    if view.chances.is_some() {
        lines.extend(text::paragraph(&say!(language, "term-chance-bars"), width));
    }

    lines.extend([Line::default(), Line::from(say!(language, "term-keys-title")).bold()]);
    let offered = cue.offers.iter().map(|&(action, _)| {
        let help = action.binding().label.attribute("help");
        (keys::name_of(action, view), words::say(language, &help))
    });
    let always = [
        (say!(language, "term-key-any"), say!(language, "term-skip-help")),
        (say!(language, "term-key-arrows"), say!(language, "term-scroll-help")),
        ("q".into(), say!(language, "term-quit-help")),
    ];
    let rows: Vec<_> = offered.chain(always).collect();
    let indent =
        rows.iter().map(|(key, _)| text::columns(key) + 2).max().unwrap_or(0).min(width / 2);
    for (key, about) in rows {
        lines.extend(text::hanging(text::pad(&key, indent - 1, look).bold(), &about, width));
    }
    lines
}
