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

mod budget;
mod cells;
mod chain;
mod chances;
mod design;
mod error;
mod exact;
mod features;
mod fewest;
mod fraction;
mod length;
mod lineup;
mod odds;
mod preview;
mod race;
mod share;
mod simulate;
mod solver;
mod textbook;
mod vector;

pub use budget::Budget;
pub use cells::{CellFigures, JumpEffect};
pub use cells::{cell_figures, cell_figures_within, jump_effects, jump_effects_within};
pub use chain::{Chain, Edge};
pub use chances::Chances;
pub use design::{Design, DesignError, Freedom, Miss, Order};
pub use error::OddsError;
pub use features::Features;
pub use fewest::fewest_rolls;
pub use fraction::mean_fraction;
pub use length::{Length, Summary};
pub use odds::Odds;
pub use preview::{Preview, SECONDS_A_TURN, Spread};
pub use share::{Share, shares, shares_to};
pub use simulate::{Estimate, Instructions, Plan, Progress, SimulatedGame, Simulator, Solved};
pub use textbook::textbook_matrix;
