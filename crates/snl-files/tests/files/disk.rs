//! Files on disk.

use std::fs;
use std::io::{Error, ErrorKind};

use snl_files::{csv, csv::Field, new_file, printable};

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    new_file::create(&path, b"new", true).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn a_file_in_use_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let held = new_file::create(&path, b"old", false).unwrap();
    assert!(new_file::create(&path, b"new", true).unwrap_err().to_string().contains("in use"));
    drop(held);
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn only_a_lack_of_support_is_passed_over() {
    assert!(new_file::where_supported(Err(Error::from(ErrorKind::Unsupported))).is_ok());
    assert!(new_file::where_supported(Err(Error::from(ErrorKind::StorageFull))).is_err());
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let guarded =
        ["=1+1", "@a", "-a", "3-22", "1/2", "007", "1.50", "2e5", "3 March", "10:30", "'=1"];
    for text in guarded {
        assert_eq!(csv::write([[Field::from(text)]]), format!("'{text}\n"));
    }
    assert_eq!(
        csv::write([["56", "-3", "7 + 8?", "'tis"].map(Field::from)]),
        "56,-3,7 + 8?,'tis\n"
    );
    assert_eq!(csv::write([["é", "a,\"b\""].map(Field::from)]), "\u{feff}é,\"a,\"\"b\"\"\"\n");
}

#[test]
fn nothing_that_is_shown_steers_a_terminal() {
    let text = "a\u{1b}[2J\u{9b}b\u{202e}c\u{7f}";
    let is_safe = |shown: &str| !shown.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7f}']);
    assert!(is_safe(&printable(text)) && printable(text).len() == text.len());
    assert!(is_safe(&crate::summary(text, format!("5 27\n{text} 9"))));
    assert!(is_safe(&crate::summary("a.toml", format!("{text} ="))));
    let folder = tempfile::tempdir().unwrap();
    let error = new_file::create(&folder.path().join(text).join("a"), b"", false).unwrap_err();
    assert!(is_safe(&error.to_string()));
}
