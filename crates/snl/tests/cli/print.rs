use crate::Folder;

#[test]
fn the_ending_picks_the_format() {
    let folder = Folder::with(&[]);
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PDF", b"%PDF"), ("a.png", b"\x89PNG")] {
        folder.snl(&format!("print demo --heat --pixels 99 -o {name}")).done();
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(magic));
    }
    folder.snl("print -o a.jpg").refused(2, &[".pdf, .svg or .png"]);
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_with_a_picture() {
    let folder = Folder::with(&[("a.svg", "mine")]);
    folder.snl("print -o a.svg").refused(1, &["--force"]);
    folder.snl("print -o a.svg --force --title \u{378}").refused(1, &["no font", "--title"]);
    assert_eq!(folder.read("a.svg"), "mine");

    folder.snl("print -o a.svg --force").done();
    assert!(folder.read("a.svg").starts_with("<svg"));
}

const QUIZ: &str = r#"version = 2
cells = 100
ladders = [[3, 22]]

[labels]
7 = "Tell us about the best holiday that you have ever had, and why"

[[questions]]
text = "7 × 8?"
answers = ["56"]
"#;

#[test]
fn a_kit_is_one_pdf_or_a_picture_for_each_page() {
    let folder = Folder::with(&[("quiz.toml", QUIZ)]);
    let said = folder.snl("print quiz.toml --kit --poster 2 -o kit.pdf").err;
    assert!(said.starts_with(r#"Wrote 7 pages to "kit.pdf""#), "{said}");

    let said = folder.snl("print quiz.toml --kit -o kit.svg").err;
    assert!(said.starts_with(r#"Wrote 4 files, "kit.svg" to "kit-4.svg""#), "{said}");
    assert!(folder.read("kit-3.svg").contains("<title>7 × 8?</title>"));
    assert!(folder.read("kit-4.svg").contains("<title>56</title>"));
}

#[test]
fn no_page_is_written_if_one_is_in_the_way() {
    let folder = Folder::with(&[("kit-2.svg", "mine")]);
    folder.snl("print --kit -o kit.svg").refused(1, &["kit-2.svg", "--force"]);
    assert!(!folder.path("kit.svg").exists());
    assert_eq!(folder.read("kit-2.svg"), "mine");
}

#[test]
fn a_label_too_small_to_read_is_pointed_out() {
    let folder = Folder::with(&[("quiz.toml", QUIZ)]);
    assert!(folder.snl("print quiz.toml -o a.svg").err.contains("the label on cell 7"));
    assert!(!folder.snl("print quiz.toml --paper a3 -o b.svg").err.contains("label"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_font_is_named_with_the_text_as_typed() {
    let board = "name = \"Animals साँप\"\nladders = [[3, 22]]\n";
    let only_latin = "<fontconfig><dir>/nowhere</dir></fontconfig>";
    let folder = Folder::with(&[("board.toml", board), ("fonts.conf", only_latin)]);
    let mut command = folder.command("print board.toml -o a.pdf");
    command.env("FONTCONFIG_FILE", folder.path("fonts.conf"));
    crate::Run::of(command, "").refused(1, &["\"Animals साँप\"", "Noto Sans Devanagari"]);
    assert!(!folder.path("a.pdf").exists());
}
