//! From each player's own turns to who wins, and in which round.

use crate::length::{Length, Span};

/// A game up to its first finish.
#[derive(Clone, Debug)]
pub(crate) struct Race {
    /// The round of that finish.
    pub rounds: Length,
    /// Each runner's chance to be first.
    pub win: Vec<f64>,
}

impl Race {
    pub(crate) fn turns(&self) -> f64 {
        turns_to_first(self.rounds.mean(), &self.win)
    }
}

/// Everyone's mean turns, from the mean rounds. The last round ends with the winner's turn.
pub(crate) fn turns_to_first(rounds: f64, win: &[f64]) -> f64 {
    let last_round: f64 = (1..).zip(win).map(|(turns, win)| f64::from(turns) * win).sum();
    (rounds - 1.0) * win.len() as f64 + last_round
}

/// The race of runners who do not meet. They move in this order.
pub(crate) fn race(runners: &[&Length]) -> Race {
    let mut upcoming: Vec<_> = runners.iter().map(|runner| runner.spans.iter().copied()).collect();
    let mut current = vec![Span { turns: 0.0, decay: 0.0 }; runners.len()];
    let (mut rounds, mut win, mut reached) = (Vec::new(), vec![0.0; runners.len()], 1.0);
    while reached > 0.0 {
        for (span, upcoming) in current.iter_mut().zip(&mut upcoming) {
            if span.turns <= 0.0 {
                *span = upcoming.next().expect("a length's last span has no end");
            }
        }
        let turns = current.iter().map(|span| span.turns).fold(f64::INFINITY, f64::min);
        let round = Span { turns, decay: current.iter().map(|span| span.decay).sum() };
        rounds.push(round);
        if round.decay > 0.0 {
            // The rounds played in this span, on average, and then the share that reach each seat.
            let mut played = reached * round.ends_within(turns) / round.ends_within(1.0);
            for (span, win) in current.iter().zip(&mut win) {
                *win += played * span.ends_within(1.0);
                played *= (-span.decay).exp();
            }
        }
        reached = if turns.is_finite() { reached * (-round.decay * turns).exp() } else { 0.0 };
        current.iter_mut().for_each(|span| span.turns -= turns);
    }
    Race { rounds: Length::new(rounds), win }
}

/// Everyone's turns, on average, until one runner is left.
///
/// A turn is played if the mover and at least one other are unfinished. By inclusion and
/// exclusion over those others, that is a signed sum over the races of every two or more runners.
pub(crate) fn turns_for_all_places(runners: &[&Length]) -> f64 {
    let mut known: Vec<(Vec<&Length>, f64)> = Vec::new();
    let mut turns_of = |set: u32| {
        let members = (0..runners.len()).filter(|at| set >> at & 1 == 1);
        let members: Vec<&Length> = members.map(|at| runners[at]).collect();
        let same = |other: &[&Length]| {
            other.len() == members.len()
                && other.iter().zip(&members).all(|(a, b)| std::ptr::eq(*a, *b))
        };
        let found = known.iter().find(|(other, _)| same(other)).map(|(_, turns)| *turns);
        let turns = found.unwrap_or_else(|| race(&members).turns());
        known.extend(found.is_none().then_some((members, turns)));
        turns
    };
    let sets = (0..1_u32 << runners.len()).filter(|set| set.count_ones() > 1);
    sets.map(|set| turns_of(set) * if set.count_ones() % 2 == 0 { 1.0 } else { -1.0 }).sum()
}
