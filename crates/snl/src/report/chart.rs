//! A distribution as a bar chart.

use snl_odds::Length;

use super::figure;

const HEIGHT: usize = 8;
const MOST_BARS: f64 = 64.0;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Lengths in equal groups, over the range in which nearly all games end.
pub struct Bins {
    first: f64,
    step: f64,
    pub count: usize,
}

impl Bins {
    pub fn new<'a>(lengths: impl Iterator<Item = &'a Length> + Clone, most: f64) -> Self {
        let shortest = lengths.clone().map(|it| it.quantile(1e-6)).fold(f64::INFINITY, f64::min);
        let longest = lengths.map(|it| it.quantile(0.99)).fold(0.0, f64::max);
        let skipped = if shortest > longest / 3.0 { shortest - 1.0 } else { 0.0 };
        let step = round_up(((longest - skipped) / most).max(1.0));
        let first = (skipped / step / 10.0).floor() * step * 10.0;
        Self { first, step, count: ((longest - first) / step).ceil() as usize }
    }

    /// The greatest length before `bin`.
    pub fn edge(&self, bin: usize) -> f64 {
        self.first + bin as f64 * self.step
    }

    pub fn chances(&self, length: &Length) -> Vec<f64> {
        let over: Vec<f64> =
            (0..=self.count).map(|bin| length.chance_over(self.edge(bin))).collect();
        over.windows(2).map(|pair| pair[0] - pair[1]).collect()
    }

    /// "each round", "each 5 rounds".
    pub fn each(&self, unit: &str) -> String {
        match self.step {
            1.0 => format!("each {unit}"),
            step => format!("each {} {unit}s", figure(step, 0)),
        }
    }
}

/// The chance of each length. `unit` names a step, and `event` what happens in the last.
pub fn bars(length: &Length, unit: &str, event: &str) -> String {
    let bins = Bins::new([length].into_iter(), MOST_BARS);
    let (chances, bars) = (bins.chances(length), bins.count);
    let (tallest, width) =
        (chances.iter().copied().fold(0.0, f64::max), if bars <= 32 { 2 } else { 1 });

    let mut text = format!("Chance that {event} in {}\n", bins.each(unit));
    for row in (0..HEIGHT).rev() {
        let bar = |chance: &f64| {
            let eighths = (chance / tallest * (8 * HEIGHT) as f64).round() as usize;
            EIGHTHS[eighths.saturating_sub(8 * row).min(8)].to_string().repeat(width)
        };
        let label = if row % 4 == 3 {
            format!("{:.1}%", 100.0 * tallest * (row + 1) as f64 / HEIGHT as f64)
        } else {
            String::new()
        };
        text += format!("{label:>7} │{}", chances.iter().map(bar).collect::<String>()).trim_end();
        text.push('\n');
    }

    // A tick stands under the bar that ends on its number.
    let every = if bars <= 12 { 2 } else { 10 / width };
    let ticks =
        (1..=bars).map(|bar| format!("{:─>width$}", if bar % every == 0 { '┬' } else { '─' }));
    let label = |bar: usize| tick(bins.edge(bar));
    let labels =
        (every..=bars).step_by(every).map(|bar| format!("{:>1$}", label(bar), every * width));
    text + &format!(
        "        └{}\n         {}",
        ticks.collect::<String>(),
        labels.collect::<String>()
    )
}

/// A length on an axis.
pub fn tick(length: f64) -> String {
    if length < 1e6 { figure(length, 0) } else { format!("{length:.2e}") }
}

/// The next of 0.5, 1, 2, 5, 10, 20 and so on.
pub fn round_up(step: f64) -> f64 {
    let power = 10_f64.powf(step.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|it| it * power).find(|&it| it >= step).unwrap_or(10.0 * power)
}
