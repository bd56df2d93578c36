//! What keys do in a game.
//!
//! Every key ends the animation and then does its own job, so none is lost to a moving token.

use std::ops::ControlFlow::{self, Break, Continue};

use crossterm::event::KeyCode::{self, *};
use snl_core::{Face, Status};

use super::view::{Panel, View};
use super::{Action, Look, tally::Tally};

/// The keys of an action, how the first is written, and what the help says of it.
pub struct Binding {
    keys: &'static [KeyCode],
    pub name: &'static str,
    pub about: &'static str,
}

pub fn binding(action: Action, look: Look) -> Binding {
    let (keys, name, about): (&[_], _, _) = match action {
        Action::Roll => (&[Char(' '), Enter], "Space", "Roll"),
        Action::Faces(_) => (&[], "0-9", "Type the faces that you threw"),
        Action::Undo => (&[Char('u')], "u", "Take back your last roll, and all since"),
        Action::Redo => (&[Char('r')], "r", "Play an undone roll again"),
        Action::Rematch => (&[Char('n')], "n", "Play a new game with the same people"),
        Action::Vote(true) => (&[Char('y')], "y", "Agree to the undo"),
        Action::Vote(false) => (&[Char('n')], "n", "Close the request to undo"),
        Action::Start => (&[Char('s')], "s", "Start the game"),
        Action::StandIn => (&[Char('c')], "c", "Give your seat to the computer, or take it back"),
        Action::MoveOn => (&[Char('m')], "m", "Let the computer play for whoever has the turn"),
        Action::Forward => {
            (&[Right, Char(' '), Enter, Char('r')], look.sign("→", "Right"), "Show the next roll")
        }
        Action::Back => (&[Left, Backspace, Char('u')], look.sign("←", "Left"), "Go back a roll"),
        Action::First => (&[Home], "Home", "Go to the beginning"),
        Action::Last => (&[End], "End", "Go to the end"),
        Action::Run => (&[Char('p')], "p", "Play by itself, or pause"),
    };
    Binding { keys, name, about }
}

pub fn press(view: &mut View, key: KeyCode) -> ControlFlow<()> {
    let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
    view.settle();
    match (key, &view.panel) {
        (Char('q'), _) => return Break(()),
        (Up, Some(_)) => view.panel_top = view.panel_top.saturating_sub(1),
        (Down, Some(_)) => view.panel_top += 1,
        (_, Some(Panel::Help | Panel::Error(_))) | (Tab | Esc, Some(_)) => view.panel = None,
        (Char('?') | F(1), _) => view.open(Panel::Help),
        (Tab, None) if view.position.status() == Status::Finished => {
            view.open(Panel::Results(Tally::of(view.session.game())));
        }
        _ => play(view, key),
    }
    Continue(())
}

fn play(view: &mut View, key: KeyCode) {
    while view.session.is_live() && view.advance() {
        view.settle();
    }
    if matches!(view.panel, Some(Panel::Error(_))) {
        return;
    }
    let cue = view.session.cue();
    let mut offered = cue.offers.iter().map(|&(action, _)| action);
    let action = offered.find(|&action| binding(action, view.look).keys.contains(&key));
    let typed = || cue.offers(Action::Faces(None)).then(|| type_face(view, key)).flatten();
    if let Some(action) = action.or_else(typed) {
        (view.typed, view.pan) = (String::new(), None);
        let outcome = view.session.act(action);
        view.follow(outcome);
    } else if let Left | Right | Up | Down = key {
        let (x, y) = view.pan.unwrap_or_default();
        let step = |less, more| 3 * (i32::from(key == more) - i32::from(key == less));
        view.pan = Some((x + step(Left, Right), y + step(Up, Down)));
    }
}

/// Adds `key` to the faces being typed, and returns them once they are complete.
fn type_face(view: &mut View, key: KeyCode) -> Option<Action> {
    let dice = view.session.game().setup().dice();
    let (typed, count) = (&mut view.typed, usize::from(dice.count()));
    let ends_face = match key {
        Char(digit @ '0'..='9') => {
            typed.push(digit);
            // No further digit could make a face, so there is no need to wait for one.
            let face = typed.rsplit(' ').next().and_then(|face| face.parse::<u16>().ok());
            face.is_none_or(|face| face == 0 || 10 * face > dice.faces().into())
        }
        Char(' ' | ',' | '+') | Enter => typed.ends_with(|last: char| last.is_ascii_digit()),
        Backspace | Esc => {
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
    if faces.iter().any(|face| !(1..=dice.faces()).contains(face)) {
        view.notice = Some(format!("A die shows 1 to {}. Type the throw again.", dice.faces()));
        typed.clear();
        return None;
    }
    (faces.len() == count).then(|| Action::Faces(dice.showing(&faces).ok()))
}
