//! Words that were passed over, but may give the board's size.

use super::words;

/// A title or an unknown key is not taken to promise a board larger than this.
const LARGEST_LIKELY: i64 = 1000;
const SIZE_WORDS: [&str; 13] = [
    "size", "grid", "square", "tile", "cell", "space", "goal", "target", "win", "last", "max",
    "length", "end",
];

/// The sizes that `text` may mean, as "8x8", "1-64", "goal: 64" and "grid size 8" all mean 64.
pub(super) fn hinted_in(text: &str) -> Vec<i64> {
    let text = text.to_lowercase();
    let about_size = SIZE_WORDS.iter().any(|word| text.contains(word));
    let tight = text.replace(" x ", "x").replace('×', "x");
    let sizes = |part: &str| match (part.split_once('x'), part.strip_prefix("1-")) {
        (Some((a, b)), _) => Some(vec![words::number(a)?.saturating_mul(words::number(b)?)]),
        (_, Some(last)) => Some(vec![words::number(last)?]),
        _ => words::number(part).filter(|_| about_size).map(|it| vec![it, it.saturating_mul(it)]),
    };
    let parts = tight.split(|c: char| !c.is_ascii_digit() && !"x-".contains(c));
    parts.filter_map(sizes).flatten().filter(|&size| size <= LARGEST_LIKELY).collect()
}
