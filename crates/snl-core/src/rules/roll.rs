//! The record of one roll.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Cell, Event, Face, MAX_PLAYERS, Pending, Players, Position, Seat, Throw};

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
    /// What the roll waits for. If anything, the fields above tell only of the roll so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pending: Option<Pending>,
}

impl Roll {
    /// The roll of `seat` that led to `position`.
    #[inline(always)]
    pub(super) fn leading_to(
        position: &Position,
        seat: Seat,
        dice: Throw,
        from: Cell,
        events: Vec<Event>,
    ) -> Self {
        let (mut positions, pending) = (position.cells(), position.pending());
        let mut to = position.tokens()[seat].cell;
        if let Some(Pending::Question { cell, .. }) = pending {
            (to, positions[seat]) = (cell, cell);
        }
        Self { seat, dice, from, to, positions, events, pending }
    }

    /// The die that was picked, counted from 0.
    #[inline]
    pub fn pick(&self) -> Option<usize> {
        self.events.iter().find_map(|event| match *event {
            Event::Pick { die, .. } => usize::from(die).checked_sub(1),
            _ => None,
        })
    }

    /// Whether the roll's question was answered rightly, if it had one.
    #[inline]
    pub fn answer(&self) -> Option<bool> {
        self.events.iter().find_map(|event| match *event {
            Event::Answer { right, .. } => Some(right),
            _ => None,
        })
    }

    /// The cell that the token walked to before anything acted on it, or `None` if it did not walk.
    pub fn landed(&self) -> Option<Cell> {
        for event in &self.events {
            match *event {
                Event::Blocked { .. } | Event::Void { .. } => return None,
                Event::Answer { cell, .. } | Event::Swap { from: cell, .. } => return Some(cell),
                _ if let Some((from, _)) = event.jump() => return Some(from),
                _ => {}
            }
        }
        (!matches!(self.pending, Some(Pending::Pick { .. }))).then_some(self.to)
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
        let Self { seat, ref dice, from, to, ref positions, ref events, .. } = *self;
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
