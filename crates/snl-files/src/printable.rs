//! Other people's text, made safe to show.

/// `text` with a question mark for each character that would steer a terminal or reorder a line.
///
/// Line breaks stay. So does the length in bytes, so that offsets into the text still hold.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' => {
                shown.push('␦');
            }
            '\u{80}'..='\u{9f}' => shown.push('¿'),
            _ if character.is_control() && character != '\n' => shown.push('?'),
            _ => shown.push(character),
        }
    }
    shown
}

/// Someone's words as a message may quote them: printable, short and on one line.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let text = text.trim();
    let start: String = text.chars().take(most).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    printable(&start).replace('\n', " ") + more
}

/// A file's name as a message may quote it.
pub(crate) fn path(path: &std::path::Path) -> String {
    excerpt(&path.to_string_lossy(), 4096)
}
