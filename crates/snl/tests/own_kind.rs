//! A kind of cell from another crate, through every crate. It has a process to itself, because the
//! registry is the whole process's.

#[path = "../../snl-core/examples/new_kind.rs"]
mod example;

use snl_core::{Draft, Level, Move, Players};
use snl_files::Source;
use snl_files::board::{BoardReader, Format, write};
use snl_files::saved::{DiceSource, Header, Record, SavedGame};
use snl_odds::Odds;

#[test]
fn a_registered_kind_is_read_played_saved_drawn_and_solved() {
    example::main().unwrap();
    let read = |text: &str| BoardReader::of(vec![Source::new("a.toml", text.as_bytes())]).check();
    let setup = read("version = 2\ncells = 20\ntolls = [5, 11]").unwrap();
    assert!(write(setup.draft(), Format::Toml).unwrap().contains("tolls = [5, 11]"));
    assert!(read("cells = 20\ntolls = [25]").unwrap_err().to_string().contains("toll on 25"));
    assert!(setup.describe().iter().any(|rule| rule.starts_with("At a toll")));

    let (players, dice) = (Players::numbered(1).unwrap(), DiceSource::Seeded { seed: 1 });
    let header = Header { setup: setup.clone(), players, bots: vec![], level: Level::Easy, dice };
    let roll = header.game().roll_faces(&[5]).unwrap();
    let file = header.line().unwrap() + &Record::of(Move::Throw(roll.dice), &roll).line();
    assert_eq!(SavedGame::read(file.as_bytes()).unwrap().game.position().cells()[..], [2]);

    #[cfg(feature = "print")]
    assert_eq!(
        serde_json::to_value(snl_draw::Picture::of(&setup)).unwrap()["legend"][0]["kind"],
        "toll"
    );

    // With no shield on the board, a toll is a move of three cells back.
    let moves = Draft::new(20).move_by(5, -3).move_by(11, -3).check().unwrap();
    let mean = |setup| Odds::new(setup, &header.players).unwrap().solo.mean();
    assert_eq!(mean(&setup), mean(&moves));
}
