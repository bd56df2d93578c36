//! One token's turn, laid out so that most of it is a sliding sum over neighbouring cells.
//!
//! The layout is only a guess at the model's shape. Every transition is compared with it, and
//! whatever does not fit is kept as an edge of its own.

use std::mem::take;

use fearless_simd::{Level, dispatch};
use snl_core::{Model, Mover, PowerUp, Token};

use super::extra_rolls::{ExtraRolls, Link};
use super::stepping::{self, Played, Turn};
use crate::vector::{lanes, sum};
use crate::{
    Budget, Length, OddsError,
    features::{begins_turn, size},
};

/// The slot that stands for the finish.
const FINISH: usize = 0;
const BLOCK: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Solo {
    slot_of: Vec<u32>,
    slots: usize,
    /// The slots that the sliding sum fills. Those before are padding, those after odd states.
    grid: std::ops::Range<usize>,
    /// How far a throw that ends the turn moves a token, and how likely that is.
    taps: Vec<(usize, f64)>,
    /// Slots that the sliding sum must not read.
    unfitting: Vec<u32>,
    /// Slots whose arrivals go elsewhere, and where.
    jumps: Vec<(u32, u32)>,
    /// Ends of turns outside the sliding sum.
    endings: Vec<Link>,
    extra_rolls: ExtraRolls,
}

impl Solo {
    pub(crate) fn new(model: &Model, budget: &Budget) -> Result<Self, OddsError> {
        budget.spend(40.0 * size(model))?;
        let (states, outcomes) = (model.states().len(), model.outcomes());
        let steps = |outcome: usize| usize::from(outcomes[outcome].throws[0].total());
        let mut going_on = vec![0; outcomes.len()];
        for state in 0..states {
            (going_on.iter_mut().zip(model.transitions(state)))
                .for_each(|(count, it)| *count += usize::from(it.rolls_again()));
        }
        let sliding: Vec<bool> = going_on.iter().map(|&count| count <= states / 16).collect();
        let reach = (0..outcomes.len()).map(steps).max().unwrap_or(0);
        let mut taps: Vec<_> = (0..=reach).map(|steps| (steps, 0.0)).collect();
        (0..outcomes.len())
            .filter(|&it| sliding[it])
            .for_each(|it| taps[steps(it)].1 += outcomes[it].chance);
        taps.retain(|tap| tap.1 > 0.0);

        let mut solo = Self::lay_out(model, reach, taps);
        let mut order: Vec<usize> = (Model::START..model.states().len()).collect();
        order.sort_unstable_by_key(|&state| solo.slot_of[state]);
        let (mut leads_to, mut claimed) = (vec![None; solo.grid.end], Vec::new());
        let mut row: Vec<(bool, Link)> = Vec::new();
        let (mut extra_rolls, mut turn_ends) = (Vec::new(), vec![0.0; solo.slots]);
        for state in order {
            let (from, transitions) = (solo.slot_of[state], model.transitions(state));
            let to = |outcome: usize| solo.slot_of[transitions[outcome].state()];
            let repeats =
                |outcome: usize| transitions[outcome].rolls_again() && to(outcome) == from;
            let any_repeats = (0..outcomes.len()).any(repeats);

            claimed.clear();
            let fits = solo.grid.contains(&(from as usize))
                && !any_repeats
                && (0..outcomes.len()).filter(|&outcome| sliding[outcome]).all(|outcome| {
                    let slot = from as usize + steps(outcome);
                    claimed.extend(leads_to[slot].is_none().then_some(slot));
                    *leads_to[slot].get_or_insert(to(outcome)) == to(outcome)
                        && !transitions[outcome].rolls_again()
                });
            if !fits {
                claimed.iter().for_each(|&slot| leads_to[slot] = None);
                solo.unfitting.push(from);
            }

            // An extra roll that changes nothing is left out, and the others made likelier.
            let others = (0..outcomes.len()).filter(|&outcome| !repeats(outcome));
            let whole =
                if any_repeats { others.clone().map(|it| outcomes[it].chance).sum() } else { 1.0 };
            row.clear();
            row.extend(others.filter(|&outcome| !(fits && sliding[outcome])).map(|outcome| {
                let link = Link { from, to: to(outcome), chance: outcomes[outcome].chance / whole };
                (transitions[outcome].rolls_again(), link)
            }));
            row.sort_by_key(|&(again, link)| (again, link.to));
            for alike in row.chunk_by(|a, b| (a.0, a.1.to) == (b.0, b.1.to)) {
                let (again, link) = alike[0];
                let list = if again { &mut extra_rolls } else { &mut solo.endings };
                list.push(Link { chance: alike.iter().map(|it| it.1.chance).sum(), ..link });
            }
            let ending = (0..outcomes.len()).filter(|&it| !transitions[it].rolls_again());
            turn_ends[from as usize] = ending.map(|it| outcomes[it].chance).sum::<f64>() / whole;
        }
        solo.extra_rolls = ExtraRolls::new(&extra_rolls, &turn_ends);
        let moved = (0..).zip(leads_to).filter_map(|(slot, to)| Some((slot, to?)));
        solo.jumps = moved.filter(|(slot, to)| slot != to).collect();
        Ok(solo)
    }

