//! Landings as a map of the board.

use crossterm::style::{Color, Stylize};
use snl_core::{Layout, Square};
use snl_odds::CellFigures;

/// The largest board, and the widest, that is worth drawing in text.
pub fn fits(layout: Layout) -> bool {
    layout.cells() <= 1000 && layout.columns() <= 40 && layout.rows() <= 60
}

/// Each shade has a colour too, from pale yellow to red, but reads without it.
const SHADES: [(char, u8); 5] = [('·', 246), ('░', 221), ('▒', 214), ('▓', 202), ('█', 160)];

pub fn map(layout: Layout, cells: &[CellFigures], coloured: bool) -> String {
    let mut sorted: Vec<f64> = cells[1..].iter().map(|cell| cell.landings).collect();
    sorted.sort_by(f64::total_cmp);
    // The few cells at the ends of jumps would otherwise leave all others one shade.
    let bounds: [f64; 4] =
        std::array::from_fn(|shade| sorted[(shade + 1) * (sorted.len() - 1) / 5]);
    let paint = |shade: usize| {
        let (glyph, colour) = SHADES[shade];
        let patch = glyph.to_string().repeat(2);
        if coloured { patch.with(Color::AnsiValue(colour)).to_string() } else { patch }
    };
    let numbered = layout.columns() <= 13;

    let mut text = String::from("How often one token lands on each cell in a game\n");
    for row in 0..layout.rows() {
        let cell_at = |column| layout.cell(Square { column, row });
        if !numbered {
            text += &format!("{:>5} ", (0..layout.columns()).find_map(cell_at).unwrap_or_default());
        }
        for cell in (0..layout.columns()).map(cell_at) {
            let shade = |cell| {
                bounds.partition_point(|&bound| {
                    bound * (1.0 + 1e-9) < cells[usize::from(cell)].landings
                })
            };
            if numbered {
                text += &cell.map_or("    ".into(), |cell| format!("{cell:>4}"));
            }
            text += &cell.map_or("  ".into(), |cell| paint(shade(cell)));
        }
        text = text.trim_end().to_owned() + "\n";
    }
    let bound = |shade: usize| {
        if bounds[shade] < 1e3 {
            format!("{:.2}", bounds[shade])
        } else {
            format!("{:.1e}", bounds[shade])
        }
    };
    let legend: String =
        (0..bounds.len()).map(|shade| format!("  {} to {}", paint(shade), bound(shade))).collect();
    format!("{text}{legend}  {} more", paint(4))
}
