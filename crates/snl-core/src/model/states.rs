//! Numbers for the states of one token.

use rustc_hash::FxHashMap;

use crate::{Model, Mover, Setup, Token};

#[derive(Clone, Debug)]
pub(crate) struct States {
    /// By number.
    pub(crate) all: Vec<Mover>,
    /// By cell, for the states that are nothing but a cell. Most are, and this spares the hashing.
    plain: Vec<Option<u32>>,
    others: FxHashMap<u64, u32>,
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

    #[inline(always)]
    pub(super) fn number(&self, state: Mover) -> Option<usize> {
        let number = match self.plain.get(usize::from(state.token.cell)) {
            None => return Some(Model::FINISH),
            Some(&number) if is_plain(state) => number,
            Some(_) => self.others.get(&key(state)).copied(),
        };
        number.map(|number| number as usize)
    }

    /// The number of `state`, which is the next one if it is new.
    #[inline(always)]
    pub(super) fn add(&mut self, state: Mover) -> usize {
        self.number(state).unwrap_or_else(|| {
            let number = self.all.len();
            self.all.push(state);
            if is_plain(state) {
                self.plain[usize::from(state.token.cell)] = Some(number as u32);
            } else {
                self.others.insert(key(state), number as u32);
            }
            number
        })
    }
}

#[inline]
fn is_plain(state: Mover) -> bool {
    key(state) == state.token.cell.into()
}

/// All of a state in one number, which is quicker to hash and compare than its fields.
#[inline]
fn key(Mover { token, extra_rolls, began }: Mover) -> u64 {
    let bits = |token: Token| u64::from(token.cell) | u64::from(token.marks) << 16;
    bits(token) | u64::from(extra_rolls) << 24 | began.map_or(0, |it| bits(it) + 1) << 32
}
