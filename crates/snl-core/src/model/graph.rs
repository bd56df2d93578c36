//! Follows one token through every play and both answers, from every state that it can reach.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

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

/// What a column holds for twins: states that differ only in where their turn began. Under
/// `cancel` most states have dozens, and only a roll that is void or goes on can tell them apart.
#[derive(Clone, Copy)]
enum Reuse {
    /// The same for all.
    Transition(Transition),
    /// The same as this column of their own row, which has to be played.
    Column(usize),
}

impl Graph {
    /// From the start, and from `also`.
    pub(crate) fn explore(setup: &Setup, also: &[Mover]) -> Result<Self, Box<Problem>> {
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
    fn follow(&mut self, setup: &Setup) -> Result<(), Box<Problem>> {
        let columns = self.columns();
        let mut twins = FxHashMap::<Mover, Vec<Reuse>>::default();
        for number in self.table.len() / columns.. {
            let Some(&state) = self.states.all.get(number) else { break };
            self.check_size()?;
            if state.token.owes_turn() {
                let paid = self.states.add(state.token.owing(false).into());
                self.table.extend(std::iter::repeat_n(Transition::new(paid, 0), columns));
                continue;
            }
            let twin =
                state.began.map(|_| twins.entry(Mover { began: None, ..state }).or_default());
            match twin {
                Some(twin) if !twin.is_empty() => self.add_row_like(setup, state, twin),
                twin => self.add_row(setup, state, twin)?,
            }
        }
        Ok(())
    }

    /// Plays every column, and notes in `for_twins` what they can reuse.
    fn add_row(
        &mut self,
        setup: &Setup,
        state: Mover,
        mut for_twins: Option<&mut Vec<Reuse>>,
    ) -> Result<(), Box<Problem>> {
        let mut first_to = FxHashMap::default();
        for column in 0..self.columns() {
            let Solo { next, events } = self.play(setup, state, column);
            if events.iter().filter_map(|event| event.jump()).count()
                == setup.board().cells().into()
            {
                return Err(Problem::LoopThrough { cell: next.token.cell }.into());
            }
            let transition = Transition::new(self.states.add(next), flags(&events));
            self.table.push(transition);
            if let Some(reuses) = &mut for_twins {
                let void = events.iter().any(|event| matches!(event, Event::Void { .. }));
                reuses.push(match void || next.began.is_some() {
                    true => Reuse::Column(*first_to.entry((transition, void)).or_insert(column)),
                    false => Reuse::Transition(transition),
                });
            }
        }
        Ok(())
    }

    fn add_row_like(&mut self, setup: &Setup, state: Mover, twin: &[Reuse]) {
        let row = self.table.len();
        for (column, &reuse) in twin.iter().enumerate() {
            let transition = match reuse {
                Reuse::Transition(transition) => transition,
                Reuse::Column(earlier) if earlier < column => self.table[row + earlier],
                Reuse::Column(_) => {
                    let Solo { next, events } = self.play(setup, state, column);
                    Transition::new(self.states.add(next), flags(&events))
                }
            };
            self.table.push(transition);
        }
    }

    #[inline(always)]
    fn play(&self, setup: &Setup, state: Mover, column: usize) -> Solo {
        let wrong = column.checked_sub(self.plays.len());
        self.plays[wrong.unwrap_or(column)].alone(setup, state, wrong.is_none())
    }

    /// A swap can put any token on any cell where one rests. Tells whether that makes new states.
    fn add_swapped_tokens(&mut self) -> Result<bool, Box<Problem>> {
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

    fn check_size(&self) -> Result<(), Box<Problem>> {
        let widest = self.columns().max(self.classes.len() << usize::from(self.asks));
        let states = self.states.all.len();
        if states > MAX_STATES || states * widest > MAX_TRANSITIONS {
            return Err(
                Problem::TooLarge { states: MAX_STATES, transitions: MAX_TRANSITIONS }.into()
            );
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
