//! The model as a Markov chain.

use snl_core::Model;

/// The model with chances on its transitions, and those of a state that lead alike merged.
#[derive(Clone, Debug)]
pub struct Chain {
    edges: Vec<Edge>,
    /// Where each state's edges begin, and at the end their number.
    firsts: Vec<usize>,
}

/// One way that a roll can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Where it leads.
    pub transition: snl_core::Transition,
    /// How likely it is.
    pub chance: f64,
}

impl Chain {
    /// The chain of `model`, whose state numbers it keeps.
    pub fn new(model: &Model) -> Self {
        let mut chain = Self { edges: Vec::new(), firsts: vec![0] };
        // Where the edge to each state was last put, for each set of flags.
        let mut latest = vec![[u32::MAX; 8]; model.states().len()];
        for state in 0..model.states().len() {
            let first = chain.edges.len();
            for (&transition, outcome) in model.transitions(state).iter().zip(model.outcomes()) {
                let flags = [transition.swaps(), transition.landed(), transition.rolls_again()];
                let flags = flags.into_iter().fold(0, |bits, flag| 2 * bits + usize::from(flag));
                let at = &mut latest[transition.state()][flags];
                if !(first..chain.edges.len()).contains(&(*at as usize)) {
                    *at = chain.edges.len() as u32;
                    chain.edges.push(Edge { transition, chance: 0.0 });
                }
                chain.edges[*at as usize].chance += outcome.chance;
            }
            chain.firsts.push(chain.edges.len());
        }
        chain
    }

    /// The ways that a roll can go from `state`. Their chances add up to 1.
    pub fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[self.firsts[state]..self.firsts[state + 1]]
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.edges.len()
    }
}
