//! The limits of one game. The manual's limits page repeats them.

use crate::wire::Seq;

/// A player's share of the dice.
pub const NONCE_BYTES: usize = 256;
/// The events of one game.
pub const EVENTS: Seq = snl_core::UNATTENDED_ROLLS as Seq;
/// How far back a player's last roll may lie for them to undo it.
pub const UNDO_ROLLS: usize = 64;
