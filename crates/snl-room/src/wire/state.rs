//! A game as anyone may see it.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Colour, Level, PowerUp, Seat, Throw};

use super::{Event, EventKind};

/// A count of a game's stored events.
pub type Seq = u64;
/// Names a player within a game for good, whereas seats close up in the lobby. It is no secret.
pub type PlayerId = u64;

/// A game after `seq` events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    #[cfg_attr(test, ts(type = "string[][]"))]
    pub held: Vec<Vec<PowerUp>>,
    /// The seats that will miss their next turn.
    #[serde(default)]
    pub owing: Vec<Seat>,
    /// What the roll under way waits for.
    pub pending: Option<Pending>,
    /// The last roll's question, until the dice are thrown again.
    pub answered: Option<Answered>,
    /// Seats in finishing order.
    pub places: Vec<Seat>,
    /// The players, by seat.
    pub players: Vec<Player>,
    /// The open request to undo.
    pub undo: Option<UndoRequest>,
    /// Whether the host ended the game, so that places went by cell.
    #[serde(default)]
    pub ended_early: bool,
    /// Whether it is played on one device, whose key does everything.
    #[serde(default)]
    pub on_device: bool,
    /// How the throws follow from the secret: 1 or 2.
    #[serde(default = "first_version")]
    pub dice_version: u32,
    /// The hash of the players' names and nonces, once a game with version 2 dice has started.
    pub lineup: Option<String>,
    /// The SHA-256 of the dice's secret, in hexadecimal.
    pub commitment: String,
    /// The dice's secret, once the game is finished.
    pub secret: Option<String>,
    /// The id of the next game.
    pub rematch: Option<String>,
}

fn first_version() -> u32 {
    1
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
            self.owing.clone_from(&rolled.owing);
            self.answered = rolled.answered.as_deref().cloned();
            (self.undo, self.pending) = (None, None);
        }
    }

    /// Where `player` sits now.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.iter().position(|seated| seated.id == player)
    }
}

/// What a roll waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Pending {
    /// The mover's choice of a die.
    Pick {
        /// The faces.
        #[cfg_attr(test, ts(type = "number[]"))]
        dice: Throw,
    },
    /// An answer.
    Question {
        /// The question. It is empty where someone asks one aloud.
        text: String,
        /// The answers to choose from, if it is multiple choice.
        choices: Vec<String>,
        /// How it is answered.
        form: Form,
        /// The faces.
        #[cfg_attr(test, ts(type = "number[]"))]
        dice: Throw,
        /// The cell that asks it.
        cell: Cell,
    },
}

/// How a question is answered. The host may judge any of them aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// By sending one of its choices.
    Choices,
    /// By typing.
    Typed,
    /// Aloud, as only people can judge it.
    Spoken,
}

/// A question that has been answered, and so has no secret left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answered {
    /// Who was asked.
    pub seat: Seat,
    /// The cell that asked.
    pub cell: Cell,
    /// The question.
    pub text: String,
    /// Its right answers.
    pub answers: Vec<String>,
    /// What they typed or chose.
    pub given: Option<String>,
    /// The verdict.
    pub right: bool,
    /// Whether they passed.
    pub passed: bool,
}

/// How far a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name.
    pub name: String,
    /// Their token's colour.
    #[cfg_attr(test, ts(type = "Colour"))]
    pub colour: Colour,
    /// Who rolls for them.
    pub control: Control,
    /// Their share of the dice's randomness.
    pub nonce: String,
    /// A computer's level, if it was given one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Level | null"))]
    pub level: Option<Level>,
}

/// Who rolls for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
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
