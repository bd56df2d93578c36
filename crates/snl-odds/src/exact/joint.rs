//! The turns of several tokens that can capture each other, or of two that can swap.
//!
//! A state is the mover's state and then the waiting tokens in the order that they will move.
//! After a turn the mover goes to the back, so no state needs to name a seat. The table of all
//! transitions is never stored: the chances form a matrix with a row for each state of the mover
//! and a lane for each arrangement of the others, and a transition adds one row to another.

use fearless_simd::{Level, dispatch};
use snl_core::{Cell, Model, Mover, Transition, captures, swaps_with};

use super::stepping::{self, Played, Turn};
use crate::race::{Race, race};
use crate::vector::{add_scaled, sum};
use crate::{
    Budget, Chain, OddsError,
    features::{Features, begins_turn},
};

/// The most joint states; each takes about 40 bytes while the game is solved.
const MAX_STATES: f64 = (1 << 22) as f64;

#[derive(Clone, Debug)]
pub(crate) struct Joint {
    model: Model,
    chain: Chain,
    seats: usize,
    /// The model's states but the finish, with the `resting` ones, where a turn begins, first.
    rows: Vec<usize>,
    row_of: Vec<usize>,
    resting: usize,
    lanes: usize,
    /// For each cell, the lanes that landing on it changes.
    captures: Vec<Vec<Hit>>,
    /// The same for each state that a swap acts on.
    swaps: Vec<Vec<Hit>>,
}

/// A lane in which the mover meets another token.
#[derive(Clone, Copy, Debug)]
struct Hit {
    lane: u32,
    /// Where its chance goes instead, from the beginning of the row that the mover came to.
    offset: i32,
}

impl Joint {
    /// `None` if one turn would be more than `most_work`, or if more than two tokens swap: a
    /// swap breaks ties by seat, which a state does not name.
    pub(crate) fn new(model: &Model, seats: usize, most_work: f64) -> Option<Self> {
        let (states, features) = (model.states(), Features::of(model, seats));
        if features.swaps && seats > 2 {
            return None;
        }
        let mut rows: Vec<usize> = (Model::START..states.len()).collect();
        let key = |it: Mover| (!begins_turn(it), it.extra_rolls, it.token.cell);
        rows.sort_by_key(|&state| key(states[state]));
        let resting = rows.partition_point(|&state| begins_turn(states[state]));
        let lanes = (resting as f64).powi(seats as i32 - 1);
        let chain = (rows.len() as f64 * lanes <= MAX_STATES).then(|| Chain::new(model))?;
        let mut row_of = vec![usize::MAX; states.len()];
        rows.iter().enumerate().for_each(|(row, &state)| row_of[state] = row);
        let (lanes, captures, swaps) = (lanes as usize, Vec::new(), Vec::new());
        let model = model.clone();
        let mut joint = Self { model, chain, seats, rows, row_of, resting, lanes, captures, swaps };
        if joint.work() > most_work {
            return None;
        }

        let captures_on = |cell| joint.hits_of(|lane| joint.after_landing(lane, cell) as i32);
        joint.captures = (0..=joint.cell(Model::FINISH)).map(captures_on).collect();
        let mut swaps = vec![Vec::new(); states.len()];
        for edge in (0..states.len()).flat_map(|state| joint.chain.edges(state)) {
            let state = edge.transition.state();
            if features.swaps && edge.transition.swaps() && swaps[state].is_empty() {
                swaps[state] = joint.hits_of(|lane| joint.after_swap(lane, state));
            }
        }
        Some(Self { swaps, ..joint })
    }

    /// The work of one turn, if no extra roll has to be followed twice.
    pub(crate) fn work(&self) -> f64 {
        ((self.chain.edge_count() / 2 + 4 * self.rows.len()) * self.lanes) as f64
    }

    fn hits_of(&self, offset: impl Fn(usize) -> i32) -> Vec<Hit> {
        let hits = (0..self.lanes).map(|lane| Hit { lane: lane as u32, offset: offset(lane) });
        hits.filter(|hit| hit.offset != hit.lane as i32).collect()
    }

