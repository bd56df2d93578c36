//! Times each format on a small, a labelled, a large and a crowded board: `cargo bench -p snl-draw`.

use std::time::{Duration, Instant};

use snl_core::{Draft, Jumps, Question, Rules};
use snl_draw::{DrawError, Picture, Printout, Sheet, SheetOptions};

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

/// The classic board with a sum on every cell, and each sum as a question.
fn sums() -> Draft {
    (1..=100).fold(Draft::classic(), |draft, cell| {
        let (a, b) = (2 + cell % 11, 2 + cell / 10);
        let (text, answers) = (format!("{a} × {b}"), vec![(a * b).to_string()]);
        draft.label(cell, &text).question(Question { text, answers, wrong: Vec::new() })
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
    let boards = [
        ("classic", Draft::classic()),
        ("sums", sums()),
        ("large", large(300, 5)),
        ("crowded", large(1_400, 40)),
    ];
    for (name, draft) in boards {
        let setup = draft.check()?;
        let sheet = || Sheet::new(&setup, &SheetOptions::default());
        println!("{name}");
        println!("  picture {}", time(|| Ok(Picture::of(&setup).svg.len()))?);
        println!("  SVG     {}", time(|| Ok(sheet()?.svg().len()))?);
        println!("  PDF     {}", time(|| Ok(sheet()?.pdf()?.len()))?);
        println!("  PNG     {}", time(|| Ok(sheet()?.png(None)?.len()))?);
    }
    let (setup, kit) = (sums().check()?, SheetOptions { kit: true, ..SheetOptions::default() });
    let in_browser = || Ok(Printout::new(&setup, &kit)?.pages.iter().map(|it| it.svg.len()).sum());
    println!("kit of sums");
    println!("  browser {}", time(in_browser)?);
    println!("  PDF     {}", time(|| Ok(Sheet::new(&setup, &kit)?.pdf()?.len()))?);
    Ok(())
}
