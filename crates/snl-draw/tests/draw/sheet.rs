use resvg::tiny_skia::Pixmap;
use snl_core::{Draft, Rules, Setup};
use snl_draw::{DrawError, Heat, Paper, Sheet, SheetOptions, Style};

use crate::{blank, garden};

fn titled(title: &str) -> Result<Sheet, DrawError> {
    Sheet::new(&garden(), &SheetOptions { title: Some(title), ..Default::default() })
}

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
fn a_heat_map() {
    insta::assert_snapshot!(heated(&[9.0, 0.0, 0.25, 0.5, 1.0]).unwrap().svg());
}

#[test]
fn unsound_heat_maps_are_refused() {
    for values in [&[0.0; 4][..], &[0.0; 6], &[f64::NAN; 5], &[f64::INFINITY; 5], &[-1.0; 5]] {
        assert!(matches!(heated(values), Err(DrawError::Heat(5))));
    }
    assert!(heated(&[-0.0; 5]).is_ok() && heated(&[1e300; 5]).is_ok());
}

#[test]
fn a_pdf_is_vectors_on_its_paper_turned_to_suit_the_board() {
    assert_eq!(page_size(&garden(), Paper::A4), [595.0, 842.0]);
    assert_eq!(page_size(&garden(), Paper::Letter), [612.0, 792.0]);
    assert_eq!(page_size(&blank(24, 12), Paper::A4), [842.0, 595.0]);
}

#[test]
fn ink_has_no_colour_and_is_mostly_white() {
    let options = SheetOptions { style: Style::Ink, ..Default::default() };
    let png = Sheet::new(&garden(), &options).unwrap().png(Some(400)).unwrap();
    let image = Pixmap::decode_png(&png).unwrap();
    assert_eq!(image.width().max(image.height()), 400);
    let pixels = image.pixels();
    assert!(pixels.iter().all(|it| it.red() == it.green() && it.red() == it.blue()));
    let ink: usize = pixels.iter().map(|it| usize::from(255 - it.red())).sum();
    assert!((1..10).contains(&(100 * ink / 255 / pixels.len())));
}

#[test]
fn the_rules_in_force_are_on_the_sheet() {
    let draw = |capture, without_rules| {
        let setup = Draft::new(6).rules(Rules { capture, ..Rules::default() }).check().unwrap();
        let options = SheetOptions { without_rules, ..Default::default() };
        Sheet::new(&setup, &options).unwrap().svg().len()
    };
    assert!(draw(true, false) > draw(false, false));
    assert_eq!(draw(true, true), draw(false, true));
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
    // Unassigned code points, and a control character.
    for title in ["\u{378}", "Ann \u{378}", "\u{1}"] {
        let error = titled(title).unwrap_err();
        assert!(matches!(error, DrawError::NoFont(_)), "{error}");
    }
}

#[test]
fn a_title_stays_text() {
    let sheet = titled("</text><script>&amp;\"").unwrap();
    assert!(!sheet.svg().contains("script"));
    assert!(sheet.pdf().is_ok());
}
