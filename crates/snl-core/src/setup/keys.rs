//! A draft as the keys of a board file, in any format that serde knows.

use std::{collections::BTreeMap, fmt, iter::repeat};

use serde::de::{self, MapAccess, Visitor};
use serde::ser::{self, SerializeMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{CellKind, Draft, Field};

impl Draft {
    /// The keys of a board file that belong to no kind of cell.
    #[rustfmt::skip]
    pub const KEYS: &[&str] = &[
        "version", "board", "name", "cells", "columns", "dice", "weights", "skill", "language",
        "rules", "labels", "questions",
    ];
}

/// Whatever came after version 1 is written only when it is used.
impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kinds = CellKind::all();
        let unlisted = self.specials.iter().filter(|item| !kinds.contains(&item.kind));
        let mut unsavable = (unlisted.map(|item| (item.cell, item.kind.name)))
            .chain(self.custom.iter().map(|(cell, element)| (*cell, element.kind().name())));
        if let Some((cell, name)) = unsavable.next() {
            let cause = format!("the {name} on {cell} cannot be saved: files have no key for it");
            return Err(ser::Error::custom(cause));
        }

        let mut map = serializer.serialize_map(None)?;
        entry_if(&mut map, "name", self.name.as_ref())?;
        map.serialize_entry("cells", &self.cells)?;
        entry_if(&mut map, "columns", self.columns)?;
        for kind in kinds {
            let (cells, values): (Vec<i64>, Vec<i64>) =
                self.items().filter(|it| it.kind == kind).map(|it| (it.cell, it.value)).unzip();
            match kind.field {
                _ if cells.is_empty() && kind.since > 1 => {}
                Field::None => map.serialize_entry(kind.key, &cells)?,
                _ => {
                    map.serialize_entry(kind.key, &cells.iter().zip(values).collect::<Vec<_>>())?
                }
            }
        }
        map.serialize_entry("dice", &self.dice)?;
        entry_if(&mut map, "weights", self.weights.as_ref())?;
        entry_if(&mut map, "skill", self.skill)?;
        entry_if(&mut map, "language", self.language.as_ref())?;
        map.serialize_entry("rules", &self.rules)?;
        entry_if(&mut map, "labels", (!self.labels.is_empty()).then_some(Labels(&self.labels)))?;
        entry_if(&mut map, "questions", Some(&self.questions).filter(|it| !it.is_empty()))?;
        map.end()
    }
}

fn entry_if<M: SerializeMap>(
    map: &mut M,
    key: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| map.serialize_entry(key, &value))
}

/// The cells are written as text, the only kind of key that every format has.
struct Labels<'a>(&'a BTreeMap<i64, String>);

impl Serialize for Labels<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(cell, text)| (cell.to_string(), text)))
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Keys)
    }
}

struct Keys;

impl<'de> Visitor<'de> for Keys {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the keys of a board file")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Draft, M::Error> {
        let (mut draft, mut seen) = (Draft::default(), Vec::new());
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                _ if seen.contains(&key) => {
                    return Err(de::Error::custom(format!("duplicate field `{key}`")));
                }
                "name" => draft.name = map.next_value()?,
                "cells" => draft.cells = map.next_value()?,
                "columns" => draft.columns = map.next_value()?,
                "dice" => draft.dice = map.next_value()?,
                "weights" => draft.weights = map.next_value()?,
                "skill" => draft.skill = map.next_value()?,
                "language" => draft.language = map.next_value()?,
                "rules" => draft.rules = map.next_value()?,
                "questions" => draft.questions = map.next_value()?,
                "labels" => {
                    for (cell, text) in map.next_value::<BTreeMap<String, String>>()? {
                        draft.labels.insert(cell.parse().map_err(de::Error::custom)?, text);
                    }
                }
                _ => {
                    let kind = CellKind::find(&key).filter(|kind| kind.key == key);
                    let unknown = || de::Error::custom(format!("unknown field {key:?}"));
                    let kind = kind.ok_or_else(unknown)?;
                    let entries: Vec<(i64, i64)> = match kind.field {
                        Field::None => {
                            map.next_value::<Vec<_>>()?.into_iter().zip(repeat(0)).collect()
                        }
                        _ => map.next_value()?,
                    };
                    entries.into_iter().for_each(|(cell, value)| draft.add(kind.on(cell, value)));
                }
            }
            seen.push(key);
        }
        Ok(draft)
    }
}
