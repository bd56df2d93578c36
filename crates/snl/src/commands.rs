//! One file a command, each with its `Args` and its `run`.

pub mod boards;
pub mod check;
pub mod completions;
pub mod design;
pub mod join;
pub mod man;
pub mod odds;
pub mod play;
pub mod print;
pub mod replay;
pub mod resume;
pub mod serve;
pub mod simulate;
pub mod verify;
