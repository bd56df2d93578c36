//! Checks the dice, and that the rules suit them.

use crate::{DiceSet, DiceShape, Draft, ExtraRoll, Faults, Subject::Key, ThirdExtra};
use crate::{MAX_DICE, MAX_FACES, MAX_THROWS};

/// The dice, or `None` if a fault here would make following a token meaningless.
pub(super) fn check(draft: &Draft, faults: &mut Faults) -> Option<DiceSet> {
    let (dice, rules) = (draft.dice, &draft.rules);
    let DiceShape { count, faces } = dice;
    match rules.extra_roll {
        ExtraRoll::Doubles if count == 1 => {
            let fix = "set dice to 2d6, or choose another extra-roll";
            faults.add(Key("extra-roll"), "extra-roll doubles cannot happen with one die", fix);
        }
        ExtraRoll::Six if faces < 6 => {
            let cause = format!("extra-roll six cannot happen with {dice}");
            faults.add(Key("extra-roll"), cause, "use dice with at least six faces");
        }
        ExtraRoll::None if rules.third_extra != ThirdExtra::Allow => {
            let cause = format!("third-extra {} needs an extra-roll", rules.third_extra);
            faults.add(Key("third-extra"), cause, "set extra-roll to six or doubles");
        }
        _ => {}
    }

    let harmless_faults = faults.len();
    if rules.start > 1 {
        let cause = format!("tokens cannot start on {}", rules.start);
        faults.add(Key("start"), cause, "set start to 0 or 1");
    }
    if !(1..=MAX_DICE.into()).contains(&count)
        || !(2..=MAX_FACES.into()).contains(&faces)
        || faces.pow(count) > MAX_THROWS
    {
        let fix = format!(
            "use 1 to {MAX_DICE} dice of 2 to {MAX_FACES} faces with at most {MAX_THROWS} \
             different throws, such as 4d6, 2d20 or 1d100"
        );
        faults.add(Key("dice"), format!("the dice cannot be {dice}"), fix);
    }
    for face in rules.enter.iter().filter(|&&face| !(1..=faces).contains(&face.into())) {
        let cause = format!("enter needs a {face}, which {dice} cannot show");
        faults.add(Key("enter"), cause, format!("list faces from 1 to {faces}"));
    }
    if let Some(weights) = &draft.weights {
        check_weights(weights, dice, faults);
    }
    let weights = draft.weights.as_deref().unwrap_or_default();
    (faults.len() == harmless_faults).then(|| DiceSet::new(dice, weights))
}

fn check_weights(weights: &[f64], dice: DiceShape, faults: &mut Faults) {
    if weights.len() != dice.faces as usize {
        let cause = format!("{} weights do not fit {dice}", weights.len());
        let fix = format!("give {} weights, one a face, or set other dice", dice.faces);
        faults.add(Key("weights"), cause, fix);
    }
    if let Some(weight) = weights.iter().find(|weight| !(0.0..f64::INFINITY).contains(*weight)) {
        let cause = format!("weights cannot include {weight}");
        faults.add(Key("weights"), cause, "use finite numbers from 0 up");
    } else if weights.iter().all(|&weight| weight == 0.0) {
        faults.add(Key("weights"), "the weights are all zero", "give some face a weight above 0");
    }
}
