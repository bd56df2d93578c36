//! An online seat in plain lines.

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::screen::{Action, Change, Session};
use anyhow::Result;

use super::{Admission, Remote, tame};
use crate::lines::{self, Lines};
use crate::plain::{look_up, read_command};

const HELP: &str = "Enter rolls. Commands: undo, yes, no, start, computer, move on, history, \
                    board, rules, help and quit.";

enum Input {
    News,
    /// `None` at the end of the input.
    Typed(Result<Option<String>>),
}

/// Plays until the game is over or someone quits. With `auto` it rolls, and agrees to any undo.
pub fn play(admission: Admission, auto: bool) -> Result<()> {
    let (mut lines, (sender, inputs)) = (Lines::new(false), mpsc::channel());
    lines.say(tame(&admission.welcome))?;
    let news = sender.clone();
    let mut remote = Remote::new(admission, Arc::new(move || drop(news.send(Input::News))), false)?;
    // One command is read for each that has been dealt with, so endless input is not kept.
    let (ask, asked) = mpsc::channel();
    if !auto {
        lines.say(HELP)?;
        thread::spawn(move || {
            let read = || Input::Typed(read_command(&mut io::stdin().lock()));
            while sender.send(read()).is_ok() && asked.recv().is_ok() {}
        });
    }

    let (mut waiting, mut prompted) = (None, None);
    loop {
        while let Some(change) = remote.advance()? {
            prompted.take_if(|_| matches!(change, Change::Rolled(_)));
            match change {
                Change::Rolled(roll) => lines.roll(remote.game(), &roll)?,
                Change::Said(Some(text)) | Change::Renewed(Some(text)) => lines.say(text)?,
                _ => lines.say(lines::standing(remote.game()))?,
            }
        }
        if remote.verdict.is_some() {
            break;
        }
        let cue = remote.cue();
        let my_roll = cue.offers(Action::Roll) && !remote.is_rolling();
        let prompt = cue.prompt.clone().or(my_roll.then(|| "Your roll".into()));
        if prompt != prompted && !auto && !remote.mirror.is_behind() {
            prompt.iter().try_for_each(|prompt| {
                lines.say(format_args!("{prompt}{}", if prompt.ends_with('?') { "" } else { "." }))
            })?;
            prompted = prompt;
        }
        if auto && cue.offers(Action::Vote(true)) {
            remote.act(Action::Vote(true))?;
        } else if auto && my_roll {
            remote.act(Action::Roll)?;
        }

        // A script's commands wait for its turn; a person is told at once that it is too soon.
        let ready = |command: &mut Option<String>| match command.as_deref() {
            _ if remote.mirror.is_behind() || remote.is_rolling() && remote.connected => false,
            Some("" | "roll") => my_roll || io::stdin().is_terminal(),
            Some(_) => true,
            None => remote.me().is_some() || io::stdin().is_terminal(),
        };
        match waiting.take_if(ready) {
            Some(None) => break,
            Some(Some(command)) if matches!(&*command, "q" | "quit" | "exit") => break,
            Some(Some(command)) => {
                obey(&command, &mut remote, &mut lines)?;
                ask.send(())?;
            }
            None => {}
        }
        lines.flush()?;
        if let Input::Typed(command) = inputs.recv()? {
            waiting = Some(command?);
        }
    }

    if remote.mirror.state.status != snl_room::wire::Status::Waiting {
        lines.closing(remote.game())?;
    }
    remote.parting()?.map_or(Ok(()), |text| lines.say(text))?;
    Ok(lines.flush()?)
}

fn obey(command: &str, remote: &mut Remote, lines: &mut Lines) -> Result<()> {
    let action = match command {
        "" | "roll" => Action::Roll,
        "u" | "undo" => Action::Undo,
        "y" | "yes" => Action::Vote(true),
        "n" | "no" => Action::Vote(false),
        "s" | "start" => Action::Start,
        "c" | "computer" => Action::StandIn,
        "m" | "move on" => Action::MoveOn,
        _ if look_up(command, remote.game(), lines)? => return Ok(()),
        _ => return Ok(lines.say(HELP)?),
    };
    match action {
        _ if remote.cue().offers(action) => drop(remote.act(action)?),
        Action::Roll => lines.say("It is not your turn.")?,
        _ => lines.say("That cannot be done now.")?,
    }
    Ok(())
}
