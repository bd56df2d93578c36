//! Loops in the shapes that compile to vector instructions.
//!
//! All are always inlined: only so do they get the instructions that their caller was chosen for.

/// Keeps each vector of an array within one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Aligned<T>(pub T);

/// [`std::array::from_fn`], which the compiler may decline to inline.
#[inline(always)]
pub(crate) fn lanes<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut values = [T::default(); N];
    for (at, value) in values.iter_mut().enumerate() {
        *value = lane(at);
    }
    values
}

/// A sum in a fixed order that vector instructions can follow, so every processor agrees on it.
#[inline(always)]
pub(crate) fn sum(values: &[f64]) -> f64 {
    let (blocks, rest) = values.as_chunks::<32>();
    let mut sums = [0.0; 32];
    for block in blocks {
        sums = lanes(|lane| sums[lane] + block[lane]);
    }
    let sums: [f64; 8] = lanes(|i| (sums[i] + sums[i + 8]) + (sums[i + 16] + sums[i + 24]));
    sums.iter().chain(rest).sum()
}

/// Adds `factor` times `source` to `target`.
#[inline(always)]
pub(crate) fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target += factor * source);
}
