//! The house rules that a game can be played under. `turn.rs` gives them their meaning.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{Cell, Face};

/// Every option. The default is the plain game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Rules {
    /// Where tokens begin: 0 (off the board) or 1. What lies there never acts.
    pub start: Cell,
    /// Faces that let a token leave the start. Empty: any face does.
    pub enter: Vec<Face>,
    /// What a roll past the last cell does.
    pub finish: Finish,
    /// Whether one jump can lead into another.
    pub jumps: Jumps,
    /// Which throws earn another roll.
    pub extra_roll: ExtraRoll,
    /// What the third such throw of one turn does.
    pub third_extra: ThirdExtra,
    /// Whether landing on other tokens sends them to the start.
    pub capture: bool,
    /// When the game ends.
    pub until: Until,
}

impl Rules {
    /// The default, as a constant.
    pub(crate) const USUAL: Self = Self {
        start: 0,
        enter: Vec::new(),
        finish: Finish::Exact,
        jumps: Jumps::Chain,
        extra_roll: ExtraRoll::None,
        third_extra: ThirdExtra::Allow,
        capture: false,
        until: Until::First,
    };
}

/// Declares an option whose values have the same names in flags, files and JSON.
macro_rules! option {
    ($(#[$doc:meta])* $name:ident $values:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum $name $values
    };
}

option! {
    /// What a roll past the last cell does.
    Finish {
        /// The token stays where it is.
        #[default]
        Exact,
        /// The token walks back by the excess.
        Bounce,
        /// The token finishes.
        Overshoot,
    }
}

option! {
    /// Whether a jump that ends on another jump's start goes on.
    Jumps {
        /// It goes on.
        #[default]
        Chain,
        /// The token rests after one jump.
        Once,
    }
}

option! {
    /// Which throws earn another roll.
    ExtraRoll {
        /// None does.
        #[default]
        None,
        /// Any die shows 6.
        Six,
        /// Two or more dice all match.
        Doubles,
    }
}

option! {
    /// What the third throw of one turn that would earn an extra roll does.
    ThirdExtra {
        /// It is played as usual.
        #[default]
        Allow,
        /// It is void.
        Skip,
        /// It is void, and the token goes back to where the turn began.
        Cancel,
        /// It is void, and the token goes to the start.
        Restart,
    }
}

option! {
    /// When the game ends.
    Until {
        /// When the first player finishes.
        #[default]
        First,
        /// When one player is left.
        All,
    }
}
