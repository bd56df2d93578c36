//! A distribution as a bar chart.

use snl_odds::Length;

use super::figure;

const HEIGHT: usize = 8;
const MOST_BARS: f64 = 64.0;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The chance of each length, over the range in which nearly all games end. `unit` names a step.
pub fn bars(length: &Length, unit: &str) -> String {
    let (shortest, longest) = (length.quantile(1e-6), length.quantile(0.99));
    let skipped = if shortest > longest / 3.0 { shortest - 1.0 } else { 0.0 };
    let step = round_up((longest - skipped) / MOST_BARS);
    let first = (skipped / step / 10.0).floor() * step * 10.0;
    let bars = ((longest - first) / step).ceil() as usize;
    let edge = |bar: usize| first + bar as f64 * step;
    let chances: Vec<f64> = (0..bars)
        .map(|bar| length.chance_over(edge(bar)) - length.chance_over(edge(bar + 1)))
        .collect();
    let (tallest, width) =
        (chances.iter().copied().fold(0.0, f64::max), if bars <= 32 { 2 } else { 1 });

    let each = if step == 1.0 {
        format!("each {unit}")
    } else {
        format!("each {} {unit}s", figure(step, 0))
    };
    let mut text = format!("Chance that it ends in {each}\n");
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
    let label = |bar: usize| {
        if edge(bar) < 1e6 { figure(edge(bar), 0) } else { format!("{:.2e}", edge(bar)) }
    };
    let labels =
        (every..=bars).step_by(every).map(|bar| format!("{:>1$}", label(bar), every * width));
    text + &format!(
        "        └{}\n         {}",
        ticks.collect::<String>(),
        labels.collect::<String>()
    )
}

/// The next of 1, 2, 5, 10, 20 and so on.
fn round_up(step: f64) -> f64 {
    let power = 10_f64.powf(step.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|it| it * power).find(|&it| it >= step).unwrap_or(10.0 * power)
}
