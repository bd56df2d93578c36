//! Checks the dice, and that the rules suit them.

use crate::{DiceSet, DiceShape, Draft, ExtraRoll, Faults, Problem, Subject::Key, ThirdExtra};
use crate::{MAX_DICE, MAX_FACES, MAX_THROWS};

/// The dice, or `None` if a fault here would make following a token meaningless.
pub(super) fn check(draft: &Draft, faults: &mut Faults) -> Option<DiceSet> {
    let (dice, rules) = (draft.dice, &draft.rules);
    let DiceShape { count, faces } = dice;
    match rules.extra_roll {
        ExtraRoll::Doubles if count == 1 => {
            faults.add(Key("extra-roll"), Problem::DoublesWithOneDie)
        }
        ExtraRoll::Six if faces < 6 => faults.add(Key("extra-roll"), Problem::NoSix { dice }),
        ExtraRoll::None if rules.third_extra != ThirdExtra::Allow => {
            let value = rules.third_extra.to_string();
            faults.add(Key("third-extra"), Problem::ThirdExtraAlone { value });
        }
        _ => {}
    }
    if rules.pick_die && count == 1 {
        faults.add(Key("pick-die"), Problem::PickWithOneDie);
    }
    if let Some(skill) = draft.skill.filter(|&skill| !(skill > 0.0 && skill <= 1.0)) {
        faults.add(Key("skill"), Problem::Skill { skill: skill.to_string() });
    }

    let harmless_faults = faults.len();
    if rules.start > 1 {
        faults.add(Key("start"), Problem::Start { cell: rules.start });
    }
    if !(1..=MAX_DICE.into()).contains(&count)
        || !(2..=MAX_FACES.into()).contains(&faces)
        || faces.pow(count) > MAX_THROWS
    {
        let (count, faces, throws) = (MAX_DICE, MAX_FACES, MAX_THROWS);
        faults.add(Key("dice"), Problem::Dice { dice, count, faces, throws });
    }
    for &face in rules.enter.iter().filter(|&&face| !(1..=faces).contains(&face.into())) {
        faults.add(Key("enter"), Problem::Enter { face, dice, faces });
    }
    if let Some(weights) = &draft.weights {
        check_weights(weights, dice, faults);
    }
    let weights = draft.weights.as_deref().unwrap_or_default();
    (faults.len() == harmless_faults).then(|| DiceSet::new(dice, weights))
}

fn check_weights(weights: &[f64], dice: DiceShape, faults: &mut Faults) {
    let mut add = |problem| faults.add(Key("weights"), problem);
    if weights.len() != dice.faces as usize {
        add(Problem::WeightCount { count: weights.len(), dice, faces: dice.faces });
    }
    if let Some(weight) = weights.iter().find(|weight| !(0.0..f64::INFINITY).contains(*weight)) {
        add(Problem::Weight { weight: weight.to_string() });
    } else if weights.iter().all(|&weight| weight == 0.0) {
        add(Problem::WeightsZero);
    }
}
