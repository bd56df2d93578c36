//! Pictures of Snakes and Ladders boards: SVG, PNG and PDF.
//!
//! A [`Picture`] is the board alone, with the geometry that moves tokens over it. A [`Sheet`] is
//! the same drawing on a page, with a title and the rules. A [`Layout`] is only the zigzag.
//!
//! ```
//! use snl_core::Draft;
//! use snl_draw::{Sheet, SheetOptions};
//!
//! let setup = Draft::new(30).ladder(3, 22).snake(27, 5).check()?;
//! let pdf = Sheet::new(&setup, &SheetOptions::default())?.pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clutter;
mod emblem;
mod error;
mod export;
mod geometry;
mod heat;
mod ladder;
mod lettering;
mod markup;
mod numerals;
mod palette;
mod picture;
mod road;
mod sheet;
mod snake;

pub use error::DrawError;
pub use export::MAX_PIXELS;
pub use heat::Heat;
pub use palette::Style;
pub use picture::{JumpPath, Picture};
pub use sheet::{Paper, Sheet, SheetOptions};
pub use snl_core::{Layout, Place};
