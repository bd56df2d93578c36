//! Follows one token through every play and both answers, from every state that it can reach.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::states::States;
use super::throws::{self, Class, Play, Solo};
use super::{MAX_STATES, MAX_TRANSITIONS, Model, Policy, Transition, chains};
use crate::{Event, Mover, Problem, Setup, Token};

/// Where a token can go, with no pick made yet. The check reads it, and a [`Model`] is cut from it.
#[derive(Debug)]
pub(crate) struct Graph {
    /// In the order of the fewest rolls that reach them, but for those that only a swap reaches.
    pub(crate) states: States,
    pub(crate) plays: Vec<Play>,
    pub(super) classes: Vec<Class>,
    asks: bool,
    /// A row a state: each play with a right answer and then, if any cell asks, with a wrong one.
    table: Vec<Transition>,
}

impl Graph {
    /// From the start, and from `also`.
    pub(crate) fn explore(setup: &Setup, also: &[Mover]) -> Result<Self, Problem> {
        let (plays, classes) = throws::sort(setup);
        let mut graph =
            Self { states: States::new(setup), plays, classes, asks: setup.asks(), table: vec![] };
        graph.table.resize(graph.columns(), Transition::new(Model::FINISH, 0));
        let setup = &chains::shortened(setup);
        graph.follow(setup)?;
        also.iter().for_each(|&state| _ = graph.states.add(state));
        graph.follow(setup)?;
        while graph.add_swapped_tokens()? {
            graph.follow(setup)?;
        }
        Ok(graph)
    }

    pub(crate) fn columns(&self) -> usize {
        self.plays.len() << usize::from(self.asks)
    }

    #[inline]
    pub(crate) fn row(&self, state: usize) -> &[Transition] {
        &self.table[state * self.columns()..][..self.columns()]
    }

    #[inline]
    pub(super) fn next(&self, state: usize, play: usize, right: bool) -> Transition {
        self.row(state)[if right { play } else { self.plays.len() + play }]
    }

    /// The answers that a computer gives, each with its chance.
    pub(super) fn answers(&self, setup: &Setup) -> Vec<(bool, f64)> {
        match setup.skill() {
            skill if self.asks && skill < 1.0 => vec![(true, skill), (false, 1.0 - skill)],
            _ => vec![(true, 1.0)],
        }
    }

    /// Takes out the transitions of each class and answer, with the picks that `policy` makes.
    pub(super) fn cut(
        &mut self,
        answers: &[(bool, f64)],
        policy: Option<&Policy>,
    ) -> Vec<Transition> {
        if policy.is_none() && !self.asks {
            // Each class is one play, so the table is right as it is.
            return std::mem::take(&mut self.table);
        }
        let mut transitions = Vec::new();
        for state in 0..self.states.all.len() {
            for class in &self.classes {
                let play = policy.map_or(class.plays[0], |it| it.best_play(self, state, class));
                transitions.extend(answers.iter().map(|&(right, _)| self.next(state, play, right)));
            }
        }
        transitions
    }

    /// Gives a row to each state that lacks one, and to those that the rows lead to.
    fn follow(&mut self, setup: &Setup) -> Result<(), Problem> {
        let (columns, last) = (self.columns(), setup.board().cells());
        for number in self.table.len() / columns.. {
            let Some(&state) = self.states.all.get(number) else { break };
            self.check_size()?;
            if state.token.owes_turn() {
                let paid = self.states.add(state.token.owing(false).into());
                self.table.extend(std::iter::repeat_n(Transition::new(paid, 0), columns));
                continue;
            }
            for &right in &[true, false][..=usize::from(self.asks)] {
                for play in &self.plays {
                    let Solo { next, events } = play.alone(setup, state, right);
                    if events.iter().filter_map(|event| event.jump()).count() == last.into() {
                        return Err(Problem::LoopThrough { cell: next.token.cell });
                    }
                    self.table.push(Transition::new(self.states.add(next), flags(&events)));
                }
            }
        }
        Ok(())
    }

    /// A swap can put any token on any cell where one rests. Tells whether that makes new states.
    fn add_swapped_tokens(&mut self) -> Result<bool, Problem> {
        let all = &self.states.all;
        let mut movers: Vec<Mover> =
            self.table.iter().filter(|next| next.swaps()).map(|next| all[next.state()]).collect();
        if movers.is_empty() {
            return Ok(false);
        }
        let (known, resting) = (all.len(), &all[Model::START..]);
        let cells: BTreeSet<_> = resting.iter().map(|state| state.token.cell).collect();
        movers.extend(resting.iter().map(|state| Mover::from(state.token)));
        let mut seen = FxHashSet::default();
        let on = |cell, mover: Mover| Mover { token: Token { cell, ..mover.token }, ..mover };
        for mover in movers.into_iter().filter(|&mover| seen.insert(on(0, mover))) {
            cells.iter().for_each(|&cell| _ = self.states.add(on(cell, mover)));
            self.check_size()?;
        }
        Ok(self.states.all.len() > known)
    }

    fn check_size(&self) -> Result<(), Problem> {
        let widest = self.columns().max(self.classes.len() << usize::from(self.asks));
        let states = self.states.all.len();
        if states > MAX_STATES || states * widest > MAX_TRANSITIONS {
            return Err(Problem::TooLarge { states: MAX_STATES, transitions: MAX_TRANSITIONS });
        }
        Ok(())
    }
}

#[inline]
pub(super) fn flags(events: &[Event]) -> u32 {
    events.iter().fold(Transition::LANDED, |flags, event| match event {
        Event::Void { .. } | Event::Blocked { .. } | Event::Back { .. } => {
            flags & !Transition::LANDED
        }
        Event::NobodyAhead => flags | Transition::SWAPS,
        Event::ExtraRoll => flags | Transition::ROLLS_AGAIN,
        _ => flags,
    })
}
