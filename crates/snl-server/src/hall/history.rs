//! A game's past, played again from its log: for sockets that come late, and for the record.

use snl_files::saved::Record;
use std::sync::Arc;

use super::Hall;
use crate::store::{GameNumber, Piece};
use crate::wire::{Code, Refusal};
use snl_room::Entry;
use snl_room::{Applied, Room as Table, RoomConfig};

pub struct History {
    /// The game after the entries played so far.
    pub table: Table,
    hall: Arc<Hall>,
    game: GameNumber,
    piece: Piece,
    played_bytes: usize,
}

impl History {
    pub fn new(hall: &Arc<Hall>, game: GameNumber, config: RoomConfig) -> Self {
        let (table, hall) = (Table::new(config), Arc::clone(hall));
        Self { table, hall, game, piece: Piece::default(), played_bytes: 0 }
    }

    /// Plays the next entry, if there is one. Only a piece of the log is in memory at a time.
    pub async fn advance(&mut self) -> Result<Option<Applied>, Refusal> {
        if self.played_bytes == self.piece.lines.len() && !self.piece.is_last {
            self.piece = self.hall.store.log(self.game, self.table.seq()).await?;
            self.played_bytes = 0;
        }
        let Some(line) = self.piece.lines[self.played_bytes..].split_inclusive('\n').next() else {
            return Ok(None);
        };
        self.played_bytes += line.len();
        Ok(Some(self.table.apply(Entry::parse(line)?)?))
    }

    /// The whole game as a saved file.
    pub async fn record(mut self) -> Result<String, Refusal> {
        let mut lines = String::new();
        while let Some(outcome) = self.advance().await? {
            match outcome {
                Applied::Rolled(roll) => lines += &Record::from(&roll).line(),
                Applied::Changed(Entry::Undo { rolls, .. }, _) => {
                    lines += &Record::Undo.line().repeat(rolls);
                }
                Applied::Changed(..) => {}
            }
        }
        lines.extend(self.table.secret().map(|secret| Record::Reveal { secret }.line()));
        let nobody = || self.table.with_state(Code::NoPlayers.because("nobody has joined yet"));
        let header = self.table.header().ok_or_else(nobody)?;
        Ok(header.line().expect("a stored set-up has no custom element") + &lines)
    }
}
