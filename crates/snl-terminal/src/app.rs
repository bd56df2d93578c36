//! A [`Table`] on the full screen.

use crate::screen::{Action, Change, Choice, Console, Cue, Form, Look, Session, View};
use anyhow::Result;
use snl_core::{Game, Roll, Status};
use snl_files::save_file::SaveFile;
use snl_files::saved::{DiceSource, Header};

use crate::local::{Saving, Table};
use crate::{data_folder, lines, output};

/// Plays until someone quits.
pub fn play(table: Table, look: Look) -> Result<()> {
    play_on(Console::open()?, table, look)
}

/// Shows the start screen, and plays what is chosen there.
pub fn start(look: Look, seating: crate::screen::Seating) -> Result<()> {
    let mut form = Form::new(look, seating);
    let unfinished = data_folder::latest_unfinished();
    if let Some((_, saved)) = &unfinished {
        form.offer_to_continue(saved.game.setup().clone(), lines::standing(&saved.game));
    }
    if let Some(Header { players, bots, .. }) = data_folder::latest_header() {
        let people = players.iter().filter(|player| !bots.contains(&player.id));
        form.suggest(people.map(|player| player.name.clone()).collect(), bots.len());
    }

    let mut console = Console::open()?;
    loop {
        console.run(&mut form)?;
        let table = match (form.take_choice(), &unfinished) {
            (Some(Choice::New(setup, players, bots)), _) => {
                let dice = DiceSource::Seeded { seed: snl_core::fresh_seed() };
                Table::new(Header { setup, players, bots, dice }, Saving::OncePlayed)
            }
            (Some(Choice::Continue), Some((path, _))) => (SaveFile::open(path).map_err(Into::into))
                .and_then(|(file, saved)| Table::resume(file, saved)),
            _ => return Ok(()),
        };
        match table {
            Ok(table) => return play_on(console, table, look),
            Err(error) => form.refuse(&error),
        }
    }
}

fn play_on(mut console: Console, mut table: Table, look: Look) -> Result<()> {
    let notice = table.was_torn().then(|| "A half-written last roll was dropped.".into());
    let mut view = View::new(&mut table, look).with_notice(notice).with_chances(console.waker());
    console.run(&mut view)?;
    drop(console);
    table.sync()?;
    if table.game().status() == Status::Finished {
        output::line(lines::result(table.game()))?;
    }
    Ok(table.farewell().map_or(Ok(()), output::line)?)
}

impl Session for Table {
    fn game(&self) -> &Game {
        Table::game(self)
    }

    fn cue(&self) -> Cue {
        let over = self.game().status() == Status::Finished;
        let mut cue =
            Cue { status: self.is_unsaved().then(|| "Not saved".into()), ..Cue::default() };
        cue.offer(over, Action::Rematch, "rematch");
        cue.offer(!over && !self.has_real_dice(), Action::Roll, "roll");
        cue.offer(!over && self.has_real_dice(), Action::Faces(None), "your throw");
        cue.offer(true, Action::Undo, "undo");
        cue.offer(!over, Action::Redo, "redo");
        cue
    }

    fn act(&mut self, action: Action) -> Result<Option<Change>> {
        let tell = |game: &Game, verb: &str, done: &str, roll: Option<&Roll>| {
            let told = roll.map(|roll| roll.narrate(game.setup(), game.players()));
            Change::Said(Some(match told {
                Some(roll) => format!("{done}: {roll}."),
                None => format!("There is nothing to {verb}."),
            }))
        };
        Ok(Some(match action {
            Action::Roll => Change::Rolled(self.roll(None)?),
            Action::Faces(throw) => Change::Rolled(self.roll(throw.as_deref())?),
            Action::Undo => {
                self.undo().map(|rolls| tell(self.game(), "undo", "Undone", rolls.last()))?
            }
            Action::Redo => {
                self.redo().map(|rolls| tell(self.game(), "redo", "Redone", rolls.first()))?
            }
            Action::Rematch => {
                *self = self.rematch()?;
                Change::Renewed(Some("A new game. Good luck!".into()))
            }
            _ => return Ok(None),
        }))
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        if let Some(error) = self.take_unsaved() {
            return Err(error);
        }
        if !self.bot_is_next() {
            return Ok(None);
        }
        Ok(self.roll_unattended(&[None])?.pop().map(Change::Rolled))
    }
}
