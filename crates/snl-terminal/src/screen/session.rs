//! What the screen needs from a game, wherever it is played.

use anyhow::Result;
use snl_core::{Game, Roll, Seat, Throw};

/// A game on this computer, a replay or an online seat.
pub trait Session {
    /// The game after every [`Change`] returned so far.
    fn game(&self) -> &Game;

    /// What the people at this keyboard can do now.
    fn cue(&self) -> Cue;

    /// Carries out an action that the cue offers. After an error nothing has changed.
    fn act(&mut self, action: Action) -> Result<Option<Change>>;

    /// The next thing that happens by itself, such as a computer's roll. It never waits.
    fn advance(&mut self) -> Result<Option<Change>>;

    /// Whether a key first brings on all that [`advance`](Self::advance) has in store.
    fn is_live(&self) -> bool {
        true
    }

    /// A word on who rolls for `seat`, such as "away".
    fn remark(&self, _seat: Seat) -> Option<&'static str> {
        None
    }
}

/// Something that happened in a [`Session`].
#[derive(Clone, Debug)]
pub enum Change {
    /// A roll, to be animated.
    Rolled(Roll),
    /// Anything else, as a sentence. With none, the screen tells the last roll.
    Said(Option<String>),
    /// The players or the whole game are new.
    Renewed(Option<String>),
}

/// Something that a key asks of a [`Session`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Throw the game's dice.
    Roll,
    /// Play the faces of real dice. A cue offers it with none.
    Faces(Option<Throw>),
    /// Take back a roll, or ask to.
    Undo,
    /// Play an undone roll again.
    Redo,
    /// Play again with the same people.
    Rematch,
    /// Answer a request to undo.
    Vote(bool),
    /// Leave the lobby and begin.
    Start,
    /// Give one's seat to the computer, or take it back.
    StandIn,
    /// Let the computer play for whoever holds the game up.
    MoveOn,
    /// Step a replay forwards.
    Forward,
    /// Step a replay backwards.
    Back,
    /// Go to a replay's beginning.
    First,
    /// Go to a replay's end.
    Last,
    /// Let a replay run, or pause it.
    Run,
}

/// What a [`Session`] is waiting for.
#[derive(Clone, Debug, Default)]
pub struct Cue {
    /// The headline, if it is not simply whose turn it is.
    pub prompt: Option<String>,
    /// A few words that stay in the corner, such as "Not saved".
    pub status: Option<String>,
    /// The actions on offer, each with its label.
    pub offers: Vec<(Action, &'static str)>,
}

impl Cue {
    /// Whether `action` is on offer.
    pub fn offers(&self, action: Action) -> bool {
        self.offers.iter().any(|&(offered, _)| offered == action)
    }

    /// Offers `action` if `when` holds.
    pub fn offer(&mut self, when: bool, action: Action, label: &'static str) {
        self.offers.extend(when.then_some((action, label)));
    }
}
