//! The house rules that a game can be played under. `step.rs` gives them their meaning.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::option::Value;
use crate::{Cell, Face, RuleOption, Values};

/// Declares [`Rules`] and [`OPTIONS`] from a row for each option.
macro_rules! options {
    ($($(#[$meta:meta])* $field:ident: $type:ty = $key:literal since $since:literal,)*) => {
        /// Every option. The default is the plain game.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Rules {
            $($(#[$meta])* #[serde(rename = $key)] pub $field: $type,)*
        }

        /// Every option, for whatever reads, writes or offers them all.
        pub const OPTIONS: &[RuleOption] = &[$(RuleOption {
            key: $key,
            values: <$type>::VALUES,
            since: $since,
            get: |rules| Value::write(&rules.$field),
            set: |rules, text| Value::read(text).map(|value| rules.$field = value),
        },)*];
    };
}

// An option that came after version 1 of the board file is written only when it is used.
options! {
    /// Where tokens begin: 0 (off the board) or 1. What lies there never acts.
    start: Cell = "start" since 1,
    /// Faces that let a token leave the start. Empty: any face does.
    enter: Vec<Face> = "enter" since 1,
    /// What a roll past the last cell does.
    finish: Finish = "finish" since 1,
    /// Whether one jump can lead into another.
    jumps: Jumps = "jumps" since 1,
    /// Which throws earn another roll.
    extra_roll: ExtraRoll = "extra-roll" since 1,
    /// What the third such throw of one turn does.
    third_extra: ThirdExtra = "third-extra" since 1,
    /// Whether landing on other tokens sends them to the start.
    capture: bool = "capture" since 1,
    /// When the game ends.
    until: Until = "until" since 1,
    /// Whether the mover picks one of the dice to move by.
    #[serde(skip_serializing_if = "Not::not")]
    pick_die: bool = "pick-die" since 2,
    /// Where questions are asked. With none, the check chooses what suits the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<Ask> = "ask" since 2,
}

/// Declares an option's values, which have the same names in flags, files and JSON.
macro_rules! values {
    ($(#[$doc:meta])* $name:ident $values:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, VariantArray, VariantNames)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum $name $values

        impl Value for $name {
            const VALUES: Values = Values::OneOf(<Self as VariantNames>::VARIANTS);

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    };
}

values! {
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

values! {
    /// Whether a jump that ends on another jump's start goes on.
    Jumps {
        /// It goes on.
        #[default]
        Chain,
        /// The token rests after one jump.
        Once,
    }
}

values! {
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

values! {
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

values! {
    /// When the game ends.
    Until {
        /// When the first player finishes.
        #[default]
        First,
        /// When one player is left.
        All,
    }
}

values! {
    /// Where a token that lands is asked a question.
    Ask {
        /// On question cells.
        #[default]
        Marked,
        /// There, and on snakes' heads and ladders' feet.
        Jumps,
        /// On every cell but the start.
        Always,
    }
}
