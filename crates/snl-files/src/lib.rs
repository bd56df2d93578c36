//! Board files and saved games for Snakes and Ladders.

pub mod board;
pub mod new_file;
pub mod save_file;
pub mod saved;
