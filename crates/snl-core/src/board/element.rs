//! Things that lie on cells.

use std::fmt::Debug;

use crate::{Cell, CellKind, Message, PowerUp, Throw, Token};

/// Something on a cell that acts on tokens. Implement it to add your own.
///
/// The rules call its methods in this order. Each must be a pure function of its argument. The
/// set-up check, the exact odds and the simulator then cover the element with no further code.
pub trait BoardElement: Debug + Send + Sync {
    /// What it is, for files, pictures and messages.
    fn kind(&self) -> Kind;

    /// Whether a token that a roll brings here is asked a question, whatever `ask` says.
    fn asks(&self) -> bool {
        false
    }

    /// A token arrives by a roll or, under `chain`, by a jump.
    fn land(&self, _landing: Landing) -> Effect {
        Effect::Nothing
    }

    /// A token comes to rest here, however it arrived. Returns what it picks up.
    fn rest(&self, _landing: Landing) -> Option<PowerUp> {
        None
    }

    /// What follows for a token that has come to rest here.
    fn after(&self, _landing: Landing) -> After {
        After::Nothing
    }
}

/// What an element knows about the token that reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    /// The token, on the element's cell.
    pub token: Token,
    /// The faces thrown.
    pub throw: Throw,
    /// The steps that they were worth, after any boost.
    pub steps: u16,
}

/// What landing on an element does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The token rests here.
    Nothing,
    /// The token goes to this cell, or to the nearer end of the board if there is no such cell.
    Jump(Cell),
    /// The token goes so many cells on, or back if they are negative.
    Move(i16),
    /// The token gives this up and rests here.
    Spend(PowerUp),
}

impl Effect {
    /// Where it sends a token from `cell`, if anywhere. That may be off the board.
    pub const fn target(self, cell: Cell) -> Option<Cell> {
        match self {
            Self::Jump(to) => Some(to),
            Self::Move(steps) => Some(cell.saturating_add_signed(steps)),
            Self::Nothing | Self::Spend(_) => None,
        }
    }
}

/// What resting on an element does to the turn, or to another token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    /// Nothing more.
    Nothing,
    /// The turn ends, and the player misses the next one.
    MissTurn,
    /// The player rolls once more.
    RollAgain,
    /// The token changes cells with the one that is furthest ahead of it.
    SwapWithLeader,
}

/// What an element is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A snake whose tail is on this cell.
    Snake(Cell),
    /// A ladder whose top is on this cell.
    Ladder(Cell),
    /// Any other kind in the registry.
    Registered(&'static CellKind),
    /// An element that is not in the registry, by its name. Files cannot hold one.
    Custom(&'static str),
}

impl Kind {
    /// The word for it: `"snake"`, `"shield"` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Snake(_) => "snake",
            Self::Ladder(_) => "ladder",
            Self::Registered(kind) => kind.name,
            Self::Custom(name) => name,
        }
    }

    /// The word for it, in any language.
    pub fn title(self) -> Message {
        CellKind::find(self.name()).map_or_else(|| Message::verbatim(self.name()), CellKind::title)
    }

    /// Where a snake or ladder ends.
    pub const fn end(self) -> Option<Cell> {
        match self {
            Self::Snake(end) | Self::Ladder(end) => Some(end),
            _ => None,
        }
    }
}
