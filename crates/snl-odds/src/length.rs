//! The distribution of a game's length.

use serde::{Serialize, Serializer};

/// How many turns, or rounds, something lasts: its whole distribution, however long the tail.
///
/// Counts are `f64` because some legal boards take more turns than an integer holds.
#[derive(Clone, Debug)]
pub struct Length {
    /// From the first turn on. The last has no end.
    pub(crate) spans: Vec<Span>,
}

/// Consecutive turns in each of which a game that still goes on is equally likely to end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub turns: f64,
    /// The chance to last one turn is `exp(-decay)`. Unlike that chance, this keeps its digits
    /// when the game is 10^13 turns long. Infinite if the game must end.
    pub decay: f64,
}

/// A span in its place.
#[derive(Clone, Copy)]
struct Stretch {
    span: Span,
    turns_before: f64,
    /// The chance that the game lasts until it.
    reached: f64,
}

/// The figures that describe a [`Length`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The average.
    pub mean: f64,
    /// The standard deviation.
    pub sd: f64,
    /// The least count that half of all games do not pass.
    #[serde(serialize_with = "whole")]
    pub median: f64,
    /// The likeliest count; the least, if several are.
    #[serde(serialize_with = "whole")]
    pub mode: f64,
    /// The least count that 90% of games do not pass.
    #[serde(serialize_with = "whole")]
    pub p90: f64,
    /// The least count that 99% of games do not pass.
    #[serde(serialize_with = "whole")]
    pub p99: f64,
}

fn whole<S: Serializer>(&count: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if count < u64::MAX as f64 {
        serializer.serialize_u64(count as u64)
    } else {
        count.serialize(serializer)
    }
}

/// Rounding must not tip a chance that is exactly on a boundary.
const SLACK: f64 = 1.0 + 1e-14;

impl Span {
    /// From the chances, in any common scale, that a game ends in `turns` turns or goes on.
    pub(crate) fn new(turns: f64, ends: f64, goes_on: f64) -> Self {
        let decay = if goes_on > 0.0 { (ends / goes_on).ln_1p() / turns } else { f64::INFINITY };
        Self { turns, decay }
    }

    /// The chance that a game ends within its first `turns` turns.
    pub(crate) fn ends_within(self, turns: f64) -> f64 {
        -(-self.decay * turns).exp_m1()
    }

    /// The mean and variance of the turn, from 1, in which a game ends if it ends in this span.
    fn moments(self) -> (f64, f64) {
        let Self { turns, decay } = self;
        if decay * turns < 1e-3 || turns == 1.0 {
            // Nearly flat: the closed form would subtract near-equal numbers.
            let variance = (turns * turns - 1.0) / 12.0;
            return ((turns + 1.0) / 2.0 - decay.min(1.0) * variance, variance);
        }
        let untruncated = |turns: f64| {
            let (ends, lasts) = (self.ends_within(turns), (-decay * turns).exp());
            if lasts == 0.0 {
                (0.0, 0.0)
            } else {
                (turns * lasts / ends, (turns / ends).powi(2) * lasts)
            }
        };
        let (one, all) = (untruncated(1.0), untruncated(turns));
        (1.0 + one.0 - all.0, one.1 - all.1)
    }
}

impl Length {
    /// Closes `spans` by letting the last go on for ever.
    pub(crate) fn new(mut spans: Vec<Span>) -> Self {
        if let Some(last) = spans.last_mut() {
            last.turns = f64::INFINITY;
        }
        Self { spans }
    }

    /// The spans in which a game can end.
    fn stretches(&self) -> impl Iterator<Item = Stretch> + Clone {
        let placed = self.spans.iter().scan((0.0, 0.0_f64), |(turns_before, decayed), &span| {
            let stretch = Stretch { span, turns_before: *turns_before, reached: (-*decayed).exp() };
            *turns_before += span.turns;
            *decayed += span.decay * span.turns;
            Some(stretch)
        });
        placed.filter(|stretch| stretch.span.decay > 0.0 && stretch.reached > 0.0)
    }

