//! The requests about boards that need no game and keep nothing: menus, previews, designs, files
//! and the printed kit.
//!
//! A server and a browser's worker answer them alike, by looking the path up in [`ROUTES`].
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use snl_studio::{Request, Route};
//! use snl_words::Language;
//!
//! let stop = AtomicBool::new(false);
//! let (query, body) = ("players=4", br#"{"board":"quick"}"#);
//! let request = Request { query, body, language: Language::ENGLISH, stop: &stop, seed: 0 };
//! let json = Route::find("preview").unwrap().answer(&request)?;
//! assert!(json.contains(r#""minutes":"#));
//! # Ok::<(), snl_studio::Refusal>(())
//! ```

mod design;
#[cfg(feature = "files")]
mod files;
mod menus;
mod preview;
mod refusal;
mod request;
mod route;
mod setups;
#[cfg(all(test, feature = "files"))]
mod typescript;

pub use refusal::{Code, Fault, Refusal};
pub use request::Request;
pub use route::{Cost, ROUTES, Route};
pub use setups::{Checked, read_setup};

/// The most bytes of a set-up as JSON.
pub const SETUP_BYTES: usize = 1 << 20;
/// The longest game that a board is designed for.
pub const MOST_MINUTES: f64 = 600.0;
/// The most seconds that a turn is taken to last.
pub const SLOWEST_PACE: f64 = 3600.0;
