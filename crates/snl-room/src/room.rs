//! One game with its seats. Each of the modules below gives [`Room`] the methods for one job.

mod answers;
mod apply;
mod decide;
mod events;
mod note;
mod offers;
mod own_move;
mod presence;
mod reply;
mod report;
mod state;
mod views;

use std::time::Duration;

use snl_core::{Game, Players, Position, Seat, Setup};

use crate::attendance::Attendance;
use crate::dice::{CommittedDice, Secret};
use crate::entry::Receipt;
use crate::key::{Digest, Keys};
use crate::seating::Wish;
use crate::wire::{Control, Player, PlayerId, Seq, Status, UndoRequest};
use answers::Answers;
pub use apply::Applied;
pub(crate) use apply::Change;
pub use decide::Decision;
pub use own_move::Due;
pub use views::{ChancesJob, View};

/// What is fixed when a game is made.
#[derive(Clone)]
pub struct RoomConfig {
    /// The game's id.
    pub id: String,
    /// The board, dice and rules, with any questions.
    pub setup: Setup,
    /// The hash of the host's key.
    pub host: Digest,
    /// The dice's secret.
    pub secret: Secret,
    /// How long anyone is waited for. It is not stored.
    pub patience: Duration,
}

/// One game with its seats, as its stored entries make it.
///
/// Every `now` that it takes is the time since it was made.
pub struct Room {
    config: RoomConfig,
    seq: Seq,
    /// The last event that changed the position or the mover.
    moved: Seq,
    members: Vec<Member>,
    /// Those who gave up a seat or lost it.
    departed: Vec<Departed>,
    play: Option<Play>,
    undo: Option<UndoRequest>,
    /// Whether an undo was refused since the last roll, so that asking cannot hold up computers.
    undo_refused: bool,
    rematch: Option<String>,
    attendance: Attendance,
    reviewed: presence::Outlook,
}

struct Member {
    player: Player,
    /// Computers and leavers have none.
    key: Option<Digest>,
    receipt: Option<Box<Receipt>>,
}

struct Departed {
    key: Option<Digest>,
    receipt: Option<Box<Receipt>>,
    removed: bool,
}

struct Play {
    game: Game,
    /// A copy of the game's dice, to tell the next throw by before it is stored.
    dice: CommittedDice,
    /// Never goes down, so undo does not rewind the dice.
    thrown: u64,
    answers: Answers,
    on_device: bool,
    ended_early: bool,
}

/// Whom the keys of one device stand for.
struct Actor {
    host: bool,
    seats: Vec<Seat>,
}

impl Actor {
    fn holds(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    fn is_stranger(&self) -> bool {
        !self.host && self.seats.is_empty()
    }
}

impl Room {
    /// Stands for the host among the ids of those present. No player has this id.
    pub const HOST: PlayerId = 0;

    /// The room before its first entry.
    pub fn new(config: RoomConfig) -> Self {
        Self {
            attendance: Attendance::new(config.patience),
            config,
            seq: 0,
            moved: 0,
            members: Vec::new(),
            departed: Vec::new(),
            play: None,
            undo: None,
            undo_refused: false,
            rematch: None,
            reviewed: presence::Outlook::default(),
        }
    }

    /// What it was made from.
    pub fn config(&self) -> &RoomConfig {
        &self.config
    }

    /// The entries applied so far.
    pub fn seq(&self) -> Seq {
        self.seq
    }

    /// The game, once it has started.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// How far the game is.
    pub fn status(&self) -> Status {
        match self.position().map(Position::next) {
            None => Status::Waiting,
            Some(Some(_)) => Status::InProgress,
            Some(None) => Status::Finished,
        }
    }

    fn position(&self) -> Option<&Position> {
        self.game().map(Game::position)
    }

    fn next(&self) -> Option<Seat> {
        self.position()?.next()
    }

    fn pending(&self) -> Option<snl_core::Pending> {
        self.position()?.pending()
    }

    fn is_on_device(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.on_device)
    }

    fn has_questions(&self) -> bool {
        !self.config.setup.draft().questions.is_empty() || self.config.setup.asks()
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.members.len()
    }

    fn player(&self, seat: Seat) -> &Player {
        &self.members[seat].player
    }

    fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    fn is_played_by_person(&self, seat: Seat) -> bool {
        self.player(seat).control == Control::Person
    }

    fn actor(&self, keys: &Keys) -> Actor {
        let held = |&seat: &Seat| self.members[seat].key.is_some_and(|it| keys.find(it).is_some());
        let host = keys.find(self.config.host).is_some();
        Actor { host, seats: self.seats().filter(held).collect() }
    }

    fn wishes(&self) -> Vec<Wish> {
        self.members.iter().map(|it| (it.player.name.clone(), Some(it.player.colour))).collect()
    }

    /// The players, if there are any.
    fn players(&self) -> Option<Players> {
        Players::coloured(self.wishes()).ok()
    }

    /// The seats whose people must agree to an undo, but for those that have.
    fn voters(&self, agreed: &[Seat]) -> Vec<Seat> {
        let votes = |seat: &Seat| !agreed.contains(seat) && self.members[*seat].key.is_some();
        self.seats().filter(votes).collect()
    }

    /// Whether the computer stands in for someone who is not there to vote.
    fn has_gone(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        player.control == Control::StandIn && !self.attendance.has(player.id)
    }
}
