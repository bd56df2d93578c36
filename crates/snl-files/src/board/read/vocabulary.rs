//! The words and numbers of board files. Keys, columns and typed lines all go through here.

use std::collections::HashMap;

use snl_core::{CellKind, Field, OPTIONS};

/// A kind of cell, by its key in the registry.
pub(super) type Kind = &'static str;
pub(super) const SNAKES: Kind = "snakes";
pub(super) const LADDERS: Kind = "ladders";
pub(super) const MOVES: Kind = "moves";
pub(super) const QUESTIONS: Kind = "question-cells";
/// The plural "moves", which version 1 took for a list of jumps.
pub(super) const MOVES_OR_JUMPS: Kind = "moves or jumps";

/// What follows the cell, for a kind or for a jump that is not named.
pub(super) fn field(kind: Option<Kind>) -> Field {
    match kind {
        None | Some(SNAKES | LADDERS) => Field::End,
        Some(kind) => CellKind::find(kind).map_or(Field::Steps, |kind| kind.field),
    }
}

/// Whether version 1 had no such kind.
pub(super) fn came_later(kind: Kind) -> bool {
    CellKind::find(kind).is_some_and(|kind| kind.since > 1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Kind(Kind),
    Key(&'static str),
    Number(i64),
    /// Any dash is `-`, any arrow `>`, and a minus sign `−`.
    Mark(char),
    /// Digits that are no whole number.
    Fraction,
    Game,
    Jumps,
    Type,
    Label,
    From,
    Arrow,
    To,
    Head,
    Tail,
    Top,
    Foot,
    High,
    Low,
    Up,
    Down,
    Back,
    Forward,
    Steps,
    Next,
    Cell,
    Id,
    Count,
    Size,
    Times,
    Last,
    Board,
    Faces,
    Group,
    Rule,
    People,
    Numbered,
    Idle,
    Filler,
    Unknown,
}

/// Each may take a plural s. Words that are joined here may be written apart.
#[rustfmt::skip]
const WORDS: &[(Word, &str)] = { use Word::*; &[
    (Kind(SNAKES), "s chute slide serpent serpiente schlange schlangen cobra ular"),
    (Kind(LADDERS), "l échelle escalera leiter leitern escada tangga"),
    (Kind(MOVES_OR_JUMPS), "moves"),
    (Kind("miss-a-turn"), "missturn missoneturn missago missyourturn missnextturn skip skipturn skipaturn skiponeturn loseturn loseaturn loseyourturn"),
    (Kind("roll-again"), "throwagain goagain playagain extraturn extraroll anotherturn rollthediceagain"),
    (Kind("swaps"), "swapplaces swapwiththeleader swapwithleader swapplaceswiththeleader switchplaces"),
    (Kind(QUESTIONS), "question quiz answeraquestion"),
    (Key("version"), "version"), (Key("name"), "name title"), (Key("weights"), "weight"),
    (Key("rows"), "row height"), (Key("columns"), "column col width"), (Key("dice"), "dice die"),
    (Key("skill"), "skill"), (Key("language"), "language"), (Key("remove"), "remove"),
    (Key("rules"), "rule option houserule"),
    (Game, "snakesandladders snakesladders snakeandladder chutesandladders laddersandsnakes"),
    (Jumps, "jump link element entity entities transition"),
    (Type, "type kind category action effect event special instruction whathappens snakeorladder snakeladder laddersnake"),
    (Label, "label text word caption"),
    (From, "from start starting startpoint startingpoint source src begin beginning origin entry landon landson"),
    (Arrow, "to goto goesto moveto movesto climbto climbsto fallto fallsto dropto dropsto"),
    (To, "end ending endpoint exit stop destination dest dst target finish"),
    (Head, "head mouth"), (Tail, "tail"), (Top, "top"), (Foot, "foot feet bottom base"),
    (High, "high upper"), (Low, "low lower"), (Up, "up climb"), (Down, "down fall drop"),
    (Back, "back backward return"), (Forward, "forward ahead advance goon moveon"),
    (Steps, "step offset"), (Next, "next"), (Times, "x"),
    (Cell, "cell square tile space position pos at on"),
    (Id, "id index nr n unnamed"), (Count, "count total num number no"),
    (Size, "size dimension length"), (Last, "last final winning max goal"),
    (Board, "board grid"), (Faces, "face side"),
    (Group, "game config configuration data setting"),
    (Rule, "roll turn six double win bounce exact overshoot capture extra enter"),
    (People, "player age aged yearold year grade"),
    (Numbered, "term week day class room lesson level unit chapter page part"),
    (Idle, "description author note comment date created time timeout delay speed seed colour color theme style image icon sound font meta metadata url uuid guid hash distance difference"),
    (Filler, "a the of and by go goes take you lead there is are list map dict array none normal plain empty"),
]};

/// The fixed words, and the names of every registered kind of cell.
pub(super) struct Vocabulary(HashMap<String, Word>);

impl Vocabulary {
    pub fn new() -> Self {
        let kinds = CellKind::all().into_iter();
        let kinds =
            kinds.flat_map(|kind| [kind.name, kind.key].map(|it| (it, Word::Kind(kind.key))));
        let fixed = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |it| (it, word)));
        Self(kinds.chain(fixed).map(|(spelling, word)| (joined(spelling), word)).collect())
    }

    fn find(&self, spelling: &str) -> Option<Word> {
        let singular = || self.0.get(spelling.strip_suffix('s').filter(|it| it.len() > 1)?);
        self.0.get(spelling).or_else(singular).copied()
    }

    /// The words of "snakehead" or "totalcells".
    fn split(&self, run: &str) -> Option<Vec<Word>> {
        (2..=run.len()).rev().filter(|&at| run.len() < 32 && run.is_char_boundary(at)).find_map(
            |at| {
                let first = self
                    .find(&run[..at])
                    .filter(|&word| word != Word::Filler || &run[..at] == "of")?;
                Some(
                    [vec![first], if at == run.len() { vec![] } else { self.split(&run[at..])? }]
                        .concat(),
                )
            },
        )
    }

    /// Every word, number and mark of `text`, but for spaces and quotes.
    pub fn read(&self, text: &str) -> Vec<Word> {
        let text: String = text.replace("'s", "").replace("’s", "").chars().map(plain).collect();
        let (mut words, mut rest) = (Vec::new(), text.as_str());
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if first.is_alphabetic() => self.read_word(rest, &mut words),
                _ if first.is_numeric() => {
                    let length = number_length(rest).max(first.len_utf8());
                    words.push(number(&rest[..length]).map_or(Word::Fraction, Word::Number));
                    length
                }
                _ => {
                    let before = text[..text.len() - rest.len()].chars().next_back();
                    let is_sign = first == '-'
                        && rest[1..].starts_with(char::is_numeric)
                        && before.is_none_or(|it| it.is_whitespace() || ",;|([:=".contains(it));
                    let unseen =
                        first.is_whitespace() || "\"'“”‘’_\u{200b}\u{feff}".contains(first);
                    words.extend((!unseen).then_some(Word::Mark(if is_sign {
                        '−'
                    } else {
                        first
                    })));
                    first.len_utf8()
                }
            };
            rest = &rest[length..];
        }
        words
    }

    /// Adds the longest known expression that `text` begins with, and returns its length.
    fn read_word(&self, text: &str, words: &mut Vec<Word>) -> usize {
        let first = word_length(text);
        let further = |&end: &usize| {
            let next = text[end..].trim_start_matches([' ', '-', '_', '&', '/']);
            next.starts_with(char::is_alphabetic)
                .then(|| text.len() - next.len() + word_length(next))
        };
        let ends = std::iter::successors(Some(first), further).take(5).take_while(|&end| end < 40);
        let known = ends.filter_map(|end| Some((end, self.find(&joined(&text[..end]))?))).last();
        match known {
            Some((_, word)) => words.push(word),
            None => {
                words.extend(self.split(&joined(&text[..first])).unwrap_or(vec![Word::Unknown]))
            }
        }
        known.map_or(first, |(end, _)| end)
    }

    /// The words of a key or a column's name that carry its meaning.
    pub fn name(&self, name: &str) -> Vec<Word> {
        let mut words = self.read(&name[..name.floor_char_boundary(200)]);
        // A leading mark disables a key.
        let disabled = matches!(words.first(), Some(Word::Mark('/' | '*' | '#' | ';')))
            || name.starts_with('_');
        words.retain(|word| !matches!(word, Word::Filler | Word::Mark(_)));
        words.extend((disabled && !words.is_empty()).then_some(Word::Unknown));
        words
    }
}

