//! Random set-ups for property tests, yours included. Behind the `proptest` feature.
//!
//! They draw on the registry and on [`OPTIONS`], so a new kind of cell or rule is tested at once.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::{collection::vec, test_runner::RngSeed};

use crate::{CellKind, Draft, ExtraRoll, Field, LADDER, OPTIONS, Rules, SNAKE, Setup, ThirdExtra};

/// A configuration under which every run tries the same `cases`. A test that refuses as many
/// fails.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: cases,
        ..Default::default()
    }
}

/// Playable boards of up to `most_cells` cells, with any mix of kinds of cell, dice and rules.
pub fn setups(most_cells: i64) -> impl Strategy<Value = Setup> {
    let dice = select(&[(1, 6), (1, 6), (1, 2), (1, 8), (2, 6), (2, 3), (3, 2)][..]);
    let weights = proptest::option::weighted(0.3, vec(0..4_u8, 8));
    let kinds = select([CellKind::all(), vec![&SNAKE, &LADDER, &SNAKE, &LADDER]].concat());
    let items = vec((kinds, any::<u16>(), any::<u16>()), 0..12);
    let skill = select(&[None, Some(0.4), Some(1.0)][..]);
    (2..=most_cells, dice, weights, items, rules(), skill).prop_filter_map(
        "the check refused it",
        |(cells, (count, faces), weights, items, mut rules, skill)| {
            if rules.extra_roll == ExtraRoll::None {
                rules.third_extra = ThirdExtra::Allow;
            }
            rules.pick_die &= count > 1;
            let mut draft = Draft { skill, ..Draft::new(cells) }.dice(count, faces).rules(rules);
            draft.weights =
                weights.map(|it| it[..faces as usize].iter().map(|&it| it.into()).collect());
            for (kind, from, to) in items {
                let (from, to) = (1 + i64::from(from) % (cells - 1), i64::from(to) % (cells + 1));
                draft.clear(from);
                match kind.field {
                    Field::None => draft.add(kind.on(from, 0)),
                    _ if from == to => {}
                    Field::Steps => draft.add(kind.on(from, to - from)),
                    Field::End if ![&SNAKE, &LADDER].contains(&kind) => {
                        draft.add(kind.on(from, to))
                    }
                    Field::End => draft.add(if to < from { &SNAKE } else { &LADDER }.on(from, to)),
                }
            }
            draft.check().ok()
        },
    )
}

/// Each option has its default a little more often than any other value.
fn rules() -> impl Strategy<Value = Rules> {
    vec(proptest::option::weighted(0.8, any::<Index>()), OPTIONS.len()).prop_map(|choices| {
        let mut rules = Rules::default();
        for (option, choice) in OPTIONS.iter().zip(choices) {
            let offered = option.values.offered();
            let value = offered[choice.map_or(0, |choice| choice.index(offered.len()))];
            option.set(&mut rules, value).expect("an option takes what it offers");
        }
        rules
    })
}
