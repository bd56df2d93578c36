//! The exact solvers. None subtracts one chance from another, so hard boards keep their digits.

pub(crate) mod elimination;
mod extra_rolls;
pub(crate) mod joint;
pub(crate) mod solo;
mod squaring;
mod stepping;
