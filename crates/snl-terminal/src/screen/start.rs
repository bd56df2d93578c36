//! The start screen: go on with a game, set up a new one, or play online.

mod dialog;
mod draw;
mod settings;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use snl_core::{MAX_NAME_CHARS, MAX_PLAYERS, OPTIONS, Setup, is_unprintable};
use snl_files::saved::{DiceSource, Header};

use super::{Look, Screen};
use crate::{data_folder, local, words};
use dialog::{Dialog, Outcome};
use settings::{BoardChoice, Settings};

/// What was chosen on the start screen.
pub enum Choice {
    /// Play a new game here.
    New(Box<Header>),
    /// Go on with a saved game.
    Open(PathBuf),
    /// Make an online game and sit down in it.
    Host {
        /// The board, dice and rules.
        setup: Setup,
        /// The host's name.
        name: String,
        /// A server's address, as typed. It is empty to serve from this computer.
        server: String,
    },
    /// Sit down in an online game.
    Join {
        /// Its link, as typed.
        link: String,
        /// The player's name.
        name: String,
    },
}

/// The start screen.
pub struct StartScreen {
    look: Look,
    online: bool,
    /// The game that can be continued, and a line about it.
    unfinished: Option<(PathBuf, Setup, String)>,
    /// Empty for someone who has given none.
    names: Vec<String>,
    computers: usize,
    settings: Settings,
    focus: Row,
    dialog: Option<Dialog>,
    /// An error or a warning, until the next key.
    notice: Option<String>,
    choice: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Continue,
    Play,
    Host,
    Join,
    Earlier,
    People,
    Name(usize),
    Computers,
    Level,
    Board,
    File,
    Dice,
    Option(usize),
}

impl StartScreen {
    /// One person against the computer, on the classic board. `online` adds Host and Join.
    pub fn new(look: Look, online: bool) -> Self {
        Self {
            look,
            online,
            unfinished: None,
            names: vec![String::new()],
            computers: 1,
            settings: Settings::new(look.language),
            focus: Row::Play,
            dialog: None,
            notice: None,
            choice: None,
        }
    }

    /// With the last players, board and rules, and the last unfinished game to go on with.
    pub fn remembering(look: Look, online: bool) -> Self {
        let (mut screen, language) = (Self::new(look, online), look.language);
        screen.settings.recall();
        if let Some((path, saved)) = data_folder::latest_unfinished() {
            let about = dialog::about(language, &saved);
            (screen.unfinished, screen.focus) =
                (Some((path, saved.header.setup, about)), Row::Continue);
        }
        let mut headers = data_folder::recent().map(|(_, saved)| saved.header);
        if let Some(Header { players, bots, .. }) = headers.find(|it| !data_folder::is_online(it))
            && bots.len() < players.len()
        {
            let people = players.iter().filter(|player| !bots.contains(&player.id));
            // Typing replaces a name that nobody chose.
            let chosen = |it: &snl_core::Player| match it.name == local::unnamed(it.id, language) {
                true => String::new(),
                false => it.name.clone(),
            };
            (screen.names, screen.computers) = (people.map(chosen).collect(), bots.len());
        }
        screen
    }

    /// What was chosen, unless the screen was quit. Until [`refuse`](Self::refuse), the screen
    /// then says that it is at work.
    pub fn take_choice(&mut self) -> Option<Choice> {
        self.notice = Some(say!(self.look.language, "term-one-moment"));
        self.choice.take()
    }

