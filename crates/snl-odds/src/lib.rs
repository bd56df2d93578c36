//! Exact odds, simulation and board design, all from the engine's [`Model`](snl_core::Model).
//!
//! ```
//! use snl_core::{Draft, Players};
//! use snl_odds::Odds;
//!
//! let odds = Odds::new(&Draft::classic().check()?, &Players::numbered(2)?)?;
//! assert_eq!(format!("{:.1}", odds.solo.mean()), "39.2");
//! assert_eq!(format!("{:.4}", odds.win[0]), "0.5079");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod chain;
mod chances;
mod design;
mod error;
mod exact;
mod fewest;
mod fraction;
mod length;
mod odds;
mod race;
mod simulate;
mod vector;

pub use cells::{CellFigures, JumpEffect, cell_figures, jump_effects};
pub use chain::{Chain, Edge};
pub use chances::Chances;
pub use design::{Design, DesignError, Order, SECONDS_A_TURN};
pub use error::OddsError;
pub use fewest::fewest_rolls;
pub use fraction::mean_fraction;
pub use length::{Length, Summary};
pub use odds::Odds;
pub use simulate::{Estimate, Instructions, Plan, Progress, Simulator};
