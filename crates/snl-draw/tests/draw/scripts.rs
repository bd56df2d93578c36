use std::io::Write;
use std::process::{Command, Stdio};

use snl_core::{Draft, Language, Question};
use snl_draw::{Printout, Sheet, SheetOptions};

use crate::{Image, lines, spoken, titled};

const TITLES: [&str; 9] = [
    "Times tables",
    "साँप सीढ़ी किताब",
    "সাপ লুডু",
    "వైకుంఠపాళి",
    "Sofia 蛇梯棋",
    "Animals साँप",
    "السلم والثعبان لا",
    "שלום עולם",
    "el gato 🐈 👧🏽",
];

fn text_of(sheet: &Sheet) -> String {
    let mut command = Command::new("pdftotext");
    let piped = command.args(["-", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().expect("pdftotext, from poppler-utils, is installed");
    child.stdin.take().unwrap().write_all(&sheet.pdf().unwrap()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// The pixels of the title, as columns from its left end to its right.
fn ink(title: &str) -> Vec<Vec<[u8; 3]>> {
    let Image { width, pixels, .. } = Image::of(&titled(title).unwrap(), 500);
    let column = |x| (0..width / 8).map(|y| pixels[y * width + x]).collect::<Vec<_>>();
    let columns: Vec<_> = (0..width).map(column).collect();
    let inked = |column: &Vec<[u8; 3]>| column.iter().any(|pixel| *pixel != [255; 3]);
    columns[columns.iter().position(inked).unwrap()..=columns.iter().rposition(inked).unwrap()]
        .into()
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn words_in_any_script_can_be_read_back_as_typed() {
    for title in TITLES {
        let sheet = titled(title).unwrap();
        assert_eq!(spoken(sheet.svg())[0], title);
        assert!(text_of(&sheet).contains(title), "{title}: {}", text_of(&sheet));
    }
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn text_stays_whole_when_it_needs_more_letters_than_one_font_of_a_pdf_holds() {
    let han = |first: u32| (first..first + 5).filter_map(char::from_u32).collect::<String>();
    let texts: Vec<_> = (0..60).map(|n| han(0x4e00 + 5 * n)).collect();
    let question = |text: &String| Question { text: text.clone(), answers: vec![], wrong: vec![] };
    let draft = Draft { questions: texts.iter().map(question).collect(), ..Draft::classic() };
    let options = SheetOptions { kit: true, ..Default::default() };
    let read = text_of(&Sheet::new(&draft.check().unwrap(), &options).unwrap());
    assert_eq!(texts.iter().find(|text| !read.contains(*text)), None);
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn a_vowel_sign_takes_its_own_room_beside_its_consonant() {
    for (consonant, syllable) in [("स", "सा"), ("स", "सि"), ("স", "সা"), ("క", "కుం")]
    {
        let (alone, both) = (ink(consonant).len(), ink(syllable).len());
        assert!(both * 10 > alone * 12, "{syllable}: {both} against {alone}");
    }
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn arabic_letters_join() {
    let is_blank = |column: &Vec<[u8; 3]>| column.iter().all(|pixel| *pixel == [255; 3]);
    assert!(!ink("سلم").iter().any(is_blank));
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn emoji_are_in_colour_and_the_first_letter_sets_the_direction() {
    let is_red = |&[red, green, _]: &[u8; 3]| red > 200 && green < 110;
    let side = |title| {
        let columns = ink(title);
        let apple = columns.iter().position(|column| column.iter().any(is_red)).unwrap();
        if apple < columns.len() / 2 { "left" } else { "right" }
    };
    assert_eq!([side("an apple 🍎"), side("تفاحة حمراء 🍎")], ["right", "left"]);
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn a_sheet_is_in_the_language_asked_for_or_else_in_the_boards() {
    let rule = |language: Language, asked| {
        let setup =
            Draft { language: Some(language.code().into()), ..Draft::new(9) }.check().unwrap();
        let sheet = Sheet::new(&setup, &SheetOptions { language: asked, ..Default::default() });
        let shown = spoken(sheet.unwrap().svg()).swap_remove(3);
        assert_eq!(shown, asked.unwrap_or(language).say(&setup.rules_told()[0]));
    };
    for language in Language::all() {
        rule(language, None);
        rule(language, Some(Language::ENGLISH));
    }
}

#[test]
#[ignore = "needs the Noto fonts and pdftotext"]
fn in_every_language_the_kit_keeps_within_its_margins_and_starts_from_the_right_side() {
    let question =
        Question { text: "1?".into(), answers: vec!["1".into()], wrong: vec!["2".into()] };
    let draft = Draft::new(20).shield(3).swap(5).question_cell(7).move_by(9, 2).question(question);
    let setup = draft.check().unwrap();
    for language in Language::all() {
        let options = SheetOptions { language: Some(language), kit: true, ..Default::default() };
        for png in Sheet::new(&setup, &options).unwrap().pngs(Some(300)) {
            assert!(Image::decode(png.unwrap()).has_margins(7), "{language:?}");
        }
        let key = Printout::new(&setup, &options).unwrap().pages.pop().unwrap();
        assert_eq!(lines(&key.svg)[0].x > 500.0, language.is_right_to_left(), "{language:?}");
    }
}
