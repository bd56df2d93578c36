//! What can happen during a roll.

use serde::{Deserialize, Serialize};

use crate::{Cell, PowerUp, ThirdExtra};

/// One thing that happened during a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `third-extra` voided the roll.
    Void {
        /// The rule's value.
        rule: ThirdExtra,
        /// Where the token was.
        from: Cell,
        /// Where the rule put it.
        to: Cell,
    },
    /// The token could not move.
    Blocked {
        /// The rule that held it.
        by: BlockedBy,
    },
    /// So few cells were left that only the first die counted.
    FirstDie,
    /// One of the dice was picked.
    Pick {
        /// Which, counted from 1 as players count them.
        die: u8,
        /// What it shows.
        steps: u16,
    },
    /// A boost was spent.
    Boost {
        /// The doubled steps.
        steps: u16,
    },
    /// The token turned at the last cell and walked back.
    Bounce {
        /// The last cell.
        from: Cell,
        /// Where it landed.
        to: Cell,
    },
    /// The player answered a question.
    Answer {
        /// Where it was asked.
        cell: Cell,
        /// Whether the answer was right.
        right: bool,
    },
    /// A wrong answer sent the token back.
    Back {
        /// Where the question was asked.
        from: Cell,
        /// Where the roll began.
        to: Cell,
    },
    /// The token climbed a ladder.
    Ladder {
        /// The foot.
        from: Cell,
        /// The top.
        to: Cell,
    },
    /// The token slid down a snake.
    Snake {
        /// The head.
        from: Cell,
        /// The tail.
        to: Cell,
    },
    /// A move took the token on or back.
    Move {
        /// The move's cell.
        from: Cell,
        /// Where it ends.
        to: Cell,
    },
    /// A custom element moved the token.
    Jump {
        /// The element's cell.
        from: Cell,
        /// Where it sent the token.
        to: Cell,
    },
    /// The token spent a power-up on an element, as a shield is spent on a snake.
    Spend {
        /// What was spent.
        power_up: PowerUp,
        /// The element's cell.
        cell: Cell,
    },
    /// The token picked up a power-up that it lacked.
    PickUp {
        /// What it took.
        power_up: PowerUp,
        /// Where.
        cell: Cell,
    },
    /// Another token was sent to the start.
    Capture {
        /// Whose token.
        seat: u8,
        /// Where it was.
        from: Cell,
        /// The start.
        to: Cell,
    },
    /// The token changed cells with the leader.
    Swap {
        /// The leader's seat.
        seat: u8,
        /// The swap's cell, where that token is now.
        from: Cell,
        /// Where it was.
        to: Cell,
    },
    /// The token rested on a swap, with nobody ahead of it.
    NobodyAhead,
    /// The player is to miss the next turn.
    MissTurn,
    /// The token reached the last cell.
    Finish {
        /// Its place; the winner's is 1.
        place: u8,
    },
    /// The same player rolls again.
    ExtraRoll,
    /// The turn passed over a player who owed one.
    PassedOver {
        /// Who missed the turn.
        seat: u8,
    },
}

impl Event {
    /// The start and end of a ladder, snake, move or custom jump.
    #[inline]
    pub fn jump(self) -> Option<(Cell, Cell)> {
        match self {
            Self::Ladder { from, to }
            | Self::Snake { from, to }
            | Self::Move { from, to }
            | Self::Jump { from, to } => Some((from, to)),
            _ => None,
        }
    }
}

/// The rule that kept a token where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlockedBy {
    /// No die showed a face that lets it leave the start.
    Enter,
    /// The roll was too high for an exact finish.
    Finish,
}
