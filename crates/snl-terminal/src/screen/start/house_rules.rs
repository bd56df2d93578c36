//! The house rules that the start screen offers, in a family's words.

use snl_core::{Draft, ExtraRoll, Finish, ThirdExtra, Until};

pub struct HouseRule {
    pub label: &'static str,
    /// Each value's name and what it means. The first is the plain game.
    pub values: &'static [(&'static str, &'static str)],
    pub apply: fn(&mut Draft, usize),
}

/// They are applied in this order.
pub const HOUSE_RULES: [HouseRule; 6] = [
    HouseRule {
        label: "Dice",
        values: &[("one", "Roll one die."), ("two", "Roll two dice and add them up.")],
        apply: |draft, value| draft.dice.count = [1, 2][value],
    },
    HouseRule {
        label: "Set off",
        values: &[
            ("at once", "Any roll leaves the start."),
            ("on a 6", "Stay on the start until you roll a 6."),
            ("on a 1 or 6", "Stay on the start until you roll a 1 or a 6."),
        ],
        apply: |draft, value| draft.rules.enter = [&[][..], &[6], &[1, 6]][value].into(),
    },
    HouseRule {
        label: "Roll again",
        values: &[
            ("never", "One roll a turn."),
            ("when lucky", "Roll again after a 6 or, with two dice, a double."),
            ("twice at most", "Roll again after a 6 or, with two dice, a double; a third is void."),
        ],
        apply: |draft, value| {
            let lucky = if draft.dice.count == 1 { ExtraRoll::Six } else { ExtraRoll::Doubles };
            draft.rules.extra_roll = [ExtraRoll::None, lucky, lucky][value];
            draft.rules.third_extra =
                [ThirdExtra::Allow, ThirdExtra::Allow, ThirdExtra::Skip][value];
        },
    },
    HouseRule {
        label: "Capture",
        values: &[
            ("off", "Tokens share cells in peace."),
            ("on", "Land on other players to send them back to the start."),
        ],
        apply: |draft, value| draft.rules.capture = value == 1,
    },
    HouseRule {
        label: "Finish",
        values: &[
            ("exactly", "If the roll is too high for the last cell, stay where you are."),
            ("bounce back", "If the roll is too high for the last cell, walk back the rest."),
            ("just get there", "Reach or pass the last cell to win."),
        ],
        apply: |draft, value| {
            draft.rules.finish = [Finish::Exact, Finish::Bounce, Finish::Overshoot][value];
        },
    },
    HouseRule {
        label: "Play for",
        values: &[
            ("the win", "Stop when the first player finishes."),
            ("all places", "Play on until everyone has a place."),
        ],
        apply: |draft, value| draft.rules.until = [Until::First, Until::All][value],
    },
];
