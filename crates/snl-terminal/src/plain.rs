//! Playing without the full screen: unattended, or by typed commands.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Result, ensure};
use snl_core::{Face, Game, Throw};

use crate::lines::{self, Lines};
use crate::{board_text, local::Table, output};

const HELP: &str = "Commands: undo, redo, history, board, rules, help and quit.";
/// Far more than any command, so that endless input without a line break is not kept.
const MAX_COMMAND_BYTES: u64 = 4096;
/// Unattended rolls that are saved in one write before they are shown.
const BATCH: usize = 256;

/// Plays until the game is over or the rigged throws run out.
pub fn auto(table: &mut Table, rigged: Option<Vec<Throw>>, lines: &mut Lines) -> Result<()> {
    let mut throws: Box<dyn Iterator<Item = Option<Throw>>> = match rigged {
        Some(throws) => Box::new(throws.into_iter().map(Some)),
        None => Box::new(std::iter::repeat(None)),
    };
    while table.game().next_player().is_some() {
        let batch: Vec<_> = throws.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        for roll in table.roll_unattended(&batch)? {
            lines.roll(table.game(), &roll)?;
        }
    }
    table.sync()?;
    Ok(lines.closing(table.game())?)
}

/// Asks for a command before each person's roll, until they quit or the input ends.
pub fn ask(table: &mut Table, lines: &mut Lines) -> Result<()> {
    let to_roll =
        if table.has_real_dice() { "Type the faces that you throw." } else { "Enter rolls." };
    lines.say(format_args!("{to_roll} {HELP}"))?;
    let mut input = io::stdin().lock();
    loop {
        while table.bot_is_next() {
            for roll in table.roll_unattended(&[None])? {
                lines.roll(table.game(), &roll)?;
            }
        }
        table.take_unsaved().inspect(|error| output::warn(format_args!("{error:#}")));
        lines.say(prompt(table))?;
        lines.flush()?;

        let Some(command) = read_command(&mut input)? else { break };
        if !obey(&command, table, lines)? {
            break;
        }
    }
    table.sync()?;
    lines.closing(table.game())?;
    if let Some(farewell) = table.farewell().filter(|_| input.is_terminal()) {
        lines.say(farewell)?;
    }
    Ok(())
}

fn prompt(table: &Table) -> String {
    let game = table.game();
    let Some(player) = game.next_player() else {
        return "The game is over. Press Enter to leave, or type undo.".into();
    };
    let cell = game.position().tokens()[player.id].cell;
    let question = if table.has_real_dice() { "what did you throw?" } else { "your roll." };
    format!("{}, on {cell}, {question}", player.name)
}

/// Carries out one command, and tells whether to ask for another.
fn obey(command: &str, table: &mut Table, lines: &mut Lines) -> Result<bool> {
    let game = table.game();
    match command {
        "q" | "quit" | "exit" => return Ok(false),
        "u" | "undo" => {
            let undone = table.undo()?;
            undone.iter().try_for_each(|roll| lines.undone(table.game(), roll))?;
            if undone.is_empty() {
                lines.say("There is nothing to undo.")?;
            }
        }
        "r" | "redo" => {
            let redone = table.redo()?;
            redone.iter().try_for_each(|roll| lines.roll(table.game(), roll))?;
            if redone.is_empty() {
                lines.say("There is nothing to redo.")?;
            }
        }
        _ if look_up(command, game, lines)? => {}
        "?" | "help" => lines.say(HELP)?,
        "" | "roll" if game.next_player().is_none() => return Ok(false),
        _ => match faces(command, table) {
            Ok(faces) => {
                let roll = table.roll(faces.as_deref())?;
                lines.roll(table.game(), &roll)?;
            }
            Err(complaint) => lines.say(complaint)?,
        },
    }
    Ok(true)
}

/// The next line in lower case, or `None` at the end of the input.
pub fn read_command(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(MAX_COMMAND_BYTES).read_until(b'\n', &mut line)?;
    ensure!(length < MAX_COMMAND_BYTES as usize, "the input is not commands. {HELP}");
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_lowercase()))
}

/// Answers `command` if it only asks about the game, and tells whether it did.
pub fn look_up(command: &str, game: &Game, lines: &mut Lines) -> Result<bool> {
    match command {
        "h" | "history" if game.throws().is_empty() => lines.say("Nobody has rolled yet.")?,
        "h" | "history" => (1..).zip(game.history()).try_for_each(|(number, roll)| {
            lines.say(format_args!("{number}. {}", roll.narrate(game.setup(), game.players())))
        })?,
        "b" | "board" => lines.say(board(game))?,
        "rules" => lines.say(game.setup().describe().join("\n"))?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// The faces to play for `command`: `None` to throw the table's dice.
fn faces(command: &str, table: &Table) -> Result<Option<Throw>, String> {
    if table.game().next_player().is_none() {
        return Err(HELP.into());
    }
    if !table.has_real_dice() {
        let rolls = matches!(command, "" | "roll");
        return rolls
            .then_some(None)
            .ok_or(format!("{command:?} is not a command. Enter rolls. {HELP}"));
    }
    let dice = table.game().setup().dice();
    let words = command.split([' ', ',', '+']).filter(|word| !word.is_empty() && *word != "and");
    let faces: Option<Vec<Face>> = words.map(|word| word.parse().ok()).collect();
    faces.and_then(|faces| dice.showing(&faces).ok()).map(Some).ok_or_else(|| {
        let faces = output::count(dice.count().into(), "number");
        format!("Type {faces} from 1 to {}. {HELP}", dice.faces())
    })
}

fn board(game: &Game) -> String {
    let board = game.setup().board();
    let cells = [format!("{} cells.", board.cells())];
    [&cells[..], &board_text::elements(board), &[lines::standing(game)]].concat().join("\n")
}
