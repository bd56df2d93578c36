//! The full-screen game of the `snl` program. It knows no files and no sockets.

pub mod tui;

/// The Rust examples in the manual, as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/analysis.md")]
#[doc = include_str!("../../../docs/architecture.md")]
struct Manual;
