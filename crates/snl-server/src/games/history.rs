//! A game's past, read from its log: for sockets that come late, and for the record.

use std::sync::Arc;

use snl_room::Entry;
use snl_room::wire::Seq;

use super::Games;
use crate::failure::Result;
use crate::store::{GameNumber, Piece};

/// The entries of a log in order. Only a piece of it is in memory at a time.
pub struct History {
    games: Arc<Games>,
    game: GameNumber,
    piece: Piece,
    taken_bytes: usize,
    taken: Seq,
}

impl History {
    pub fn new(games: &Arc<Games>, game: GameNumber) -> Self {
        Self { games: Arc::clone(games), game, piece: Piece::default(), taken_bytes: 0, taken: 0 }
    }

    pub async fn next(&mut self) -> Result<Option<Entry>> {
        if self.taken_bytes == self.piece.lines.len() && !self.piece.is_last {
            (self.piece, self.taken_bytes) =
                (self.games.store.log(self.game, self.taken).await?, 0);
        }
        let Some(line) = self.piece.lines[self.taken_bytes..].split_inclusive('\n').next() else {
            return Ok(None);
        };
        self.taken_bytes += line.len();
        self.taken += 1;
        Ok(Some(Entry::parse(line)?))
    }
}
