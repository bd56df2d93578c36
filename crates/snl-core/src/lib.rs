#![doc = include_str!("../README.md")]

#[cfg(feature = "proptest")]
pub mod arbitrary;
mod board;
mod built_in;
mod check;
mod dice;
mod draft;
mod element;
mod fault;
mod game;
mod history;
mod layout;
mod model;
mod narrate;
mod observer;
mod player;
mod position;
mod roll;
mod rules;
mod setup;
mod shared;
mod shortcut;
mod throw;
mod token;
mod turn;

pub use board::{Board, Cell, DEFAULT_CELLS, MAX_CELLS};
pub use built_in::{BUILT_IN, BuiltIn};
pub use dice::{Dice, Rigged, Seeded, fresh_seed};
pub use draft::Draft;
pub use element::{BoardElement, Boost, Effect, Kind, Ladder, Landing, Shield, Snake};
pub use fault::{Fault, Faults, Subject};
pub use game::{Game, PlayError, UNATTENDED_ROLLS};
pub use layout::{Layout, Place};
pub use model::{MAX_STATES, MAX_TRANSITIONS, Model, Outcome, Transition};
pub use observer::{Notice, Observer};
pub use player::{Colour, MAX_NAME_CHARS, MAX_PLAYERS, Player, Players, Seat, is_unprintable};
pub use position::{Position, Status};
pub use roll::{BlockedBy, Event, NamedRoll, Roll};
pub use rules::{ExtraRoll, Finish, Jumps, Rules, ThirdExtra, Until};
pub use setup::Setup;
pub use shared::SharedGame;
pub use throw::{BadThrow, DiceSet, DiceShape, Face, MAX_DICE, MAX_FACES, MAX_THROWS, Throw};
pub use token::{Mover, PowerUp, Token};
pub use turn::{captures, step};