/// The option that `name` spells, in any case and with any joining marks.
pub(super) fn option_called(name: &str) -> Option<&'static str> {
    let name =
        Some(name.trim()).filter(|name| name.starts_with(char::is_alphabetic)).map(joined)?;
    OPTIONS.iter().map(|option| option.key).find(|key| joined(key) == name)
}

/// The different kinds that `words` mention.
pub(super) fn kinds_in(words: &[Word]) -> Vec<Kind> {
    let kind = |word: &Word| if let Word::Kind(kind) = word { Some(*kind) } else { None };
    let mut kinds: Vec<_> = words.iter().filter_map(kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

pub(super) fn numbers_in(words: &[Word]) -> usize {
    words.iter().filter(|word| matches!(word, Word::Number(_) | Word::Fraction)).count()
}

pub(super) fn has_digits(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn joined(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A word ends where its letters do, or where a capital follows a small letter.
fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|(a, (_, b))| !b.is_alphabetic() || a.is_lowercase() && b.is_uppercase());
    end.map_or(text.len(), |(_, (at, _))| at)
}

/// The length of the number that `text` begins with, a spreadsheet's exponent included.
fn number_length(text: &str) -> usize {
    let digits =
        |text: &str| text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    let mantissa = text[..digits(text)].trim_end_matches('.').len();
    let exponent = ["E+", "e+"].iter().find_map(|mark| text[mantissa..].strip_prefix(mark));
    mantissa + exponent.map_or(0, |exponent| 2 + digits(exponent))
}

/// A whole number, also as spreadsheets write it: `6.0`, `'6`, `6,0` or `6E+00`.
pub(super) fn number(text: &str) -> Option<i64> {
    let text: String = text.trim().trim_start_matches('\'').chars().map(plain).collect();
    let number = match text.split_once(['.', ',']) {
        // 1.000 may be one or a thousand.
        Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|it| it == b'0') => {
            whole.parse().ok()
        }
        _ if text.contains(['e', 'E']) => text
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|it: &f64| it.fract() == 0.0)
            .map(|it| it as i64),
        _ => text.parse().ok(),
    };
    // Sums and products of what is left cannot overflow.
    number.filter(|&number| i32::try_from(number).is_ok())
}

/// The ASCII form of a full-width character, a dash, an arrow, or an Arabic or Hindi digit.
fn plain(c: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '–' | '—' | '−' | '‐' | '‑' => '-',
        '→' | '⇒' | '➔' | '➜' | '⟶' => '>',
        '×' => 'x',
        _ => c,
    }
}
