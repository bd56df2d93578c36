//! Snakes and Ladders in a terminal.
#![allow(missing_docs)]

pub mod app;
mod board_text;
pub mod data_folder;
pub mod lines;
pub mod local;
pub mod output;
pub mod plain;
#[cfg(feature = "online")]
pub mod remote;
pub mod screen;
