//! A game's log as a saved file, for `snl replay` and `snl verify`.

use std::time::Duration;

use snl_files::saved::Record;
use snl_words::{Language, message};

use crate::entry::{Damaged, Entry};
use crate::reply::Reply;
use crate::room::{Change, Room, RoomConfig};
use crate::wire::{Code, EventKind, Refusal};

/// Plays a log from its first entry, and writes the record as it goes.
pub struct Recorder {
    room: Room,
    lines: String,
}

impl Recorder {
    pub(crate) fn new(config: RoomConfig) -> Self {
        Self { room: Room::new(config), lines: String::new() }
    }

    /// Takes the next entry of the log.
    pub fn add(&mut self, entry: Entry) -> Result<(), Damaged> {
        self.lines += &match self.room.apply(entry, Duration::ZERO)?.change {
            Change::Moved(choice, roll) => Record::of(choice, &roll).line(),
            Change::Overruled(right, roll) => Record::overrule(right, &roll).line(),
            Change::Undone { rolls, waiting, .. } => {
                Record::Undo.line().repeat(rolls + usize::from(waiting))
            }
            Change::Other(EventKind::End) => Record::End.line(),
            Change::Other(EventKind::Start) => {
                self.header().ok_or_else(|| Damaged("its set-up cannot be saved".into()))?
            }
            Change::Left { .. } | Change::Other(_) => return Ok(()),
        };
        Ok(())
    }

    /// A reply with the lines written since the last call, so that a long record can go in pieces.
    pub fn take(&mut self) -> Reply {
        let (id, lines) = (&self.room.config().id, std::mem::take(&mut self.lines));
        Reply::file(id, ".jsonl", "application/jsonl; charset=utf-8", lines)
    }

    /// A reply with all the lines that have not been taken.
    pub fn finish(mut self, language: Language) -> Result<Reply, Refusal> {
        if self.room.game().is_none() {
            let nobody = || Code::NoPlayers.deny(message!("room-no-players")).said_in(language);
            self.lines = self.header().ok_or_else(|| self.room.with_state(nobody()))?;
        }
        self.lines.extend(self.room.secret().map(|secret| Record::Reveal { secret }.line()));
        Ok(self.take())
    }

    fn header(&self) -> Option<String> {
        self.room.header()?.line().ok()
    }
}
