//! The line of keys at the foot of a screen.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use snl_core::{Face, Pending, Status};
use snl_words::{Message, message};

use crate::screen::Look;
use crate::screen::look::{LAWN, WHITE};
use crate::screen::view::{Panel, View};
use crate::{Action, Cue, words};

/// A key as it is written, and what it does.
pub type Key = (String, Message);

/// If they do not all fit, they close up. Then the last two stay, and those before them go.
pub fn line(keys: &[Key], width: u16, look: Look) -> Line<'static> {
    let spaced = |keys: &[Key], gap: &str| -> Line<'static> {
        let spans = |(key, label): &Key| {
            let label = format!(" {}{gap}", words::say(look.language, label));
            [Span::styled(format!(" {key} "), look.badge(WHITE, LAWN)), label.into()]
        };
        keys.iter().flat_map(spans).collect()
    };
    let fits =
        |keys: &[Key], gap: &str| spaced(keys, gap).width() <= usize::from(width) + gap.len();
    let mut keys = keys.to_vec();
    while keys.len() > 2 && !fits(&keys, " ") {
        keys.remove(keys.len() - 3);
    }
    spaced(&keys, if fits(&keys, "  ") { "  " } else { " " })
}

pub fn name(key: KeyCode, look: Look) -> String {
    match key {
        KeyCode::Char(' ') => say!(look.language, "term-key-space"),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::Enter => say!(look.language, "term-key-enter"),
        KeyCode::Home => say!(look.language, "term-key-home"),
        KeyCode::End => say!(look.language, "term-key-end"),
        KeyCode::Left => look.sign("←", "<-").into(),
        KeyCode::Right => look.sign("→", "->").into(),
        KeyCode::Down => look.sign("↓".into(), say!(look.language, "term-key-down")),
        other => other.to_string(),
    }
}

pub fn name_of(action: Action, view: &View) -> String {
    let marks: Vec<_> = view.session.cue().question.iter().flat_map(|it| it.marks()).collect();
    match (action, view.session.game().position().pending()) {
        (Action::Pick, Some(Pending::Pick { dice })) => {
            dice.iter().map(Face::to_string).collect::<Vec<_>>().join(" ")
        }
        (Action::Answer, _) if let [first, .., last] = &marks[..marks.len().min(9)] => {
            format!("{first}-{last}")
        }
        (Action::Answer, _) => name(KeyCode::Enter, view.look),
        _ => action.binding().keys.first().map_or("0-9".into(), |&key| name(key, view.look)),
    }
}

/// The keys that do something in a game now.
pub fn of_game(view: &View, cue: &Cue) -> Vec<Key> {
    let key = |name: &str, label: Message| (name.to_owned(), label);
    let (help, quit) = (key("?", message!("term-help")), key("q", message!("term-quit")));
    match view.panel {
        Some(Panel::End | Panel::Leave) => {
            return vec![key("y", message!("term-yes")), key("n", message!("term-no"))];
        }
        Some(Panel::Help | Panel::Error(_) | Panel::Warning(_) | Panel::More(_)) => {
            return vec![key("Esc", message!("term-back-to-game")), quit];
        }
        // The keys must not give away the end of a roll that is still in motion.
        _ if view.motion.is_some() && (cue.offers(Action::Rematch) || cue.question.is_some()) => {
            return vec![(name(KeyCode::Char(' '), view.look), message!("term-skip")), help, quit];
        }
        _ => {}
    }
    let (card, typing) = (view.card(cue), view.is_typing(cue));
    let shown = |action: Action| match (card, &cue.question) {
        (Some(_), _) => action.is_move() || !typing,
        (None, Some(_)) => !action.is_move(),
        (None, None) => true,
    };
    let mut keys = Vec::new();
    for (action, label) in cue.offers.iter().filter(|offer| shown(offer.0)) {
        keys.push((name_of(*action, view), label.clone()));
        keys.extend((*action == Action::Pick).then(|| key("h", message!("term-hint"))));
    }
    keys.extend((!cue.more.is_empty() && !typing).then(|| key("x", message!("term-more"))));
    if card.is_some_and(|question| question.choices.is_empty() && !question.answers.is_empty()) {
        keys.push((name(KeyCode::Down, view.look), message!("term-show")));
    }
    match (card, view.position.status()) {
        (Some(_), _) if typing => keys.push(key("Esc", message!("term-board"))),
        (Some(_), _) => keys.extend([key("Esc", message!("term-board")), quit]),
        _ if cue.question.is_some() => keys.extend([key("Esc", message!("term-question")), quit]),
        (_, Status::Finished) => {
            let other = if view.panel.is_some() {
                message!("term-board")
            } else {
                message!("term-results")
            };
            keys.extend([key("Tab", other), help, quit]);
        }
        _ => keys.extend([help, quit]),
    }
    keys
}
