//! The solo mean as an exact fraction.
//!
//! With whole weights, the mean is one determinant over another. Both are found modulo enough
//! primes to fix them, which is far quicker than eliminating with ever longer fractions.

use num_bigint::BigUint;
use num_integer::Integer;
use snl_core::{Model, Outcome, Setup, Throw};

use crate::exact::elimination::{Eliminated, Field};
use crate::{Budget, OddsError};

/// The numerator and denominator, in lowest terms, of one token's mean turns to finish.
///
/// A weight, or the skill, counts as the decimal that it was written as: 0.1 is one tenth.
pub fn mean_fraction(setup: &Setup) -> Result<(BigUint, BigUint), OddsError> {
    let (model, fair) = (Model::new(setup), vec![1.0; setup.dice().faces().into()]);
    let faces = made_whole(setup.draft().weights.as_ref().unwrap_or(&fair));
    let answers = made_whole(&[if setup.asks() { setup.skill() } else { 1.0 }, 1.0]);
    let weight_of = |outcome: &Outcome| {
        let of_throw = |throw: &Throw| -> BigUint {
            throw.iter().map(|&face| &faces[usize::from(face) - 1]).product()
        };
        let throws: BigUint = outcome.throws.iter().map(of_throw).sum();
        throws * if outcome.right { answers[0].clone() } else { &answers[1] - &answers[0] }
    };
    let weights: Vec<BigUint> = model.outcomes().iter().map(weight_of).collect();
    // No determinant here passes the product of its diagonal, and the numerator sums n of them.
    let states = model.states().len() as u64;
    let bits = states * weights.iter().sum::<BigUint>().bits() + u64::from(states.ilog2()) + 1;
    let primes_needed = (bits / 31 + 1) as f64;
    // Every prime takes the same work, so the first shows whether all can be had.
    let work_each = Budget::full().left() / primes_needed;

    let (mut numerator, mut denominator, mut modulus) =
        (BigUint::ZERO, BigUint::ZERO, BigUint::from(1_u8));
    let is_prime = |&n: &u64| (3..=n.isqrt()).step_by(2).all(|divisor| !n.is_multiple_of(divisor));
    for prime in (3..=u64::from(u32::MAX)).rev().step_by(2).filter(is_prime) {
        let field = Modulo(prime);
        let weights: Vec<u64> = weights.iter().map(|weight| field.reduce(weight)).collect();
        let budget = Budget::new(work_each).for_task("the exact fraction");
        let eliminated = Eliminated::new(&model, field, &weights, &budget)?;
        let determinant =
            eliminated.pivots().fold(1, |product, pivot| field.multiply(product, pivot));
        if determinant == 0 {
            continue;
        }
        let scaled_mean = field.multiply(determinant, eliminated.turns_left()[Model::START]);
        let inverse = field.invert(field.reduce(&modulus));
        for (known, remainder) in [(&mut numerator, scaled_mean), (&mut denominator, determinant)] {
            let missing = field.add(remainder, prime - field.reduce(known));
            *known += &modulus * field.multiply(missing, inverse);
        }
        modulus *= prime;
        if modulus.bits() > bits {
            break;
        }
    }
    let common = numerator.gcd(&denominator);
    Ok((numerator / &common, denominator / common))
}

/// The numbers, all scaled by one power of ten so that they are whole.
fn made_whole(numbers: &[f64]) -> Vec<BigUint> {
    let written: Vec<String> = numbers.iter().map(|it| it.abs().to_string()).collect();
    let parts: Vec<_> = written.iter().map(|it| it.split_once('.').unwrap_or((it, ""))).collect();
    let places = parts.iter().map(|(_, decimals)| decimals.len()).max().unwrap_or(0);
    let scale = |(whole, decimals): &(&str, &str)| format!("{whole}{decimals:0<places$}").parse();
    parts.iter().map(|part| scale(part).expect("a finite float displays as digits")).collect()
}

/// Arithmetic modulo a prime below 2^32.
#[derive(Clone, Copy)]
struct Modulo(u64);

impl Modulo {
    fn reduce(self, number: &BigUint) -> u64 {
        (number % self.0).iter_u64_digits().next().unwrap_or(0)
    }
}

impl Field for Modulo {
    type Number = u64;
    const STEPS: f64 = 10.0;

    fn add(self, a: u64, b: u64) -> u64 {
        (a + b).min((a + b).wrapping_sub(self.0))
    }

    fn multiply(self, a: u64, b: u64) -> u64 {
        a * b % self.0
    }

    fn invert(self, a: u64) -> u64 {
        (a as i64).extended_gcd(&(self.0 as i64)).x.rem_euclid(self.0 as i64) as u64
    }
}
