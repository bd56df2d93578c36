//! The full-screen game: the program on a real pseudo-terminal.
#![cfg(unix)]

mod playing;
mod pty;
