//! `snl print`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status and standard error.
fn print(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut snl = Command::new(env!("CARGO_BIN_EXE_snl"));
    let output = snl.current_dir(folder).arg("print").args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_ending_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PDF", b"%PDF"), ("a.png", b"\x89PNG")] {
        assert_eq!(print(folder.path(), &["demo", "--heat", "--pixels", "99", "-o", name]).0, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(magic));
    }
    let (status, message) = print(folder.path(), &["-o", "a.jpg"]);
    assert!(status == 2 && message.contains(".pdf, .svg or .png"), "{message}");
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_with_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "mine").unwrap();
    let (status, message) = print(folder.path(), &["-o", "a.svg"]);
    assert!(status == 1 && message.contains("--force"), "{message}");
    let (status, message) = print(folder.path(), &["-o", "a.svg", "--force", "--title", "\u{378}"]);
    assert!(status == 1 && message.contains("no font"), "{message}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");

    assert_eq!(print(folder.path(), &["-o", "a.svg", "--force"]).0, 0);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
}
