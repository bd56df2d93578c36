//! One online game, with no sockets, clock or database.
//!
//! [`Room::decide`] turns a command into an entry and changes nothing. Once the entry is stored,
//! [`Room::apply`] plays it. So a table is always just what its stored entries make it.

mod decision;
#[cfg(test)]
mod tests;
mod view;

use snl_core::{Game, Players, Position, Rigged, Roll, Seat, Setup};

use crate::dice::{CommittedDice, Secret};
use crate::entry::{Damaged, Entry, Newcomer};
use crate::key::Digest;
use crate::wire::{Control, Player, Seq, UndoRequest};
pub use decision::{Action, Command};

/// What is fixed when a game is made.
#[derive(Clone)]
pub struct RoomConfig {
    pub setup: Setup,
    pub host: Digest,
    pub secret: Secret,
}

pub struct Room {
    config: RoomConfig,
    seq: Seq,
    /// The last event that changed the position or the mover.
    moved: Seq,
    members: Vec<Member>,
    play: Option<Play>,
    undo: Option<UndoRequest>,
    /// Whether an undo was refused since the last roll, so that asking cannot hold up computers.
    undo_refused: bool,
    rematch: Option<String>,
}

struct Member {
    player: Player,
    /// Computers and leavers have none.
    key: Option<Digest>,
}

struct Play {
    game: Game,
    dice: CommittedDice,
    /// Never goes down, so undo does not rewind the dice.
    thrown: u64,
}

/// What applying an entry did, as far as the table no longer shows it.
pub enum Applied {
    Rolled(Roll),
    /// The entry, with the name of whoever it is about.
    Changed(Entry, String),
}

impl Room {
    pub fn new(config: RoomConfig) -> Self {
        Self {
            config,
            seq: 0,
            moved: 0,
            members: Vec::new(),
            play: None,
            undo: None,
            undo_refused: false,
            rematch: None,
        }
    }

    pub fn config(&self) -> &RoomConfig {
        &self.config
    }

    pub fn seq(&self) -> Seq {
        self.seq
    }

    /// The game, once it has started.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    fn position(&self) -> Option<&Position> {
        self.game().map(Game::position)
    }

    fn next(&self) -> Option<Seat> {
        self.position()?.next()
    }

    fn seat_with(&self, key: Digest) -> Option<Seat> {
        self.members.iter().position(|member| member.key == Some(key))
    }

    /// The players, if there are any.
    fn players(&self) -> Option<Players> {
        let seated = self.members.iter().map(|it| (&it.player.name, Some(it.player.colour)));
        Players::coloured(seated).ok()
    }

    /// The seats, other than `asker`, whose people must agree to an undo.
    fn voters(&self, asker: Seat) -> Vec<Seat> {
        let votes = |&seat: &Seat| seat != asker && self.members[seat].key.is_some();
        (0..self.members.len()).filter(votes).collect()
    }

    /// The entries that seat this game's computers in its rematch.
    pub fn computers(&self) -> Vec<Entry> {
        let players = self.members.iter().map(|member| member.player.clone());
        (players.filter(|player| player.control == Control::Computer))
            .map(|Player { name, colour, nonce, .. }| Newcomer { name, colour, nonce, key: None })
            .map(|newcomer| Entry::Join(newcomer.into()))
            .collect()
    }

    /// Plays the next stored entry.
    pub fn apply(&mut self, entry: Entry) -> Result<Applied, Damaged> {
        let seq = self.seq + 1;
        let outcome = match entry {
            Entry::Roll(throw) => self.play.as_mut().and_then(|play| {
                let roll = play.game.roll_faces(&throw).ok()?.clone();
                play.thrown += 1;
                (self.moved, self.undo, self.undo_refused) = (seq, None, false);
                Some(Applied::Rolled(roll))
            }),
            entry => self.change(&entry, seq).map(|name| Applied::Changed(entry, name)),
        };
        let outcome =
            outcome.ok_or_else(|| Damaged(format!("event {seq} cannot have happened")))?;
        self.seq = seq;
        Ok(outcome)
    }

    /// Applies anything but a roll, and returns the name of whoever it is about.
    fn change(&mut self, entry: &Entry, seq: Seq) -> Option<String> {
        let name = match entry {
            Entry::Join(newcomer) => newcomer.name.clone(),
            Entry::Start | Entry::Rematch(_) | Entry::Roll(_) => String::new(),
            Entry::Leave(seat)
            | Entry::UndoAsked { seat, .. }
            | Entry::UndoAgreed(seat)
            | Entry::UndoRefused(seat)
            | Entry::Undo { seat, .. }
            | Entry::HandOver(seat)
            | Entry::TakeBack(seat) => self.members.get(*seat)?.player.name.clone(),
        };
        match *entry {
            Entry::Join(ref newcomer) if self.play.is_none() => {
                let Newcomer { name, colour, nonce, key } = Newcomer::clone(newcomer);
                let control = if key.is_some() { Control::Person } else { Control::Computer };
                let player = Player { id: seq, name, colour, control, nonce, level: None };
                self.members.reserve_exact(1);
                self.members.push(Member { player, key });
            }
            Entry::Join(_) | Entry::Roll(_) => return None,
            Entry::Leave(seat) if self.play.is_none() => drop(self.members.remove(seat)),
            Entry::Leave(seat) => {
                let member = &mut self.members[seat];
                (member.player.control, member.key, self.undo) = (Control::Left, None, None);
            }
            Entry::Start => {
                let RoomConfig { setup, secret, .. } = &self.config;
                let game = Game::new(setup.clone(), self.players()?, Rigged::default()).ok()?;
                let dice = secret.dice(self.members.iter().map(|it| it.player.nonce.as_str()));
                (self.play, self.moved) = (Some(Play { game, dice, thrown: 0 }), seq);
            }
            Entry::UndoAsked { seat, rolls } => {
                self.undo = Some(UndoRequest { seq, seat, rolls, waiting: self.voters(seat) });
            }
            Entry::UndoAgreed(seat) => self.undo.as_mut()?.waiting.retain(|&other| other != seat),
            Entry::UndoRefused(_) => (self.undo, self.undo_refused) = (None, true),
            Entry::Undo { rolls, .. } => {
                let game = &mut self.play.as_mut()?.game;
                (0..rolls).try_for_each(|_| game.undo().map(drop))?;
                (self.undo, self.moved) = (None, seq);
            }
            Entry::HandOver(seat) => self.members[seat].player.control = Control::StandIn,
            Entry::TakeBack(seat) => self.members[seat].player.control = Control::Person,
            Entry::Rematch(ref id) => self.rematch = Some(id.clone()),
        }
        Some(name)
    }
}
