//! The one way to round a chance for people.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};

/// A chance as a rounded percentage, such as `51%`. Only what is certain shows as `0%` or `100%`;
/// what is nearly so shows as `<1%` or `>99%`. It serializes as that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    /// In units of the last decimal.
    units: u32,
    decimals: u8,
    certain: bool,
}

/// Chances that add up to 1, as whole percentages that add up to 100.
///
/// ```
/// let shares = snl_odds::shares(&[0.334, 0.333, 0.333]);
/// assert_eq!(shares.iter().map(|it| it.to_string()).collect::<Vec<_>>(), ["34%", "33%", "33%"]);
/// ```
pub fn shares(chances: &[f64]) -> Vec<Share> {
    shares_to(chances, 0)
}

/// As [`shares`], with up to six decimals.
pub fn shares_to(chances: &[f64], decimals: u8) -> Vec<Share> {
    let decimals = decimals.min(6);
    let exact: Vec<f64> =
        chances.iter().map(|chance| chance.clamp(0.0, 1.0) * f64::from(whole(decimals))).collect();
    let mut units: Vec<u32> = exact.iter().map(|&it| it as u32).collect();
    // All are rounded down, and what is then missing goes to those that lost the most.
    let missing = exact.iter().map(|it| it.fract()).sum::<f64>().round() as usize;
    let mut losers: Vec<usize> = (0..exact.len()).collect();
    losers.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    losers.iter().take(missing).for_each(|&at| units[at] += 1);

    let decided = chances.iter().filter(|&&chance| chance > 0.0).count() == 1;
    let share = |(units, &chance)| Share { units, decimals, certain: decided || chance <= 0.0 };
    units.into_iter().zip(chances).map(share).collect()
}

fn whole(decimals: u8) -> u32 {
    100 * 10_u32.pow(decimals.into())
}

impl Share {
    /// The rounded percentage.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.units) / f64::from(whole(self.decimals))
    }
}

impl Display for Share {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let (sign, units) = match self.units {
            0 if !self.certain => ("<", 1),
            units if units == whole(self.decimals) && !self.certain => (">", units - 1),
            units => ("", units),
        };
        let (percent, decimals) = (Self { units, ..*self }.percent(), self.decimals.into());
        formatter.pad(&format!("{sign}{percent:.decimals$}%"))
    }
}

impl Serialize for Share {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
