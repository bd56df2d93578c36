//! A game as a value that serde can keep.

use serde::{Deserialize, Serialize};

use super::history::Played;
use crate::{Cell, Colour, Dice, Draft, Faults, Game, Notice, Players, Position, Problem, Seeded};
use crate::{Status, Subject};

/// More throws than this are taken for damage, as winding the dice on would never end.
const MOST_THROWS: u64 = 100_000_000;

/// All of a game with seeded dice, but its observers and the rolls that could be redone.
///
/// ```
/// use snl_core::{Draft, Game, Players, Seeded};
///
/// let mut game = Game::new(Draft::classic().check()?, Players::numbered(2)?, Seeded::new(7))?;
/// game.roll()?;
/// let json = serde_json::to_string(&game.save())?;
///
/// let mut restored = Game::restore(serde_json::from_str(&json)?)?;
/// assert_eq!(restored.roll()?, game.roll()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    version: u32,
    setup: Draft,
    players: Vec<(String, Colour)>,
    start: Vec<Cell>,
    seed: u64,
    thrown: u64,
    drawn: u32,
    /// The last may be waiting.
    rolls: Vec<Played>,
    is_over: bool,
}

impl Game {
    /// The game as it is now. `None` if its dice have no seed, or it began at a position that is
    /// more than a cell for each seat.
    pub fn save(&self) -> Option<Snapshot> {
        let start = self.history.start;
        start.is_only_cells().then_some(())?;
        let standing = (0..self.throws().len()).map(|number| self.history.played(number));
        Some(Snapshot {
            version: 1,
            setup: self.setup.draft().clone(),
            players: self.players.iter().map(|it| (it.name.clone(), it.colour)).collect(),
            start: start.cells().to_vec(),
            seed: self.dice.seed()?,
            thrown: self.thrown,
            drawn: self.drawn,
            rolls: standing.chain(self.waiting()).collect(),
            is_over: self.status() == Status::Finished,
        })
    }

    /// The saved game, with [`Seeded`] dice that go on from where they were.
    pub fn restore(saved: Snapshot) -> Result<Self, Faults> {
        let damaged = || Faults::one(Subject::Whole, Problem::Snapshot);
        if saved.version != 1 || saved.thrown.max(saved.drawn.into()) > MOST_THROWS {
            return Err(damaged());
        }
        let setup = saved.setup.check()?;
        let players = Players::coloured(saved.players.into_iter().map(|it| (it.0, Some(it.1))))?;
        let mut dice = Seeded::new(saved.seed);
        (0..saved.thrown).for_each(|_| _ = dice.throw(setup.dice()));
        let mut game =
            Self::starting_at(Position::at(&setup, &saved.start)?, setup, players, dice)?;
        for played in saved.rolls {
            let is_due = game.position.next().is_some() && game.position.pending().is_none();
            if !is_due || game.setup.dice().check(played.dice).is_err() {
                return Err(damaged());
            }
            game.play_again(played, Notice::Rolled);
        }
        (game.thrown, game.drawn) = (saved.thrown, saved.drawn);
        if saved.is_over {
            game.position = game.position.ended_early();
        }
        Ok(game)
    }
}
