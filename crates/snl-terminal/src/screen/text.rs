//! Fitting text into columns, in any script.

use ratatui::{style::Style, text::Span};
use unicode_width::UnicodeWidthStr;

use super::Look;

/// `text`, cut short with a sign if it is wider than `width`.
pub fn clip(text: &str, width: usize, look: Look) -> String {
    if text.width() <= width {
        return text.into();
    }
    head(text, width.saturating_sub(1)).to_owned() + look.sign("…", "~")
}

/// `text` in exactly `width` columns.
pub fn pad(text: &str, width: usize, look: Look) -> String {
    let text = clip(text, width, look);
    let gap = " ".repeat(width.saturating_sub(text.width()));
    text + &gap
}

/// `text` broken into lines of at most `width` columns, at spaces where possible.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while rest.width() > width.max(2) {
            let fits = head(rest, width.max(2));
            let at_space = rest[fits.len()..].starts_with(' ');
            let end = fits.rfind(' ').filter(|_| !at_space).unwrap_or(fits.len());
            if fits.is_empty() {
                break;
            }
            lines.push(rest[..end].into());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.into());
    }
    lines
}

/// The whole characters that fit in `width` columns.
fn head(text: &str, width: usize) -> &str {
    let (span, mut used) = (Span::raw(text), 0);
    let fitting = span.styled_graphemes(Style::new()).take_while(|grapheme| {
        used += grapheme.symbol.width();
        used <= width
    });
    &text[..text.floor_char_boundary(fitting.map(|grapheme| grapheme.symbol.len()).sum())]
}
