//! One file a command, each with its `Args` and its `run`.

pub mod play;
pub mod replay;
pub mod resume;
