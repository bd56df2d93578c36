//! A saved game's first line.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use snl_core::{Colour, Draft, Game, Level, Players, Seat, Seeded, Setup};
use snl_words::Message;

use super::{ReadError, VERSION};
use crate::printable::excerpt;

const FORMAT: &str = "snl-game";

/// All that is fixed before the first roll.
#[derive(Clone, Debug)]
pub struct Header {
    /// The board, dice and rules.
    pub setup: Setup,
    /// The players.
    pub players: Players,
    /// The seats that roll by themselves.
    pub bots: Vec<Seat>,
    /// How well those seats play.
    pub level: Level,
    /// Where the faces come from.
    pub dice: DiceSource,
}

/// Where a game's faces come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum DiceSource {
    /// The nth fresh throw is the nth throw of this seed, unless its faces were given.
    Seeded {
        /// The seed.
        seed: u64,
    },
    /// People throw real dice.
    Real {
        /// The seed for the computer's seats and the deck of questions.
        seed: u64,
    },
    /// A server derives them from a secret that it reveals at the end.
    Online {
        /// The hash of the secret, in hexadecimal.
        commitment: String,
        /// Each seat's share of the randomness.
        nonces: Vec<String>,
        /// Which version of the derivation gave the faces.
        #[serde(default = "first_version")]
        version: u32,
    },
}

fn first_version() -> u32 {
    1
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HeaderLine {
    format: String,
    version: u32,
    players: Vec<PlayerEntry>,
    #[serde(default)]
    level: Level,
    dice: DiceSource,
    setup: Draft,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerEntry {
    name: String,
    colour: Colour,
    bot: bool,
}

/// The part of a header that every version has.
#[derive(Deserialize)]
struct Stamp {
    format: String,
    version: u32,
}

impl Header {
    /// The file's first line, with its line break. It fails for an element of no registered kind.
    pub fn line(&self) -> Result<String, serde_json::Error> {
        let players = self.players.iter().map(|player| PlayerEntry {
            name: player.name.clone(),
            colour: player.colour,
            bot: self.bots.contains(&player.id),
        });
        let line = HeaderLine {
            format: FORMAT.into(),
            version: VERSION,
            players: players.collect(),
            level: self.level,
            dice: self.dice.clone(),
            setup: self.setup.draft().clone(),
        };
        Ok(serde_json::to_string(&line)? + "\n")
    }

    /// The game before its first roll, with the dice of its seed. Pass an online game its faces.
    pub fn game(&self) -> Game {
        let seed = match self.dice {
            DiceSource::Seeded { seed } | DiceSource::Real { seed } => seed,
            DiceSource::Online { .. } => 0,
        };
        Game::new(self.setup.clone(), self.players.clone(), Seeded::new(seed))
            .expect("seeded dice bring no weights")
    }

    pub(super) fn parse(line: &[u8]) -> Result<Self, ReadError> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let stamp = serde_json::from_slice::<Stamp>(line).ok().filter(|it| it.format == FORMAT);
        let version = stamp.ok_or(ReadError::NotAGame)?.version;
        if version > VERSION {
            return Err(ReadError::Newer(version));
        }
        let line: HeaderLine = serde_json::from_slice(line).map_err(damaged)?;
        let names = line.players.iter().map(|player| (&player.name, Some(player.colour)));
        Ok(Self {
            setup: line.setup.check().map_err(damaged)?,
            players: Players::coloured(names).map_err(damaged)?,
            bots: (0..line.players.len()).filter(|&seat| line.players[seat].bot).collect(),
            level: line.level,
            dice: line.dice,
        })
    }
}

fn damaged(cause: impl Display) -> ReadError {
    let cause = Message::verbatim(excerpt(&cause.to_string(), 500));
    ReadError::Damaged { line: 1, cause }
}
