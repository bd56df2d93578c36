//! A game as anyone may see it.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Colour, PowerUp, Seat};

use super::{Event, EventKind};

/// A count of a game's stored events.
pub type Seq = u64;
/// Names a player within a game for good, whereas seats close up in the lobby. It is no secret.
pub type PlayerId = u64;

/// A game after `seq` events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The events so far.
    pub seq: Seq,
    /// How far the game is.
    pub status: Status,
    /// The seat to roll.
    pub next: Option<Seat>,
    /// Each seat's cell.
    pub positions: Vec<Cell>,
    /// Each seat's power-ups.
    pub held: Vec<Vec<PowerUp>>,
    /// Seats in finishing order.
    pub places: Vec<Seat>,
    /// The players, by seat.
    pub players: Vec<Player>,
    /// The open request to undo.
    pub undo: Option<UndoRequest>,
    /// The SHA-256 of the dice's secret, in hexadecimal.
    pub commitment: String,
    /// The dice's secret, once the game is finished.
    pub secret: Option<String>,
    /// The id of the next game.
    pub rematch: Option<String>,
}

impl State {
    /// Becomes the state after `event`, which must be the next one.
    pub fn follow(&mut self, event: &Event) {
        if let Some(state) = &event.state {
            self.clone_from(state);
        } else if let EventKind::Roll(rolled) = &event.what {
            (self.seq, self.status, self.next) = (event.seq, rolled.status, rolled.next);
            self.positions = rolled.roll.positions.to_vec();
            self.held.clone_from(&rolled.held);
            self.places.clone_from(&rolled.places);
            self.secret.clone_from(&rolled.secret);
            self.undo = None;
        }
    }

    /// Where `player` sits now.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.iter().position(|seated| seated.id == player)
    }
}

/// How far a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// In the lobby.
    Waiting,
    /// Someone is to roll.
    InProgress,
    /// Over.
    Finished,
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name.
    pub name: String,
    /// Their token's colour.
    pub colour: Colour,
    /// Who rolls for them.
    pub control: Control,
    /// Their share of the dice's randomness.
    pub nonce: String,
}

/// Who rolls for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// The person who holds its key.
    Person,
    /// The computer, whose seat it is.
    Computer,
    /// The computer, until the person takes the seat back.
    StandIn,
    /// The computer, because the person left.
    Left,
}

/// A request to undo that awaits votes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoRequest {
    /// The event that opened it, which votes must name.
    pub seq: Seq,
    /// Who asked.
    pub seat: Seat,
    /// How many rolls would be taken back.
    pub rolls: usize,
    /// The seats that have yet to agree.
    pub waiting: Vec<Seat>,
}
