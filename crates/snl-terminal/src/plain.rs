//! Playing in plain lines, as with a screen reader or from a script.

mod commands;
mod lines;
mod prompt;

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{sync::Arc, thread};

use anyhow::{Result, ensure};
use snl_core::Status;
use snl_words::message;

use crate::{Action, Change, Cue, Request, Role, Session, Waker};
use commands::Command;
pub use lines::Lines;

/// Far more than any command, so that endless input without a line break is not kept.
const MAX_LINE_BYTES: u64 = 4096;

enum Input {
    News,
    /// `None` at the end of the input.
    Typed(Result<Option<String>>),
}

/// The loop that tells a session's changes and feeds it typed lines.
pub struct Dialogue {
    inputs: Receiver<Input>,
    sender: Sender<Input>,
}

impl Default for Dialogue {
    fn default() -> Self {
        let (sender, inputs) = mpsc::channel();
        Self { inputs, sender }
    }
}

impl Dialogue {
    /// Makes [`run`](Self::run) look at the session again.
    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Input::News)))
    }

    /// Plays until someone quits or the input ends. With `auto` nothing is read: it rolls, picks
    /// the better die, passes on questions and agrees to any undo.
    pub fn run(&self, session: &mut dyn Session, lines: &mut Lines, auto: bool) -> Result<()> {
        let next_line = (!auto).then(|| self.read_lines());
        // An online game begins with its welcome.
        if session.cue().role != Role::Everyone
            && let Some(welcome) = session.advance()?
        {
            lines.change(session, welcome)?;
        }
        if !auto {
            lines.say(&prompt::help(session, lines.language))?;
        }
        let (mut typed, mut prompted, mut invited) = (None, None, None);
        let cue = loop {
            while let Some(change) = session.advance()? {
                prompted.take_if(|_| matches!(change, Change::Rolled(_)));
                lines.change(session, change)?;
            }
            let cue = session.cue();
            let over = session.game().status() == Status::Finished;
            if cue.busy {
                // Nothing is asked or obeyed until the news has come.
            } else if over && cue.role != Role::Everyone && !cue.serving {
                break cue;
            } else if auto {
                unasked(session, &cue).map(|request| session.act(request)).transpose()?;
            } else {
                if invited != cue.invitation {
                    invited.clone_from(&cue.invitation);
                    invited.iter().try_for_each(|it| prompt::invite(it, &cue, lines))?;
                }
                let prompt = prompt::prompt(session, &cue, lines);
                if prompted != prompt {
                    prompt.iter().try_for_each(|prompt| lines.say(prompt))?;
                    prompted = prompt;
                }
                let command = |line: &Option<String>| match line {
                    Some(line) => commands::parse(line, session, &cue, lines.language),
                    None => Command::NoMoreInput,
                };
                if let Some(command) = typed.as_ref().map(command).filter(|it| is_due(it, &cue)) {
                    if commands::obey(command, session, lines)?.is_break() {
                        break cue;
                    }
                    (typed, prompted) = (None, None);
                    next_line.iter().try_for_each(|ask| ask.send(()))?;
                    continue;
                }
            }
            lines.flush()?;
            if let Input::Typed(line) = self.inputs.recv()? {
                typed = Some(line?);
            }
        };

        let farewell = session.leave();
        if cue.invitation.is_none() {
            lines.closing(session.game(), session.quiz())?;
        }
        let wanted = cue.role != Role::Everyone || io::stdin().is_terminal();
        Ok(farewell?.filter(|_| wanted).map_or(Ok(()), |text| lines.say(&text))?)
    }

    /// Reads a line, and another each time that it is asked to, so endless input is not kept.
    fn read_lines(&self) -> Sender<()> {
        let (sender, (ask, asked)) = (self.sender.clone(), mpsc::channel());
        thread::spawn(move || {
            while sender.send(Input::Typed(read_line())).is_ok() && asked.recv().is_ok() {}
        });
        ask
    }
}

/// The next line of standard input without its outer spaces, or `None` at the end.
pub fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    ensure!(length < MAX_LINE_BYTES as usize, message!("term-not-commands"));
    // Windows programs begin a file or a pipe with a byte order mark.
    let line = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().into()))
}

/// A script's moves wait for their turn, whereas a person is told at once that it is too soon.
fn is_due(command: &Command, cue: &Cue) -> bool {
    let must_wait = match command {
        Command::TooSoon => true,
        Command::NoMoreInput => cue.role == Role::Watching,
        _ => false,
    };
    !must_wait || io::stdin().is_terminal()
}

fn unasked(session: &dyn Session, cue: &Cue) -> Option<Request> {
    if cue.offers(Action::Pick) {
        return Some(Request::Pick(session.game().hint().map_or(0, |hint| hint.die)));
    }
    let mut actions = [Action::Agree, Action::Roll, Action::Pass].into_iter();
    actions.find(|&action| cue.offers(action)).map(Request::Do)
}
