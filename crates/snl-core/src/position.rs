//! All of a game that a roll can change.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use crate::{Cell, MAX_PLAYERS, Mover, Players, Seat, Setup, Token};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Someone is to roll.
    InProgress,
    /// The game is over.
    Finished,
}

/// The tokens, the places and whose turn it is: a small value that is cheap to copy.
///
/// It serializes as the closing line of `snl play --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    tokens: [Token; MAX_PLAYERS],
    seats: u8,
    next: Option<u8>,
    extra_rolls: u8,
    began: Option<Token>,
    places: [u8; MAX_PLAYERS],
    placed: u8,
}

impl Position {
    /// Everyone on the start, and seat 0 to roll.
    pub fn new(setup: &Setup, players: &Players) -> Self {
        Self {
            tokens: [Token::on(setup.rules().start); MAX_PLAYERS],
            seats: players.len() as u8,
            next: Some(0),
            extra_rolls: 0,
            began: None,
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

    /// The seat to roll, or `None` once the game is over.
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

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        if self.next.is_some() { Status::InProgress } else { Status::Finished }
    }

    /// The seats that have a place, winner first.
    pub fn places(&self) -> ArrayVec<Seat, MAX_PLAYERS> {
        self.places[..self.placed.into()].iter().map(|&seat| seat.into()).collect()
    }

    #[inline]
    pub(crate) fn set_token(&mut self, seat: Seat, token: Token) {
        self.tokens[seat] = token;
    }

    #[inline]
    pub(crate) fn set_mover(&mut self, seat: Seat, mover: Mover) {
        self.set_token(seat, mover.token);
        (self.extra_rolls, self.began) = (mover.extra_rolls, mover.began);
    }

    pub(crate) fn give_place(&mut self, seat: Seat) {
        self.places[usize::from(self.placed)] = seat as u8;
        self.placed += 1;
    }

    /// The first seat after `seat`, going round, that has no place. There must be one.
    #[inline]
    pub(crate) fn unfinished_after(&self, mut seat: Seat) -> Seat {
        loop {
            seat = if seat + 1 == self.seats.into() { 0 } else { seat + 1 };
            if self.placed == 0 || !self.places().contains(&seat) {
                return seat;
            }
        }
    }

    #[inline]
    pub(crate) fn pass_turn(&mut self, from: Seat) {
        self.next = Some(self.unfinished_after(from) as u8);
    }

    pub(crate) fn end(&mut self) {
        self.next = None;
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = serializer.serialize_struct("Position", 4)?;
        line.serialize_field("status", &self.status())?;
        line.serialize_field("positions", &self.cells())?;
        line.serialize_field("next", &self.next())?;
        line.serialize_field("places", &self.places())?;
        line.end()
    }
}
