use snl_core::{Draft, Rules, Setup};
use snl_draw::{DrawError, Heat, Paper, Sheet, SheetOptions, Style};

use crate::{Image, blank, garden, spoken, titled};

fn heated(values: &[f64]) -> Result<Sheet, DrawError> {
    let heat = Some(Heat { values, caption: "Hot" });
    Sheet::new(&blank(4, 2), &SheetOptions { heat, without_rules: true, ..Default::default() })
}

fn page_size(setup: &Setup, paper: Paper) -> Vec<f64> {
    let sheet = Sheet::new(setup, &SheetOptions { paper, ..Default::default() }).unwrap();
    let pdf = String::from_utf8_lossy(&sheet.pdf().unwrap()).into_owned();
    assert!(!pdf.contains("/Subtype /Image") && !pdf.contains("/Subtype/Image"));
    let media_box = pdf.split("/MediaBox").nth(1).unwrap().split(['[', ']']).nth(1).unwrap();
    media_box.split(' ').skip(2).map(|side| side.parse::<f64>().unwrap().round()).collect()
}

#[test]
fn a_sheet_in_ink() {
    let options = SheetOptions { style: Style::Ink, without_rules: true, ..Default::default() };
    insta::assert_snapshot!(Sheet::new(&garden(), &options).unwrap().svg());
}

#[test]
fn a_heat_map_runs_from_nothing_to_the_highest_value_on_the_board() {
    let sheet = heated(&[9.0, 0.0, 0.25, 0.5, 1.5]).unwrap();
    assert_eq!(spoken(sheet.svg())[3..], ["0", "1.50", "Hot"]);
    let image = Image::of(&sheet, 200);
    let (coldest, hottest) = (image.count([255, 253, 240]), image.count([240, 98, 84]));
    assert!(coldest > 2_000 && hottest > 2_000, "{coldest} {hottest}");
}

#[test]
fn unsound_heat_maps_are_refused() {
    for values in [&[0.0; 4][..], &[0.0; 6], &[f64::NAN; 5], &[f64::INFINITY; 5], &[-1.0; 5]] {
        assert!(matches!(heated(values), Err(DrawError::Heat { wanted: 5 })));
    }
    assert!(heated(&[-0.0; 5]).is_ok() && heated(&[1e300; 5]).is_ok());
}

#[test]
fn a_pdf_is_vectors_on_its_paper_turned_to_suit_the_board() {
    assert_eq!(page_size(&garden(), Paper::A4), [595.0, 842.0]);
    assert_eq!(page_size(&garden(), Paper::Letter), [612.0, 792.0]);
    assert_eq!(page_size(&garden(), Paper::A3), [842.0, 1191.0]);
    assert_eq!(page_size(&blank(24, 12), Paper::A4), [842.0, 595.0]);
}

#[test]
fn ink_has_no_colour_and_is_mostly_white() {
    let options = SheetOptions { style: Style::Ink, ..Default::default() };
    let Image { width, height, pixels } = Image::of(&Sheet::new(&garden(), &options).unwrap(), 400);
    assert_eq!(width.max(height), 400);
    assert!(pixels.iter().all(|[red, green, blue]| red == green && red == blue));
    let ink: usize = pixels.iter().map(|it| usize::from(255 - it[0])).sum();
    assert!((1..10).contains(&(100 * ink / 255 / pixels.len())));
}

#[test]
fn the_rules_in_force_are_on_the_sheet() {
    let setup = Draft::new(6).rules(Rules { capture: true, ..Rules::default() }).check().unwrap();
    let said = |without_rules| {
        let options = SheetOptions { without_rules, ..Default::default() };
        spoken(Sheet::new(&setup, &options).unwrap().svg())
    };
    assert_eq!(said(true), ["Snakes and Ladders", "START", "FINISH"]);
    assert_eq!(said(false)[3..], setup.describe());
}

#[test]
fn latin_and_cyrillic_titles_need_no_installed_font() {
    for title in ["Łódź façade", "Rắn và thang", "Змеи и лестницы", "Zoe\u{308}"]
    {
        assert!(titled(title).unwrap().svg().len() > titled("").unwrap().svg().len() + 500);
    }
}

#[test]
fn a_title_that_no_font_has_is_refused() {
    for title in ["\u{378}", "Ann \u{378}"] {
        let refusal = DrawError::NoSuchLetter { text: title.into(), code: "U+0378".into() };
        assert_eq!(titled(title).unwrap_err(), refusal);
    }
}

#[test]
fn a_title_stays_text() {
    let markup = "</text></title></script><script>&amp;\" (PDF) \\";
    for (title, shown) in [(markup, markup), ("a\u{1b}[2J\0\u{ffff}", r"a\u{1b}[2J\u{0}\u{ffff}")] {
        let sheet = titled(title).unwrap();
        assert_eq!(spoken(sheet.svg())[0], shown);
        assert!(!sheet.svg().contains("<script") && !sheet.svg().contains("<text"));
        assert!(sheet.pdf().is_ok());
    }
}

#[test]
fn a_long_title_keeps_within_the_margins() {
    for title in ["Eine sehr lange Überschrift ".repeat(5), "W".repeat(300)] {
        assert!(Image::of(&titled(&title).unwrap(), 400).has_margins(10), "{title}");
    }
}
