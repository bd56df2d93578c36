//! What the full screen and plain lines need from a game, wherever it is played.

use std::sync::Arc;

use anyhow::Result;
use snl_core::{Game, Roll, Seat};
use snl_words::Message;

use crate::{Action, Question, Quiz, Request};

/// Asks, from any thread, for another look at something that has changed.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A game on this computer, a replay or an online seat.
pub trait Session {
    /// The game after every [`Change`] returned so far.
    fn game(&self) -> &Game;

    /// The questions that it has asked.
    fn quiz(&self) -> &Quiz;

    /// What the people at this keyboard can do now.
    fn cue(&self) -> Cue;

    /// Carries out what the cue offers. After an error nothing has changed.
    fn act(&mut self, request: Request) -> Result<Option<Change>>;

    /// The next thing that happens by itself, such as a computer's roll. It never waits.
    fn advance(&mut self) -> Result<Option<Change>>;

    /// Whether a key first brings on all that [`advance`](Self::advance) has in store.
    fn is_live(&self) -> bool {
        true
    }

    /// Whether people throw real dice, and type the faces.
    fn has_real_dice(&self) -> bool {
        false
    }

    /// Whether a computer plays `seat`.
    fn is_computer(&self, _seat: Seat) -> bool {
        false
    }

    /// A word on who rolls for `seat`, such as "away".
    fn remark(&self, _seat: Seat) -> Option<Message> {
        None
    }

    /// Puts the game away, and gives the last word to whoever leaves, such as how to come back.
    fn leave(&mut self) -> Result<Option<String>> {
        Ok(None)
    }
}

/// Something that happened in a [`Session`].
#[derive(Clone, Debug)]
pub enum Change {
    /// A roll was finished, or has come to wait for a pick or an answer.
    Rolled(Roll),
    /// These rolls were taken back, latest first.
    Undone(Vec<Roll>),
    /// These were played again, earliest first.
    Redone(Vec<Roll>),
    /// The first rolls were taken back, latest first, and the last of them was played again with
    /// the other verdict.
    Overruled(Vec<Roll>, Roll),
    /// The game has moved in a way that is not told step by step.
    Skipped,
    /// Anything else, as a sentence.
    Said(String),
    /// The players or the whole game are new.
    Renewed(String),
    /// Something is amiss, and play goes on.
    Warned(String),
}

/// Who is at this keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// All the people in the game.
    #[default]
    Everyone,
    /// One of an online game's players.
    Seated,
    /// Someone who follows an online game.
    Watching,
}

/// What a [`Session`] is waiting for.
#[derive(Clone, Debug, Default)]
pub struct Cue {
    /// The headline, if it is not simply whose turn it is.
    pub prompt: Option<String>,
    /// A few words that stay in the corner, such as "Not saved".
    pub status: Option<String>,
    /// The actions on offer, each with its label.
    pub offers: Vec<(Action, Message)>,
    /// The labels of further offers, which have no key of their own.
    pub more: Vec<String>,
    /// The question that waits.
    pub question: Option<Question>,
    /// How others get in, while the game is in its lobby.
    pub invitation: Option<Invitation>,
    /// Who is at this keyboard.
    pub role: Role,
    /// Whether news is due at any moment, so that commands should wait for it.
    pub busy: bool,
    /// Whether this program is the game's server, so that leaving stops it for everyone.
    pub serving: bool,
}

/// How others get into an online game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The link.
    pub link: String,
    /// The rows of its QR code, true where it is dark. A link that no phone can open has none.
    pub code: Vec<Vec<bool>>,
}

impl Cue {
    /// Whether `action` is on offer.
    pub fn offers(&self, action: Action) -> bool {
        self.offers.iter().any(|&(offered, _)| offered == action)
    }

    /// Offers `action`, under its usual label, if `when` holds.
    pub fn offer(&mut self, when: bool, action: Action) {
        self.offers.extend(when.then(|| (action, action.binding().label)));
    }

    /// Whether the game waits for the people at this keyboard.
    pub fn wants_move(&self) -> bool {
        self.offers.iter().any(|(action, _)| action.is_move())
    }
}

impl Invitation {
    /// The QR code in half blocks, which are its light parts, with a margin.
    pub fn code_lines(&self) -> Vec<String> {
        const MARGIN: usize = 2;
        let size = if self.code.is_empty() { 0 } else { self.code.len() + 2 * MARGIN };
        let dark = |x: usize, y: usize| {
            let row = self.code.get(y.wrapping_sub(MARGIN));
            row.and_then(|row| row.get(x.wrapping_sub(MARGIN))).is_some_and(|&dark| dark)
        };
        let block =
            |x, y| ['█', '▄', '▀', ' '][usize::from(dark(x, y)) + 2 * usize::from(dark(x, y + 1))];
        (0..size).step_by(2).map(|y| (0..size).map(|x| block(x, y)).collect()).collect()
    }
}
