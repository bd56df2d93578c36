//! Board files and saved games for Snakes and Ladders.

pub mod board;
pub mod csv;
pub mod new_file;
mod printable;
pub mod save_file;
pub mod saved;

pub use printable::printable;
