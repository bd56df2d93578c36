//! The page on which the game is played in a browser: plain modules, in the folder `page`.

use rust_embed::EmbeddedFile;

/// The page's files. A release build holds them; a debug build reads them from the folder.
#[derive(rust_embed::Embed)]
#[folder = "page"]
pub struct Page;

impl Page {
    /// A file as it is sent. Scripts and styles lose their comments and indentation, which are a
    /// third of what a browser would have to fetch, and keep their line numbers.
    pub fn served(name: &str) -> Option<EmbeddedFile> {
        let mut file = Self::get(name)?;
        if name.ends_with(".js") || name.ends_with(".css") {
            file.data = bare(&String::from_utf8_lossy(&file.data)).into_bytes().into();
        }
        Some(file)
    }
}

/// Drops JSDoc, comments that begin a line, and indentation. It does not parse, so no string may
/// span lines or hold the start of a JSDoc comment; a test sees to that.
fn bare(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut in_comment = false;
    for line in source.lines() {
        let mut rest = line.trim_start();
        in_comment |= rest.starts_with("/*");
        while in_comment || !rest.starts_with("//") {
            let found = rest.split_once(if in_comment { "*/" } else { "/** " });
            if !in_comment {
                kept.push_str(found.map_or(rest, |(code, _)| code));
            }
            let Some((_, after)) = found else { break };
            (rest, in_comment) = (after.trim_start(), !in_comment);
        }
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_lines_stay() {
        let source = "// Why.\n/**\n * What.\n */\n  f(/** @type {A} */ (a), \"http://b/*\");\n";
        assert_eq!(bare(source), "\n\n\n\nf((a), \"http://b/*\");\n");
    }

    #[test]
    fn no_script_has_a_string_that_would_be_changed() {
        let scripts: Vec<_> = Page::iter().filter(|name| name.ends_with(".js")).collect();
        assert!(scripts.len() > 20);
        for name in scripts {
            let source = String::from_utf8(Page::get(&name).unwrap().data.into()).unwrap();
            for (written, sent) in source.lines().zip(bare(&source).lines()) {
                let code = if sent.is_empty() { "" } else { written };
                let before_comment = code.split_once("/** ").map_or("", |(before, _)| before);
                let open = |text: &str, quote| text.matches(quote).count() % 2 == 1;
                assert!(!open(sent, '`') && !open(before_comment, '"'), "{name}: {written}");
            }
        }
    }
}
