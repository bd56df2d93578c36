//! The one judge of set-ups: first each part alone, then how they play together.

mod board;
mod fault;
mod options;
mod paths;
mod words;

pub use fault::{Fault, Faults, Problem, Subject};
pub(crate) use paths::explore;
pub use words::{
    MAX_ANSWER_CHARS, MAX_ANSWERS, MAX_LABEL_CHARS, MAX_QUESTION_CHARS, MAX_QUESTIONS,
};

use crate::{Draft, Graph, Setup};

/// The set-up, with the graph of states that showed it to be playable.
pub(crate) fn check(draft: &Draft) -> Result<(Setup, Graph), Faults> {
    let (mut faults, mut tidy) = (Faults::default(), draft.clone());
    words::check(&mut tidy, &mut faults);
    let board = board::check(draft, &mut faults);
    let dice = options::check(draft, &mut faults);
    let (Some(board), Some(dice)) = (board, dice) else { return Err(faults) };

    tidy.snakes.sort_unstable();
    tidy.ladders.sort_unstable();
    tidy.specials.sort_unstable_by_key(|item| item.cell);
    tidy.rules.enter.sort_unstable();
    tidy.rules.enter.dedup();
    tidy.settle_ask();
    // Faulty elements were left off this board, so dead ends are reported along with them.
    let setup = Setup::new(tidy, board, dice);
    match explore(&setup, &[]) {
        Ok(graph) => faults.or((setup, graph)),
        Err(problem) => {
            faults.add(Subject::Whole, *problem);
            Err(faults)
        }
    }
}
