use snl_core::*;

#[test]
fn names_work_in_any_script() {
    let names = ["Zoë", "美咲", "ليلى", "می\u{200c}نا", "👩\u{200d}🚀", "अनु"];
    assert!(Players::named(names).unwrap().iter().map(|player| &player.name).eq(names));
}

#[test]
fn empty_duplicate_and_unprintable_names_are_refused() {
    let long = "a".repeat(MAX_NAME_CHARS + 1);
    for name in [
        "",
        "  ",
        "\u{200b}",
        "\u{3164}",
        "zoe\u{308}",
        " ZOË ",
        "a\u{1b}[2J",
        "a\nb",
        "\u{202e}a",
        &long,
    ] {
        assert_eq!(Players::named(["Zoë", name]).unwrap_err().len(), 1, "{name:?}");
    }
}

#[test]
fn one_to_eight_play() {
    let allowed: Vec<_> =
        [0, 1, 8, 9, usize::MAX].map(|count| Players::numbered(count).is_ok()).into();
    assert_eq!(allowed, [false, true, true, false, false]);
}

#[test]
fn a_chosen_colour_is_kept_from_the_others() {
    let players = Players::coloured([("Ann", None), ("Bo", Some(Colour::Red))]).unwrap();
    assert_eq!([players[0].colour, players[1].colour], [Colour::Blue, Colour::Red]);
    assert!(Players::coloured([("Ann", Some(Colour::Red)), ("Bo", Some(Colour::Red))]).is_err());
}
