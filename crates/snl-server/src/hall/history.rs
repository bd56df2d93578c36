//! A game's past, played again from its log: for sockets that come late, and for the record.

use snl_files::saved::Record;
use tokio::task::coop::consume_budget;

use super::Hall;
use crate::store::GameNumber;
use crate::wire::{Code, Refusal};
use snl_room::Entry;
use snl_room::{Applied, Room as Table, RoomConfig};

pub struct History {
    /// The game after the entries played so far.
    pub table: Table,
    log: String,
    played_bytes: usize,
}

impl History {
    pub async fn read(hall: &Hall, game: GameNumber, charter: RoomConfig) -> Result<Self, Refusal> {
        Ok(Self {
            log: hall.store.log(game, 0).await?,
            table: Table::new(charter),
            played_bytes: 0,
        })
    }

    /// Plays the next entry, if there is one. A long game does not hold up other tasks.
    pub async fn advance(&mut self) -> Result<Option<Applied>, Refusal> {
        consume_budget().await;
        let Some(line) = self.log[self.played_bytes..].split_inclusive('\n').next() else {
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
