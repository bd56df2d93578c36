//! The record of one roll.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Cell, Face, MAX_PLAYERS, Players, Position, PowerUp, Seat, ThirdExtra, Throw};

/// What one roll did: enough to tell it or to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// Who rolled.
    pub seat: Seat,
    /// The faces.
    pub dice: Throw,
    /// Where the token was.
    pub from: Cell,
    /// Where it rests.
    pub to: Cell,
    /// Every seat's cell afterwards.
    pub positions: ArrayVec<Cell, MAX_PLAYERS>,
    /// All that happened besides plain walking, in order.
    pub events: Vec<Event>,
}

impl Roll {
    /// Room for a roll from `position`.
    pub(crate) fn blank(position: &Position) -> Self {
        let (dice, positions) = (Throw::ONE, position.cells());
        Self { seat: 0, dice, from: 0, to: 0, positions, events: Vec::new() }
    }

    /// The cell that the token walked to before any jump, or `None` if it did not walk.
    pub fn landed(&self) -> Option<Cell> {
        for event in &self.events {
            match *event {
                Event::Blocked { .. } | Event::Void { .. } => return None,
                _ if let Some((from, _)) = event.jump() => return Some(from),
                _ => {}
            }
        }
        Some(self.to)
    }

    /// Each cell that the token hops on, in order, before any jump.
    pub fn hops(&self) -> Vec<Cell> {
        let Some(landed) = self.landed() else { return Vec::new() };
        let turn = self.events.iter().find_map(|event| match *event {
            Event::Bounce { from, .. } => Some(from),
            _ => None,
        });
        let turn = turn.unwrap_or(landed);
        (self.from + 1..=turn).chain((landed..turn).rev()).collect()
    }

    /// This roll with its player's name, which serializes as a line of `snl play --json`.
    pub fn named<'a>(&'a self, players: &'a Players) -> NamedRoll<'a> {
        let Self { seat, ref dice, from, to, ref positions, ref events } = *self;
        NamedRoll { seat, player: &players[seat].name, dice, from, to, positions, events }
    }
}

/// A [`Roll`] with its player's name, for serializing.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct NamedRoll<'a> {
    seat: Seat,
    player: &'a str,
    dice: &'a [Face],
    from: Cell,
    to: Cell,
    positions: &'a [Cell],
    events: &'a [Event],
}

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
    /// The token reached the last cell.
    Finish {
        /// Its place; the winner's is 1.
        place: u8,
    },
    /// The same player rolls again.
    ExtraRoll,
}

impl Event {
    /// The start and end of a ladder, snake or custom jump.
    #[inline]
    pub fn jump(self) -> Option<(Cell, Cell)> {
        match self {
            Self::Ladder { from, to } | Self::Snake { from, to } | Self::Jump { from, to } => {
                Some((from, to))
            }
            _ => None,
        }
    }
}

/// Where the rules report events: a roll's list, or a closure.
pub(crate) trait Tell {
    fn tell(&mut self, event: Event);

    fn tell_if(&mut self, happened: bool, event: Event) {
        if happened {
            self.tell(event);
        }
    }
}

impl<F: FnMut(Event)> Tell for F {
    fn tell(&mut self, event: Event) {
        self(event);
    }
}

impl Tell for Vec<Event> {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        std::hint::cold_path();
        self.push(event);
    }

    /// Without a branch.
    #[inline(always)]
    fn tell_if(&mut self, happened: bool, event: Event) {
        let length = self.len() + usize::from(happened);
        self.push(event);
        self.truncate(length);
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
