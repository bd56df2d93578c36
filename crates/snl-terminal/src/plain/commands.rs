//! What a typed line means, and what is done about it.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use snl_core::{Face, Pending, Status};
use snl_files::board;
use snl_words::{Language, List, Message, message};
use strum::VariantArray;

use super::{Lines, prompt};
use crate::{Action, Cue, Question, Request, Session, words};

pub enum Command {
    Request(Request),
    Look(Topic),
    Quit,
    NoMoreInput,
    /// A move, when the game is not waiting for one from here.
    TooSoon,
    /// Why the line will not do.
    Refused(String),
}

/// Something to ask about the game.
#[derive(Clone, Copy)]
pub enum Topic {
    History,
    Board,
    Rules,
    Hint,
    Answer,
    Missed,
    More,
    Help,
}

pub fn parse(line: &str, session: &dyn Session, cue: &Cue, language: Language) -> Command {
    let (game, typed) = (session.game(), line.to_lowercase());
    let question = cue.question.as_ref().filter(|_| cue.offers(Action::Answer));
    if let Some(answer) = question.and_then(|question| certain_answer(line, question)) {
        return Command::Request(Request::Answer(answer));
    }
    let is_typing = question.is_some_and(|question| question.choices.is_empty());
    // Where an answer is typed, only a whole command is taken for one: "u" and "no" are answers.
    let is = |commands: &[&str], label: &Message| {
        let commands = &commands[..if is_typing { commands.len().min(1) } else { commands.len() }];
        commands.contains(&typed.as_str()) || words::say(language, label).to_lowercase() == typed
    };
    let named = |action: &Action| {
        let binding = action.binding();
        !binding.commands.is_empty() && is(binding.commands, &binding.label)
    };
    let topics: [(&[_], _, _); 8] = [
        (&["history", "h"], message!("term-history"), Topic::History),
        (&["board", "b"], message!("term-board"), Topic::Board),
        (&["rules"], message!("term-rules"), Topic::Rules),
        (&["hint"], message!("term-hint"), Topic::Hint),
        (&["show"], message!("term-show"), Topic::Answer),
        (&["missed"], message!("term-missed"), Topic::Missed),
        (&["more"], message!("term-more"), Topic::More),
        (&["help", "?"], message!("term-help"), Topic::Help),
    ];
    let help = || prompt::commands(session, language);
    let numbered = typed
        .rsplit_once(' ')
        .filter(|(word, _)| *word == "more" || *word == say!(language, "term-more").to_lowercase());
    let more = numbered.and_then(|(_, number)| number.parse::<usize>().ok()?.checked_sub(1));

    if is(&["quit", "q", "exit"], &message!("term-quit")) {
        Command::Quit
    } else if let Some(action) = cue.offers.iter().map(|offer| offer.0).find(named) {
        Command::Request(Request::Do(action))
    } else if let Some(topic) = topics.iter().find(|(commands, label, _)| is(commands, label)) {
        Command::Look(topic.2)
    } else if let Some(index) = more.filter(|&index| index < cue.more.len()) {
        Command::Request(Request::More(index))
    } else if is_typing && !line.is_empty() {
        Command::Request(Request::Answer(line.into()))
    } else if game.status() == Status::Finished {
        if named(&Action::Roll) { Command::Quit } else { Command::Refused(help()) }
    } else if Action::VARIANTS.iter().any(|action| !action.is_move() && named(action)) {
        Command::Refused(say!(language, "term-not-now"))
    } else if !cue.wants_move() {
        Command::TooSoon
    } else {
        parse_move(&typed, session, cue, language).map_or_else(
            |complaint| Command::Refused(format!("{complaint} {}", help())),
            Command::Request,
        )
    }
}

