//! Who is there, and how long the others have been kept waiting. None of it is stored.

use std::time::Duration;

use crate::Room;
use crate::wire::PlayerId;

/// A host who has the game open gets this many times the patience that an absent one does.
const IDLE_HOST: u32 = 3;

/// Times count from when the room was made.
pub struct Attendance {
    patience: Duration,
    present: Vec<PlayerId>,
    /// When the game last got on.
    progress: Duration,
    /// When the host last did anything.
    host_active: Duration,
    /// When they last closed the game.
    host_left: Duration,
}

impl Attendance {
    pub fn new(patience: Duration) -> Self {
        let [progress, host_active, host_left] = [Duration::ZERO; 3];
        Self { patience, present: Vec::new(), progress, host_active, host_left }
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.present.contains(&player)
    }

    pub fn set_present(&mut self, present: Vec<PlayerId>, now: Duration) {
        match (self.has(Room::HOST), present.contains(&Room::HOST)) {
            (false, true) => self.host_active = now,
            (true, false) => self.host_left = now,
            _ => {}
        }
        self.present = present;
    }

    pub fn note_progress(&mut self, now: Duration) {
        self.progress = now;
    }

    pub fn note_host(&mut self, now: Duration) {
        self.host_active = now;
    }

    /// When the game stalls, unless it gets on.
    pub fn stalls_at(&self) -> Duration {
        self.progress.saturating_add(self.patience)
    }

    /// When guests may run the lobby, unless the host does something.
    pub fn guests_run_at(&self) -> Duration {
        let idle = self.host_active.saturating_add(self.patience.saturating_mul(IDLE_HOST));
        let gone = self.host_active.max(self.host_left).saturating_add(self.patience);
        if self.has(Room::HOST) { idle } else { idle.min(gone) }
    }
}
