//! The front door: a game that can be played, undone and observed.

mod computer;
mod deck;
mod error;
mod history;
mod observer;
mod player;
mod shared;
mod snapshot;

use std::fmt;

pub use computer::{Level, UNATTENDED_ROLLS};
pub use deck::Card;
pub use error::PlayError;
use history::{History, Played};
pub use observer::{Notice, Observer};
use observer::{Observers, tell};
pub use player::{Colour, MAX_NAME_CHARS, MAX_PLAYERS, Player, Players, Seat, is_unprintable};
pub use shared::SharedGame;
pub use snapshot::Snapshot;

use crate::{Dice, Face, Faults, Hint, Move, Pending, Position, Problem, Roll, Setup, Status};
use crate::{Subject, Throw};

/// A set-up being played, with its history. It prints nothing.
///
/// Each move returns its [`Roll`]. If that is still [`pending`](Roll::pending), the game takes
/// only the pick or the answer that it waits for.
pub struct Game {
    setup: Setup,
    players: Players,
    dice: Box<dyn Dice>,
    position: Position,
    history: History,
    /// How often `dice` have been thrown. Undo rewinds neither them nor the deck.
    thrown: u64,
    /// How many questions have been drawn.
    drawn: u32,
    /// The number of the question that waits, among those.
    card: u32,
    observers: Observers,
}

impl Game {
    /// A game at its start. It fails only if `dice` bring weights that the set-up cannot take.
    pub fn new(setup: Setup, players: Players, dice: impl Dice + 'static) -> Result<Self, Faults> {
        let position = Position::new(&setup, &players);
        Self::starting_at(position, setup, players, dice)
    }

