//! Distributions as a chart in SVG.

use std::fmt::Write;

use snl_odds::Length;

use super::chart::{Bins, round_up, tick};

const WIDTH: f64 = 800.0;
/// The plot's own area.
const LEFT: f64 = 70.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 390.0;
const LEGEND_LINE: f64 = 22.0;
/// Okabe and Ito's, which readers with any kind of colour vision can tell apart.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/// The chance of each length, with an outline for each named distribution. `unit` names a step.
pub fn svg(unit: &str, lengths: &[(String, &Length)]) -> String {
    let bins = Bins::new(lengths.iter().map(|(_, length)| *length), 200.0);
    let chances: Vec<Vec<f64>> = lengths.iter().map(|(_, length)| bins.chances(length)).collect();
    let tallest = 100.0 * chances.iter().flatten().copied().fold(1e-6, f64::max);
    let (first, last, rise) = (bins.edge(0), bins.edge(bins.count), round_up(tallest / 6.0));
    let lines = (tallest / rise).ceil();
    // A bar is centred on its round, so its edges lie half a round on.
    let x = |round: f64| LEFT + (RIGHT - LEFT) * (round - first) / (last - first + 0.5);
    let y = |percent: f64| BOTTOM - (BOTTOM - TOP) * percent / (lines * rise);

    let title = format!("Chance that the first finish comes in {}", bins.each(unit));
    let height = BOTTOM + 62.0 + LEGEND_LINE * lengths.len() as f64;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="sans-serif" font-size="14" fill="#222">
<title>{title}</title>
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
<text x="{LEFT}" y="28" font-size="18" font-weight="bold">{title}</text>
"##
    );
    let mut add = |element: String| writeln!(svg, "{element}").expect("it writes to memory");
    let text = |x: f64, y: f64, anchor: &str, words: &str| {
        let words = words.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;");
        let words = words.replace('>', "&gt;").replace(['\u{fffe}', '\u{ffff}'], " ");
        format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
    };
    for percent in (0..=lines as u32).map(|line| f64::from(line) * rise) {
        let (y, decimals) = (y(percent), -rise.log10().floor().min(0.0) as usize);
        add(format!(r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#ddd"/>"##));
        add(text(LEFT - 8.0, y + 5.0, "end", &format!("{percent:.decimals$}%")));
    }
    let run = round_up(((last - first) / 8.0).max(1.0));
    let ticks = (0..).map(|tick| ((first / run).ceil() + f64::from(tick)) * run);
    for round in ticks.take_while(|&round| round <= last) {
        add(format!(r##"<path d="M{:.1} {BOTTOM}v6" stroke="#222"/>"##, x(round)));
        add(text(x(round), BOTTOM + 22.0, "middle", &tick(round)));
    }
    add(text(
        (LEFT + RIGHT) / 2.0,
        BOTTOM + 44.0,
        "middle",
        &format!("The {unit} of the first finish"),
    ));

    let series = lengths.iter().zip(&chances).zip(COLOURS.iter().cycle());
    for (line, (((name, length), chances), colour)) in (0..).zip(series) {
        let edge = |bin: usize| x(bins.edge(bin) + 0.5);
        let step = |(bin, chance): (usize, &f64)| {
            format!("V{:.1}H{:.1}", y(100.0 * chance), edge(bin + 1))
        };
        let outline: String = chances.iter().enumerate().map(step).collect();
        let paint =
            format!(r#"fill="{colour}" fill-opacity="0.2" stroke="{colour}" stroke-width="1.5""#);
        add(format!(r#"<path d="M{:.1} {BOTTOM}{outline}V{BOTTOM}" {paint}/>"#, edge(0)));
        let (mean, below) = (length.mean(), BOTTOM + 68.0 + LEGEND_LINE * f64::from(line));
        if mean <= last {
            let x = x(mean);
            add(format!(
                r#"<path d="M{x:.1} {TOP}V{BOTTOM}" stroke="{colour}" stroke-dasharray="5 4"/>"#
            ));
        }
        add(format!(r#"<rect x="{LEFT}" y="{}" width="14" height="14" {paint}/>"#, below - 12.0));
        let words = format!("{name}: {} {unit}s on average (dashed)", super::figure(mean, 1));
        add(text(LEFT + 22.0, below, "start", &words));
    }
    add(format!(r##"<path d="M{LEFT} {BOTTOM}H{RIGHT}" stroke="#222"/></svg>"##));
    svg
}
