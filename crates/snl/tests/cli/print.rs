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
