//! `snl` is a program. This library only runs the examples in its manual as tests.

/// The Rust examples in the manual, as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/analysis.md")]
#[doc = include_str!("../../../docs/architecture.md")]
#[doc = include_str!("../../../docs/tour.md")]
struct Manual;
