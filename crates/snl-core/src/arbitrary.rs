//! Random set-ups for property tests, yours included. Behind the `proptest` feature.

use proptest::prelude::*;
use proptest::{collection::vec, sample::select, test_runner::RngSeed};
use strum::VariantArray;

use crate::{Draft, ExtraRoll, Finish, Jumps, Rules, Setup, ThirdExtra, Until};

/// A configuration under which every run tries the same `cases`.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: cases,
        ..Default::default()
    }
}

/// Playable boards of up to `most_cells` cells, with any mix of dice and rules.
pub fn setups(most_cells: i64) -> impl Strategy<Value = Setup> {
    let dice = select(&[(1, 6), (1, 6), (1, 2), (1, 8), (2, 6), (2, 3), (3, 2)][..]);
    let weights = proptest::option::weighted(0.3, vec(0..4_u8, 8));
    let elements = vec((0..6_u8, any::<u16>(), any::<u16>()), 0..12);
    (2..=most_cells, dice, weights, elements, rules()).prop_filter_map(
        "the check refused it",
        |(cells, (count, faces), weights, elements, mut rules)| {
            if rules.extra_roll == ExtraRoll::None {
                rules.third_extra = ThirdExtra::Allow;
            }
            let mut draft = Draft::new(cells).dice(count, faces).rules(rules);
            draft.weights =
                weights.map(|it| it[..faces as usize].iter().map(|&it| it.into()).collect());
            let mut taken = Vec::new();
            for (kind, from, to) in elements {
                let (from, to) = (1 + i64::from(from) % (cells - 1), i64::from(to) % (cells + 1));
                draft = match kind {
                    _ if taken.contains(&from) || from == to => draft,
                    0 => draft.shield(from),
                    1 => draft.boost(from),
                    _ if to < from => draft.snake(from, to),
                    _ => draft.ladder(from, to),
                };
                taken.push(from);
            }
            draft.check().ok()
        },
    )
}

fn rules() -> impl Strategy<Value = Rules> {
    let enter = select(vec![vec![], vec![], vec![1], vec![1, 6]]);
    let extra = (select(ExtraRoll::VARIANTS), select(ThirdExtra::VARIANTS));
    let others = (select(Finish::VARIANTS), select(Jumps::VARIANTS), select(Until::VARIANTS));
    (0..=1_u16, enter, any::<bool>(), extra, others).prop_map(
        |(start, enter, capture, (extra_roll, third_extra), (finish, jumps, until))| Rules {
            start,
            enter,
            finish,
            jumps,
            extra_roll,
            third_extra,
            capture,
            until,
        },
    )
}
