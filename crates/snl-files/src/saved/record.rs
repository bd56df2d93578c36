//! The lines of a saved game after its first.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Game, Move, Roll, Seat, Throw};
use snl_words::{Message, message};

/// One thing that happened. Each `seat` and `to` follows from the rules, and so exposes damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Record {
    /// A fresh throw that needs no pick and no answer.
    Roll {
        /// Who rolled.
        seat: Seat,
        /// The faces.
        dice: Throw,
        /// Where the token rests.
        to: Cell,
    },
    /// A fresh throw that waits for a pick or an answer.
    Throw {
        /// Who rolled.
        seat: Seat,
        /// The faces.
        dice: Throw,
    },
    /// The mover picks a die.
    Pick {
        /// Which, from 1.
        die: usize,
        /// Where the token rests, unless a question is still to come.
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Cell>,
    },
    /// The mover answers.
    Answer {
        /// The verdict.
        right: bool,
        /// Where the token rests.
        to: Cell,
    },
    /// The last roll is played again with another verdict.
    Overrule {
        /// The new verdict.
        right: bool,
        /// Where the token now rests.
        to: Cell,
    },
    /// The game is ended early.
    End,
    /// The last roll is taken back, whether or not it was finished.
    Undo,
    /// The last undone roll is played again.
    Redo,
    /// An online game's secret, once it is over.
    Reveal {
        /// The secret, in hexadecimal.
        secret: String,
    },
}

/// The record of a roll's throw.
impl From<&Roll> for Record {
    fn from(roll: &Roll) -> Self {
        Self::of(Move::Throw(roll.dice), roll)
    }
}

impl Record {
    /// The record of the move `made`, for which the game returned `roll`.
    pub fn of(made: Move, roll: &Roll) -> Self {
        let (seat, to) = (roll.seat, roll.to);
        match made {
            Move::Throw(dice) if roll.pending.is_some() => Self::Throw { seat, dice },
            Move::Throw(dice) => Self::Roll { seat, dice, to },
            Move::Pick(die) => {
                Self::Pick { die: die + 1, to: roll.pending.is_none().then_some(to) }
            }
            Move::Answer(right) => Self::Answer { right, to },
        }
    }

    /// The record of an overruling, for which the game returned `roll`.
    pub fn overrule(right: bool, roll: &Roll) -> Self {
        Self::Overrule { right, to: roll.to }
    }

    /// The move, if this record is of one.
    pub fn made(&self) -> Option<Move> {
        match *self {
            Self::Roll { dice, .. } | Self::Throw { dice, .. } => Some(Move::Throw(dice)),
            Self::Pick { die, .. } => Some(Move::Pick(die.wrapping_sub(1))),
            Self::Answer { right, .. } => Some(Move::Answer(right)),
            _ => None,
        }
    }

    /// This record's line, with its line break.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data") + "\n"
    }

    /// Does to `game` what the record says and returns the roll that it concerns, or tells why the
    /// rules forbid it.
    pub fn apply(&self, game: &mut Game) -> Result<Option<Roll>, Message> {
        let as_recorded = |record: Self, roll: Roll| match record == *self {
            true => Ok(roll),
            false if roll.pending.is_some() => Err(message!("file-game-waits", seat = roll.seat)),
            false => Err(message!("file-game-goes-to", seat = roll.seat, cell = roll.to)),
        };
        let roll = match (self, self.made()) {
            (_, Some(made)) => {
                let roll = game.replay(made).map_err(|error| error.message())?;
                as_recorded(Self::of(made, &roll), roll)?
            }
            (&Self::Overrule { right, .. }, _) => {
                let roll = game.overrule(right).map_err(|error| error.message())?;
                as_recorded(Self::overrule(right, &roll), roll)?
            }
            (Self::Undo, _) => game.undo().ok_or_else(|| message!("file-game-no-undo"))?,
            (Self::Redo, _) => game.redo().ok_or_else(|| message!("file-game-no-redo"))?,
            (Self::End, _) => return game.end().map(|()| None).map_err(|error| error.message()),
            _ => return Ok(None),
        };
        Ok(Some(roll))
    }
}
