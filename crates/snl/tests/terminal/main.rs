//! The full-screen game: its frames, and the program on a real pseudo-terminal.

mod frames;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
