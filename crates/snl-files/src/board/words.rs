//! The words and numbers that people write in board files.

/// What can lie on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Snake,
    Ladder,
    Shield,
    Boost,
}

const THINGS: [(&str, Thing); 7] = [
    ("snake", Thing::Snake),
    ("chute", Thing::Snake),
    ("slide", Thing::Snake),
    ("serpent", Thing::Snake),
    ("ladder", Thing::Ladder),
    ("shield", Thing::Shield),
    ("boost", Thing::Boost),
];

impl Thing {
    pub fn of_jump(from: i64, to: i64) -> Self {
        if to < from { Self::Snake } else { Self::Ladder }
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Snake | Self::Ladder)
    }

    /// "Snakes", "LADDER", "snake_positions", or an initial.
    pub fn named(word: &str) -> Option<Self> {
        match plain(word).as_str() {
            "s" => Some(Self::Snake),
            "l" => Some(Self::Ladder),
            word => {
                let (thing, rest) = strip_thing(word)?;
                matches!(rest, "" | "list" | "map" | "dict" | "array" | "positions" | "cells")
                    .then_some(thing)
            }
        }
    }
}

/// Splits "snakeshead" into the thing and "head".
fn strip_thing(word: &str) -> Option<(Thing, &str)> {
    let (thing, rest) =
        THINGS.iter().find_map(|&(name, thing)| Some((thing, word.strip_prefix(name)?)))?;
    let singular =
        rest.starts_with("st") && !rest.starts_with("sst") || rest == "source" || rest == "square";
    Some((thing, rest.strip_prefix('s').filter(|_| !singular).unwrap_or(rest)))
}

/// Every thing that `text` mentions, even inside a longer word.
pub(super) fn things_in(text: &str) -> Vec<Thing> {
    let text = text.to_lowercase();
    let mut things: Vec<_> =
        THINGS.iter().filter(|it| text.contains(it.0)).map(|it| it.1).collect();
    things.dedup();
    things
}

/// The kind of jump in a name such as "garden-snakes", which "snakes-and-ladders" has not.
pub(super) fn only_kind_in(text: &str) -> Option<Thing> {
    if let [thing] = things_in(&without_the_games_name(text))[..] {
        thing.is_jump().then_some(thing)
    } else {
        None
    }
}

pub(super) fn without_the_games_name(text: &str) -> String {
    let names = ["snakesandladders", "snakes&ladders", "chutesandladders"];
    names.iter().fold(plain(text), |text, name| text.replace(name, ""))
}

/// A snake has a top too, and a ladder a head. So such words tell a jump's kind only in a file
/// that uses both sets of them, or that never speaks of the other kind.
pub(super) fn told_by_ends(name: &str, text: &str) -> Vec<Thing> {
    let text = text.to_lowercase();
    let uses =
        |ends: &[&str]| text.split(|c: char| !c.is_alphabetic()).any(|it| ends.contains(&it));
    let both = uses(&["head", "mouth"]) && uses(&["top"]);
    let path: String = name.rsplit(['/', '\\']).take(2).collect();
    let named = [things_in(&text), things_in(&without_the_games_name(&path))].concat();
    let opposites = [(Thing::Snake, Thing::Ladder), (Thing::Ladder, Thing::Snake)];
    opposites
        .into_iter()
        .filter(|(_, other)| both || !named.contains(other))
        .map(|it| it.0)
        .collect()
}

/// A key without case, spacing or joining marks. A leading mark, which disables a key, stays.
pub(super) fn plain(key: &str) -> String {
    let kept = |&(at, c): &(usize, char)| at == 0 || !(c.is_whitespace() || "_-.:()".contains(c));
    key.trim().char_indices().filter(kept).flat_map(|(_, c)| c.to_lowercase()).collect()
}

/// A whole number, also as spreadsheets write it: `6.0`, `'6`, `6,0`, `6E+00` or in full-width digits.
pub(super) fn number(text: &str) -> Option<i64> {
    let text: String = text.trim().trim_start_matches('\'').chars().map(narrow).collect();
    match text.split_once(['.', ',']) {
        // 1.000 may be one or a thousand.
        Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0') => {
            whole.parse().ok()
        }
        _ if text.contains(['e', 'E']) => {
            let number: f64 = text.replace(',', ".").parse().ok()?;
            (number.fract() == 0.0).then_some(number as i64)
        }
        _ => text.parse().ok(),
    }
}

/// The ASCII character of which `c` is the full-width form, or else `c`.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

/// The part that a key or column plays in describing one jump or power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Kind,
    From,
    To,
    /// The higher end: where a snake starts and a ladder ends.
    High,
    Low,
    Cell,
}

