//! A board in words, which a screen reader manages better than a drawing.

use snl_core::{CellKind, Field, Item, Setup};
use snl_words::{List, Message, message};

/// A sentence for each kind of cell on the board, such as "2 ladders: 3 to 22, 41 to 79."
/// Its labels and the number of its questions follow.
pub fn in_words(setup: &Setup) -> Vec<Message> {
    let draft = setup.draft();
    let items: Vec<Item> = setup.board().items().collect();
    let mut kinds = CellKind::all();
    kinds.sort_by_key(|kind| kind.name != "ladder");
    let of_kind = |kind: &CellKind| {
        let cells = items.iter().filter(|item| item.kind.name == kind.name).map(place);
        let cells: Vec<_> = cells.collect();
        let count = cells.len();
        (count > 0).then(|| {
            let (title, cells) = (kind.title(), List::of(cells));
            message!(
                "file-cells-of-a-kind",
                kind = kind.name,
                title = title,
                count = count,
                cells = cells
            )
        })
    };
    let mut lines: Vec<_> = kinds.into_iter().filter_map(of_kind).collect();
    if !draft.labels.is_empty() {
        let label = |(&cell, text): (_, &String)| {
            message!("file-label-on", cell = cell, text = text.as_str())
        };
        let labels = List::of(draft.labels.iter().map(label));
        lines.push(message!("file-labels", count = draft.labels.len(), labels = labels));
    }
    if !draft.questions.is_empty() {
        lines.push(message!("file-questions", count = draft.questions.len()));
    }
    lines
}

fn place(&Item { kind, cell, value }: &Item) -> Message {
    match kind.field {
        Field::None => message!("file-on-cell", cell = cell),
        Field::End => message!("file-from-to", cell = cell, end = value),
        Field::Steps if value < 0 => message!("file-steps-back", cell = cell, steps = -value),
        Field::Steps => message!("file-steps-forward", cell = cell, steps = value),
    }
}
