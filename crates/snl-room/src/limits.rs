//! The limits of one game. The manual's limits page repeats them.

use crate::wire::Seq;

/// The bytes of a player's share of the dice.
pub const NONCE_BYTES: usize = 256;
/// The seats that may be taken in one lobby, those given up again included.
pub const JOINS: usize = 100;
/// The events of one game.
pub const EVENTS: Seq = snl_core::UNATTENDED_ROLLS as Seq;
/// How far back a player's last roll may lie for them to undo it.
pub const UNDO_ROLLS: usize = 64;
/// The characters of a wrong answer that are kept.
pub const ANSWER_CHARS: usize = snl_core::MAX_ANSWER_CHARS;
/// The keys of one request that are looked at: the last so many.
pub const KEYS: usize = 32;
/// The fewest characters of an `Idempotency-Key`, as keys are derived from it.
pub const IDEMPOTENCY_CHARS: usize = 32;
