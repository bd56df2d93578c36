//! How a game is being shown: all that the screen remembers between frames.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use snl_core::{Cell, Pending, Position, Roll, Seat, Status};

use super::{Look, Screen, draw, input};
use super::{art::Art, forecast::Forecast, grid::Spot, motion::Motion, tally::Tally};
use crate::{Action, Change, Cue, Question, Request, Session, Waker, words};

/// The screen of one [`Session`].
pub struct View<'a> {
    pub(super) session: &'a mut dyn Session,
    pub(super) look: Look,
    /// The position on screen, which is a roll behind the game while that roll is in motion.
    pub(super) position: Position,
    pub(super) motion: Option<Motion>,
    /// Shown in place of the last roll's sentence.
    pub(super) notice: Option<String>,
    pub(super) panel: Option<Panel>,
    /// The panel's first line on screen.
    pub(super) panel_top: usize,
    pub(super) entry: Entry,
    /// Whether the last key chose an answer without Enter.
    pub(super) chose_by_mark: bool,
    /// Cells across and down that the arrow keys have asked for since the last frame.
    /// `None` follows the mover.
    pub(super) pan: Option<Spot>,
    pub(super) chances: Option<Vec<f64>>,
    pub(super) art: Option<Art>,
    forecast: Option<Forecast>,
    waker: Option<Waker>,
}

/// Something shown over the board.
pub enum Panel {
    Help,
    Results(Vec<Tally>),
    /// Nothing happens by itself until this or a warning is closed.
    Error(String),
    Warning(String),
    /// Asks whether to end the game now.
    End,
    /// Asks whether to stop the server.
    Leave,
    /// The offers that have no key of their own.
    More(Vec<String>),
}

/// What has been done at the keyboard about the move that is awaited.
#[derive(Default)]
pub struct Entry {
    /// An answer, or the faces of dice.
    pub typed: String,
    pub choice: Option<usize>,
    /// Whether the question has been put aside, to see the board.
    pub hidden: bool,
    pub solution_shown: bool,
}

impl Entry {
    /// Changes what is typed, and goes to the choice that it then names, if any.
    pub fn edit(&mut self, question: &Question, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        self.choice = question.choice(&self.typed);
    }

    pub fn choose(&mut self, choice: usize) {
        (self.typed, self.choice) = (String::new(), Some(choice));
    }
}

impl<'a> View<'a> {
    /// Shows `session` where it stands.
    pub fn new(session: &'a mut dyn Session, look: Look) -> Self {
        let mut view = Self {
            position: *session.game().position(),
            session,
            look,
            motion: None,
            notice: None,
            panel: None,
            panel_top: 0,
            entry: Entry::default(),
            chose_by_mark: false,
            pan: None,
            chances: None,
            art: None,
            forecast: None,
            waker: None,
        };
        view.settle();
        view
    }

    /// Adds each player's chance to win, and calls `waker` whenever it has been worked out.
    pub fn with_chances(self, waker: Waker) -> Self {
        Self { waker: Some(waker), ..self }
    }

    /// Opens with `warnings` over the board, if there are any.
    pub fn with_warnings(mut self, warnings: &[String]) -> Self {
        if !warnings.is_empty() {
            self.open(Panel::Warning(warnings.join("\n")));
        }
        self
    }

    pub(super) fn open(&mut self, panel: Panel) {
        (self.panel, self.panel_top) = (Some(panel), 0);
    }

    /// The seat that is moving, is to move, or has won.
    pub(super) fn mover(&self) -> Seat {
        let winner = || self.position.places().first().copied();
        let moving = self.motion.as_ref().map(|motion| motion.roll.seat);
        moving.or(self.position.next()).or_else(winner).unwrap_or(0)
    }

    /// Where a token is shown: one that is being asked stands on the cell that asks.
    pub(super) fn cell_of(&self, seat: Seat) -> Cell {
        match self.position.pending() {
            Some(Pending::Question { cell, .. }) if seat == self.mover() => cell,
            _ => self.position.tokens()[seat].cell,
        }
    }

