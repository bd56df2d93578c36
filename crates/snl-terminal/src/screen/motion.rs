//! A roll spread over time: the dice tumble, the token hops, then climbs or slides.

use std::collections::VecDeque;
use std::time::Duration;

use snl_core::{Cell, Roll};

const TUMBLE: f32 = 0.3;
const HOP: f32 = 0.15;
/// However many cells the roll is worth.
const ALL_HOPS: f32 = 1.8;
const PAUSE: f32 = 0.3;
const RIDE: f32 = 0.9;
/// However long the chain of jumps.
const ALL_RIDES: f32 = 3.0;

/// Where a moving token is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// Still on this cell, while the dice tumble.
    Waiting(Cell),
    /// On its way over this cell.
    Hopping(Cell),
    On(Cell),
    Riding(Cell, Cell),
}

pub struct Motion {
    pub roll: Roll,
    /// The poses to come, each with its seconds. The first is being held.
    poses: VecDeque<(Pose, f32)>,
    held: f32,
}

impl Motion {
    pub fn new(roll: Roll) -> Self {
        let hops = roll.hops();
        let jumps: Vec<_> = roll.events.iter().filter_map(|event| event.jump()).collect();
        let hop = HOP.min(ALL_HOPS / hops.len() as f32);
        let ride = (PAUSE + RIDE).min(ALL_RIDES / jumps.len() as f32) / (PAUSE + RIDE);

        let mut poses = VecDeque::from([(Pose::Waiting(roll.from), TUMBLE)]);
        poses.push_back((Pose::On(roll.from), HOP));
        poses.extend(hops.into_iter().map(|cell| (Pose::Hopping(cell), hop)));
        for (from, to) in jumps {
            poses.extend([(Pose::On(from), PAUSE * ride), (Pose::Riding(from, to), RIDE * ride)]);
        }
        poses.push_back((Pose::On(roll.to), PAUSE));
        Self { roll, poses, held: 0.0 }
    }

    /// Lets time pass, and tells whether the motion goes on.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.held += elapsed.as_secs_f32();
        while let Some((_, seconds)) = self.poses.pop_front_if(|pose| pose.1 <= self.held) {
            self.held -= seconds;
        }
        !self.poses.is_empty()
    }

    /// The pose, and how much of it has passed, from 0 to 1.
    pub fn pose(&self) -> (Pose, f32) {
        let held = |&(pose, seconds): &(Pose, f32)| (pose, self.held / seconds);
        self.poses.front().map_or((Pose::On(self.roll.to), 1.0), held)
    }
}
