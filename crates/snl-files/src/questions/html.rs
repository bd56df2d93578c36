//! The text of a piece of HTML.

/// Tags after which a word ends.
const BREAKS: [&str; 12] =
    ["p", "br", "div", "li", "tr", "td", "pre", "h1", "h2", "h3", "h4", "hr"];
/// Tags that hold what words cannot show.
const MEDIA: [&str; 6] = ["img", "audio", "video", "iframe", "svg", "math"];

/// `None` if it has a picture or a sound.
pub(super) fn text_of(html: &str) -> Option<String> {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece
            .trim_start_matches('/')
            .starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
        let Some((tag, after)) = piece.split_once('>').filter(|_| is_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.split_whitespace().next().unwrap_or_default().to_lowercase();
        match name.trim_end_matches('/') {
            "script" | "style" => continue,
            // Otherwise 10<sup>2</sup> would be 102.
            "sup" if after.chars().skip(1).any(|c| "+-−/ ".contains(c)) => {
                text.extend(["^(", after, ")"]);
                continue;
            }
            "sup" => text.push('^'),
            name if MEDIA.contains(&name) => return None,
            name if BREAKS.contains(&name.trim_start_matches('/')) => text.push(' '),
            _ => {}
        }
        text += after;
    }
    let text = html_escape::decode_html_entities(&text);
    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
}