/// An answer that cannot be meant as a command: a choice, a right answer, or one in quotes.
fn certain_answer(line: &str, question: &Question) -> Option<String> {
    if !question.choices.is_empty() {
        return question.choice(line).map(|index| question.choices[index].clone());
    }
    let same = |text: &&String| text.trim().to_lowercase() == line.to_lowercase();
    let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    question.answers.iter().find(same).cloned().or(quoted.map(String::from))
}

/// The faces of real dice, or the face to move by.
fn parse_move(
    typed: &str,
    session: &dyn Session,
    cue: &Cue,
    language: Language,
) -> Result<Request, String> {
    let (dice, pending) = (session.game().setup().dice(), session.game().position().pending());
    let numbers = typed.split([' ', ',', '+']).filter(|word| word.contains(char::is_numeric));
    let faces: Vec<Face> = numbers.map(|word| word.parse().unwrap_or(0)).collect();
    match pending {
        Some(Pending::Pick { dice }) => {
            let die = dice.iter().position(|&face| faces == [face]).map(Request::Pick);
            let choices = List::or(dice.iter().copied());
            die.ok_or_else(|| say!(language, "term-type-pick", choices = choices))
        }
        Some(Pending::Question { .. }) => Err(say!(language, "term-question-waits")),
        None if cue.offers(Action::Throw) => {
            dice.showing(&faces).map(Request::Throw).map_err(|_| {
                say!(language, "term-type-numbers", count = dice.count(), most = dice.faces())
            })
        }
        None => Err(say!(language, "term-not-a-command", typed = format!("{typed:?}"))),
    }
}

pub fn obey(
    command: Command,
    session: &mut dyn Session,
    lines: &mut Lines,
) -> Result<ControlFlow<()>> {
    match command {
        Command::Quit | Command::NoMoreInput => return Ok(Break(())),
        Command::Request(request) => {
            if let Some(change) = session.act(request)? {
                lines.change(session, change)?;
            }
        }
        Command::Look(topic) => {
            look_up(topic, session, lines.language).iter().try_for_each(|it| lines.say(it))?;
        }
        Command::TooSoon => lines.say(&say!(lines.language, "term-not-your-turn"))?,
        Command::Refused(complaint) => lines.say(&complaint)?,
    }
    Ok(Continue(()))
}

fn look_up(topic: Topic, session: &dyn Session, language: Language) -> Vec<String> {
    let (game, cue) = (session.game(), session.cue());
    let said = |messages: Vec<Message>| messages.into_iter().map(|it| words::say(language, &it));
    let numbered = |(number, text): (usize, String)| format!("{number}. {text}");
    let lines: Vec<String> = match topic {
        Topic::History => {
            let rolls = game.history().map(|roll| words::told(language, game, &roll));
            (1..).zip(rolls).map(numbered).collect()
        }
        Topic::Board => {
            let cells = say!(language, "term-cells", cells = game.setup().board().cells());
            let things = said(board::in_words(game.setup()));
            [cells].into_iter().chain(things).chain([words::standing(language, game)]).collect()
        }
        Topic::Rules => said(game.setup().rules_told()).collect(),
        Topic::Hint => vec![words::hint(language, game)],
        Topic::Answer => Vec::from_iter(cue.question.and_then(|it| it.solution(language))),
        Topic::Missed => {
            let report = session.quiz().report(language, game).into_iter();
            report.flat_map(|(score, missed)| [score].into_iter().chain(missed)).collect()
        }
        Topic::More => {
            let how = (!cue.more.is_empty()).then(|| say!(language, "term-type-more"));
            (1..).zip(cue.more).map(numbered).chain(how).collect()
        }
        Topic::Help => {
            let quoting = game.setup().asks().then(|| say!(language, "term-quote-answer"));
            [prompt::commands(session, language)].into_iter().chain(quoting).collect()
        }
    };
    match topic {
        _ if !lines.is_empty() => lines,
        Topic::History => vec![say!(language, "term-no-rolls")],
        _ => vec![say!(language, "term-nothing-to-show")],
    }
}
