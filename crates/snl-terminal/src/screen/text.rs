//! Fitting text into columns, in any script.

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::Look;

/// The columns that `text` is drawn in. Arabic's lam and alef take two, though they count as one
/// in the width of a whole string.
pub fn columns(text: &str) -> usize {
    Span::raw(text).styled_graphemes(Style::new()).map(|it| it.symbol.width()).sum()
}

/// `text`, cut short with a sign if it is wider than `width`.
pub fn clip(text: &str, width: usize, look: Look) -> String {
    if columns(text) <= width {
        return text.into();
    }
    text.unicode_truncate(width.saturating_sub(1)).0.to_owned() + look.sign("…", "~")
}

/// `text` in exactly `width` columns.
pub fn pad(text: &str, width: usize, look: Look) -> String {
    let text = clip(text, width, look);
    let gap = " ".repeat(width.saturating_sub(columns(&text)));
    text + &gap
}

/// The end of what is being typed, with a cursor, in at most `width` columns.
pub fn field(text: &str, width: usize) -> String {
    text.unicode_truncate_start(width.saturating_sub(1)).0.to_owned() + "_"
}

/// `text` broken into lines of at most `width` columns, at spaces where possible.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width.max(2)).into_iter().map(String::from).collect()
}

/// As [`wrap`], in at most `height` lines, of which the last is cut short if need be.
pub fn fit(text: &str, width: usize, height: usize, look: Look) -> Vec<String> {
    let mut lines = wrap(text, width);
    if lines.len() > height {
        let rest = lines.split_off(height.saturating_sub(1)).join(" ");
        lines.extend((height > 0).then(|| clip(&rest, width, look)));
    }
    lines
}

/// As [`wrap`], ready to draw.
pub fn paragraph(text: &str, width: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(text, width).into_iter().map(Line::from)
}

/// `head`, and beside it `text`, whose further lines keep clear of it.
pub fn hanging(head: Span<'static>, text: &str, width: usize) -> Vec<Line<'static>> {
    let indent = head.width();
    let heads = [head].into_iter().chain(std::iter::repeat(" ".repeat(indent).into()));
    let lines = heads.zip(wrap(text, width.saturating_sub(indent + 1)));
    lines.map(|(head, words)| Line::from(vec![head, format!(" {words}").into()])).collect()
}

/// Removes a wide character that reaches into this spot, and would hide what is drawn there.
pub fn make_room(buffer: &mut Buffer, (x, y): (u16, u16)) {
    if let Some(before) = x.checked_sub(1).and_then(|x| buffer.cell_mut((x, y)))
        && before.symbol().width() > 1
    {
        before.set_char(' ');
    }
}

/// Sets the cells under wide characters apart from blank ones, so that the next frame wipes them.
/// A terminal keeps a Hindi vowel sign in a cell of its own, which outlives its letter otherwise.
pub fn mark_covered(buffer: &mut Buffer) {
    for row in buffer.content.chunks_mut(buffer.area.width.max(1).into()) {
        let mut covered = 0;
        for cell in row {
            if covered > 0 {
                cell.modifier |= Modifier::HIDDEN;
                covered -= 1;
            } else {
                covered = cell.symbol().width().saturating_sub(1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vowel_sign_is_wiped_with_its_letter() {
        let (mut before, after) = (Buffer::with_lines(["का!"]), Buffer::with_lines(["  !"]));
        mark_covered(&mut before);
        let wiped: Vec<u16> = before.diff(&after).iter().map(|change| change.0).collect();
        assert_eq!(wiped, [0, 1]);
    }

    #[test]
    fn lam_and_alef_take_a_column_each() {
        let look = Look { colour: false, ascii: true, language: Default::default() };
        assert_eq!(pad("علاء", 5, look), "علاء ");
        assert_eq!(clip("علاء", 3, look), "عل~");
    }
}
