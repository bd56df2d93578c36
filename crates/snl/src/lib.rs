//! The full-screen game of the `snl` program. It knows no files and no sockets.

pub mod tui;