    /// The question whose card is on screen.
    pub(super) fn card<'c>(&self, cue: &'c Cue) -> Option<&'c Question> {
        cue.question.as_ref().filter(|_| self.motion.is_none() && !self.entry.hidden)
    }

    /// Whether letters are an answer, and not commands.
    pub(super) fn is_typing(&self, cue: &Cue) -> bool {
        cue.offers(Action::Answer) && self.card(cue).is_some()
    }

    pub(super) fn request(&mut self, request: Request) {
        self.panel.take_if(|panel| matches!(panel, Panel::End));
        self.pan = None;
        let outcome = self.session.act(request);
        self.follow(outcome);
    }

    /// Ends any motion, and shows the game as it is.
    pub(super) fn settle(&mut self) {
        let game = self.session.game();
        let moved = self.motion.take().is_some() || self.position != *game.position();
        if self.position != *game.position() {
            (self.position, self.entry) = (*game.position(), Entry::default());
        }
        if game.status() == Status::InProgress {
            self.panel.take_if(|panel| matches!(panel, Panel::Results(_)));
        } else if moved || self.art.is_none() {
            self.open(Panel::Results(Tally::of(game)));
        }
    }

    /// Shows what the session returned, and tells whether that was a change.
    fn follow(&mut self, outcome: Result<Option<Change>>) -> bool {
        let (game, language) = (self.session.game(), self.look.language);
        let told = |roll: &Roll| words::ended(language, &words::told(language, game, roll));
        self.notice = match outcome {
            Ok(None) => return false,
            Err(error) => return self.halt(Panel::Error(words::explain(language, &error))),
            Ok(Some(Change::Warned(warning))) => return self.halt(Panel::Warning(warning)),
            Ok(Some(Change::Rolled(roll))) => {
                self.motion = Some(Motion::new(roll, self.position.pending()));
                (self.notice, self.pan, self.entry) = (None, None, Entry::default());
                return true;
            }
            Ok(Some(Change::Undone(rolls))) => {
                rolls.last().map(|roll| say!(language, "term-undone", roll = told(roll)))
            }
            Ok(Some(Change::Redone(rolls))) => {
                rolls.first().map(|roll| say!(language, "term-redone", roll = told(roll)))
            }
            Ok(Some(Change::Overruled(_, roll))) => {
                Some(say!(language, "term-overruled", roll = told(&roll)))
            }
            Ok(Some(Change::Skipped)) => None,
            Ok(Some(Change::Said(notice))) => Some(notice),
            Ok(Some(Change::Renewed(notice))) => {
                (self.forecast, self.chances, self.pan) = (None, None, None);
                Some(notice)
            }
        };
        self.settle();
        true
    }

    fn halt(&mut self, panel: Panel) -> bool {
        self.open(panel);
        false
    }

    pub(super) fn is_halted(&self) -> bool {
        matches!(self.panel, Some(Panel::Error(_) | Panel::Warning(_)))
    }

    pub(super) fn advance(&mut self) -> bool {
        let outcome = self.session.advance();
        self.follow(outcome)
    }

    fn update_chances(&mut self) {
        let game = self.session.game();
        if let Some(waker) = self.waker.as_ref().filter(|_| game.players().len() > 1) {
            let forecast = self.forecast.get_or_insert_with(|| Forecast::new(game, waker.clone()));
            if let Some(chances) = forecast.poll(self.position) {
                self.chances = chances;
            }
        }
    }
}

impl Screen for View<'_> {
    fn tick(&mut self, elapsed: Duration) -> bool {
        if self.motion.as_mut().is_some_and(|motion| !motion.tick(elapsed)) {
            self.settle();
        }
        while self.motion.is_none() && !self.is_halted() && self.advance() {}
        self.update_chances();
        self.motion.is_some()
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        draw::game(self, buffer);
    }

    fn press(&mut self, key: KeyCode) -> ControlFlow<()> {
        input::press(self, key)
    }
}
