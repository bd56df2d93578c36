//! The built-in kinds of cell: a file each, and a line in the list below.

use crate::CellKind;

macro_rules! kinds {
    ($($file:ident::$kind:ident,)*) => {
        $(mod $file; pub use $file::*;)*
        pub(super) static BUILT_IN_KINDS: &[&CellKind] = &[$(&$kind),*];
    };
}

kinds! {
    snake::SNAKE,
    ladder::LADDER,
    shield::SHIELD,
    boost::BOOST,
    miss_a_turn::MISS_A_TURN,
    roll_again::ROLL_AGAIN,
    swap::SWAP,
    move_by::MOVE,
    question_cell::QUESTION_CELL,
}
