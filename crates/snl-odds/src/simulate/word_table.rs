//! Any model, as a table of words with a row for each state and a column for each throw.

use std::ops::BitAnd;

use fearless_simd::Simd;
use snl_core::{Model, captures};

use super::{lanes::GROUP, roll_by_roll::Table, throws::outcomes_by_throw};
use crate::vector::lanes;

/// A table up to this long is padded to it, so that a `u16` indexes it with no bounds check.
const SHORT: usize = 1 << 16;

/// What a token is packed into. Narrower words put more lanes in a register.
pub(super) trait Word:
    Copy
    + Default
    + PartialEq
    + BitAnd<Output = Self>
    + Into<u64>
    + TryFrom<u64>
    + Send
    + Sync
    + 'static
{
}

impl Word for u16 {}
impl Word for u32 {}

/// From the lowest bit, a token holds: whether it rolls again, its state, whether it misses its turn
/// if any can, and with `CAPTURE` whether it landed and its cell.
pub(super) struct WordTable<W, const CAPTURE: bool> {
    tokens: Vec<W>,
    next: Vec<W>,
    /// Each throw's column, where a column for every throw would make the table large.
    columns: Option<Vec<u16>>,
    width: u32,
    again: W,
    state: W,
    pass: W,
    landed: W,
    cell: W,
    start: W,
    finish: W,
}

impl<W: Word, const CAPTURE: bool> WordTable<W, CAPTURE> {
    /// `None` if a token does not fit in `W`.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let states = model.states();
        let again = 1;
        let pass = (2 * states.len() as u64).next_power_of_two();
        let landed = if (0..states.len()).any(|it| model.is_pass(it)) { 2 * pass } else { pass };
        let cells = (u64::from(model.setup().board().cells()) + 1).next_power_of_two();
        let with_capture = |bits: u64| if CAPTURE { bits } else { 0 };
        let word = |bits: u64| W::try_from(bits).ok();
        let cell_mask = word(with_capture((cells - 1) * 2 * landed))?;
        let state_mask = word(pass - 2)?;

        let token = |state: usize| {
            2 * state as u64
                + pass * u64::from(model.is_pass(state))
                + with_capture(u64::from(states[state].token.cell) * 2 * landed)
        };
        let by_throw: Vec<usize> =
            outcomes_by_throw(model).into_iter().map(|it| it.unwrap_or(0)).collect();
        let direct =
            states.len() * by_throw.len() <= SHORT || by_throw.len() == model.outcomes().len();
        let outcomes =
            if direct { by_throw.clone() } else { (0..model.outcomes().len()).collect() };
        let entry = |(state, outcome): (usize, &usize)| {
            let it = model.transitions(state)[*outcome];
            word(
                token(it.state())
                    + u64::from(it.rolls_again())
                    + with_capture(landed * u64::from(it.landed())),
            )
        };
        let cells = (0..states.len()).flat_map(|state| outcomes.iter().map(move |it| (state, it)));
        let mut next: Vec<W> = cells.map(entry).collect::<Option<_>>()?;
        next.resize(next.len().max(SHORT), W::default());

        Some(Self {
            tokens: (0..states.len()).map(|state| word(token(state))).collect::<Option<_>>()?,
            next,
            columns: (!direct).then(|| by_throw.iter().map(|&it| it as u16).collect()),
            width: outcomes.len() as u32,
            again: word(again)?,
            state: state_mask,
            pass: word(landed - pass)?,
            landed: word(with_capture(landed))?,
            cell: cell_mask,
            start: word(token(Model::START))?,
            finish: word(token(Model::FINISH))?,
        })
    }
}

impl<W: Word, const CAPTURE: bool> Table for WordTable<W, CAPTURE> {
    type Token = W;
    type Throw = u16;

    fn token(&self, state: usize) -> W {
        self.tokens[state]
    }

    #[inline(always)]
    fn look_up<S: Simd>(
        &self,
        _: S,
        tokens: &[W; GROUP],
        throws: &[u16; GROUP],
        moved: &mut [W; GROUP],
    ) {
        let mut columns = *throws;
        if let Some(by_throw) = &self.columns {
            gather(throws, &mut columns, |throw| by_throw[usize::from(throw)]);
        }
        let row = |lane: usize| (tokens[lane] & self.state).into() as u32 >> 1;
        let place = |lane: usize| row(lane) * self.width + u32::from(columns[lane]);
        match self.next.as_array::<SHORT>() {
            Some(next) => {
                gather(&lanes(|lane| place(lane) as u16), moved, |at| next[usize::from(at)])
            }
            None => gather(&lanes(place), moved, |at| self.next[at as usize]),
        }
    }

    #[inline(always)]
    fn is_finished(&self, token: W) -> bool {
        token & self.state == self.finish & self.state
    }

    #[inline(always)]
    fn rolls_again(&self, token: W, _: u16) -> bool {
        token & self.again == self.again
    }

    #[inline(always)]
    fn passes(&self, token: W) -> bool {
        token & self.pass != W::default()
    }

    #[inline(always)]
    fn after_capture(&self, mover: W, other: W) -> W {
        let cell = |token: W| token & self.cell;
        let landed = mover & self.landed == self.landed;
        let sent_back = CAPTURE
            && captures(landed, cell(mover), cell(other), cell(self.start), cell(self.finish));
        if sent_back { self.start } else { other }
    }
}

/// Kept out of line: plain loads beat what the compiler makes of this with vector instructions.
#[inline(never)]
pub(super) fn gather<P: Copy, T>(
    places: &[P; GROUP],
    found: &mut [T; GROUP],
    look_up: impl Fn(P) -> T,
) {
    for (found, places) in found.as_chunks_mut::<16>().0.iter_mut().zip(places.as_chunks::<16>().0)
    {
        found.iter_mut().zip(places).for_each(|(found, &place)| *found = look_up(place));
    }
}