    /// The waiting tokens after the mover has landed on `cell`.
    fn after_landing(&self, lane: usize, cell: Cell) -> usize {
        let (start, last) = (self.cell(Model::START), self.cell(Model::FINISH));
        let (mut rest, mut after, mut place) = (lane, 0, 1);
        for _ in 1..self.seats {
            let row = rest % self.resting;
            let sent_back = self.model.setup().rules().capture
                && captures(true, cell, self.cell(self.rows[row]), start, last);
            after += place * if sent_back { self.row_of[Model::START] } else { row };
            (rest, place) = (rest / self.resting, place * self.resting);
        }
        after
    }

    /// The offset for a mover that has come to `state`, on a swap, with the other token in `lane`.
    fn after_swap(&self, lane: usize, state: usize) -> i32 {
        let (cell, lane) = (self.cell(state), self.after_landing(lane, self.cell(state)));
        let other = self.rows[lane];
        if swaps_with(cell, [(0, self.cell(other))]).is_none() {
            return lane as i32;
        }
        let row = |state, cell| self.row_of[self.model.moved_to(state, cell)] as i32;
        let rows_on = row(state, self.cell(other)) - self.row_of[state] as i32;
        rows_on * self.lanes as i32 + row(other, cell)
    }

    fn cell(&self, state: usize) -> Cell {
        self.model.states()[state].token.cell
    }

    fn hits(&self, transition: Transition) -> &[Hit] {
        if transition.swaps() {
            &self.swaps[transition.state()]
        } else if transition.landed() {
            &self.captures[usize::from(self.cell(transition.state()))]
        } else {
            &[]
        }
    }

    /// The joint state of these one-token states, the mover's first.
    fn slot(&self, states: &[usize]) -> usize {
        states.iter().fold(0, |slot, &state| slot * self.resting + self.row_of[state])
    }

    /// Where a roll can lead from `slot`; `None` is the finish.
    fn successors(&self, slot: usize) -> impl Iterator<Item = Option<usize>> {
        let (row, lane) = (slot / self.lanes, slot % self.lanes);
        self.chain.edges(self.rows[row]).iter().map(move |edge| {
            let (hits, row) = (self.hits(edge.transition), self.row_of[edge.transition.state()]);
            let hit = hits.binary_search_by_key(&(lane as u32), |hit| hit.lane);
            let offset = hit.map_or(lane as isize, |at| hits[at].offset as isize);
            (edge.transition.state() != Model::FINISH).then(|| {
                let slot = (row * self.lanes).wrapping_add_signed(offset);
                match edge.transition.rolls_again() {
                    true => slot,
                    false => slot % self.lanes * self.resting + slot / self.lanes,
                }
            })
        })
    }

    /// Fails if play from `states` can reach a state from which nobody can finish.
    pub(crate) fn check_ends(&self, states: &[usize], budget: &Budget) -> Result<(), OddsError> {
        budget.spend(40.0 * (self.chain.edge_count() * self.lanes) as f64)?;
        let mut stuck = vec![false; self.rows.len() * self.lanes];
        let mut unexplored = vec![self.slot(states)];
        stuck[unexplored[0]] = true;
        while let Some(slot) = unexplored.pop() {
            let successors = self.successors(slot).flatten();
            unexplored
                .extend(successors.filter(|&next| !std::mem::replace(&mut stuck[next], true)));
        }
        // Later slots are nearer the finish, so few sweeps clear all that can be cleared.
        let mut doubtful: Vec<usize> = (0..stuck.len()).rev().filter(|&slot| stuck[slot]).collect();
        while !doubtful.is_empty() {
            let before = doubtful.len();
            budget.spend(60.0 * before as f64)?;
            doubtful.retain(|&slot| {
                stuck[slot] =
                    self.successors(slot).all(|next| next.is_some_and(|next| stuck[next]));
                stuck[slot]
            });
            if doubtful.len() == before {
                return Err(OddsError::NeverEnds);
            }
        }
        Ok(())
    }

    /// The race from these states, the mover's first.
    pub(crate) fn race(&self, states: &[usize], budget: &Budget) -> Result<Race, OddsError> {
        let zeros = |rows| vec![0.0; rows * self.lanes];
        let mut turn = JointTurn {
            joint: self,
            level: Level::new(),
            opening: Some(self.slot(states)).filter(|&slot| slot >= self.resting * self.lanes),
            pending: zeros(self.rows.len()),
            rolls: zeros(self.rows.len()),
            ended: zeros(self.resting),
        };
        let start = if turn.opening.is_some() { 0 } else { self.slot(states) };
        let turns = stepping::length(&mut turn, start, budget)?.dealt_to(self.seats);
        Ok(race(&turns.iter().collect::<Vec<_>>()))
    }
}

