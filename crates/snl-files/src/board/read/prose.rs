//! Words that are not understood, such as a title: could their numbers matter?

use super::vocabulary::{Vocabulary, Word, kinds_in, number};

pub(super) struct Prose {
    /// Whether it may give a jump, a part of one, or the dice.
    pub may_be_jump: bool,
    /// The sizes that it may give, as "8x8", "1-64", "64 squares" and "grid size 8" all give 64.
    pub sizes: Vec<i64>,
}

impl Prose {
    pub fn of(text: &str, vocabulary: &Vocabulary) -> Self {
        use Word::*;
        let words = vocabulary.read(&without_dates(text));
        let is_number = |at: &usize| matches!(words[*at], Number(_) | Fraction);
        let places: Vec<usize> = (0..words.len()).filter(is_number).collect();
        let value = |at: usize| if let Number(number) = words[at] { number } else { 0 };
        let is_word = |word: &&Word| !matches!(word, Mark(':' | '#' | '.' | '+' | '-'));
        let before = |at: usize| words[..at].iter().rfind(is_word).copied();
        let after = |at: usize| words[at + 1..].iter().find(is_word).copied();
        // "2 to 4 players" counts people, and "34 to 8 player goes back" does not.
        let counts_people = |at: usize| {
            after(at) == Some(People) && matches!(words.get(at + 2), None | Some(Mark(_) | People))
        };
        let is_explained = |at| {
            matches!(before(at), Some(Numbered | People | Key("version"))) || counts_people(at)
        };

        let is_range = |a: usize, b: usize| matches!(words[a + 1..b], [Mark('-' | '/') | Arrow]);
        let of_one_player = text.to_lowercase().contains("player ");
        let mut of_people = vec![false; words.len()];
        for (&a, &b) in places.iter().zip(places.iter().skip(1)) {
            if is_range(a, b) && (counts_people(b) || before(a) == Some(People) && !of_one_player) {
                (of_people[a], of_people[b]) = (true, true);
            }
        }
        let places: Vec<usize> = places.into_iter().filter(|&at| !of_people[at]).collect();

        let (mut sizes, mut may_be_jump, names_the_game) =
            (Vec::new(), false, words.contains(&Game));
        for (&a, &b) in places.iter().zip(places.iter().skip(1)) {
            let between = &words[a + 1..b];
            let has = |wanted: fn(&Word) -> bool| between.iter().any(wanted);
            match between {
                [Times] => sizes.push(value(a) * value(b)),

                _ if is_range(a, b) && value(a) == 1 && names_the_game => sizes.push(value(b)),
                // "Year 2 Week 5", or "Klasse 4, Woche 12"
                [_, ..]
                    if is_explained(b) && !counts_people(b)
                        || counts_people(b) && has(|it| *it == Mark(',')) => {}
                [.., Unknown]
                    if has(|it| matches!(it, Mark(_)))
                        && matches!(before(a), Some(Unknown | Numbered)) =>
                {
                    may_be_jump |=
                        has(|it| matches!(it, Arrow | To | Up | Down | Back | Mark('>')));
                }
                _ => may_be_jump = true,
            }
        }
        let loose: Vec<usize> = places.into_iter().filter(|&at| !is_explained(at)).collect();
        if words.iter().any(|word| matches!(word, Cell | Size | Last | Rule)) {
            sizes.extend(loose.iter().flat_map(|&at| [value(at), value(at) * value(at)]));
        }
        // "A snake at 47", "snake from nine to two" and "n/a,22" are jumps with an end missing.
        let names_ends = words.contains(&From) && words.contains(&Arrow);
        may_be_jump |= kinds_in(&words).len() == 1 && (names_ends || !loose.is_empty());
        may_be_jump |= loose.iter().any(|&at| after(at) == Some(Key("dice")) && value(at) != 1);
        let is_bare =
            |field: &str| number(field.trim().trim_matches('"')).is_some_and(|it| !is_year(it));
        let fields = || text.split([',', ';', '\t', '|', '>', '→']);
        let is_labelled = matches!(words.first(), Some(Numbered | People | Idle));
        may_be_jump |= !is_labelled && fields().count() > 1 && fields().any(is_bare);
        Self { may_be_jump, sizes }
    }
}

fn is_year(number: i64) -> bool {
    (1900..2100).contains(&number)
}

/// `text` without years, dates that have one, the time beside such a date, and web addresses.
fn without_dates(text: &str) -> String {
    let is_date = |word: &str| {
        let word = word.trim_matches([',', ';', '"']);
        let mut numbers = word.split(|c: char| !c.is_ascii_digit()).filter_map(number);
        !word.contains([',', ';', '>']) && numbers.any(is_year)
    };
    let dated = text.split_whitespace().any(is_date);
    let is_time =
        |word: &str| dated && word.split_once(':').is_some_and(|it| number(it.0).is_some());
    let kept =
        text.split_whitespace().filter(|it| !is_date(it) && !is_time(it) && !it.contains("://"));
    kept.collect::<Vec<_>>().join(" ")
}
