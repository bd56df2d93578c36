//! A kind of cell from another crate is read, written and saved with no edit here.

use std::sync::Arc;

use snl_core::{CellKind, Draft, Field, Ladder, Level, Players, Sign};
use snl_files::Source;
use snl_files::board::{BoardReader, Format, in_words, write};
use snl_files::saved::{DiceSource, Header, SavedGame};

static LIFT: CellKind = CellKind {
    name: "ski-lift",
    key: "ski-lifts",
    field: Field::End,
    since: 2,
    reads_throw: false,
    sign: Sign { letter: 'K', symbol: 'K', colour: [0, 0, 0], path: "M0 0h24v24z" },
    make: |item| Arc::new(Ladder(item.value as u16)),
};

#[test]
fn a_registered_kind_is_in_every_format() {
    LIFT.register("cell-ski-lift = ski lift\n    .rule = A ski lift takes you up.").unwrap();
    let draft = Draft::new(30).with(LIFT.on(4, 19));
    let written = [("a.toml", Format::Toml), ("a.json", Format::Json), ("a.csv", Format::Csv)];
    let written = written.map(|(name, format)| (name, write(&draft, format).unwrap()));
    for (name, text) in written.into_iter().chain([("a.txt", "Ski lift: 4 to 19".into())]) {
        let setup = BoardReader::of(vec![Source::new(name, text.as_bytes())]).check().unwrap();
        assert_eq!(setup.draft().specials, draft.specials, "{text}");
        assert_eq!(in_words(&setup)[0].to_string(), "1 \"ski lift\" cell: 4 to 19.");
    }
    let header = Header {
        setup: draft.check().unwrap(),
        players: Players::numbered(2).unwrap(),
        bots: vec![],
        level: Level::Easy,
        dice: DiceSource::Seeded { seed: 1 },
    };
    let saved = SavedGame::read(header.line().unwrap().as_bytes()).unwrap();
    assert_eq!(saved.header.setup.draft().specials, draft.specials);
}
