//! Times each format on a small, a large and a crowded board: `cargo bench -p snl-draw`.

use std::time::{Duration, Instant};

use snl_core::{Draft, Jumps, Rules};
use snl_draw::{DrawError, Picture, Sheet, SheetOptions};

/// 10,000 cells with `pairs` snakes and as many ladders, each about `rows` rows long.
fn large(pairs: i64, rows: i64) -> Draft {
    let step = (9_900 - 100 * rows) / pairs / 2 * 2;
    let rules = Rules { jumps: Jumps::Once, ..Rules::default() };
    (0..pairs).fold(Draft::new(10_000).rules(rules), |draft, i| {
        // Feet are even and heads are odd, so no two share a cell.
        let (low, high) = (2 + i * step, 100 * rows + i * step + 1);
        draft.ladder(low, high + 1 + i % 20 * 2).snake(high, low + 1 + i % 13 * 2)
    })
}

/// The fastest of three runs, and the size of the result.
fn time(work: impl Fn() -> Result<usize, DrawError>) -> Result<String, DrawError> {
    let (mut fastest, mut bytes) = (Duration::MAX, 0);
    for _ in 0..3 {
        let start = Instant::now();
        bytes = work()?;
        fastest = fastest.min(start.elapsed());
    }
    Ok(format!("{fastest:.1?}, {} kB", bytes / 1000))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let boards =
        [("classic", Draft::classic()), ("large", large(300, 5)), ("crowded", large(1_400, 40))];
    for (name, draft) in boards {
        let setup = draft.check()?;
        let sheet = || Sheet::new(&setup, &SheetOptions::default());
        println!("{name}");
        println!("  picture {}", time(|| Ok(Picture::of(&setup).svg.len()))?);
        println!("  SVG     {}", time(|| Ok(sheet()?.svg().len()))?);
        println!("  PDF     {}", time(|| Ok(sheet()?.pdf()?.len()))?);
        println!("  PNG     {}", time(|| Ok(sheet()?.png(None)?.len()))?);
    }
    Ok(())
}
