//! Every state that one token can reach, and where each roll leads.

mod chains;
mod graph;
mod policy;
mod states;
mod throws;

pub(crate) use graph::Graph;
pub use policy::Hint;
pub(crate) use policy::Policy;
use states::States;

use crate::{Cell, Draft, Event, Faults, Mover, Position, Setup, Subject, Throw};

/// The most states that a set-up's model may have.
pub const MAX_STATES: usize = 1 << 20;
/// The most transitions (states times outcomes) that a set-up's model may have.
pub const MAX_TRANSITIONS: usize = 1 << 25;

/// One token's game as a table, found by giving [`step`](crate::step) every roll in every state.
///
/// The exact odds and the simulator read this table, and so restate no rule. To it an answer is
/// chance, like a throw, and each pick is already made as a perfect computer makes it.
#[derive(Clone, Debug)]
pub struct Model {
    setup: Setup,
    states: States,
    outcomes: Vec<Outcome>,
    /// A row a state, a column an outcome.
    transitions: Vec<Transition>,
    policy: Option<Policy>,
}

/// Possible throws that act alike in every state, with the answer that any question would get.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The throws; at least one.
    pub throws: Vec<Throw>,
    /// Whether a question is answered rightly. Always true where none is asked or `skill` is 1.
    pub right: bool,
    /// The chance of one of those throws, with that answer.
    pub chance: f64,
}

/// Where one outcome leads from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition(u32);

impl Transition {
    const ROLLS_AGAIN: u32 = 1;
    const LANDED: u32 = 2;
    const SWAPS: u32 = 4;

    #[inline]
    fn new(state: usize, flags: u32) -> Self {
        Self((state as u32) << 3 | flags)
    }

    /// The number of the next state.
    #[inline]
    pub fn state(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// Whether the token landed, as [`captures`](crate::captures) asks.
    #[inline]
    pub fn landed(self) -> bool {
        self.0 & Self::LANDED != 0
    }

    /// Whether the token rests on a swap: see [`swaps_with`](crate::swaps_with) and
    /// [`Model::moved_to`].
    #[inline]
    pub fn swaps(self) -> bool {
        self.0 & Self::SWAPS != 0
    }

    /// Whether the turn goes on.
    #[inline]
    pub fn rolls_again(self) -> bool {
        self.0 & Self::ROLLS_AGAIN != 0
    }
}

impl Model {
    /// The number of the state on the last cell. Every outcome leads from it to itself.
    pub const FINISH: usize = 0;
    /// The number of the state in which a token begins, and to which a capture sends it.
    pub const START: usize = 1;

    /// The model of `setup`.
    pub fn new(setup: &Setup) -> Self {
        let graph = Graph::explore(setup, &[]);
        Self::with_picks_made(setup, graph.expect("the check explored it, and elements are pure"))
    }

    /// Checks `draft` and builds its model, in the time of the check alone.
    pub fn of(draft: &Draft) -> Result<Self, Faults> {
        let (setup, graph) = crate::check::check(draft)?;
        Ok(Self::with_picks_made(&setup, graph))
    }

    /// The model of `setup` with the tokens of `position` too, which play may never bring about.
    /// It fails if one of them cannot finish.
    pub fn including(setup: &Setup, position: &Position) -> Result<Self, Faults> {
        let tokens = position.tokens().iter().map(|&token| Mover::from(token));
        Self::with_states(setup, &Vec::from_iter(tokens.chain(position.mover())))
    }

    /// The same with any states.
    pub fn with_states(setup: &Setup, states: &[Mover]) -> Result<Self, Faults> {
        let graph = crate::check::explore(setup, states);
        Ok(Self::with_picks_made(setup, graph.map_err(|it| Faults::one(Subject::Whole, *it))?))
    }

    fn with_picks_made(setup: &Setup, mut graph: Graph) -> Self {
        let policy = setup.rules().pick_die.then(|| Policy::new(setup, &graph));
        let answers = graph.answers(setup);
        let outcomes: Vec<Outcome> = (graph.classes.iter())
            .flat_map(|class| {
                answers.iter().map(|&(right, chance)| Outcome {
                    throws: class.throws.clone(),
                    right,
                    chance: class.chance * chance,
                })
            })
            .collect();
        let transitions = graph.cut(&answers, policy.as_ref());
        Self { setup: setup.clone(), states: graph.states, outcomes, transitions, policy }
    }

    /// The set-up that this is the model of.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every state, by number. Some are reached only by a swap, a wrong answer or a poor pick.
    pub fn states(&self) -> &[Mover] {
        &self.states.all
    }

    /// The number of a state; `None` if these dice never reach it, though real ones might.
    pub fn number(&self, state: Mover) -> Option<usize> {
        self.states.number(state)
    }

    /// Whether the token in `state` is to miss its turn. Every outcome then leads to the same token
    /// owing nothing: a turn, but not a roll.
    #[inline]
    pub fn is_pass(&self, state: usize) -> bool {
        self.states.all[state].token.owes_turn()
    }

    /// The state of the token in `state` once a swap has put it on `cell`, where another rested.
    pub fn moved_to(&self, state: usize, cell: Cell) -> usize {
        let mut mover = self.states.all[state];
        mover.token.cell = cell;
        self.number(mover).expect("with swaps, every token is explored on every resting cell")
    }

    /// False if the game is so long that the search for the best picks gave up. They are then good
    /// picks, but figures that follow from them are not those of perfect play.
    pub fn picks_are_perfect(&self) -> bool {
        self.policy.as_ref().is_none_or(|policy| policy.is_settled)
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

    /// Tells the events of the roll when `outcome` comes up in `state`, for a token alone.
    pub fn events(&self, state: usize, outcome: usize, tell: impl FnMut(Event)) {
        if state != Self::FINISH && !self.is_pass(state) {
            let (mover, outcome) = (self.states.all[state], &self.outcomes[outcome]);
            let dice = outcome.throws[0];
            let hint = self.policy.as_ref().map(|policy| policy.hint(&self.setup, mover, dice));
            let play = throws::Play { dice, pick: hint.map(|hint| hint.die as u8) };
            play.alone(&self.setup, mover, outcome.right).events.into_iter().for_each(tell);
        }
    }
}
