use snl_core::{Draft, Question};
use snl_draw::Part::{Answers, Board, Cards, Pieces};
use snl_draw::{DrawError, Paper, Part, Printout, Sheet, SheetOptions};

use crate::{blank, garden, lines, spoken, words};

fn kit() -> SheetOptions<'static> {
    SheetOptions { kit: true, ..Default::default() }
}

fn question(text: &str, answers: &[&str], wrong: &[&str]) -> Question {
    let owned = |texts: &[&str]| texts.iter().map(|&text| text.into()).collect();
    Question { text: text.into(), answers: owned(answers), wrong: owned(wrong) }
}

fn quiz(questions: impl IntoIterator<Item = Question>) -> Draft {
    Draft { questions: questions.into_iter().collect(), ..Draft::new(20).ladder(3, 12) }
}

/// The lines on all the pages for `part`.
fn printed(draft: &Draft, part: Part) -> Vec<String> {
    let pages = Printout::new(&draft.clone().check().unwrap(), &kit()).unwrap().pages;
    pages.iter().filter(|page| page.part == part).flat_map(|page| words(&page.svg)).collect()
}

#[test]
fn the_browser_and_the_file_have_the_same_pages() {
    let sums = (0..100).map(|n| question(&format!("{n} + 1"), &[&(n + 1).to_string()], &[]));
    let talks = [question("Say hello.", &[], &[])];
    for (draft, parts) in [
        (Draft::new(20), vec![Board, Pieces]),
        (Draft::new(20).dice(4, 6), vec![Board, Pieces, Pieces, Pieces]),
        (quiz(talks), vec![Board, Pieces, Cards]),
        (quiz(sums), [&[Board, Pieces][..], &[Cards; 6], &[Answers]].concat()),
    ] {
        let setup = draft.check().unwrap();
        let (sheet, printout) =
            (Sheet::new(&setup, &kit()).unwrap(), Printout::new(&setup, &kit()).unwrap());
        assert_eq!(sheet.parts(), parts);
        assert_eq!(printout.pages.iter().map(|page| page.part).collect::<Vec<_>>(), parts);
        assert!(
            String::from_utf8_lossy(&sheet.pdf().unwrap())
                .contains(&format!("/Count {}", parts.len()))
        );
        assert!((sheet.cell_millimetres() - printout.cell_mm).abs() < 1.0);
    }
}

#[test]
fn every_page_for_the_browser_is_upright_and_as_large_as_the_paper() {
    for (paper, width, height) in
        [(Paper::A4, 210.0, 297.0), (Paper::A3, 297.0, 420.0), (Paper::Letter, 215.9, 279.4)]
    {
        let printout = Printout::new(&blank(24, 12), &SheetOptions { paper, ..kit() }).unwrap();
        assert_eq!((printout.width_mm, printout.height_mm), (width, height));
        let size = format!(r#"width="{width:.1}mm" height="{height:.1}mm""#);
        assert!(printout.pages.iter().all(|page| page.svg.contains(&size)));
        assert!(printout.pages[0].svg.contains("rotate(90.00)"));
    }
}

#[test]
fn only_the_key_tells_the_answers() {
    let draft = quiz([question("Colour?", &["grey", "gray"], &[])]);
    assert!(!printed(&draft, Cards).concat().contains("gr"));
    assert!(printed(&draft, Answers).ends_with(&["1", "Colour?", "grey / gray"].map(String::from)));
}

#[test]
fn choices_are_mixed_and_the_key_has_the_right_letter() {
    let draft = quiz((0..40).map(|n| question(&format!("Q{n}"), &["yes"], &["no", "never"])));
    let cards = printed(&draft, Cards);
    let right = cards.windows(2).filter(|pair| pair[1] == "yes");
    let right: Vec<_> = right.map(|pair| format!("{} · yes", pair[0])).collect();
    let key: Vec<_> =
        printed(&draft, Answers).into_iter().filter(|it| it.ends_with("yes")).collect();
    assert_eq!((right.len(), &right), (40, &key));
    for letter in ['A', 'B', 'C'] {
        assert!(right.iter().filter(|it| it.starts_with(letter)).count() > 6, "{right:?}");
    }
}

#[test]
fn the_longest_question_is_printed_whole_and_stays_text() {
    let text = "</text></script> &amp; ".repeat(43);
    let choices: Vec<_> = (0..26).map(|n| format!("{n} {}", "word ".repeat(55))).collect();
    let choices: Vec<_> = choices.iter().map(|it| it.trim()).collect();
    let draft = quiz([question(text.trim(), &choices[..1], &choices[1..])]);
    let bare = |text: &str| text.replace(' ', "");
    for part in [Cards, Answers] {
        assert!(bare(&printed(&draft, part).concat()).contains(&bare(&text)));
    }
    let sheet = Sheet::new(&draft.check().unwrap(), &kit()).unwrap();
    assert!(spoken(&sheet.svgs().nth(2).unwrap()).contains(&text.trim().into()));
}

#[test]
fn dice_that_a_cube_cannot_stand_for_get_a_spinner() {
    let board = || Draft::new(30);
    for (draft, cubes, spinners) in [
        (board(), 1, 0),
        (board().dice(2, 3), 2, 0),
        (board().dice(2, 8), 0, 1),
        (board().dice(1, 100), 0, 1),
        (board().weights([1.0, 0.0, 1.0, 1.0, 1.0, 9.0]), 0, 1),
    ] {
        let lines = printed(&draft, Pieces);
        let count = |heading| lines.iter().filter(|line| line.starts_with(heading)).count();
        assert_eq!((count("A die"), count("A spinner")), (cubes, spinners));
    }
}

#[test]
fn a_poster_is_larger_and_takes_only_the_sheets_that_it_needs() {
    let poster =
        |setup, poster| Printout::new(setup, &SheetOptions { poster, ..Default::default() });
    let (square, long, huge) = (garden(), blank(24, 12), blank(10_000, 100));
    let (plain, large) = (poster(&square, 1).unwrap(), poster(&square, 3).unwrap());
    assert!((2.9..3.0).contains(&(large.cell_mm / plain.cell_mm)));
    assert_eq!(large.pages.len(), 9);
    assert!(lines(&large.pages[5].svg).last().unwrap().words.starts_with("Row 2, column 3."));
    assert_eq!(poster(&long, 4).unwrap().pages.len(), 12);
    assert_eq!(poster(&square, 6).unwrap_err(), DrawError::Poster { most: 5 });
    assert_eq!(poster(&huge, 3).unwrap_err(), DrawError::Poster { most: 2 });
}

#[test]
fn a_poster_in_a_pdf_holds_its_board_once() {
    let bytes = |poster| {
        let options = SheetOptions { poster, ..Default::default() };
        Sheet::new(&Draft::classic().check().unwrap(), &options).unwrap().pdf().unwrap().len()
    };
    assert!(bytes(5) < 3 * bytes(1));
}
