//! Saved games.

use proptest::{collection::vec, prelude::*};
use snl_core::arbitrary::{seeded, setups};
use snl_core::{Level, Move, Pending, Players};
use snl_files::save_file::{self, SaveFile};
use snl_files::saved::{DiceSource, Header, Record, SavedGame};

const VERSION_1: &str = include_str!("samples/version-1.jsonl");
const VERSION_2: &str = include_str!("samples/version-2.jsonl");

fn open(text: &str) -> SavedGame {
    SavedGame::read(text.as_bytes()).unwrap()
}

fn cells(saved: &SavedGame) -> Vec<u16> {
    saved.game.position().tokens().iter().map(|token| token.cell).collect()
}

#[test]
fn version_1_opens_whole() {
    let saved = open(VERSION_1);
    assert_eq!((saved.header.level, &saved.header.bots[..]), (Level::Perfect, &[1][..]));
    assert!(matches!(saved.header.dice, DiceSource::Online { version: 1, .. }));
    assert_eq!((cells(&saved), saved.records.len()), (vec![22, 4], 4));
}

#[test]
fn version_2_opens_whole_and_is_written_the_same() {
    let saved = open(VERSION_2);
    assert_eq!((saved.header.level, cells(&saved)), (Level::Easy, vec![22, 6]));
    assert!(saved.game.next_player().is_none());
    let records: String = saved.records.iter().map(Record::line).collect();
    assert_eq!(saved.header.line().unwrap() + &records, VERSION_2);
}

#[test]
fn a_roll_that_waits_outlives_a_torn_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    let start: String = VERSION_2.split_inclusive('\n').take(3).collect();
    std::fs::write(&path, start.clone() + r#"{"type":"answer","right":false,"to":3333333"#)
        .unwrap();
    let (mut file, mut saved) = SaveFile::open(&path).unwrap();
    assert!(
        saved.torn && matches!(saved.game.position().pending(), Some(Pending::Question { .. }))
    );
    assert_eq!(saved.game.card(), open(&start).game.card());
    let roll = saved.game.answer(true).unwrap();
    file.append(&[Record::of(Move::Answer(true), &roll)]).unwrap();
    file.append(&[Record::End]).unwrap();
    drop(file);
    let saved = save_file::read(&path).unwrap();
    assert_eq!((saved.torn, cells(&saved), saved.records.len()), (false, vec![22, 0], 4));
}

#[test]
fn damage_is_named_by_its_line() {
    for (from, to, words) in [
        (r#""die":2"#, r#""die":0"#, "line 3"),
        (r#""right":true,"to":22"#, r#""right":true,"to":23"#, "goes to 22"),
        (
            r#""throw","seat":0,"dice":[1,3]"#,
            r#""roll","seat":0,"dice":[1,3],"to":4"#,
            "must now pick",
        ),
        (r#""version":2"#, r#""version":3"#, "newer"),
    ] {
        let error = SavedGame::read(VERSION_2.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_goes_on_as_if_it_had_not_been_saved(setup in setups(40), seed: u64, acts in vec(0..10, 0..60)) {
        let players = Players::numbered(3).unwrap();
        let header = Header { setup, players, bots: vec![], level: Level::Easy, dice: DiceSource::Seeded { seed } };
        let (mut game, mut text) = (header.game(), header.line().unwrap());
        for act in acts {
            let record = match (act, game.computer_move(Level::Easy)) {
                (0, _) => game.undo().map(|_| Record::Undo),
                (1, _) => game.redo().map(|_| Record::Redo),
                (2, _) => game.overrule(true).ok().map(|roll| Record::overrule(true, &roll)),
                (_, Some(made)) => game.play(made).ok().map(|roll| Record::of(made, &roll)),
                _ => game.roll().ok().as_ref().map(Record::from),
            };
            text.extend(record.as_ref().map(Record::line));
        }
        let mut resumed = open(&text).game;
        prop_assert_eq!((resumed.position(), resumed.card()), (game.position(), game.card()));
        prop_assert_eq!(resumed.roll().ok(), game.roll().ok());
    }
}