    /// Says why the choice could not be carried out.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        #[cfg(feature = "online")]
        if let Some(dialog) = &mut self.dialog {
            dialog.mend(crate::remote::Admission::wants_another_name(error));
        }
        self.notice = Some(words::explain(self.look.language, error));
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.unfinished.as_ref().map(|_| Row::Continue));
        rows.push(Row::Play);
        rows.extend([Row::Host, Row::Join].into_iter().filter(|_| self.online));
        rows.extend([Row::Earlier, Row::People]);
        rows.extend((0..self.names.len()).map(Row::Name));
        rows.push(Row::Computers);
        rows.extend([Row::Board, Row::File, Row::Dice]);
        rows.extend((0..OPTIONS.len()).map(Row::Option));
        // Only a pick takes any skill.
        rows.extend((self.computers > 0 && self.settings.rules().pick_die).then_some(Row::Level));
        rows
    }

    fn change(&mut self, forwards: bool) -> Result<()> {
        match self.focus {
            Row::People => {
                let count = turn(self.names.len() - 1, MAX_PLAYERS, forwards) + 1;
                self.names.resize(count, String::new());
                self.computers = self.computers.min(MAX_PLAYERS - count);
            }
            Row::Computers => {
                self.computers = turn(self.computers, MAX_PLAYERS - self.names.len() + 1, forwards);
            }
            Row::Level => self.settings.turn_level(),
            Row::Board => self.settings.turn_board(forwards)?,
            Row::Dice => self.settings.turn_dice(forwards),
            Row::Option(index) => self.settings.turn_option(&OPTIONS[index], forwards),
            _ => {}
        }
        Ok(())
    }

    fn setup(&self) -> Result<Setup> {
        self.settings.setup().cloned().map_err(|fault| anyhow!(fault.to_owned()))
    }

    fn enter(&mut self) -> Result<()> {
        let (language, name) = (self.look.language, self.names[0].clone());
        match (self.focus, &self.unfinished) {
            (Row::Continue, Some((path, ..))) => self.choice = Some(Choice::Open(path.clone())),
            (Row::Host, _) => self.dialog = Some(Dialog::host(self.setup()?, name)),
            (Row::Join, _) => self.dialog = Some(Dialog::join(name)),
            (Row::Earlier, _) => self.dialog = Some(Dialog::earlier_game(language)?),
            (Row::File, _) => self.dialog = Some(Dialog::board_file()),
            _ => {
                let chosen = |name: &String| (!name.trim().is_empty()).then(|| name.clone());
                let people: Vec<_> = self.names.iter().map(|name| (chosen(name), None)).collect();
                let (players, bots) = local::seat(&people, self.computers, language)?;
                let dice = DiceSource::Seeded { seed: snl_core::fresh_seed() };
                let (setup, level) = (self.setup()?, self.settings.level());
                self.choice =
                    Some(Choice::New(Header { setup, players, bots, level, dice }.into()));
            }
        }
        Ok(())
    }

    fn step(&mut self, forwards: bool) {
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        self.focus = rows[turn(index, rows.len(), forwards)];
    }

    fn obey(&mut self, key: KeyCode) -> Result<ControlFlow<()>> {
        if let Some(dialog) = &mut self.dialog {
            match dialog.press(key) {
                Outcome::Open => {}
                Outcome::Closed => self.dialog = None,
                Outcome::Chosen(choice) => self.choice = Some(choice),
                Outcome::BoardFile(path) => {
                    self.notice = self.settings.choose_board(BoardChoice::File(path))?;
                    (self.dialog, self.focus) = (None, Row::Board);
                }
            }
            return Ok(Continue(()));
        }
        match (key, self.focus) {
            (KeyCode::Char(letter), Row::Name(index)) => {
                type_into(&mut self.names[index], letter, MAX_NAME_CHARS);
            }
            (KeyCode::Backspace, Row::Name(index)) => drop(self.names[index].pop()),
            (KeyCode::Delete, Row::Name(index)) => self.names[index].clear(),
            (KeyCode::Down | KeyCode::Tab, _) | (KeyCode::Enter, Row::Name(_)) => self.step(true),
            (KeyCode::Up | KeyCode::BackTab, _) => self.step(false),
            (KeyCode::Enter, _) => self.enter()?,
            (KeyCode::Char(' '), row) if row.is_button() => self.enter()?,
            (KeyCode::Char(' '), Row::Board) if *self.settings.board() == BoardChoice::New => {
                self.settings.choose_board(BoardChoice::New)?;
            }
            (KeyCode::Right | KeyCode::Char(' '), _) => self.change(true)?,
            (KeyCode::Left, _) => self.change(false)?,
            (KeyCode::Esc | KeyCode::Char('q' | 'Q'), _) => return Ok(Break(())),
            _ => {}
        }
        Ok(Continue(()))
    }
}

impl Row {
    fn is_button(self) -> bool {
        matches!(
            self,
            Self::Continue | Self::Play | Self::Host | Self::Join | Self::Earlier | Self::File
        )
    }
}

/// The next or the previous of `count` values, round and round.
fn turn(value: usize, count: usize, forwards: bool) -> usize {
    (value + if forwards { 1 } else { count - 1 }) % count
}

fn type_into(text: &mut String, letter: char, most: usize) {
    text.extend((text.chars().count() < most && !is_unprintable(letter)).then_some(letter));
}

impl Screen for StartScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        draw::screen(self, buffer);
    }

    fn press(&mut self, key: KeyCode) -> ControlFlow<()> {
        self.notice = None;
        let flow = self.obey(key).inspect_err(|error| self.refuse(error)).unwrap_or(Continue(()));
        if self.choice.is_some() { Break(()) } else { flow }
    }
}
