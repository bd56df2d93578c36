//! What follows from declaring a kind of cell or an option once.

use snl_core::*;

#[test]
fn every_kind_has_words_and_a_sign_of_its_own_and_is_saved() {
    let kinds = CellKind::all();
    for (index, &kind) in kinds.iter().enumerate() {
        assert!(kind.title().exists() && kind.rule().exists(), "{kind:?}");
        let clashes = |other: &&CellKind| {
            other.sign.letter == kind.sign.letter || other.sign.symbol == kind.sign.symbol
        };
        assert!(!kinds[..index].iter().any(clashes), "{kind:?}");

        let item = kind.on(9, if kind.field == Field::None { 0 } else { 4 });
        assert_eq!((kind.make)(item).kind().name(), kind.name);
        let json = serde_json::to_string(&Draft::new(20).with(item)).unwrap();
        let draft: Draft = serde_json::from_str(&json).unwrap();
        assert_eq!((draft.items().collect::<Vec<_>>(), draft.version()), (vec![item], kind.since));
    }
}

#[test]
fn every_value_of_every_option_has_words_and_is_saved() {
    for option in OPTIONS {
        assert!(option.title().exists() && option.help().exists(), "{}", option.key);
        assert!(option.is_default(&Rules::default()));
        assert!(option.set(&mut Rules::default(), "purple").is_err());
        for &value in option.values.offered() {
            let mut rules = Rules::default();
            option.set(&mut rules, value).unwrap();
            let saved = serde_json::from_str(&serde_json::to_string(&rules).unwrap()).unwrap();
            assert_eq!(option.get(&saved), value);
            assert!(option.value_title(value).exists(), "{} {value}", option.key);
        }
    }
}

#[test]
fn a_plain_draft_has_only_the_keys_of_version_1() {
    assert_eq!(
        serde_json::to_string(&Draft::new(9).ladder(2, 5)).unwrap(),
        concat!(
            r#"{"cells":9,"snakes":[],"ladders":[[2,5]],"shields":[],"boosts":[],"dice":"1d6","#,
            r#""rules":{"start":0,"enter":[],"finish":"exact","jumps":"chain","extra-roll":"none","#,
            r#""third-extra":"allow","capture":false,"until":"first"}}"#
        )
    );
    for bad in [r#"{"cells":9,"cells":8}"#, r#"{"snake":[]}"#, r#"{"labels":{"x":"y"}}"#] {
        assert!(serde_json::from_str::<Draft>(bad).is_err(), "{bad}");
    }
}

#[test]
fn a_name_or_key_that_is_taken_cannot_be_registered() {
    static SECOND_SWAP: CellKind = CellKind { key: "others", ..SWAP };
    static DICE: CellKind = CellKind { name: "other", key: "dice", ..SWAP };
    assert!(SECOND_SWAP.register("").is_err() && DICE.register("").is_err());
    assert_eq!(SWAP.register(""), Ok(()));
}

#[test]
fn the_rules_name_what_the_board_and_the_options_do() {
    let rules = Rules { pick_die: true, ask: Some(Ask::Jumps), ..Rules::default() };
    let draft = Draft::new(30).swap(4).dice(2, 8).weights([1.0, 2.0].repeat(4)).rules(rules);
    let lines = draft.check().unwrap().describe();
    let beginnings = [
        "Start off the board and roll two weighted 8-sided dice.",
        "Climb",
        "On two arrows",
        "Pick one",
        "On a ladder or a snake",
        "Land exactly on 30",
    ];
    assert_eq!(lines.len(), beginnings.len(), "{lines:?}");
    assert!(lines.iter().zip(beginnings).all(|(line, it)| line.starts_with(it)), "{lines:?}");
}
