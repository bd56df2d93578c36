//! The turns of several tokens that can capture each other.
//!
//! A state is the mover's state and then the waiting tokens in the order that they will move.
//! After a turn the mover goes to the back, so no state needs to name a seat. The table of all
//! transitions is never stored: the chances form a matrix with a row for each state of the mover
//! and a lane for each arrangement of the others, and a transition adds one row to another.

use fearless_simd::{Level, dispatch};
use snl_core::{Cell, Model, Transition, captures};

use super::stepping::{self, Played, Turn};
use crate::vector::{add_scaled, sum};
use crate::{Chain, Length, OddsError, race::race};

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
    /// For each cell, the lanes that landing on it changes, and into which.
    hits: Vec<Vec<(u32, u32)>>,
}

impl Joint {
    /// `None` if one turn would be more than `most_work`.
    pub(crate) fn new(model: &Model, seats: usize, most_work: f64) -> Option<Self> {
        let states = model.states();
        let mut rows: Vec<usize> = (Model::START..states.len()).collect();
        rows.sort_by_key(|&state| (states[state].extra_rolls, states[state].token.cell));
        let resting = rows.partition_point(|&state| states[state].extra_rolls == 0);
        let lanes = (resting as f64).powi(seats as i32 - 1);
        let chain = (rows.len() as f64 * lanes <= MAX_STATES).then(|| Chain::new(model))?;
        if (chain.edge_count() / 2 + 4 * rows.len()) as f64 * lanes > most_work {
            return None;
        }
        let mut row_of = vec![usize::MAX; states.len()];
        rows.iter().enumerate().for_each(|(row, &state)| row_of[state] = row);
        let (model, lanes, hits) = (model.clone(), lanes as usize, Vec::new());
        let mut joint = Self { model, chain, seats, rows, row_of, resting, lanes, hits };
        let hits_on = |cell| {
            let changes =
                (0..lanes).map(|lane| (lane as u32, joint.after_landing(lane, cell) as u32));
            changes.filter(|(lane, after)| lane != after).collect()
        };
        joint.hits = (0..=joint.model.setup().board().cells()).map(hits_on).collect();
        Some(joint)
    }

    /// The waiting tokens after the mover has landed on `cell`.
    fn after_landing(&self, lane: usize, cell: Cell) -> usize {
        let (start, last) = (self.cell(Model::START), self.cell(Model::FINISH));
        let (mut rest, mut after, mut place) = (lane, 0, 1);
        for _ in 1..self.seats {
            let row = rest % self.resting;
            let sent_back = captures(true, cell, self.cell(self.rows[row]), start, last);
            after += place * if sent_back { self.row_of[Model::START] } else { row };
            (rest, place) = (rest / self.resting, place * self.resting);
        }
        after
    }

    fn cell(&self, state: usize) -> Cell {
        self.model.states()[state].token.cell
    }

    fn hits(&self, transition: Transition) -> &[(u32, u32)] {
        if transition.landed() {
            &self.hits[usize::from(self.cell(transition.state()))]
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
            let hit = hits.binary_search_by_key(&(lane as u32), |hit| hit.0);
            let lane = hit.map_or(lane, |at| hits[at].1 as usize);
            (edge.transition.state() != Model::FINISH).then(|| {
                match edge.transition.rolls_again() {
                    true => row * self.lanes + lane,
                    false => lane * self.resting + row,
                }
            })
        })
    }

    /// Fails if play can reach a state from which nobody can finish.
    pub(crate) fn check_ends(&self) -> Result<(), OddsError> {
        let mut stuck = vec![false; self.rows.len() * self.lanes];
        let mut unexplored = vec![self.slot(&vec![Model::START; self.seats])];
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

    /// The round of the first finish and each token's chance, from these states, the mover's first.
    pub(crate) fn race(&self, states: &[usize]) -> Result<(Length, Vec<f64>), OddsError> {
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
        let turns = stepping::length(&mut turn, start)?.dealt_to(self.seats);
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
    #[inline(always)]
    fn take_extra_rolls(&mut self) -> usize {
        const MAX_SWEEPS: usize = 10_000;
        let (joint, lanes) = (self.joint, self.joint.lanes);
        let (mut waiting, mut wave, mut added) =
            (vec![true; joint.rows.len()], vec![0.0; lanes], 0);
        self.rolls.fill(0.0);
        for _ in 0..MAX_SWEEPS {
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
                    let to = joint.row_of[edge.transition.state()];
                    carry(
                        &wave,
                        edge.chance,
                        joint.hits(edge.transition),
                        &mut self.pending[to * lanes..][..lanes],
                    );
                    waiting[to] = true;
                    added += 1;
                }
            }
            if !waiting.contains(&true) {
                return added;
            }
        }
        usize::MAX / 2
    }
}

impl Turn for JointTurn<'_> {
    fn slots(&self) -> usize {
        self.ended.len()
    }

    fn play(&mut self, before: &mut [f64], after: &mut [f64]) -> Played {
        let (joint, lanes) = (self.joint, self.joint.lanes);
        match self.opening.take() {
            Some(slot) => self.pending[slot] = 1.0,
            None => self.pending[..before.len()].copy_from_slice(before),
        }
        dispatch!(self.level, _ => {
            let (mut added, mut ends) = (self.take_extra_rolls(), 0.0);
            self.ended.fill(0.0);
            for (rolls, &state) in self.rolls.chunks(lanes).zip(&joint.rows) {
                for edge in joint.chain.edges(state).iter().filter(|it| !it.transition.rolls_again()) {
                    match edge.transition.state() {
                        Model::FINISH => ends += edge.chance * sum(rolls),
                        to => {
                            let ended = &mut self.ended[joint.row_of[to] * lanes..][..lanes];
                            carry(rolls, edge.chance, joint.hits(edge.transition), ended);
                        }
                    }
                    added += 1;
                }
            }
            // The mover goes to the back.
            for (lane, movers) in after.chunks_mut(joint.resting).enumerate() {
                movers.iter_mut().zip(self.ended.chunks(lanes)).for_each(|(it, row)| *it = row[lane]);
            }
            Played { ends, goes_on: sum(after), work: added as f64 * (lanes as f64 / 4.0 + 20.0) }
        })
    }
}

/// Adds `chance` times `from` to `to`, with the lanes that are hit diverted.
#[inline(always)]
fn carry(from: &[f64], chance: f64, hits: &[(u32, u32)], to: &mut [f64]) {
    let mut done = 0;
    for &(lane, diverted) in hits {
        let lane = lane as usize;
        add_scaled(&mut to[done..lane], chance, &from[done..lane]);
        to[diverted as usize] += chance * from[lane];
        done = lane + 1;
    }
    add_scaled(&mut to[done..], chance, &from[done..]);
}
