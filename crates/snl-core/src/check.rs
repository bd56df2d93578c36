//! The one judge of set-ups: first each part alone, then how they play together.

mod board;
mod options;
mod paths;

use std::sync::Arc;

use crate::{Draft, Faults, Rules, Setup, setup::Parts, shortcut::Shortcuts};

pub(crate) fn check(draft: &Draft) -> Result<Setup, Faults> {
    let mut faults = Faults::default();
    let board = board::check(draft, &mut faults);
    let dice = options::check(draft, &mut faults);
    let (Some(board), Some(dice)) = (board, dice) else { return Err(faults) };

    let mut sorted = draft.clone();
    sorted.snakes.sort_unstable();
    sorted.ladders.sort_unstable();
    sorted.shields.sort_unstable();
    sorted.boosts.sort_unstable();
    sorted.rules.enter.sort_unstable();
    sorted.rules.enter.dedup();
    let (has_usual_rules, shortcuts) =
        (sorted.rules == Rules::USUAL, Shortcuts::new(&sorted, &board));
    // Faulty elements were left off this board, so dead ends are reported along with them.
    let setup = Setup(Arc::new(Parts { draft: sorted, board, dice, has_usual_rules, shortcuts }));
    paths::check(&setup, &mut faults);
    faults.or(setup)
}
