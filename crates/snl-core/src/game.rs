//! The front door: a game that can be played, undone and observed.

use std::{fmt, hint::cold_path};

use crate::observer::{Observers, tell};
use crate::{BadThrow, Dice, Face, Faults, Notice, Observer, Player, Players, Position, Roll};
use crate::{Setup, Status, Throw, history::History, step, turn::step_in_place};

/// The rolls after which anything that plays unattended gives up.
pub const UNATTENDED_ROLLS: usize = 1_000_000;

/// Why a roll was not played. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// Rigged dice have no faces left.
    #[error("the rigged dice have run out of faces")]
    OutOfFaces,
    /// The faces do not fit the game's dice.
    #[error(transparent)]
    BadThrow(#[from] BadThrow),
    /// Unattended play reached [`UNATTENDED_ROLLS`].
    #[error(
        "stopped after {UNATTENDED_ROLLS} rolls with the game unfinished: it is very long or, \
         with capture, may never end; try fewer snakes, or no capture"
    )]
    TooLong,
}

/// A set-up being played, with its history. It prints nothing.
pub struct Game {
    setup: Setup,
    players: Players,
    dice: Box<dyn Dice>,
    position: Position,
    history: History,
    /// Reused for every roll: building and moving a new one would double the cost of rolling.
    latest: Roll,
    pub(crate) observers: Observers,
}

impl Game {
    /// A game at its start. It fails only if `dice` bring weights that the set-up cannot take.
    pub fn new(setup: Setup, players: Players, dice: impl Dice + 'static) -> Result<Self, Faults> {
        let setup = match dice.weights() {
            Some(weights) => setup.draft().clone().weights(weights).check()?,
            None => setup,
        };
        let position = Position::new(&setup, &players);
        let (history, latest) = (History::new(position), Roll::blank(&position));
        Ok(Self {
            setup,
            players,
            dice: Box::new(dice),
            position,
            history,
            latest,
            observers: Vec::new(),
        })
    }

    /// The board, dice and rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The players, by seat.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The tokens, the places and whose turn it is.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The player to roll, or `None` once the game is over.
    pub fn next_player(&self) -> Option<&Player> {
        Some(&self.players[self.position.next()?])
    }

    /// The players who have a place, winner first.
    pub fn places(&self) -> impl Iterator<Item = &Player> {
        self.position.places().into_iter().map(|seat| &self.players[seat])
    }

    /// The faces of the rolls that stand, oldest first.
    pub fn throws(&self) -> &[Throw] {
        self.history.throws()
    }

    /// The rolls that stand, oldest first.
    pub fn history(&self) -> impl Iterator<Item = Roll> {
        self.last_rolls(usize::MAX)
    }

    /// The last `count` rolls, oldest first, at a cost that does not grow with the game.
    pub fn last_rolls(&self, count: usize) -> impl Iterator<Item = Roll> {
        self.history.rolls(&self.setup, self.throws().len().saturating_sub(count))
    }

    /// Tells `observer` all that happens from now on.
    pub fn observe(&mut self, observer: impl Observer + 'static) {
        self.observers.push(Box::new(observer));
    }

    /// Throws the game's dice for the player whose turn it is.
    ///
    /// Clone the roll to keep it while you use the game.
    #[inline]
    pub fn roll(&mut self) -> Result<&Roll, PlayError> {
        self.position.next().ok_or(PlayError::GameOver)?;
        let set = self.setup.dice();
        let throw = self.dice.throw(set)?;
        if !set.fits(throw) {
            cold_path();
            set.showing(&throw)?;
        }
        self.play(throw)
    }

    /// Plays faces that were thrown elsewhere, such as with real dice.
    pub fn roll_faces(&mut self, faces: &[Face]) -> Result<&Roll, PlayError> {
        self.position.next().ok_or(PlayError::GameOver)?;
        self.play(self.setup.dice().showing(faces)?)
    }

    /// Rolls until the game is over, or fails after [`UNATTENDED_ROLLS`] rolls, which stand.
    #[inline]
    pub fn play_to_end(&mut self) -> Result<(), PlayError> {
        for _ in 0..UNATTENDED_ROLLS {
            if self.status() == Status::Finished {
                break;
            }
            self.roll()?;
        }
        if self.status() == Status::Finished { Ok(()) } else { Err(PlayError::TooLong) }
    }

    /// Takes back the last roll completely and returns it. The dice are not rewound.
    pub fn undo(&mut self) -> Option<Roll> {
        let (&throw, earlier) = self.throws().split_last()?;
        let before = self.history.position_after(&self.setup, earlier.len());
        let (_, roll) = step(&self.setup, &before, throw)?;
        self.position = before;
        self.history.back();
        self.latest = Roll::blank(&before);
        tell(&mut self.observers, &Notice::Undone(roll.clone()));
        Some(roll)
    }

    /// The faces that [`redo`](Self::redo) would play.
    pub fn redoable(&self) -> Option<Throw> {
        self.history.redoable()
    }

    /// Plays the last undone roll again, with the same faces.
    pub fn redo(&mut self) -> Option<Roll> {
        step_in_place(&self.setup, &mut self.position, self.history.redoable()?, &mut self.latest)?;
        self.history.forward(&self.position);
        self.announce(Notice::Redone);
        Some(self.latest.clone())
    }

    #[inline(always)]
    fn play(&mut self, throw: Throw) -> Result<&Roll, PlayError> {
        step_in_place(&self.setup, &mut self.position, throw, &mut self.latest)
            .ok_or(PlayError::GameOver)?;
        self.history.push(throw, &self.position);
        if !self.observers.is_empty() {
            self.announce(Notice::Rolled);
        }
        Ok(&self.latest)
    }

    #[cold]
    fn announce(&mut self, notice: fn(Roll) -> Notice) {
        tell(&mut self.observers, &notice(self.latest.clone()));
        if self.status() == Status::Finished {
            tell(&mut self.observers, &Notice::Ended(self.position));
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (f.debug_struct("Game").field("players", &self.players).field("position", &self.position))
            .finish_non_exhaustive()
    }
}
