//! What keys do in a game.
//!
//! Every key ends the animation and then does its own job, so none is lost to a moving token.

use std::ops::ControlFlow::{self, Break, Continue};

use crossterm::event::KeyCode::{self, *};
use snl_core::{Face, MAX_ANSWER_CHARS, Pending, Status, is_unprintable};

use super::tally::Tally;
use super::view::{Panel, View};
use crate::{Action, Cue, Question, Request, words};

pub fn press(view: &mut View, key: KeyCode) -> ControlFlow<()> {
    // Many follow a choice's key with Enter, which must not sweep the verdict away and roll.
    if std::mem::take(&mut view.chose_by_mark) && key == Enter && view.motion.is_some() {
        return Continue(());
    }
    view.settle();
    let typing = |view: &View| view.panel.is_none() && view.is_typing(&view.session.cue());
    let plain_key = lower_case(key);
    match (plain_key, &view.panel) {
        (Char('q' | '?'), _) if typing(view) => play(view, key),
        (Char('q' | 'y'), Some(Panel::Leave)) => return Break(()),
        (Char('q'), _) if view.session.cue().serving => view.open(Panel::Leave),
        (Char('q'), _) => return Break(()),
        (Up, Some(_)) => view.panel_top = view.panel_top.saturating_sub(1),
        (Down, Some(_)) => view.panel_top += 1,
        (Char('y'), Some(Panel::End)) => view.request(Request::Do(Action::End)),
        (Char(letter @ ('a'..='z' | '1'..='9')), Some(Panel::More(labels))) => {
            // The list may have changed since it was shown, so the label says what was meant.
            let label = labels.get(letter.to_digit(36).unwrap_or(1) as usize - 1).cloned();
            let index = view.session.cue().more.iter().position(|it| Some(it) == label.as_ref());
            view.panel = None;
            index.into_iter().for_each(|index| view.request(Request::More(index)));
        }
        (Char('?') | F(1), None | Some(Panel::Results(_))) => view.open(Panel::Help),
        (Tab | Esc, Some(_)) => view.panel = None,
        (Tab, None) if view.position.status() == Status::Finished => {
            view.open(Panel::Results(Tally::of(view.session.game())));
        }
        (_, None | Some(Panel::Results(_))) => play(view, key),
        (_, Some(_)) => view.panel = None,
    }
    Continue(())
}

fn lower_case(key: KeyCode) -> KeyCode {
    if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key }
}

fn play(view: &mut View, key: KeyCode) {
    while view.session.is_live() && view.advance() {
        view.settle();
    }
    if view.is_halted() {
        return;
    }
    let cue = view.session.cue();
    if let Some(question) = view.card(&cue)
        && answer(view, question, &cue, key).is_break()
    {
        return;
    }
    let key = lower_case(key);
    let mut offered = cue.offers.iter().map(|&(action, _)| action);
    match (offered.find(|action| action.binding().keys.contains(&key)), key) {
        (Some(Action::End), _) => view.open(Panel::End),
        // On a hidden card the arrows scroll the board, and judge nothing.
        (Some(action), _) if !(view.entry.hidden && matches!(key, Left | Right)) => {
            view.request(Request::Do(action));
        }
        (_, Esc) => view.entry.hidden ^= cue.question.is_some(),
        (_, Char('h')) if cue.offers(Action::Pick) => {
            view.notice = Some(words::hint(view.look.language, view.session.game()));
        }
        (_, Char('x')) if !cue.more.is_empty() => view.open(Panel::More(cue.more)),
        (_, Left | Right | Up | Down) => {
            let (x, y) = view.pan.unwrap_or_default();
            let step = |less, more| 3 * (i32::from(key == more) - i32::from(key == less));
            view.pan = Some((x + step(Left, Right), y + step(Up, Down)));
        }
        _ if cue.offers(Action::Throw) || cue.offers(Action::Pick) => {
            type_face(view, key).into_iter().for_each(|request| view.request(request));
        }
        _ => {}
    }
}

/// Takes a key on a question's card, and breaks if it was the card's.
fn answer(view: &mut View, question: &Question, cue: &Cue, key: KeyCode) -> ControlFlow<()> {
    let (typing, count) = (view.is_typing(cue), question.choices.len());
    let entry = &mut view.entry;
    match key {
        Down if count == 0 => entry.solution_shown = !entry.solution_shown,
        _ if !typing => return Continue(()),
        Down if count > 0 => entry.choose(entry.choice.map_or(0, |it| (it + 1) % count)),
        Up if count > 0 => entry.choose((entry.choice.unwrap_or(0) + count - 1) % count),
        Char(' ') if entry.typed.is_empty() => {}
        Char(letter) if is_unprintable(letter) => {}
        Char(_) if entry.typed.chars().count() >= MAX_ANSWER_CHARS => {}
        Char(letter) => entry.edit(question, |typed| typed.push(letter)),
        Backspace => entry.edit(question, |typed| _ = typed.pop()),
        Delete => entry.edit(question, String::clear),
        Enter => {}
        // Whoever reaches for them to mend a word or to choose does not mean to give a verdict.
        Left | Right if !entry.typed.is_empty() || entry.choice.is_some() => {}
        _ => return Continue(()),
    }
    view.chose_by_mark = matches!(key, Char(_)) && question.is_whole_mark(&entry.typed);
    let given = match entry.choice {
        _ if key != Enter && !view.chose_by_mark => None,
        Some(index) => question.choices.get(index).cloned(),
        None => Some(entry.typed.clone()).filter(|typed| count == 0 && !typed.is_empty()),
    };
    if view.chose_by_mark {
        entry.typed.clear();
    }
    given.into_iter().for_each(|answer| view.request(Request::Answer(answer)));
    Break(())
}

/// Adds `key` to the faces being typed, and returns the throw or the pick once it is complete.
fn type_face(view: &mut View, key: KeyCode) -> Option<Request> {
    let (game, language) = (view.session.game(), view.look.language);
    let (dice, typed) = (game.setup().dice(), &mut view.entry.typed);
    let ends_face = match key {
        Char(digit @ '0'..='9') => {
            typed.push(digit);
            // No further digit could make a face, so there is no need to wait for one.
            let face = typed.rsplit(' ').next().and_then(|face| face.parse::<u16>().ok());
            face.is_none_or(|face| face == 0 || 10 * face > dice.faces().into())
        }
        Char(' ' | ',' | '+') | Enter => typed.ends_with(|last: char| last.is_ascii_digit()),
        Backspace => {
            typed.clear();
            false
        }
        _ => false,
    };
    if !ends_face {
        return None;
    }
    typed.push(' ');
    let faces: Vec<Face> = typed.split_whitespace().map(|face| face.parse().unwrap_or(0)).collect();
    if let Some(Pending::Pick { dice }) = game.position().pending() {
        typed.clear();
        return dice.iter().position(|&face| faces == [face]).map(Request::Pick);
    }
    if faces.iter().any(|face| !(1..=dice.faces()).contains(face)) {
        view.notice = Some(say!(language, "term-no-such-face", most = dice.faces()));
        typed.clear();
    }
    dice.showing(&faces).ok().map(Request::Throw)
}
