//! Pictures of Snakes and Ladders boards, and pages to print.
//!
//! A [`Picture`] is the board alone, with the geometry that moves tokens over it. A [`Printout`]
//! is the same drawing on pages, with a title, the rules and a kit if wanted, for a browser to
//! print. Neither needs a font, so both run in WebAssembly. A [`Layout`] is only the zigzag.
//!
//! With the default feature `paper`, a `Sheet` sets the same pages in real fonts, and writes them
//! as PDF, SVG or PNG.
//!
//! ```
//! # #[cfg(feature = "paper")] {
//! use snl_core::Draft;
//! use snl_draw::{Sheet, SheetOptions};
//!
//! let setup = Draft::new(30).ladder(3, 22).snake(27, 5).check()?;
//! let pdf = Sheet::new(&setup, &SheetOptions::default())?.pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod drawing;
mod error;
mod geometry;
mod pages;
mod palette;
#[cfg(feature = "paper")]
mod paper;
mod picture;
mod printout;
mod svg;
mod text;

pub use board::heat::Heat;
pub use error::DrawError;
pub use pages::{MAX_POSTER, Paper, Part, SMALLEST_LABEL, SheetOptions, small_labels};
pub use palette::Style;
#[cfg(feature = "paper")]
pub use paper::{MAX_PIXELS, Sheet};
pub use picture::{HeatKey, JumpPath, KindSign, Picture, sign};
pub use printout::{PrintedPage, Printout};
pub use snl_core::{Layout, Square};
