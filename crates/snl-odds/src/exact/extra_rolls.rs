//! Following one token's extra rolls to the end of its turn.
//!
//! Most can be put in an order in which each is followed once, after all that lead to it. So can
//! a plain ring, whose sum has a closed form. Only a tangle of rings is swept until it settles.

use std::collections::VecDeque;
use std::mem::{swap, take};

use crate::vector::add_scaled;

/// One way from one slot to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub from: u32,
    pub to: u32,
    pub chance: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ExtraRolls {
    ordered: Vec<Link>,
    /// The tangle, by rising source: links to a later slot, and the others.
    onward: Vec<Link>,
    backward: Vec<Link>,
}

impl ExtraRolls {
    /// `links` come by rising source. `turn_ends` has each slot's chance to take none of them.
    pub(super) fn new(links: &[Link], turn_ends: &[f64]) -> Self {
        let mut leaving: Vec<&[Link]> = vec![&[]; turn_ends.len()];
        let mut ways_in = vec![0_u32; turn_ends.len()];
        for links in links.chunk_by(|a, b| a.from == b.from) {
            leaving[links[0].from as usize] = links;
            links.iter().for_each(|link| ways_in[link.to as usize] += 1);
        }

        let mut ordered = Vec::with_capacity(links.len());
        let mut ready: VecDeque<usize> =
            (0..leaving.len()).filter(|&it| ways_in[it] == 0).collect();
        while let Some(slot) = ready.pop_front() {
            for link in take(&mut leaving[slot]) {
                ordered.push(*link);
                ways_in[link.to as usize] -= 1;
                ready.extend((ways_in[link.to as usize] == 0).then_some(link.to as usize));
            }
        }

        let left = || leaving.iter().copied().flatten().copied();
        if leaving.iter().any(|links| links.len() > 1) {
            let (onward, backward) = left().partition(|link| link.to > link.from);
            return Self { ordered, onward, backward };
        }
        for first in links {
            let (mut ring, mut slot) = (Vec::new(), first.from as usize);
            while let [link] = take(&mut leaving[slot]) {
                ring.push(*link);
                slot = link.to as usize;
            }
            ordered.extend(unrolled(&ring, turn_ends));
        }
        Self { ordered, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.ordered.len() + self.onward.len()
    }

    /// Adds to each slot of `rolls` the chance of rolling from it later in the turn. Returns the
    /// work of any further sweeps, which is over `most_work` if it gave up.
    pub(super) fn take(&self, rolls: &mut [f64], waves: &mut [Vec<f64>; 2], most_work: f64) -> f64 {
        let follow = |links: &[Link], wave: &mut [f64]| {
            links.iter().for_each(|it| wave[it.to as usize] += it.chance * wave[it.from as usize]);
        };
        follow(&self.ordered, rolls);
        if self.backward.is_empty() {
            return 0.0;
        }
        let slots = rolls.len();
        let sweep = |wave: &mut [f64], next: &mut Vec<f64>| {
            follow(&self.onward, wave);
            next.clear();
            next.resize(slots, 0.0);
            (self.backward.iter())
                .for_each(|it| next[it.to as usize] += it.chance * wave[it.from as usize]);
        };
        let ([wave, next], mut work) = (waves, 0.0);
        sweep(rolls, wave);
        let matters = |to: usize, wave: &[f64], rolls: &[f64]| wave[to] > 1e-16 * rolls[to];
        while work <= most_work
            && self.backward.iter().any(|it| matters(it.to as usize, wave, rolls))
        {
            sweep(wave, next);
            add_scaled(rolls, 1.0, wave);
            swap(wave, next);
            work += (4 * (self.onward.len() + self.backward.len()) + slots) as f64;
        }
        work
    }
}

/// Links that do in one pass what going round and round `ring` does.
fn unrolled(ring: &[Link], turn_ends: &[f64]) -> Vec<Link> {
    let Some((_, open)) = ring.split_last() else { return Vec::new() };
    let first = ring[0].from;
    // The chances of coming round to the first slot, and of the turn ending on the way.
    let (mut links, mut round, mut ends) = (Vec::new(), 1.0, 0.0);
    for link in ring.iter().rev() {
        (round, ends) = (link.chance * round, turn_ends[link.from as usize] + link.chance * ends);
        let chance = if link.from == first { round / ends } else { round };
        links.push(Link { from: link.from, to: first, chance });
    }
    links.extend(open);
    links
}