    /// Gives a row of slots, one a cell, to each common set of power-ups.
    fn lay_out(model: &Model, reach: usize, taps: Vec<(usize, f64)>) -> Self {
        let (states, cells) = (model.states(), usize::from(model.setup().board().cells()));
        let held = |token: Token| token.power_ups().map(|kind| 1 << kind as usize).sum::<usize>();
        let mut counts = [0; 1 << PowerUp::ALL.len()];
        let usual = |state: &Mover| begins_turn(*state) && !state.token.owes_turn();
        states.iter().filter(|it| usual(it)).for_each(|it| counts[held(it.token)] += 1);

        let mut end = reach + 1;
        let rows = counts.map(|count| {
            (count > cells / 4).then(|| {
                end += cells + reach;
                end - cells - reach
            })
        });
        let grid = reach + 1..reach + 1 + (end - reach - 1).next_multiple_of(BLOCK);
        let (mut slot_of, mut odd) = (vec![FINISH as u32; states.len()], Vec::new());
        for (number, state) in states.iter().enumerate().skip(Model::START) {
            match rows[held(state.token)].filter(|_| usual(state)) {
                Some(row) => slot_of[number] = (row + usize::from(state.token.cell)) as u32,
                None => odd.push(number),
            }
        }
        odd.sort_by_key(|&number| (states[number].extra_rolls, states[number].token.cell));
        (grid.end as u32..).zip(&odd).for_each(|(slot, &number)| slot_of[number] = slot);
        let (unfitting, jumps, endings, extra_rolls) = Default::default();
        Self {
            slot_of,
            slots: grid.end + odd.len(),
            grid,
            taps,
            unfitting,
            jumps,
            endings,
            extra_rolls,
        }
    }

    /// The turns that a token in `state` takes to finish.
    pub(crate) fn length(&self, state: usize, budget: &Budget) -> Result<Length, OddsError> {
        stepping::length(&mut self.turn(), self.slot_of[state] as usize, budget)
    }

    /// The chance that one whole turn leads from `state` to each of `ends`.
    pub(crate) fn one_turn(
        &self,
        state: usize,
        ends: &[usize],
        budget: &Budget,
    ) -> Result<Vec<f64>, OddsError> {
        let (mut before, mut after) = (vec![0.0; self.slots], vec![0.0; self.slots]);
        before[self.slot_of[state] as usize] = 1.0;
        let played = self.turn().play(&mut before, &mut after, budget.left());
        budget.charge(played.work)?;
        after[FINISH] = if state == Model::FINISH { 1.0 } else { played.ends };
        Ok(ends.iter().map(|&end| after[self.slot_of[end] as usize]).collect())
    }

    /// The work of one turn, if no extra roll has to be followed twice.
    pub(crate) fn work(&self) -> f64 {
        let links = self.jumps.len() + self.endings.len() + self.extra_rolls.len();
        ((self.taps.len() + 2) * self.slots / 8 + 3 * links) as f64
    }

    fn turn(&self) -> SoloTurn<'_> {
        let carried = vec![0.0; self.endings.len() + self.jumps.len()];
        SoloTurn { solo: self, level: Level::new(), carried, waves: Default::default() }
    }
}

struct SoloTurn<'a> {
    solo: &'a Solo,
    level: Level,
    /// Chances on their way along `endings` and `jumps`.
    carried: Vec<f64>,
    waves: [Vec<f64>; 2],
}

impl Turn for SoloTurn<'_> {
    fn slots(&self) -> usize {
        self.solo.slots
    }

    fn play(&mut self, before: &mut [f64], after: &mut [f64], most_work: f64) -> Played {
        let work =
            self.solo.work() + self.solo.extra_rolls.take(before, &mut self.waves, most_work);
        dispatch!(self.level, _ => {
            let Solo { grid, taps, unfitting, jumps, endings, .. } = self.solo;
            let (ending, jumping) = self.carried.split_at_mut(endings.len());
            ending.iter_mut().zip(endings).for_each(|(it, link)| *it = link.chance * before[link.from as usize]);
            unfitting.iter().for_each(|&slot| before[slot as usize] = 0.0);

            after[grid.end..].fill(0.0);
            let (blocks, _) = after[grid.clone()].as_chunks_mut::<BLOCK>();
            for (block, first) in blocks.iter_mut().zip(grid.clone().step_by(BLOCK)) {
                let mut sums = [0.0; BLOCK];
                for &(steps, chance) in taps {
                    let source = &before[first - steps..][..BLOCK];
                    sums = lanes(|lane| sums[lane] + chance * source[lane]);
                }
                *block = sums;
            }

            // All are lifted before any is put down, as one jump may end on another's start.
            jumping.iter_mut().zip(jumps).for_each(|(it, jump)| *it = take(&mut after[jump.0 as usize]));
            jumping.iter().zip(jumps).for_each(|(it, jump)| after[jump.1 as usize] += it);
            ending.iter().zip(endings).for_each(|(it, link)| after[link.to as usize] += it);
            let ends = take(&mut after[FINISH]);
            Played { ends, goes_on: sum(after), work }
        })
    }
}