struct JointTurn<'a> {
    joint: &'a Joint,
    level: Level,
    /// Where the first turn begins if that is in the middle of one, which `before` cannot hold.
    opening: Option<usize>,
    /// Chances of being about to roll that are not yet followed, and those that are.
    pending: Vec<f64>,
    rolls: Vec<f64>,
    ended: Vec<f64>,
}

impl JointTurn<'_> {
    /// Follows `pending` through extra rolls into `rolls`, and returns the rows that it added.
    /// It gives up once they are `most`.
    #[inline(always)]
    fn take_extra_rolls(&mut self, most: usize) -> usize {
        let (joint, lanes) = (self.joint, self.joint.lanes);
        let (mut waiting, mut wave, mut added) =
            (vec![true; joint.rows.len()], vec![0.0; lanes], 0);
        self.rolls.fill(0.0);
        while added <= most && waiting.contains(&true) {
            for (row, &state) in joint.rows.iter().enumerate() {
                if !std::mem::take(&mut waiting[row]) {
                    continue;
                }
                let (pending, rolls) = (
                    &mut self.pending[row * lanes..][..lanes],
                    &mut self.rolls[row * lanes..][..lanes],
                );
                wave.copy_from_slice(pending);
                pending.fill(0.0);
                if wave.iter().zip(&*rolls).all(|(new, old)| *new <= 1e-16 * old) {
                    continue;
                }
                add_scaled(rolls, 1.0, &wave);
                added += 3;
                for edge in joint.chain.edges(state).iter().filter(|it| it.transition.rolls_again())
                {
                    let (to, hits) =
                        (joint.row_of[edge.transition.state()], joint.hits(edge.transition));
                    carry(&wave, edge.chance, hits, &mut self.pending, to * lanes);
                    waiting[to] = true;
                    for hit in hits.iter().filter(|_| edge.transition.swaps()) {
                        waiting[(to * lanes).wrapping_add_signed(hit.offset as isize) / lanes] =
                            true;
                    }
                    added += 1;
                }
            }
        }
        added
    }
}

impl Turn for JointTurn<'_> {
    fn slots(&self) -> usize {
        self.ended.len()
    }

    fn play(&mut self, before: &mut [f64], after: &mut [f64], most_work: f64) -> Played {
        let (joint, lanes) = (self.joint, self.joint.lanes);
        let work_a_row = lanes as f64 / 2.0 + 20.0;
        match self.opening.take() {
            Some(slot) => self.pending[slot] = 1.0,
            None => self.pending[..before.len()].copy_from_slice(before),
        }
        dispatch!(self.level, _ => {
            let (mut added, mut ends) = (self.take_extra_rolls((most_work / work_a_row) as usize), 0.0);
            self.ended.fill(0.0);
            for (rolls, &state) in self.rolls.chunks(lanes).zip(&joint.rows) {
                for edge in joint.chain.edges(state).iter().filter(|it| !it.transition.rolls_again()) {
                    match edge.transition.state() {
                        Model::FINISH => ends += edge.chance * sum(rolls),
                        to => {
                            let (hits, row) = (joint.hits(edge.transition), joint.row_of[to] * lanes);
                            carry(rolls, edge.chance, hits, &mut self.ended, row);
                        }
                    }
                    added += 1;
                }
            }
            // The mover goes to the back.
            for (lane, movers) in after.chunks_mut(joint.resting).enumerate() {
                movers.iter_mut().zip(self.ended.chunks(lanes)).for_each(|(it, row)| *it = row[lane]);
            }
            Played { ends, goes_on: sum(after), work: added as f64 * work_a_row + 3.0 * after.len() as f64 }
        })
    }
}

/// Adds `chance` times `from` to the row of `all` that begins at `row`, but diverts the hits.
#[inline(always)]
fn carry(from: &[f64], chance: f64, hits: &[Hit], all: &mut [f64], row: usize) {
    let mut done = 0;
    for hit in hits {
        let lane = hit.lane as usize;
        add_scaled(&mut all[row + done..row + lane], chance, &from[done..lane]);
        all[row.wrapping_add_signed(hit.offset as isize)] += chance * from[lane];
        done = lane + 1;
    }
    add_scaled(&mut all[row + done..row + from.len()], chance, &from[done..]);
}
