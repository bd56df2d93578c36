//! A roll spread over time: the dice tumble, the token hops, then climbs or slides.

use std::collections::VecDeque;
use std::time::Duration;

use snl_core::{Cell, Event, Pending, Roll};

const TUMBLE: f32 = 0.3;
const HOP: f32 = 0.15;
/// However many cells the roll is worth.
const ALL_HOPS: f32 = 1.8;
const PAUSE: f32 = 0.3;
const RIDE: f32 = 0.9;
/// However long the chain of jumps.
const ALL_RIDES: f32 = 3.0;

/// To read a verdict, and for a wrong answer the right one.
const PRAISE: f32 = 1.5;
const CORRECTION: f32 = 3.5;

/// Where a moving token is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// Still on this cell, while the dice tumble.
    Waiting(Cell),
    /// On its way over this cell.
    Hopping(Cell),
    On(Cell),
    /// On the cell that asked, while the verdict is shown.
    Judged(Cell),
    Riding(Cell, Cell),
}

pub struct Motion {
    pub roll: Roll,
    /// The poses to come, each with its seconds. The first is being held.
    poses: VecDeque<(Pose, f32)>,
    held: f32,
}

impl Motion {
    /// The part of `roll` that comes after what it was last seen `waiting` for.
    pub fn new(roll: Roll, waiting: Option<Pending>) -> Self {
        let mut poses = VecDeque::new();
        poses.extend(waiting.is_none().then_some((Pose::Waiting(roll.from), TUMBLE)));
        if !matches!(waiting, Some(Pending::Question { .. })) {
            let hops = roll.hops();
            let hop = HOP.min(ALL_HOPS / hops.len() as f32);
            poses.push_back((Pose::On(roll.from), HOP));
            poses.extend(hops.into_iter().map(|cell| (Pose::Hopping(cell), hop)));
        }
        let rides = roll.events.iter().filter_map(|&event| ride(event)).count();
        let haste = (PAUSE + RIDE).min(ALL_RIDES / rides as f32) / (PAUSE + RIDE);
        for &event in &roll.events {
            if let Event::Answer { cell, right } = event {
                poses.push_back((Pose::Judged(cell), if right { PRAISE } else { CORRECTION }));
            } else if let Some((from, to)) = ride(event) {
                poses.push_back((Pose::On(from), PAUSE * haste));
                poses.push_back((Pose::Riding(from, to), RIDE * haste));
            }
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

/// Where an event takes the mover from and to, other than by hops.
pub fn ride(event: Event) -> Option<(Cell, Cell)> {
    match event {
        Event::Back { from, to } | Event::Swap { from, to, .. } => Some((from, to)),
        _ => event.jump(),
    }
}
