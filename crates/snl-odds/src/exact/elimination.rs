//! Expected counts, by eliminating one state at a time from the highest cell down.
//!
//! Each pivot is the sum of the ways out of a state, not one minus the way back (the method of
//! Grassmann, Taksar and Heyman). The same code runs on floats and on integers modulo a prime.

use snl_core::{Model, Mover};

use crate::{Budget, OddsError};

/// The arithmetic that elimination needs.
pub(crate) trait Field: Copy {
    type Number: Copy + Default;
    /// The work of one product and sum.
    const STEPS: f64;
    fn add(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn multiply(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn invert(self, a: Self::Number) -> Self::Number;

    fn add_product(self, sum: &mut Self::Number, a: Self::Number, b: Self::Number) {
        *sum = self.add(*sum, self.multiply(a, b));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Real;

impl Field for Real {
    type Number = f64;
    const STEPS: f64 = 3.0;

    fn add(self, a: f64, b: f64) -> f64 {
        a + b
    }

    fn multiply(self, a: f64, b: f64) -> f64 {
        a * b
    }

    fn invert(self, a: f64) -> f64 {
        a.recip()
    }
}

/// The most coefficients kept, at 16 bytes each.
const MAX_ENTRIES: usize = 1 << 24;

/// One state's equation. Columns are places in the order of elimination.
struct Row<N> {
    state: usize,
    /// How much of each earlier row was added to this one.
    earlier: Vec<(usize, N)>,
    /// The weights of the ways to later states; the last place is the finish.
    later: Vec<(usize, N)>,
    pivot: N,
    inverse: N,
    /// The weight of turns that end before the token is in a later state.
    turns: N,
}

pub(crate) struct Eliminated<F: Field> {
    field: F,
    rows: Vec<Row<F::Number>>,
}

impl<F: Field> Eliminated<F> {
    /// `weights` has one for each outcome.
    pub(crate) fn new(
        model: &Model,
        field: F,
        weights: &[F::Number],
        budget: &Budget,
    ) -> Result<Self, OddsError> {
        let states = model.states();
        let mut order: Vec<usize> = (Model::START..states.len()).collect();
        let key = |it: Mover| (it.extra_rolls, it.began.is_some(), it.token.cell);
        order.sort_by_key(|&state| std::cmp::Reverse(key(states[state])));
        let mut place_of = vec![order.len(); states.len()];
        order.iter().enumerate().for_each(|(place, &state)| place_of[state] = place);

        let zero = F::Number::default();
        let (mut rows, mut entries) = (Vec::<Row<F::Number>>::new(), 0);
        let (mut sums, mut used) =
            (vec![zero; states.len()], vec![0_u64; states.len().div_ceil(64)]);
        for state in order {
            // With the making of the row and of its inverse.
            let (earlier, later, mut products) = (Vec::new(), Vec::new(), weights.len() + 80);
            let mut row = Row { state, earlier, later, pivot: zero, inverse: zero, turns: zero };
            for (transition, &weight) in model.transitions(state).iter().zip(weights) {
                let place = place_of[transition.state()];
                sums[place] = field.add(sums[place], weight);
                used[place / 64] |= 1 << (place % 64);
                row.turns =
                    if transition.rolls_again() { row.turns } else { field.add(row.turns, weight) };
            }
            for word in 0..used.len() {
                while used[word] != 0 {
                    let place = word * 64 + used[word].trailing_zeros() as usize;
                    used[word] &= used[word] - 1;
                    let weight = std::mem::take(&mut sums[place]);
                    if let Some(done) = rows.get(place) {
                        let share = field.multiply(weight, done.inverse);
                        for &(place, weight) in &done.later {
                            field.add_product(&mut sums[place], share, weight);
                            used[place / 64] |= 1 << (place % 64);
                        }
                        field.add_product(&mut row.turns, share, done.turns);
                        row.earlier.push((place, share));
                        products += done.later.len() + 4;
                    } else if place > rows.len() {
                        row.pivot = field.add(row.pivot, weight);
                        row.later.push((place, weight));
                    }
                }
            }
            row.inverse = field.invert(row.pivot);
            entries += row.earlier.len() + row.later.len();
            budget.charge(F::STEPS * products as f64 + used.len() as f64)?;
            if entries > MAX_ENTRIES {
                return Err(budget.refusal());
            }
            rows.push(row);
        }
        Ok(Self { field, rows })
    }

    /// The expected turns left from each state, the present one included.
    pub(crate) fn turns_left(&self) -> Vec<F::Number> {
        let mut left = vec![F::Number::default(); self.rows.len() + 1];
        for (place, row) in self.rows.iter().enumerate().rev() {
            let mut turns = row.turns;
            row.later
                .iter()
                .for_each(|&(to, weight)| self.field.add_product(&mut turns, weight, left[to]));
            left[place] = self.field.multiply(turns, row.inverse);
        }
        self.by_state(&left)
    }

    /// The numbers whose product is the determinant.
    pub(crate) fn pivots(&self) -> impl Iterator<Item = F::Number> {
        self.rows.iter().map(|row| row.pivot)
    }

    fn by_state(&self, by_place: &[F::Number]) -> Vec<F::Number> {
        let mut values = vec![F::Number::default(); by_place.len()];
        self.rows.iter().zip(by_place).for_each(|(row, &value)| values[row.state] = value);
        values
    }
}

impl Eliminated<Real> {
    /// With the model's own chances.
    pub(crate) fn of(model: &Model, budget: &Budget) -> Result<Self, OddsError> {
        let chances: Vec<f64> = model.outcomes().iter().map(|outcome| outcome.chance).collect();
        Self::new(model, Real, &chances, budget)
    }

    /// One token's mean turns from the start.
    pub(crate) fn mean(&self) -> Result<f64, OddsError> {
        Some(self.turns_left()[Model::START]).filter(|it| it.is_finite()).ok_or(OddsError::TooLong)
    }

    /// The expected number of rolls made from each state in one token's game.
    pub(crate) fn rolls_from(&self) -> Vec<f64> {
        let mut rolls = vec![0.0; self.rows.len() + 1];
        for (place, row) in self.rows.iter().enumerate() {
            let here = (rolls[place] + f64::from(row.state == Model::START)) * row.inverse;
            row.later.iter().for_each(|&(to, weight)| rolls[to] += here * weight);
            rolls[place] = here;
        }
        for (place, row) in self.rows.iter().enumerate().rev() {
            row.earlier.iter().for_each(|&(to, share)| rolls[to] += rolls[place] * share);
        }
        self.by_state(&rolls)
    }
}
