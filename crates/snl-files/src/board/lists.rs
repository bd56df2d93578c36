//! Lists of jumps and power-ups, in the shapes that trees and tables give them.

use super::collector::{Sink, Span};
use super::node::{Node, Value};
use super::phrase::{Phrase, might_be_jump};
use super::problem::quote;
use super::words::{self, Role, Thing};

/// The most jumps in one row of a table.
const MAX_ABREAST: usize = 256;

/// Reads one entry or any collection of them. `thing` is what its key calls them.
pub(super) fn read(node: &Node, thing: Option<Thing>, sink: &mut Sink) {
    sink.note_something_said();
    let span = node.span.clone();
    match &node.value {
        Value::Plain(text) => read_words(span, text, thing, sink),
        Value::List(items) => {
            let texts: Option<Vec<&str>> = items.iter().map(Node::text).collect();
            let numbers = |texts: &[&str]| texts.iter().filter_map(|it| words::number(it)).count();
            match texts.as_deref() {
                _ if thing.is_some_and(|thing| !thing.is_jump()) => {}
                Some(&[from, to])
                    if let (Some(from), Some(to)) = (words::number(from), words::number(to)) =>
                {
                    return sink.jump(span, thing, from, to);
                }
                Some(texts) if texts.len() == 3 && numbers(texts) == 2 => {
                    return read_words(span, &texts.join(", "), thing, sink);
                }
                Some(texts) if numbers(texts) > 0 => return refuse(span, &texts.join(", "), sink),
                _ => {}
            }
            items.iter().for_each(|item| read(item, thing, sink));
        }
        Value::Map(entries) if entries.iter().any(|(key, value)| is_end(key, value)) => {
            let fields = entries.iter().map(|(key, value)| (key.text().unwrap_or_default(), value));
            read_fields(span, fields, thing, sink);
        }
        Value::Map(entries) => {
            entries.iter().for_each(|(key, value)| read_entry(key, value, thing, sink))
        }
    }
}

fn is_end(key: &Node, value: &Node) -> bool {
    let role = key.text().and_then(words::role);
    value.text().is_some()
        && role.is_some_and(|(role, named, _)| role != Role::Cell || named.is_none())
}

/// `17: 4`, or an entry under a name of its own.
pub(super) fn read_entry(key: &Node, value: &Node, thing: Option<Thing>, sink: &mut Sink) {
    let name = key.text().unwrap_or_default();
    let span = key.span.start..value.span.end.max(key.span.end);
    match (words::number(name), value.text()) {
        (Some(from), Some(to)) => match words::number(to) {
            Some(to) if thing.is_none_or(Thing::is_jump) => sink.jump(span, thing, from, to),
            _ => refuse(span, &format!("{name}: {to}"), sink),
        },
        // Without a space after its colon, YAML takes all of `17:4` for a key.
        (None, Some("")) if name.contains(char::is_numeric) => read_words(span, name, thing, sink),
        (None, Some(text)) if words::number(text).is_some() && Thing::named(name).is_none() => {
            refuse(span, &format!("{name}: {text}"), sink);
        }
        (Some(_), None) if matches!(value.value, Value::List(_)) => refuse(span, name, sink),
        // Two starts would pass for a jump.
        (None, None) if words::mentions_an_end(name) => {
            let cause = format!("{} lists only one end of each jump", quote(name));
            sink.refuse(span, cause, "give the jumps as pairs, such as [[3, 22], [41, 79]]");
        }
        _ => read(value, Thing::named(name).filter(|_| name.len() > 1).or(thing), sink),
    }
}

/// Reads "17-4, 62-19", or for a power-up "12, 45".
pub(super) fn read_words(span: Span, text: &str, thing: Option<Thing>, sink: &mut Sink) {
    if !text.trim().is_empty()
        && !Phrase::parse(text).is_some_and(|phrase| add(&phrase, span.clone(), thing, sink))
    {
        refuse(span, text, sink);
    }
}

/// Adds what `phrase` lists, and tells whether it lists anything.
pub(super) fn add(phrase: &Phrase, span: Span, context: Option<Thing>, sink: &mut Sink) -> bool {
    match phrase.thing.or(context) {
        Some(thing) if !thing.is_jump() => {
            let cells = phrase.cells().unwrap_or_default();
            cells.iter().for_each(|&cell| sink.power_up(span.clone(), thing, cell));
            !cells.is_empty()
        }
        thing => {
            let pairs = phrase.pairs().unwrap_or_default();
            pairs.iter().for_each(|&(from, to)| sink.jump(span.clone(), thing, from, to));
            !pairs.is_empty()
        }
    }
}

pub(super) fn refuse(span: Span, text: &str, sink: &mut Sink) {
    let fix = "write a jump as two whole numbers, such as 3 to 22, or turn it into a comment";
    sink.refuse(span, format!("{} is not understood", quote(text)), fix);
}

/// The named fields of one jump or power-up.
#[derive(Default)]
struct Fields<'a> {
    named: Option<Thing>,
    implied: Option<Thing>,
    values: Vec<(Role, &'a str)>,
}

