//! The best die to pick: the one that leaves a token, were it alone, the fewest turns on average.

use std::cmp::Reverse;

use serde::Serialize;

use super::graph::{Graph, flags};
use super::states::States;
use super::throws::{Class, Play, highest_first};
use super::{Model, Transition};
use crate::{Mover, Pending, Position, Setup, Throw};

/// What a roll costs, in turns. Were it nothing, picks could circle for ever inside one turn.
const ROLL: f64 = 1e-6;
/// Picks that differ by less than this are as good as each other.
const TIE: f64 = 1e-9;
/// The most plays to weigh, which is about a second's work.
const MOST_WORK: usize = 300_000_000;
/// Sweeps that keep the picks as they are, for each that weighs them. They cost far less.
const SWEEPS_A_CHOICE: usize = 8;

/// Advice on a pick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// The best die, counted from 0.
    pub die: usize,
    /// The turns that it saves on average, against the best die that shows another face.
    pub saves: f64,
}

/// The turns that are left from each state, under the best picks.
#[derive(Clone, Debug)]
pub(crate) struct Policy {
    states: States,
    turns: Vec<f64>,
    answers: Vec<(bool, f64)>,
    pub(super) is_settled: bool,
}

impl Policy {
    /// Improves each state's figure from those of its successors, until none changes.
    pub(super) fn new(setup: &Setup, graph: &Graph) -> Self {
        let (states, answers) = (&graph.states.all, graph.answers(setup));
        // From above: from below, a circle inside one turn would rise by only `ROLL` a sweep.
        let mut turns = vec![1e4 + states.len() as f64; states.len()];
        turns[Model::FINISH] = 0.0;
        let mut policy = Self { states: graph.states.clone(), turns, answers, is_settled: false };
        let mut order: Vec<usize> = (Model::START..states.len()).collect();
        order.sort_by_key(|&state| {
            (Reverse(states[state].token.cell), states[state].token.owes_turn())
        });

        let plays: usize = graph.classes.iter().map(|class| class.plays.len()).sum();
        let work =
            states.len() * (plays + SWEEPS_A_CHOICE * graph.plays.len()) * policy.answers.len();
        // For each state, how likely each play is to be made.
        let mut made = vec![vec![0.0; graph.plays.len()]; states.len()];
        for sweep in 0..(MOST_WORK / work).max(8) * SWEEPS_A_CHOICE {
            let chooses = sweep % SWEEPS_A_CHOICE == 0;
            policy.is_settled = chooses;
            for &state in &order {
                if chooses {
                    made[state].fill(0.0);
                    for class in &graph.classes {
                        made[state][policy.best_play(graph, state, class)] += class.chance;
                    }
                }
                let turns = policy.improved(graph, state, &made[state]);
                policy.is_settled &= (turns - policy.turns[state]).abs() <= 1e-14 * turns;
                policy.turns[state] = turns;
            }
            if policy.is_settled {
                break;
            }
        }
        policy
    }

    fn improved(&self, graph: &Graph, state: usize, made: &[f64]) -> f64 {
        if graph.states.all[state].token.owes_turn() {
            return 1.0 + self.turns[graph.row(state)[0].state()];
        }
        // Rolls that leave the token as it is are summed apart, and solved for in one go.
        let (mut turns, mut leaves) = (0.0, 0.0);
        for (&(_, answer), row) in self.answers.iter().zip(graph.row(state).chunks(made.len())) {
            for (&next, made) in row.iter().zip(made) {
                turns += answer * made * cost(next);
                if next.state() != state {
                    turns += answer * made * self.turns[next.state()];
                    leaves += answer * made;
                }
            }
        }
        // If staying looks best so far, leaving will once this has risen enough.
        if leaves > 0.0 { turns / leaves } else { 2.0 * self.turns[state] + 1.0 }
    }

    /// The number of the play to make when a throw of `class` comes up in `state`.
    #[inline]
    pub(super) fn best_play(&self, graph: &Graph, state: usize, class: &Class) -> usize {
        let turns = |play| self.turns_after(|right| Some(graph.next(state, play, right)));
        best(class.plays.iter().map(|&play| (play, turns(play)))).0
    }

    pub(super) fn hint(&self, setup: &Setup, mover: Mover, dice: Throw) -> Hint {
        let turns = |die| {
            self.turns_after(|right| {
                let solo = Play { dice, pick: Some(die) }.alone(setup, mover, right);
                Some(Transition::new(self.states.number(solo.next)?, flags(&solo.events)))
            })
        };
        let all = Vec::from_iter(highest_first(dice).into_iter().map(|it| (it.into(), turns(it))));
        let (die, least) = best(all.iter().copied());
        let others = all.iter().filter(|other| dice[other.0] != dice[die]).map(|other| other.1);
        let saves = others.reduce(f64::min).map(|next| next - least).filter(|it| it.is_finite());
        Hint { die, saves: saves.unwrap_or(0.0).max(0.0) }
    }

    /// The turns left after a play, given where each answer leads. An unknown state is the worst.
    #[inline]
    fn turns_after(&self, next: impl Fn(bool) -> Option<Transition>) -> f64 {
        let turns =
            |right| next(right).map_or(f64::INFINITY, |it| cost(it) + self.turns[it.state()]);
        self.answers.iter().map(|&(right, chance)| chance * turns(right)).sum()
    }
}

#[inline]
fn cost(transition: Transition) -> f64 {
    if transition.rolls_again() { ROLL } else { 1.0 + ROLL }
}

/// The choice with the fewest turns; of those that tie, the first.
#[inline]
fn best(choices: impl Iterator<Item = (usize, f64)>) -> (usize, f64) {
    let better =
        |best: (_, f64), other: (_, f64)| if other.1 < best.1 - TIE { other } else { best };
    choices.reduce(better).expect("a throw has a die")
}

impl Setup {
    /// The die that a perfect computer would pick, if `position` waits for a pick.
    ///
    /// The first call solves the set-up, and later ones take no time.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        let Pending::Pick { dice } = position.pending()? else { return None };
        let policy = self.policy().get_or_init(|| {
            Policy::new(self, &Graph::explore(self, &[]).expect("the check explored it"))
        });
        Some(policy.hint(self, position.mover()?, dice))
    }
}
