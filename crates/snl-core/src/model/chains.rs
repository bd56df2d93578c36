//! Keeps exploring linear on a board whose jumps form long chains, which every roll would walk.

use std::sync::Arc;

use crate::Token;
use crate::{
    After, BoardElement, Cell, Draft, Effect, Jumps, Kind, Landing, PowerUp, Setup, Throw,
};

/// The different sets of power-ups that a token can hold.
const HOLDINGS: usize = 1 << PowerUp::ALL.len();
/// Shorter chains cost less to walk than to shorten.
const LONG: usize = 8;

/// A set-up in which every roll ends as in `setup`, but each chain is one jump.
pub(super) fn shortened(setup: &Setup) -> Setup {
    let (board, rules) = (setup.board(), setup.rules());
    // The check has refused any loop of these.
    let end_of = |cell: Cell| {
        let item = board.item(cell).filter(|item| !item.kind.reads_throw && cell != rules.start);
        Some(item?.end()? as Cell)
    };
    let is_long = |cell| std::iter::successors(Some(cell), |&it| end_of(it)).nth(LONG).is_some();
    if rules.jumps == Jumps::Once || !(1..board.cells()).any(is_long) {
        return setup.clone();
    }

    let throw = Throw::from_fn(1, |_| 1);
    let mut stops = vec![[None; HOLDINGS]; board.slots.len()];
    for (origin, held) in (1..board.cells()).flat_map(|it| (0..HOLDINGS).map(move |n| (it, n))) {
        let (mut path, mut cell) = (Vec::new(), origin);
        let onward = |cell| {
            let (end, token) = (end_of(cell)?, Token { marks: held as u8, ..Token::on(cell) });
            let effect = board.element(cell)?.land(Landing { token, throw, steps: 1 });
            (effect.target(cell) == Some(end)).then_some(end)
        };
        while stops[usize::from(cell)][held].is_none()
            && let Some(end) = onward(cell)
        {
            path.push(std::mem::replace(&mut cell, end));
        }
        let stop = stops[usize::from(cell)][held].or(Some(cell));
        path.into_iter().for_each(|cell| stops[usize::from(cell)][held] = stop);
    }

    let mut board = board.clone();
    for (slot, stops) in board.slots.iter_mut().zip(stops) {
        if let Some(slot) = slot {
            slot.element = Arc::new(Chain { first: slot.element.clone(), stops });
        }
    }
    Setup::new(Draft::default().rules(rules.clone()), board, setup.dice().clone())
}

/// An element that sends a token straight to the last cell of its chain.
#[derive(Debug)]
struct Chain {
    first: Arc<dyn BoardElement>,
    /// By what the token holds; `None` where `first` does not send it on.
    stops: [Option<Cell>; HOLDINGS],
}

impl BoardElement for Chain {
    fn kind(&self) -> Kind {
        self.first.kind()
    }

    fn asks(&self) -> bool {
        self.first.asks()
    }

    fn land(&self, landing: Landing) -> Effect {
        let stop = self.stops[usize::from(landing.token.marks)];
        stop.map_or_else(|| self.first.land(landing), Effect::Jump)
    }

    fn rest(&self, landing: Landing) -> Option<PowerUp> {
        self.first.rest(landing)
    }

    fn after(&self, landing: Landing) -> After {
        self.first.after(landing)
    }
}