/// Reads a table's row or a map of named ends. A row may hold several jumps side by side.
pub(super) fn read_fields<'a>(
    span: Span,
    fields: impl Iterator<Item = (&'a str, &'a Node)>,
    mut context: Option<Thing>,
    sink: &mut Sink,
) {
    let mut groups: Vec<Fields> = Vec::new();
    let mut strays = 0;
    for (key, value) in fields {
        let (Some((role, named, implied)), Some(text)) = (words::role(key), value.text()) else {
            let stated = value.text().filter(|text| text.trim().len() > 1).and_then(Thing::named);
            match stated.filter(|thing| thing.is_jump()) {
                Some(thing) => context = context.or(Some(thing)),
                None => pass_over(key, value, &mut strays, sink),
            }
            continue;
        };
        if groups.len() > MAX_ABREAST {
            let cause = format!("this row has over {MAX_ABREAST} jumps side by side");
            return sink.refuse(span, cause, "give each jump a row of its own");
        }
        let taken = |group: &Fields| group.values.iter().any(|(other, _)| *other == role);
        let at = groups.iter().position(|group| group.named == named && !taken(group));
        // "Snake from, to": the second end goes with the first.
        let halved = |group: &Fields| {
            named.is_none()
                && !taken(group)
                && matches!(group.values[..], [(Role::From | Role::To, _)])
        };
        let at = at.or(groups.iter().rposition(halved)).unwrap_or_else(|| {
            groups.push(Fields { named, ..Fields::default() });
            groups.len() - 1
        });
        groups[at].implied = groups[at].implied.or(implied.filter(|_| !text.trim().is_empty()));
        groups[at].values.push((role, text.trim()));
    }
    for mut group in groups {
        group.values.retain(|(_, text)| !text.is_empty());
        if !group.values.is_empty() && group.add(span.clone(), context, sink).is_none() {
            let values: Vec<&str> = group.values.iter().map(|(_, text)| *text).collect();
            refuse(span.clone(), &values.join(", "), sink);
        }
    }
}

/// A field that is no end is refused if it may be one. So may any two unexplained numbers.
fn pass_over(key: &str, value: &Node, strays: &mut usize, sink: &mut Sink) {
    let (span, names_a_thing) = (value.span.clone(), !words::things_in(key).is_empty());
    let Some(text) = value.text().filter(|text| !(names_a_thing && might_be_jump(text))) else {
        return refuse(span, key, sink);
    };
    let names_an_end = words::mentions_an_end(key);
    if words::number(text).is_none() || words::is_bookkeeping(key) && !names_an_end {
        return;
    }
    *strays += 1;
    let cause = |verdict| format!("the numbers under {} are {verdict}", quote(key));
    // A bare "size" may be the jump's.
    let is_board_size = words::key(key) == Some("cells") && words::plain(key) != "size";
    if names_an_end || names_a_thing || is_board_size || *strays > 1 {
        let fix =
            "name a jump's ends from and to, give the size a line of its own, and remove the rest";
        sink.refuse(span, cause("not understood"), fix);
    } else {
        sink.warn(span, cause("ignored"), "remove them to silence this warning");
    }
}

impl Fields<'_> {
    fn add(&self, span: Span, context: Option<Thing>, sink: &mut Sink) -> Option<()> {
        let find =
            |wanted| self.values.iter().find(|(role, _)| *role == wanted).map(|(_, text)| *text);
        let stated = match find(Role::Kind).map(|word| (word, Thing::named(word))) {
            Some((word, None)) if words::plain(word) == "jump" => None,
            Some((_, thing)) => Some(thing?),
            None => None,
        };
        let called = stated.or(self.named).or(context).or(sink.kind);
        if called.is_none() && self.implied.is_some_and(|it| !sink.told_by_ends.contains(&it)) {
            let fix = "add a column called type, with snake or ladder on every row";
            sink.refuse(span, "this may be a snake or a ladder", fix);
            return Some(());
        }
        let thing = called.or(self.implied);
        let ends = self.values.iter().filter(|(role, _)| *role != Role::Kind).count();
        if let Some(thing) = thing.filter(|thing| !thing.is_jump()) {
            let cell = find(Role::Cell).or(find(Role::From)).filter(|_| ends == 1)?;
            sink.power_up(span, thing, words::number(cell)?);
            return Some(());
        }
        if let (Some(both), 1) = (find(Role::Cell), ends) {
            return add(&Phrase::parse(both)?, span, thing, sink).then_some(());
        }
        let (start, end) = if thing == Some(Thing::Snake) {
            (Role::High, Role::Low)
        } else {
            (Role::Low, Role::High)
        };
        let from = find(Role::From).or(find(start)).or(find(Role::Cell))?;
        let to = find(Role::To).or(find(end)).filter(|_| ends == 2)?;
        sink.jump(span, thing, words::number(from)?, words::number(to)?);
        Some(())
    }
}