    /// A game that begins at `position`, which is one of this set-up: see [`Position::at`].
    pub fn starting_at(
        position: Position,
        setup: Setup,
        players: Players,
        dice: impl Dice + 'static,
    ) -> Result<Self, Faults> {
        let cells = position.tokens().len();
        if cells != players.len() {
            let problem = Problem::PositionSeats { cells, players: players.len() };
            return Err(Faults::one(Subject::Players, problem));
        }
        let setup = match dice.weights() {
            Some(weights) => setup.draft().clone().weights(weights).check()?,
            None => setup,
        };
        let (dice, position) = (Box::new(dice), position.between_rolls());
        let (history, observers) = (History::new(position), Vec::new());
        Ok(Self {
            setup,
            players,
            dice,
            position,
            history,
            thrown: 0,
            drawn: 0,
            card: 0,
            observers,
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

    /// The player to move, or `None` once the game is over.
    pub fn next_player(&self) -> Option<&Player> {
        Some(&self.players[self.position.next()?])
    }

    /// The players who have a place, winner first.
    pub fn places(&self) -> impl Iterator<Item = &Player> {
        self.position.places().into_iter().map(|seat| &self.players[seat])
    }

    /// The faces of the complete rolls that stand, oldest first.
    pub fn throws(&self) -> &[Throw] {
        self.history.throws()
    }

    /// The complete rolls that stand, oldest first.
    pub fn history(&self) -> impl Iterator<Item = Roll> {
        self.last_rolls(usize::MAX)
    }

    /// The last `count` of those, oldest first, at a cost that does not grow with the game.
    pub fn last_rolls(&self, count: usize) -> impl Iterator<Item = Roll> {
        self.history.rolls(&self.setup, self.throws().len().saturating_sub(count))
    }

    /// The roll that waits for a pick or an answer, as far as it has got.
    pub fn waiting_roll(&self) -> Option<Roll> {
        Some(self.waiting()?.replay(&self.setup, &self.position.between_rolls()).1)
    }

    /// The better die and the turns that it saves, while a roll waits for a pick.
    pub fn hint(&self) -> Option<Hint> {
        self.setup.hint(&self.position)
    }

    /// Tells `observer` all that happens from now on.
    pub fn observe(&mut self, observer: impl Observer + 'static) {
        self.observers.push(Box::new(observer));
    }

    /// Throws the game's dice for the player whose turn it is.
    #[inline(always)]
    pub fn roll(&mut self) -> Result<Roll, PlayError> {
        if self.position.next().is_none() || self.position.pending().is_some() {
            return Err(PlayError::unexpected_in(&self.position));
        }
        let throw = self.dice.throw(self.setup.dice())?;
        self.thrown += 1;
        self.play(Move::Throw(throw))
    }

    /// Plays faces that were thrown elsewhere. The game's own dice are not used.
    pub fn roll_faces(&mut self, faces: &[Face]) -> Result<Roll, PlayError> {
        self.position.next().ok_or(PlayError::GameOver)?;
        self.play(Move::Throw(self.setup.dice().showing(faces)?))
    }

    /// Picks a die, counted from 0.
    pub fn pick(&mut self, die: usize) -> Result<Roll, PlayError> {
        self.play(Move::Pick(die))
    }

    /// Answers the question rightly or wrongly. Its [`card`](Self::card) can judge what was typed.
    pub fn answer(&mut self, right: bool) -> Result<Roll, PlayError> {
        self.play(Move::Answer(right))
    }

    /// Plays any move. It drops the rolls that could be redone.
    #[inline(always)]
    pub fn play(&mut self, next: Move) -> Result<Roll, PlayError> {
        if let Move::Throw(throw) = next {
            self.setup.dice().check(throw)?;
        }
        let Some(roll) = self.position.step(&self.setup, next) else {
            return Err(PlayError::unexpected_in(&self.position));
        };
        if let Some(Pending::Question { .. }) = roll.pending {
            (self.card, self.drawn) = (self.drawn, self.drawn + 1);
        }
        self.history.forget_undone();
        self.record(&roll, Notice::Rolled);
        Ok(roll)
    }

    /// Plays a move from a record of the game. A throw also uses up one of the game's own, so that
    /// the dice go on from where they were.
    pub fn replay(&mut self, next: Move) -> Result<Roll, PlayError> {
        let roll = self.play(next)?;
        if matches!(next, Move::Throw(_)) && self.dice.throw(self.setup.dice()).is_ok() {
            self.thrown += 1;
        }
        Ok(roll)
    }

    /// Takes back the last roll completely, even one that waits, and returns it. The dice are not
    /// rewound.
    pub fn undo(&mut self) -> Option<Roll> {
        let ended = (self.status() == Status::Finished).then_some(self.position);
        let played = self.waiting().or_else(|| self.history.pop())?;
        self.position = self.history.position_after(&self.setup, self.throws().len());
        self.history.undone.push(played);
        let (_, roll) = played.replay(&self.setup, &self.position);
        if let Some(ended) = ended {
            tell(&mut self.observers, &Notice::Reopened(ended));
        }
        if roll.pending.is_none() {
            tell(&mut self.observers, &Notice::Undone(roll.clone()));
        }
        Some(roll)
    }

    /// The faces that [`redo`](Self::redo) would play.
    pub fn redoable(&self) -> Option<Throw> {
        Some(self.history.undone.last()?.dice)
    }

    /// Plays the last undone roll again, with the same faces, pick and answer.
    pub fn redo(&mut self) -> Option<Roll> {
        let played = self.history.undone.pop()?;
        Some(self.play_again(played, Notice::Redone))
    }

    /// Plays the last roll again with the other verdict on its answer. Observers hear it undone
    /// and rolled.
    pub fn overrule(&mut self, right: bool) -> Result<Roll, PlayError> {
        let mut played = (self.history.last().filter(|_| self.position.pending().is_none()))
            .filter(|played| played.choices.answer.is_some())
            .ok_or(PlayError::NothingToOverrule)?;
        played.choices.answer = Some(right);
        self.undo();
        self.history.forget_undone();
        Ok(self.play_again(played, Notice::Rolled))
    }

    /// Ends the game now: the places that are left go by cell, and ties by seat. A roll that waits
    /// is dropped.
    pub fn end(&mut self) -> Result<(), PlayError> {
        self.position.next().ok_or(PlayError::GameOver)?;
        self.position = self.position.ended_early();
        self.history.forget_undone();
        tell(&mut self.observers, &Notice::Ended(self.position));
        Ok(())
    }

    fn waiting(&self) -> Option<Played> {
        let (dice, choices) = self.position.roll_so_far()?;
        Some(Played { dice, choices, card: self.card })
    }

    fn play_again(&mut self, played: Played, notice: fn(Roll) -> Notice) -> Roll {
        let (position, roll) = played.replay(&self.setup, &self.position);
        (self.position, self.card) = (position, played.card);
        self.record(&roll, notice);
        roll
    }

    /// Keeps the roll that led to this position, and tells of it.
    #[inline(always)]
    fn record(&mut self, roll: &Roll, notice: fn(Roll) -> Notice) {
        if roll.pending.is_none() {
            self.history.push(Played::of(roll, self.card), &self.position);
        }
        if !self.observers.is_empty() {
            self.announce(roll.clone(), notice);
        }
    }

    fn announce(&mut self, roll: Roll, notice: fn(Roll) -> Notice) {
        let notice = if roll.pending.is_some() { Notice::Waiting } else { notice };
        tell(&mut self.observers, &notice(roll));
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
