//! The manual's examples and links. Its Rust examples are doctests of this crate.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Folder, Run, SNL};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let paths = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.is_file()).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// `...` in `expected` stands for any text.
fn matches(printed: &str, expected: &str) -> bool {
    let Some((first, rest)) = expected.split_once("...") else { return printed == expected };
    printed.strip_prefix(first).is_some_and(|printed| {
        (0..=printed.len()).filter_map(|at| printed.get(at..)).any(|end| matches(end, rest))
    })
}

/// A block that opens with a language and a file name is saved; a `console` block is run.
#[test]
fn every_session_in_the_manual_prints_what_it_shows() {
    let mut commands = 0;
    for (path, text) in pages() {
        let folder = Folder::with(&[]);
        for block in text.split("```").skip(1).step_by(2) {
            let (info, body) = block.split_once('\n').unwrap();
            if let Some((_, name)) = info.split_once(' ') {
                fs::write(folder.path(name), body).unwrap();
            }
            for session in format!("\n{body}").split("\n$ ").skip(1).filter(|_| info == "console") {
                let (line, expected) = session.split_once('\n').unwrap_or((session, ""));
                let mut shell = Command::new("sh");
                shell.args(["-c", &format!("snl() {{ \"$0\" \"$@\"; }}; {line} 2>&1"), SNL]);
                let printed = Run::of(folder.prepare(shell, ""), "").out;
                assert!(
                    matches(printed.trim_end(), expected.trim_end()),
                    "{path:?}: {line}\n{printed}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 10);
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    for (path, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            let leads = target.exists() && (section.is_empty() || has_section());
            assert!(leads || link.starts_with("https:"), "{path:?}: {link}");
        }
    }
}
