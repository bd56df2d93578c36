//! Pictures of Snakes and Ladders boards: SVG, PNG and PDF.

mod layout;

pub use layout::{Layout, Place};
