//! The start screen: go on with the last game, or set up a new one.

mod draw;
mod house_rules;

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use snl_core::{BUILT_IN, Draft, Faults, MAX_NAME_CHARS, MAX_PLAYERS, Players, Seat, Setup};
use snl_odds::Order;

use super::{Look, Screen};
use house_rules::HOUSE_RULES;

/// Seats the people with these names and so many computers, and tells the computers' seats.
pub type Seating = fn(Vec<String>, usize) -> Result<(Players, Vec<Seat>), Faults>;

/// What was chosen on the start screen.
pub enum Choice {
    /// Go on with the unfinished game.
    Continue,
    /// Play this, with computers in these seats.
    New(Setup, Players, Vec<Seat>),
}

/// The start screen.
pub struct Form {
    look: Look,
    seating: Seating,
    /// The game that can be continued, and a line about it.
    unfinished: Option<(Setup, String)>,
    /// Empty for someone who has given none.
    names: Vec<String>,
    bots: usize,
    /// A built-in board; one past them is a new one.
    board: usize,
    designed: Option<Draft>,
    /// The value of each house rule.
    rules: [usize; HOUSE_RULES.len()],
    focus: Row,
    error: Option<String>,
    choice: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Continue,
    Play,
    People,
    Name(usize),
    Bots,
    Board,
    Rule(usize),
}

impl Form {
    /// One person against the computer, on the classic board.
    pub fn new(look: Look, seating: Seating) -> Self {
        Self {
            look,
            seating,
            unfinished: None,
            names: vec![String::new()],
            bots: 1,
            board: 0,
            designed: None,
            rules: Default::default(),
            focus: Row::Play,
            error: None,
            choice: None,
        }
    }

    /// Suggests these people, if there are any, and so many computers.
    pub fn suggest(&mut self, names: Vec<String>, bots: usize) {
        if !names.is_empty() {
            // Typing replaces a name that nobody chose.
            let chosen = |(index, name)| if name == unnamed(index) { String::new() } else { name };
            (self.names, self.bots) = (names.into_iter().enumerate().map(chosen).collect(), bots);
        }
    }

    /// Offers first to go on with the game that `summary` describes.
    pub fn offer_to_continue(&mut self, setup: Setup, summary: String) {
        (self.unfinished, self.focus) = (Some((setup, summary)), Row::Continue);
    }

    /// What was chosen, unless the screen was quit.
    pub fn take_choice(&mut self) -> Option<Choice> {
        self.choice.take()
    }

    /// Says why the choice could not be carried out.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        self.error = Some(format!("{error:#}"));
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.unfinished.as_ref().map(|_| Row::Continue));
        rows.extend([Row::Play, Row::People]);
        rows.extend((0..self.names.len()).map(Row::Name));
        rows.extend([Row::Bots, Row::Board]);
        rows.extend((0..HOUSE_RULES.len()).map(Row::Rule));
        rows
    }

    fn draft(&self) -> Draft {
        let built_in = BUILT_IN.get(self.board).map(|board| board.draft());
        let mut draft = built_in.or(self.designed.clone()).unwrap_or_default();
        HOUSE_RULES
            .iter()
            .zip(self.rules)
            .for_each(|(rule, value)| (rule.apply)(&mut draft, value));
        draft
    }

    fn design(&mut self) -> Result<()> {
        let base = Draft { name: Some("A New Board".into()), ..Draft::default() };
        let order = Order::new(base, Players::numbered(2)?, snl_core::fresh_seed());
        // About as long as the classic game.
        let design = Order { rounds: Some(25.0), ..order }.design()?;
        self.designed = Some(design.setup.draft().clone());
        Ok(())
    }

    fn change(&mut self, forwards: bool) -> Result<()> {
        let turn =
            |value: usize, count: usize| (value + if forwards { 1 } else { count - 1 }) % count;
        match self.focus {
            Row::People => {
                self.names.resize(turn(self.names.len() - 1, MAX_PLAYERS) + 1, String::new());
                self.bots = self.bots.min(MAX_PLAYERS - self.names.len());
            }
            Row::Bots => self.bots = turn(self.bots, MAX_PLAYERS - self.names.len() + 1),
            Row::Board => self.board = turn(self.board, BUILT_IN.len() + 1),
            Row::Rule(rule) => {
                self.rules[rule] = turn(self.rules[rule], HOUSE_RULES[rule].values.len());
            }
            Row::Continue | Row::Play | Row::Name(_) => {}
        }
        if self.on_new_board() { self.design() } else { Ok(()) }
    }

    fn on_new_board(&self) -> bool {
        self.focus == Row::Board && self.board == BUILT_IN.len()
    }

    fn choose(&self) -> Result<Choice> {
        if self.focus == Row::Continue {
            return Ok(Choice::Continue);
        }
        let name = |(index, name): (usize, &String)| match name.trim() {
            "" => unnamed(index),
            name => name.into(),
        };
        let names = self.names.iter().enumerate().map(name).collect();
        let (players, bots) = (self.seating)(names, self.bots)?;
        Ok(Choice::New(self.draft().check()?, players, bots))
    }

    fn step(&mut self, forwards: bool) {
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        self.focus = rows[(index + if forwards { 1 } else { rows.len() - 1 }) % rows.len()];
    }

    fn obey(&mut self, key: KeyCode) -> Result<ControlFlow<()>> {
        match (key, self.focus) {
            (KeyCode::Char(letter), Row::Name(index)) => {
                let name = &mut self.names[index];
                name.extend((name.chars().count() < MAX_NAME_CHARS).then_some(letter));
            }
            (KeyCode::Backspace, Row::Name(index)) => drop(self.names[index].pop()),
            (KeyCode::Down | KeyCode::Tab, _) | (KeyCode::Enter, Row::Name(_)) => self.step(true),
            (KeyCode::Up | KeyCode::BackTab, _) => self.step(false),
            (KeyCode::Enter, _) | (KeyCode::Char(' '), Row::Continue | Row::Play) => {
                self.choice = Some(self.choose()?);
                return Ok(Break(()));
            }
            (KeyCode::Char(' '), _) if self.on_new_board() => self.design()?,
            (KeyCode::Right | KeyCode::Char(' '), _) => self.change(true)?,
            (KeyCode::Left, _) => self.change(false)?,
            (KeyCode::Esc | KeyCode::Char('q' | 'Q'), _) => return Ok(Break(())),
            _ => {}
        }
        Ok(Continue(()))
    }
}

fn unnamed(index: usize) -> String {
    format!("Player {}", index + 1)
}

impl Screen for Form {
    fn draw(&mut self, buffer: &mut Buffer) {
        draw::form(self, buffer);
    }

    fn press(&mut self, key: KeyCode) -> ControlFlow<()> {
        self.error = None;
        self.obey(key).inspect_err(|error| self.refuse(error)).unwrap_or(Continue(()))
    }
}
