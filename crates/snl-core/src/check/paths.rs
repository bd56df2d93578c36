//! Checks that a token can always finish.

use snl_words::{List, Message, message};

use crate::{Cell, Graph, Model, Mover, Problem, Setup};

/// The graph of every state that a token can reach from the start or from `also`, if it can finish
/// from each.
pub(crate) fn explore(setup: &Setup, also: &[Mover]) -> Result<Graph, Box<Problem>> {
    let graph = Graph::explore(setup, also)?;
    if let Some((count, cells)) = dead_ends(&graph, graph.columns()) {
        return Err(Problem::DeadEnd { count, cells }.into());
    }
    if setup.skill() == 1.0
        && let Some((count, cells)) = dead_ends(&graph, graph.plays.len())
    {
        return Err(Problem::DeadEndWhenRight { count, cells }.into());
    }
    Ok(graph)
}

/// The cells that have no path to the finish through the first `columns`: how many, and which.
fn dead_ends(graph: &Graph, columns: usize) -> Option<(usize, List)> {
    let mut cells: Vec<Cell> = (graph.states.all.iter().zip(can_finish(graph, columns)))
        .filter_map(|(state, can)| (!can).then_some(state.token.cell))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    (!cells.is_empty()).then(|| (cells.len(), runs(&cells)))
}

/// Searches backwards from the finish, in time linear in the model.
fn can_finish(graph: &Graph, columns: usize) -> Vec<bool> {
    const NONE: u32 = u32::MAX;
    let states = graph.states.all.len();
    let mut can = vec![false; states];
    can[Model::FINISH] = true;
    // Far states come last and lead on to the finish, so one pass backwards settles most. Only
    // the others are put on lists, each to wait for one of its successors.
    let (mut first_waiting, mut waiting) = (vec![NONE; states], Vec::<(u32, u32)>::new());
    let mut settled = Vec::new();
    for state in (Model::START..states).rev() {
        let successors = graph.row(state)[..columns].iter().map(|transition| transition.state());
        if successors.clone().any(|next| can[next]) {
            settled.push(state);
        } else {
            for next in successors {
                waiting.push((state as u32, first_waiting[next]));
                first_waiting[next] = waiting.len() as u32 - 1;
            }
        }
        while let Some(state) = settled.pop() {
            can[state] = true;
            let mut link = std::mem::replace(&mut first_waiting[state], NONE);
            while let Some(&(waiter, next_link)) = waiting.get(link as usize) {
                settled.push(waiter as usize);
                link = next_link;
            }
        }
    }
    can
}

/// "0 to 9, 12", and no more than fits in a message.
fn runs(cells: &[Cell]) -> List {
    const MOST_RUNS: usize = 8;
    let mut runs: Vec<Message> = (cells.chunk_by(|a, b| a + 1 == *b))
        .map(|run| match *run {
            [first, .., last] => message!("fault-run", first = first, last = last),
            _ => Message::verbatim(run[0]),
        })
        .collect();
    if runs.len() > MOST_RUNS {
        runs.splice(MOST_RUNS.., [message!("fault-more")]);
    }
    List::of(runs)
}
