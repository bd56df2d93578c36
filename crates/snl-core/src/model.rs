//! Every state that one token can reach, and where each throw leads.

use rustc_hash::FxHashMap;

use crate::turn::{Reading, move_token};
use crate::{Cell, Event, Mover, Setup, Throw, Token};

/// The most states that a set-up's model may have.
pub const MAX_STATES: usize = 1 << 20;
/// The most transitions (states times outcomes) that a set-up's model may have.
pub const MAX_TRANSITIONS: usize = 1 << 25;

/// One token's game as a table, found by playing every throw from every reachable state.
///
/// The set-up check, the exact odds and the simulator read this table, and so restate no rule.
/// States are numbered in the order of the fewest rolls that reach them.
#[derive(Clone, Debug)]
pub struct Model {
    setup: Setup,
    states: Vec<Mover>,
    numbers: FxHashMap<Mover, u32>,
    outcomes: Vec<Outcome>,
    /// A row a state, a column an outcome.
    transitions: Vec<Transition>,
}

/// Possible throws that act alike in every state.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The throws; at least one.
    pub throws: Vec<Throw>,
    /// The chance that a roll is one of them.
    pub chance: f64,
}

/// Where one outcome leads from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition(u32);

impl Transition {
    #[inline]
    fn new(state: u32, landed: bool, rolls_again: bool) -> Self {
        Self(state << 2 | u32::from(landed) << 1 | u32::from(rolls_again))
    }

    /// The number of the next state.
    #[inline]
    pub fn state(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// Whether the token landed, as [`captures`](crate::captures) asks.
    #[inline]
    pub fn landed(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether the turn goes on.
    #[inline]
    pub fn rolls_again(self) -> bool {
        self.0 & 1 != 0
    }
}

/// Why a set-up has no model.
#[derive(Debug)]
pub(crate) enum Unexplorable {
    TooLarge,
    Loop(Cell),
}

impl Model {
    /// The number of the state on the last cell. Every outcome leads from it to itself.
    pub const FINISH: usize = 0;
    /// The number of the state in which a token begins, and to which a capture sends it.
    pub const START: usize = 1;

    /// The model of `setup`.
    pub fn new(setup: &Setup) -> Self {
        Self::explore(setup).expect("the check explored this set-up, and elements are pure")
    }

    pub(crate) fn explore(setup: &Setup) -> Result<Self, Unexplorable> {
        let last = setup.board().cells();
        let outcomes = outcomes(setup);
        let most_states = MAX_STATES.min(MAX_TRANSITIONS / outcomes.len());
        let start = Mover::from(Token::on(setup.rules().start));
        let mut states = vec![Token::on(last).into(), start];
        let mut numbers = FxHashMap::with_capacity_and_hasher(last.into(), Default::default());
        numbers.insert(start, Self::START as u32);
        let mut transitions =
            vec![Transition::new(Self::FINISH as u32, false, false); outcomes.len()];

        let mut explored = Self::START;
        while let Some(&state) = states.get(explored) {
            for outcome in &outcomes {
                let mut jumps = 0;
                let mut count = |event: Event| jumps += u16::from(event.jump().is_some());
                let moved = move_token(setup.rules(), setup, state, outcome.throws[0], &mut count);
                if jumps == last {
                    return Err(Unexplorable::Loop(moved.mover.token.cell));
                }
                let next = if moved.mover.token.cell == last {
                    Self::FINISH as u32
                } else {
                    *numbers.entry(moved.mover).or_insert_with(|| {
                        states.push(moved.mover);
                        states.len() as u32 - 1
                    })
                };
                transitions.push(Transition::new(next, moved.landed, moved.rolls_again));
            }
            if states.len() > most_states {
                return Err(Unexplorable::TooLarge);
            }
            explored += 1;
        }
        Ok(Self { setup: setup.clone(), states, numbers, outcomes, transitions })
    }

    /// The set-up that this is the model of.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every state, by number.
    pub fn states(&self) -> &[Mover] {
        &self.states
    }

    /// The number of a state; `None` if these dice never reach it, though real ones might.
    pub fn number(&self, state: Mover) -> Option<usize> {
        if state.token.cell == self.setup.board().cells() {
            return Some(Self::FINISH);
        }
        self.numbers.get(&state).map(|&number| number as usize)
    }

    /// Everything that a roll can be.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Where each outcome leads from `state`.
    #[inline]
    pub fn transitions(&self, state: usize) -> &[Transition] {
        &self.transitions[state * self.outcomes.len()..][..self.outcomes.len()]
    }

    /// Tells the events on the token's way when `outcome` is thrown in `state`.
    pub fn events(&self, state: usize, outcome: usize, mut tell: impl FnMut(Event)) {
        if state != Self::FINISH {
            let (setup, throw) = (&self.setup, self.outcomes[outcome].throws[0]);
            move_token(setup.rules(), setup, self.states[state], throw, &mut tell);
        }
    }
}

fn outcomes(setup: &Setup) -> Vec<Outcome> {
    let dice = setup.dice();
    // A custom element sees the whole throw, so it may tell apart what the rules cannot.
    let whole_throw_counts = !setup.draft().custom.is_empty();
    let mut outcomes = Vec::new();
    let mut numbers = FxHashMap::default();
    for throw in dice.throws() {
        let chance: f64 = throw.iter().map(|&face| dice.chance(face)).product();
        if chance > 0.0 {
            let key = (Reading::of(setup.rules(), throw), whole_throw_counts.then_some(throw));
            let number = *numbers.entry(key).or_insert_with(|| {
                outcomes.push(Outcome { throws: Vec::new(), chance: 0.0 });
                outcomes.len() - 1
            });
            outcomes[number].throws.push(throw);
            outcomes[number].chance += chance;
        }
    }
    outcomes
}
