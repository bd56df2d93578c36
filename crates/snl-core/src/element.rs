//! Things that lie on cells.

use std::fmt::Debug;

use crate::{Cell, PowerUp, Throw, Token};

/// Something on a cell that acts on tokens. Implement it to add your own.
///
/// Both methods must be pure functions of their argument. The set-up check, the exact odds and
/// the simulator then cover the element with no further code.
pub trait BoardElement: Debug + Send + Sync {
    /// What it is, for files, pictures and messages.
    fn kind(&self) -> Kind;

    /// A token arrives by a roll or, under `chain`, by a jump.
    fn land(&self, _landing: Landing) -> Effect {
        Effect::Nothing
    }

    /// A token comes to rest here, however it arrived. Returns what it picks up.
    fn rest(&self, _landing: Landing) -> Option<PowerUp> {
        None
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
    /// The token gives this up and rests here.
    Spend(PowerUp),
}

/// What an element is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A snake whose tail is on this cell.
    Snake(Cell),
    /// A ladder whose top is on this cell.
    Ladder(Cell),
    /// A shield.
    Shield,
    /// A boost.
    Boost,
    /// An element of your own, by its name. Files cannot hold one.
    Custom(&'static str),
}

impl Kind {
    /// The word for it: `"snake"`, `"shield"` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Snake(_) => "snake",
            Self::Ladder(_) => "ladder",
            Self::Shield => "shield",
            Self::Boost => "boost",
            Self::Custom(name) => name,
        }
    }

    /// Where a snake or ladder ends.
    pub const fn end(self) -> Option<Cell> {
        match self {
            Self::Snake(end) | Self::Ladder(end) => Some(end),
            _ => None,
        }
    }
}

/// Takes a token down to the given cell, unless it holds a shield.
#[derive(Clone, Copy, Debug)]
pub struct Snake(pub Cell);

impl BoardElement for Snake {
    fn kind(&self) -> Kind {
        Kind::Snake(self.0)
    }

    fn land(&self, landing: Landing) -> Effect {
        if landing.token.holds(PowerUp::Shield) {
            Effect::Spend(PowerUp::Shield)
        } else {
            Effect::Jump(self.0)
        }
    }
}

/// Takes a token up to the given cell.
#[derive(Clone, Copy, Debug)]
pub struct Ladder(pub Cell);

impl BoardElement for Ladder {
    fn kind(&self) -> Kind {
        Kind::Ladder(self.0)
    }

    fn land(&self, _: Landing) -> Effect {
        Effect::Jump(self.0)
    }
}

/// Gives a shield to every token that rests on it.
#[derive(Clone, Copy, Debug)]
pub struct Shield;

impl BoardElement for Shield {
    fn kind(&self) -> Kind {
        Kind::Shield
    }

    fn rest(&self, _: Landing) -> Option<PowerUp> {
        Some(PowerUp::Shield)
    }
}

/// Gives a boost to every token that rests on it.
#[derive(Clone, Copy, Debug)]
pub struct Boost;

impl BoardElement for Boost {
    fn kind(&self) -> Kind {
        Kind::Boost
    }

    fn rest(&self, _: Landing) -> Option<PowerUp> {
        Some(PowerUp::Boost)
    }
}
