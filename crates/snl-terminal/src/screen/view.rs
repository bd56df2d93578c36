//! How a game is being shown: all that the screen remembers between frames.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use snl_core::{Position, Status};

use super::{Change, Look, Screen, Session, Waker, draw, input};
use super::{art::Art, forecast::Forecast, grid::Spot, motion::Motion, tally::Tally};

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
    /// The faces of real dice, as typed so far.
    pub(super) typed: String,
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
    /// Nothing happens by itself until it is closed.
    Error(String),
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
            typed: String::new(),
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

    /// Opens with `notice` below the board.
    pub fn with_notice(self, notice: Option<String>) -> Self {
        Self { notice, ..self }
    }

    pub(super) fn open(&mut self, panel: Panel) {
        (self.panel, self.panel_top) = (Some(panel), 0);
    }

    /// Ends any motion, and shows the game as it is.
    pub(super) fn settle(&mut self) {
        let game = self.session.game();
        let moved = self.motion.take().is_some() || self.position != *game.position();
        self.position = *game.position();
        if game.status() == Status::InProgress {
            self.panel.take_if(|panel| matches!(panel, Panel::Results(_)));
        } else if moved || self.art.is_none() {
            self.open(Panel::Results(Tally::of(game)));
        }
    }

    /// Shows what the session returned, and tells whether that was a change.
    pub(super) fn follow(&mut self, outcome: Result<Option<Change>>) -> bool {
        match outcome {
            Ok(None) => return false,
            Err(error) => {
                self.open(Panel::Error(format!("{error:#}")));
                return false;
            }
            Ok(Some(Change::Rolled(roll))) => {
                (self.motion, self.notice, self.pan) = (Some(Motion::new(roll)), None, None);
            }
            Ok(Some(Change::Said(notice))) => {
                self.notice = notice;
                self.settle();
            }
            Ok(Some(Change::Renewed(notice))) => {
                (self.notice, self.forecast, self.chances, self.pan) = (notice, None, None, None);
                self.settle();
            }
        }
        true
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
        while self.motion.is_none()
            && !matches!(self.panel, Some(Panel::Error(_)))
            && self.advance()
        {}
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
