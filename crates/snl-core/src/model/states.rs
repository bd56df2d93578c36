//! Numbers for the states of one token.

use rustc_hash::FxHashMap;

use crate::{Model, Mover, Setup, Token};

#[derive(Clone, Debug)]
pub(crate) struct States {
    /// By number.
    pub(crate) all: Vec<Mover>,
    /// By cell, for the states that are nothing but a cell. Most are, and this spares the hashing.
    plain: Vec<Option<u32>>,
    others: FxHashMap<Mover, u32>,
}

impl States {
    /// The finish and the start.
    pub(super) fn new(setup: &Setup) -> Self {
        let last = setup.board().cells();
        let plain = vec![None; last.into()];
        let mut states = Self { all: vec![Token::on(last).into()], plain, others: <_>::default() };
        states.add(Token::on(setup.rules().start).into());
        states
    }

    #[inline]
    pub(super) fn number(&self, state: Mover) -> Option<usize> {
        let number = match self.plain.get(usize::from(state.token.cell)) {
            None => return Some(Model::FINISH),
            Some(&number) if is_plain(state) => number,
            Some(_) => self.others.get(&state).copied(),
        };
        number.map(|number| number as usize)
    }

    /// The number of `state`, which is the next one if it is new.
    #[inline]
    pub(super) fn add(&mut self, state: Mover) -> usize {
        self.number(state).unwrap_or_else(|| {
            let number = self.all.len();
            self.all.push(state);
            if is_plain(state) {
                self.plain[usize::from(state.token.cell)] = Some(number as u32);
            } else {
                self.others.insert(state, number as u32);
            }
            number
        })
    }
}

#[inline]
fn is_plain(state: Mover) -> bool {
    state == Token::on(state.token.cell).into()
}
