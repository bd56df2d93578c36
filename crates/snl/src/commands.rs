//! One file a command, each with its `Args` and its `run`.

#[cfg(feature = "online")]
pub mod backup;
pub mod boards;
pub mod check;
pub mod compare;
pub mod completions;
pub mod design;
#[cfg(feature = "online")]
pub mod host;
#[cfg(feature = "online")]
pub mod join;
#[cfg(not(all(feature = "online", feature = "print")))]
pub mod left_out;
pub mod man;
pub mod odds;
pub mod play;
#[cfg(feature = "print")]
pub mod print;
#[cfg(feature = "online")]
pub mod prune;
pub mod replay;
#[cfg(feature = "online")]
pub mod restore;
pub mod resume;
#[cfg(feature = "online")]
pub mod serve;
pub mod simulate;
pub mod verify;

#[cfg(not(feature = "print"))]
pub use left_out as print;
#[cfg(not(feature = "online"))]
pub use {
    left_out as backup, left_out as host, left_out as join, left_out as prune, left_out as restore,
    left_out as serve,
};