    /// Each stretch's chance, mean and variance.
    fn parts(&self) -> impl Iterator<Item = (f64, f64, f64)> {
        self.stretches().map(|Stretch { span, turns_before, reached }| {
            let (mean, variance) = span.moments();
            (reached * span.ends_within(span.turns), turns_before + mean, variance)
        })
    }

    /// The average.
    pub fn mean(&self) -> f64 {
        self.parts().map(|(chance, mean, _)| chance * mean).sum()
    }

    /// The least count whose cumulative chance is at least `chance`, which must be below 1.
    pub fn quantile(&self, chance: f64) -> f64 {
        let found = self.stretches().find_map(|Stretch { span, turns_before, reached }| {
            let turns = ((reached / ((1.0 - chance) * SLACK)).ln() / span.decay).ceil().max(1.0);
            (turns <= span.turns).then_some(turns_before + turns)
        });
        found.unwrap_or(f64::INFINITY)
    }

    /// The chance of lasting more than `turns`.
    pub fn chance_over(&self, turns: f64) -> f64 {
        let last = self.stretches().take_while(|stretch| stretch.turns_before < turns).last();
        last.map_or(1.0, |Stretch { span, turns_before, reached }| {
            reached * (-span.decay * span.turns.min(turns - turns_before)).exp()
        })
    }

    /// The chance of lasting no more than `turns`. It keeps its digits however small it is.
    pub fn chance_within(&self, turns: f64) -> f64 {
        let begun = self.stretches().take_while(|stretch| stretch.turns_before < turns);
        let ends = |Stretch { span, turns_before, reached }| {
            reached * span.ends_within(span.turns.min(turns - turns_before))
        };
        begun.map(ends).fold(0.0, |sum, ends| sum + ends).min(1.0)
    }

    /// The chance of lasting exactly 1, 2, 3 and so on. It has no end.
    pub fn chances(&self) -> impl Iterator<Item = f64> {
        let turns =
            self.spans.iter().flat_map(|span| std::iter::repeat_n(span, span.turns as usize));
        turns.scan(0.0_f64, |decayed, span| {
            let chance = (-*decayed).exp() * span.ends_within(1.0);
            *decayed += span.decay;
            Some(chance)
        })
    }

    /// Mean, spread and quantiles.
    pub fn summary(&self) -> Summary {
        let parts: Vec<_> = self.parts().collect();
        let mean: f64 = parts.iter().map(|(chance, mean, _)| chance * mean).sum();
        let spread = |&(chance, centre, variance): &(f64, f64, f64)| {
            chance * (variance + (centre - mean).powi(2))
        };
        // Within a span the first turn is the likeliest.
        let peaks = self
            .stretches()
            .map(|it| (it.turns_before + 1.0, it.reached * it.span.ends_within(1.0)));
        let (mode, _) =
            peaks.fold((1.0, 0.0), |best, peak| if peak.1 > best.1 * SLACK { peak } else { best });
        Summary {
            mean,
            sd: parts.iter().map(spread).sum::<f64>().sqrt(),
            median: self.quantile(0.5),
            mode,
            p90: self.quantile(0.9),
            p99: self.quantile(0.99),
        }
    }

    /// If `seats` players take these turns in rotation: the turns of each.
    pub(crate) fn dealt_to(&self, seats: usize) -> Vec<Self> {
        let mut dealt = vec![Vec::new(); seats];
        let (mut next, rotation) = (0, seats as f64);
        for &Span { turns, decay } in &self.spans {
            for wait in 0..seats {
                let turns = ((turns - wait as f64) / rotation).ceil();
                dealt[(next + wait) % seats].extend((turns > 0.0).then_some(Span { turns, decay }));
            }
            next = (next + (turns % rotation) as usize) % seats;
        }
        dealt.into_iter().map(Self::new).collect()
    }
}
