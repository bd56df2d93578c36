//! The saved-game format: a line of JSON for the set-up, then one for each roll and undo.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Colour, Draft, Game, Players, Rigged, Roll, Seat, Setup, Throw};

/// The version of the format that this release writes.
pub const VERSION: u32 = 1;
/// The longest line that is read. The largest set-up takes a fifth of it.
pub const MAX_LINE_BYTES: u64 = 1 << 20;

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
    /// Where the faces come from.
    pub dice: DiceSource,
}

/// Where a game's faces come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum DiceSource {
    /// The nth roll record is the nth throw of this seed, unless its faces were given.
    Seeded {
        /// The seed.
        seed: u64,
    },
    /// People throw real dice.
    Real {
        /// The seed for the computer's seats.
        seed: u64,
    },
    /// A server derives them from a secret that it reveals at the end.
    Online {
        /// The hash of the secret, in hexadecimal.
        commitment: String,
        /// Each seat's share of the randomness.
        nonces: Vec<String>,
    },
}

/// One line after the header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Record {
    /// A fresh throw. `seat` and `to` follow from the rules, and so expose a damaged file.
    Roll {
        /// Who rolled.
        seat: Seat,
        /// The faces.
        dice: Throw,
        /// Where the token rests.
        to: Cell,
    },
    /// The last roll is taken back.
    Undo,
    /// The last undone roll is played again.
    Redo,
    /// An online game's secret, once it is over.
    Reveal {
        /// The secret, in hexadecimal.
        secret: String,
    },
}

impl From<&Roll> for Record {
    fn from(roll: &Roll) -> Self {
        Self::Roll { seat: roll.seat, dice: roll.dice, to: roll.to }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HeaderLine {
    format: String,
    version: u32,
    players: Vec<PlayerEntry>,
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

/// Why a saved game does not open.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin with a saved game's header.
    #[error("it is not a saved game, or its first line is damaged; give a file that snl saved")]
    NotAGame,
    /// A later release wrote it.
    #[error("it has format version {0}, and this snl reads up to {VERSION}; install a newer snl")]
    Newer(u32),
    /// A line is unreadable or breaks the rules.
    #[error(
        "line {line} is damaged: {cause}; restore a copy, or cut the file off before that line"
    )]
    Damaged {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

impl Header {
    /// The file's first line, with its line break. It fails for a custom element.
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
            dice: self.dice.clone(),
            setup: self.setup.draft().clone(),
        };
        Ok(serde_json::to_string(&line)? + "\n")
    }

    /// The game before its first roll. It has no dice of its own: pass it faces.
    pub fn game(&self) -> Game {
        Game::new(self.setup.clone(), self.players.clone(), Rigged::default())
            .expect("rigged dice bring no weights")
    }

    fn parse(line: &[u8]) -> Result<Self, ReadError> {
        let (text, _, _) = encoding_rs::UTF_8.decode(line);
        let stamp =
            serde_json::from_str::<Stamp>(&text).ok().filter(|stamp| stamp.format == FORMAT);
        let version = stamp.ok_or(ReadError::NotAGame)?.version;
        if version > VERSION {
            return Err(ReadError::Newer(version));
        }
        let line: HeaderLine = serde_json::from_str(&text).map_err(damaged(1))?;
        let names = line.players.iter().map(|player| (&player.name, Some(player.colour)));
        Ok(Self {
            setup: line.setup.check().map_err(damaged(1))?,
            players: Players::coloured(names).map_err(damaged(1))?,
            bots: (0..line.players.len()).filter(|&seat| line.players[seat].bot).collect(),
            dice: line.dice,
        })
    }
}

impl Record {
    /// This record's line, with its line break.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data") + "\n"
    }

    /// Does to `game` what the record says, or tells why the rules forbid it.
    pub fn apply(&self, game: &mut Game) -> Result<(), String> {
        match self {
            Self::Roll { dice, .. } => {
                let roll = game.roll_faces(dice).map_err(|error| error.to_string())?;
                if Self::from(roll) != *self {
                    return Err(format!("by the rules seat {} goes to {}", roll.seat, roll.to));
                }
            }
            Self::Undo => drop(game.undo().ok_or("there is no roll to undo")?),
            Self::Redo => drop(game.redo().ok_or("there is no roll to redo")?),
            Self::Reveal { .. } => {}
        }
        Ok(())
    }
}

/// A saved game, read whole and replayed under its rules.
#[derive(Debug)]
pub struct SavedGame {
    /// The set-up and players.
    pub header: Header,
    /// Every record, undone rolls included.
    pub records: Vec<Record>,
    /// The game after the last record.
    pub game: Game,
    /// Whether a half-written last record was dropped.
    pub torn: bool,
    /// The length of the file without that record.
    pub(crate) whole_bytes: u64,
    pub(crate) ends_with_line_break: bool,
}

impl SavedGame {
    /// Reads a game, a line at a time.
    pub fn read(mut reader: impl BufRead) -> Result<Self, ReadError> {
        let mut line = Vec::new();
        let mut read_line = |line: &mut Vec<u8>| {
            line.clear();
            reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', line)
        };
        let whole_bytes = read_line(&mut line)? as u64;
        let header = Header::parse(&line)?;
        let (game, records, ends_with_line_break) =
            (header.game(), Vec::new(), line.ends_with(b"\n"));
        let mut saved =
            Self { header, records, game, torn: false, whole_bytes, ends_with_line_break };

        for number in 2.. {
            let length = read_line(&mut line)? as u64;
            let ended = line.ends_with(b"\n");
            match serde_json::from_slice::<Record>(&line) {
                _ if length == 0 => break,
                _ if length == MAX_LINE_BYTES => return Err(damaged(number)("it is too long")),
                Ok(record) => {
                    record.apply(&mut saved.game).map_err(damaged(number))?;
                    saved.records.push(record);
                }
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(_) if ended => return Err(damaged(number)("it is no roll, undo or redo")),
                Err(_) => {
                    saved.torn = true;
                    break;
                }
            }
            saved.whole_bytes += length;
            saved.ends_with_line_break = ended;
        }
        Ok(saved)
    }
}

fn damaged<E: ToString>(line: usize) -> impl Fn(E) -> ReadError {
    // The cause may quote the file, which must not reach a terminal as control codes.
    move |cause| ReadError::Damaged {
        line,
        cause: cause.to_string().replace(char::is_control, " "),
    }
}
