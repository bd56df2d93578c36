//! The rules: [`step`], the options that it reads, and the values that go in and come out.

mod event;
mod moves;
mod narrate;
mod option;
mod options;
mod position;
mod roll;
mod step;
mod token;

pub use event::{BlockedBy, Event};
pub(crate) use moves::Choices;
pub use moves::{Move, Pending};
pub use option::{RuleOption, Values};
pub use options::{Ask, ExtraRoll, Finish, Jumps, OPTIONS, Rules, ThirdExtra, Until};
pub use position::{Position, Status};
pub use roll::{NamedRoll, Roll};
pub use step::{captures, step, swaps_with};
pub use token::{Mover, PowerUp, Token};
