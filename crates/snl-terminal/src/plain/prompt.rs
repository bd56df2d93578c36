//! What plain lines ask for, and their help.

use std::io::{self, IsTerminal};

use snl_core::Pending;
use snl_words::{Language, List, Message, message};

use super::Lines;
use crate::{Action, Cue, Invitation, Question, Role, Session, words};

/// How to roll, and the commands that this game has a use for.
pub fn help(session: &dyn Session, language: Language) -> String {
    let to_roll = match session.has_real_dice() {
        true => say!(language, "term-type-faces"),
        false => say!(language, "term-enter-rolls"),
    };
    format!("{to_roll} {}", commands(session, language))
}

/// "Commands: undo, redo, history, board, rules, help and quit."
pub fn commands(session: &dyn Session, language: Language) -> String {
    use Action::*;
    let (setup, labels) = (session.game().setup(), |action: &Action| action.binding().label);
    let actions: &[_] = match session.cue().role {
        Role::Everyone => &[Undo, Redo],
        _ => &[Undo, Agree, Refuse, Start, StandIn, MoveOn],
    };
    let mut commands: Vec<Message> = actions.iter().map(labels).collect();
    commands.extend(setup.rules().pick_die.then(|| message!("term-hint")));
    if setup.asks() {
        commands.extend([Right, Wrong, Pass, Overrule, End].iter().map(labels));
        commands.push(message!("term-missed"));
    }
    commands.extend([message!("term-history"), message!("term-board"), message!("term-rules")]);
    commands.extend([message!("term-help"), message!("term-quit")]);
    say!(language, "term-commands", commands = List::and(commands))
}

/// The link, and for a host at a terminal, its QR code.
pub fn invite(invitation: &Invitation, cue: &Cue, lines: &mut Lines) -> io::Result<()> {
    let link = invitation.link.as_str();
    lines.say(&match invitation.code.is_empty() {
        true => say!(lines.language, "term-link-here", link = link),
        false => say!(lines.language, "term-link-others", link = link),
    })?;
    let is_wanted = cue.offers(Action::AddComputer) && io::stdout().is_terminal();
    invitation.code_lines().iter().filter(|_| is_wanted).try_for_each(|line| lines.say(line))
}

/// What the game is waiting for, if that is worth saying.
pub fn prompt(session: &dyn Session, cue: &Cue, lines: &mut Lines) -> Option<String> {
    let (game, language) = (session.game(), lines.language);
    if let Some(prompt) = &cue.prompt {
        let asks = cue.offers.iter().filter(|(action, _)| *action != Action::StandIn);
        let mut commands: Vec<_> = asks.map(|(action, _)| action.binding().label).collect();
        commands.extend((!cue.more.is_empty()).then(|| message!("term-more")));
        let prompt = words::ended(language, prompt);
        return Some(match cue.offers(Action::Start) {
            true => {
                let commands = say!(language, "term-commands", commands = List::and(commands));
                format!("{prompt} {commands}")
            }
            false => prompt,
        });
    }
    let Some(player) = game.next_player() else {
        return Some(match cue.serving {
            true => say!(language, "term-over-serving"),
            false => say!(language, "term-over-plain"),
        });
    };
    let (name, cell) = (player.name.as_str(), game.position().tokens()[player.id].cell);
    if let Some((question, Pending::Question { dice, cell })) =
        cue.question.as_ref().zip(game.position().pending())
    {
        lines.asked = Some(question.text.clone());
        let faces = List::and(dice.iter().copied());
        let landing = say!(language, "term-lands-on", name = name, faces = faces, cell = cell);
        let asking = [landing, lines.question(name, question)];
        return Some([&asking[..], &how_to_answer(question, cue, language)].concat().join("\n"));
    }
    Some(match game.position().pending() {
        Some(Pending::Pick { dice }) if cue.offers(Action::Pick) => {
            let (faces, choices) =
                (List::and(dice.iter().copied()), List::or(dice.iter().copied()));
            say!(
                language,
                "term-pick-plain",
                name = name,
                cell = cell,
                faces = faces,
                choices = choices
            )
        }
        _ if cue.offers(Action::Throw) => {
            say!(language, "term-throw-plain", name = name, cell = cell)
        }
        _ if !cue.offers(Action::Roll) => return None,
        _ if cue.role == Role::Seated => say!(language, "term-your-roll"),
        _ => say!(language, "term-roll-plain", name = name, cell = cell),
    })
}

fn how_to_answer(question: &Question, cue: &Cue, language: Language) -> Vec<String> {
    let choices = question.marks().zip(&question.choices);
    let mut lines: Vec<_> =
        choices.map(|(mark, choice)| format!("  {mark}) {}", words::tame(choice))).collect();
    if cue.offers(Action::Answer) {
        lines.push(match question.choices.is_empty() {
            true => say!(language, "term-type-answer"),
            false => say!(language, "term-type-choice", marks = List::or(question.marks())),
        });
    } else if cue.offers(Action::Pass) && !cue.offers(Action::Right) {
        lines.push(say!(language, "term-say-answer"));
    }
    if cue.offers(Action::Right) && question.choices.is_empty() {
        lines.push(match question.answers.is_empty() {
            true => say!(language, "term-judge-plain"),
            false => say!(language, "term-judge-or-show"),
        });
    }
    lines
}