/// "Snake head", "to_cell", "type": the role, the thing if named, and the thing that is implied.
pub(super) fn role(key: &str) -> Option<(Role, Option<Thing>, Option<Thing>)> {
    let key = plain(key);
    if matches!(key.as_str(), "snakeorladder" | "snake/ladder" | "ladder/snake") {
        return Some((Role::Kind, None, None));
    }
    let key = key.replace("'s", "").replace("’s", "");
    let key = key.split_once("of").map_or(key.clone(), |(end, thing)| format!("{thing}{end}"));
    let (named, word) =
        strip_thing(&key).map_or((None, &*key), |(thing, rest)| (Some(thing), rest));
    let units = ["cell", "square", "position", "pos", "point", "tile", "space", "index", "number"];
    let word = units.iter().find_map(|unit| word.strip_suffix(unit)).unwrap_or(word);
    let (role, implied) = match word {
        "type" | "kind" | "element" | "entity" => (Role::Kind, None),
        "from" | "start" | "starts" | "source" | "src" | "begin" | "origin" => (Role::From, None),
        "starting" | "entry" | "landon" | "landson" => (Role::From, None),
        "ending" | "exit" | "stop" | "goto" | "goesto" | "moveto" => (Role::To, None),
        "to" | "end" | "ends" | "destination" | "dest" | "dst" | "target" | "finish" => {
            (Role::To, None)
        }
        "head" | "mouth" => (Role::High, Some(Thing::Snake)),
        "tail" => (Role::Low, Some(Thing::Snake)),
        "top" => (Role::High, Some(Thing::Ladder)),
        "bottom" | "foot" | "base" => (Role::Low, Some(Thing::Ladder)),
        "high" | "upper" if named.is_some() => (Role::High, None),
        "low" | "lower" if named.is_some() => (Role::Low, None),
        "" | "at" | "on" if !key.is_empty() && !["number", "index"].contains(&&*key) => {
            (Role::Cell, None)
        }
        _ => return None,
    };
    Some((role, named, implied))
}

/// Whether any word of `text` names a jump's start or end, or several.
pub(super) fn mentions_an_end(text: &str) -> bool {
    let is_end = |word: &str| {
        role(word).is_some_and(|it| !matches!(it.0, Role::Kind | Role::Cell))
            || ["high", "upper", "low", "lower"].iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| is_end(word) || word.strip_suffix(['s', 'S']).is_some_and(is_end))
}

/// Whether a column called `name` only numbers or measures its jumps.
pub(super) fn is_bookkeeping(name: &str) -> bool {
    const WORDS: [&str; 12] = [
        "id",
        "n",
        "no",
        "nr",
        "number",
        "index",
        "row",
        "unnamed",
        "length",
        "distance",
        "difference",
        "#",
    ];
    let name = name.trim().to_lowercase();
    name.is_empty()
        || strip_thing(&name).is_some_and(|(_, rest)| WORDS.contains(&rest))
        || name.split(|c: char| !c.is_alphabetic() && c != '#').any(|word| WORDS.contains(&word))
}

/// Each key that holds a setting or a group, by the product's own name, with its synonyms.
const KEYS: [&[&str]; 18] = [
    &["version"],
    &["name", "title", "boardname"],
    &[
        "cells",
        "size",
        "boardsize",
        "totalcells",
        "numcells",
        "cellcount",
        "numberofcells",
        "squares",
        "totalsquares",
        "numsquares",
        "numberofsquares",
        "tiles",
        "spaces",
        "dimensions",
        "boarddimension",
        "boardlength",
        "gridsize",
        "numtiles",
        "totaltiles",
        "numberoftiles",
        "squarecount",
        "lastsquare",
        "finalsquare",
        "winningsquare",
        "winningposition",
        "maxposition",
    ],
    &["rows", "height", "numrows"],
    &["columns", "cols", "width", "numcols", "numcolumns"],
    &["dice", "die"],
    &["weights"],
    &["board"],
    &["jumps", "moves", "links", "elements", "transitions", "snakesandladders", "chutesandladders"],
    &["rules", "options", "houserules"],
    &["start"],
    &["enter"],
    &["finish"],
    &["extra-roll", "extraroll"],
    &["third-extra", "thirdextra"],
    &["capture"],
    &["until"],
    // Often seen, and no part of a board, though the last four may hold one.
    &[
        "players",
        "description",
        "author",
        "notes",
        "note",
        "comment",
        "date",
        "id",
        "ages",
        "game",
        "config",
        "data",
        "settings",
    ],
];

/// The keys that may stand under `rules`.
pub(super) const RULES: [&str; 8] =
    ["start", "enter", "finish", "jumps", "extra-roll", "third-extra", "capture", "until"];

/// The product's own name for `key`.
pub(super) fn key(key: &str) -> Option<&'static str> {
    let key = plain(key);
    KEYS.iter().find(|names| names.contains(&key.as_str())).map(|names| names[0])
}

/// The known word that `key` is probably a slip for.
pub(super) fn close_to(key: &str) -> Option<&'static str> {
    let key = plain(key);
    let lists = ["snakes", "ladders", "chutes", "shields", "boosts", "snake", "ladder"];
    let known = KEYS[..KEYS.len() - 1].iter().flat_map(|names| names.iter().copied()).chain(lists);
    // Lengths are compared first, so that a huge key costs nothing.
    let near = known.filter(|word| word.len().abs_diff(key.len()) <= 2);
    let (slips, word) = near.map(|word| (strsim::osa_distance(word, &key), word)).min()?;
    (slips <= if word.len() > 6 { 2 } else { 1 }).then_some(word)
}
