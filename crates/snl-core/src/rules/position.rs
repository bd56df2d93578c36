//! All of a game that a roll can change.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use crate::{Cell, Choices, Faults, MAX_PLAYERS, Model, Move, Mover, Pending, Players, Problem};
use crate::{Seat, Setup, Subject, Throw, Token};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Someone is to roll, pick or answer.
    InProgress,
    /// The game is over.
    Finished,
}

/// The tokens, the places and whose turn it is: a small value that is cheap to copy.
///
/// It serializes as the closing line of `snl play --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) tokens: [Token; MAX_PLAYERS],
    seats: u8,
    next: Option<u8>,
    /// See [`Mover`] for these two.
    pub(super) extra_rolls: u8,
    pub(super) began: Option<Token>,
    /// A roll that waits, and its pick so far. It moves no token until it is complete.
    pub(super) waiting: Option<(Pending, Option<u8>)>,
    places: [u8; MAX_PLAYERS],
    placed: u8,
}

impl Position {
    /// Everyone on the start, and seat 0 to roll.
    pub fn new(setup: &Setup, players: &Players) -> Self {
        Self { seats: players.len() as u8, ..Self::alone(Token::on(setup.rules().start).into()) }
    }

    /// A token on each of `cells`, by seat, and seat 0 to roll.
    ///
    /// It fails if a cell is not between the start and the finish, or has no way to the finish.
    pub fn at(setup: &Setup, cells: &[Cell]) -> Result<Self, Faults> {
        let mut position = Self::new(setup, &Players::numbered(cells.len())?);
        let (lowest, highest) = (setup.rules().start, setup.board().cells() - 1);
        let mut faults = Faults::default();
        for (token, &cell) in position.tokens.iter_mut().zip(cells) {
            token.cell = cell;
            if !(lowest..=highest).contains(&cell) {
                faults.add(Subject::Players, Problem::Position { cell, lowest, highest });
            }
        }
        Model::including(setup, &faults.or(position)?)?;
        Ok(position)
    }

    /// A game for one.
    #[inline]
    pub(crate) fn alone(mover: Mover) -> Self {
        Self {
            tokens: [mover.token; MAX_PLAYERS],
            seats: 1,
            next: Some(0),
            extra_rolls: mover.extra_rolls,
            began: mover.began,
            waiting: None,
            places: [0; MAX_PLAYERS],
            placed: 0,
        }
    }

    /// Each seat's token.
    #[inline]
    pub fn tokens(&self) -> &[Token] {
        &self.tokens[..self.seats.into()]
    }

    /// Each seat's cell.
    #[inline]
    pub fn cells(&self) -> ArrayVec<Cell, MAX_PLAYERS> {
        let mut cells = ArrayVec::from(self.tokens.map(|token| token.cell));
        cells.truncate(self.seats.into());
        cells
    }

    /// The seat to move, or `None` once the game is over.
    #[inline]
    pub fn next(&self) -> Option<Seat> {
        self.next.map(Seat::from)
    }

    /// That seat's token, with its turn so far.
    #[inline]
    pub fn mover(&self) -> Option<Mover> {
        let token = self.tokens[self.next()?];
        Some(Mover { token, extra_rolls: self.extra_rolls, began: self.began })
    }

    /// What the mover's roll waits for; `None` if the dice are still to be thrown.
    #[inline]
    pub fn pending(&self) -> Option<Pending> {
        Some(self.waiting?.0)
    }

    /// Whether the game goes on.
    #[inline]
    pub fn status(&self) -> Status {
        if self.next.is_some() { Status::InProgress } else { Status::Finished }
    }

    /// The seats that have a place, winner first.
    pub fn places(&self) -> ArrayVec<Seat, MAX_PLAYERS> {
        self.places[..self.placed.into()].iter().map(|&seat| seat.into()).collect()
    }

    /// The game stopped here and now: the places that are left go by cell, and ties by seat.
    pub fn ended_early(mut self) -> Self {
        if self.next.is_some() {
            let mut seats: Vec<Seat> = self.unfinished().collect();
            seats.sort_by_key(|&seat| Reverse(self.tokens[seat].cell));
            seats.into_iter().for_each(|seat| _ = self.give_place(seat));
            self.waiting = None;
            self.set_next(None);
        }
        self
    }

    /// The same, before the dice of any roll that waits were thrown.
    pub fn between_rolls(self) -> Self {
        Self { waiting: None, ..self }
    }

    /// Whether [`at`](Self::at) gives this from its cells.
    pub(crate) fn is_only_cells(&self) -> bool {
        let tokens = self.tokens.map(|token| Token::on(token.cell));
        *self == Self { tokens, seats: self.seats, ..Self::alone(Mover::default()) }
    }

    /// The roll that waits.
    pub(crate) fn roll_so_far(&self) -> Option<(Throw, Choices)> {
        let (pending, pick) = self.waiting?;
        Some((pending.dice(), Choices { pick, answer: None }))
    }

    /// The mover's roll once `next` is added to it, or `None` if that is not what it waits for.
    #[inline]
    pub(super) fn roll_with(&self, next: Move) -> Option<(Throw, Choices)> {
        match (self.waiting, next) {
            (None, Move::Throw(dice)) => Some((dice, Choices::default())),
            (Some((Pending::Pick { dice }, _)), Move::Pick(die)) if die < dice.len() => {
                Some((dice, Choices { pick: Some(die as u8), answer: None }))
            }
            (Some((Pending::Question { dice, .. }, pick)), Move::Answer(right)) => {
                Some((dice, Choices { pick, answer: Some(right) }))
            }
            _ => None,
        }
    }

    /// With `dice` thrown and `pick` made, so that an answer completes the roll, asked or not.
    #[inline]
    pub(crate) fn supposing(mut self, dice: Throw, pick: Option<u8>) -> Self {
        self.waiting = Some((Pending::Question { dice, cell: 0 }, pick));
        self
    }

    /// Gives `seat` the next place, and returns that.
    pub(super) fn give_place(&mut self, seat: Seat) -> u8 {
        self.places[usize::from(self.placed)] = seat as u8;
        self.placed += 1;
        self.placed
    }

    #[inline]
    fn has_place(&self, seat: Seat) -> bool {
        self.places[..self.placed.into()].iter().any(|&placed| Seat::from(placed) == seat)
    }

    /// The seats that have no place.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.into()).filter(|&seat| !self.has_place(seat))
    }

    /// The first seat after `seat`, going round, that has no place. There must be one.
    #[inline]
    pub(super) fn unfinished_after(&self, mut seat: Seat) -> Seat {
        loop {
            seat = if seat + 1 == self.seats.into() { 0 } else { seat + 1 };
            if !self.has_place(seat) {
                return seat;
            }
        }
    }

    /// Begins the turn of `seat`, or with none ends the game.
    #[inline]
    pub(super) fn set_next(&mut self, seat: Option<Seat>) {
        (self.next, self.extra_rolls, self.began) = (seat.map(|seat| seat as u8), 0, None);
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = serializer.serialize_struct("Position", 5)?;
        line.serialize_field("status", &self.status())?;
        line.serialize_field("positions", &self.cells())?;
        line.serialize_field("next", &self.next())?;
        line.serialize_field("places", &self.places())?;
        if let Some(pending) = self.pending() {
            line.serialize_field("pending", &pending)?;
        }
        line.end()
    }
}
