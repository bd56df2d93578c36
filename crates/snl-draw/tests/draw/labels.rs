use snl_core::{Draft, Setup};
use snl_draw::{Paper, Picture, Printout, Sheet, SheetOptions, small_labels};

use crate::{Line, lines, spoken};

const SENTENCE: &str = "Tell us about the best holiday that you have ever had, and why";

/// The lines of `label` on cell 5 of a bare board, whose middle is at 160, 160.
fn set(label: &str) -> Vec<Line> {
    let svg = Picture::of(&Draft::new(9).label(5, label).check().unwrap()).svg;
    lines(&svg).into_iter().filter(|line| !["START", "FINISH"].contains(&&*line.words)).collect()
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.words.as_str()).collect()
}

#[test]
fn a_label_wraps_and_shrinks_to_stay_in_its_cell() {
    let (short, long) = (set("12 × 12"), set(SENTENCE));
    assert_eq!(texts(&short), ["12 × 12"]);
    assert_eq!(texts(&long).join(" "), SENTENCE);
    assert!(long.len() > 2 && long[0].size < short[0].size);
    for line in [short, long, set(&"W".repeat(200)), set(&"蛇".repeat(60))].iter().flatten() {
        assert!(line.x == 160.0 && line.y - line.size > 130.0 && line.y < 205.0, "{line:?}");
        let least_width = line.words.chars().count() as f64 * line.size * 0.4;
        assert!(least_width < 90.0, "{line:?}");
    }
}

#[test]
fn a_word_is_cut_only_as_a_last_resort_and_by_choice_at_a_soft_hyphen() {
    assert_eq!(texts(&set("Schmetterling")), ["Schmetterling"]);
    assert_eq!(texts(&set("Geburtstags\u{ad}kuchen")), ["Geburtstags-", "kuchen"]);
}

#[test]
fn an_emoji_beside_words_goes_large_above_them() {
    for label in ["el gato 🐈", "🐈 el gato"] {
        let lines = set(label);
        assert_eq!(texts(&lines), ["🐈", "el gato"]);
        assert!(lines[0].size > lines[1].size && lines[0].y < lines[1].y);
    }
    assert_eq!(texts(&set("🍎 + 🍎")), ["🍎 + 🍎"]);
}

#[test]
fn a_label_stays_text() {
    let label = "</text></script><script>&lt;\"";
    assert_eq!(texts(&set(label)).concat(), label);
    let draft = Draft::new(9).label(5, "a\u{7}");
    let sketch = Picture::sketch(&draft, Default::default(), None).unwrap();
    assert_eq!(lines(&sketch.svg)[0].words, r"a\u{7}");
}

#[test]
fn art_fades_behind_a_label_that_it_crosses() {
    let veils = |draft: Draft| {
        let svg = Picture::of(&draft.label(8, "a long word").check().unwrap()).svg;
        svg.matches(r#"fill-opacity="0.80""#).count()
    };
    assert_eq!(veils(Draft::new(25).ladder(3, 13)), veils(Draft::new(25).ladder(5, 15)) + 1);
}

#[test]
fn a_label_too_small_for_the_paper_is_pointed_out() {
    let setup: Setup = Draft::new(100).label(3, "cat").label(7, SENTENCE).check().unwrap();
    for (paper, poster, small) in
        [(Paper::A4, 1, &[7][..]), (Paper::A3, 1, &[]), (Paper::A4, 2, &[])]
    {
        let options = SheetOptions { paper, poster, ..Default::default() };
        let sheet = Sheet::new(&setup, &options).unwrap();
        assert_eq!(sheet.small_labels(), small);
        assert_eq!(small_labels(&setup, &options), small);
        assert_eq!(Printout::new(&setup, &options).unwrap().small_labels, small);
        assert!(spoken(sheet.svg()).contains(&SENTENCE.into()));
    }
}
