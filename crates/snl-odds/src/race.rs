//! From each player's own turns to who wins, and in which round.

use crate::length::{Length, Span};

/// The round of the first finish and each runner's chance to be first. They move in this order.
pub(crate) fn race(runners: &[&Length]) -> (Length, Vec<f64>) {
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
    (Length::new(rounds), win)
}
