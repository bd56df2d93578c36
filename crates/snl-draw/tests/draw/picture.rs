use kurbo::{BezPath, ParamCurve};
use snl_core::{Draft, Language, MOVE, Rules};
use snl_draw::{DrawError, Picture, Sheet, SheetOptions};

use crate::{Image, blank, garden, lines, words};

#[test]
fn the_board_alone() {
    insta::assert_snapshot!(Picture::of(&garden()).svg);
}

#[test]
fn a_strict_content_security_policy_allows_it_and_it_is_small() {
    let svg = Picture::of(&Draft::classic().check().unwrap()).svg;
    assert_eq!(words(&svg), ["START", "FINISH"]);
    assert!(svg.len() < 56_000, "{}", svg.len());
}

#[test]
fn each_path_leads_from_its_start_to_its_end() {
    let moves = Draft::new(40).move_by(3, 2).move_by(9, -9).move_by(30, 10).shield(5).ladder(1, 5);
    for setup in [Draft::classic().check().unwrap(), garden(), moves.check().unwrap()] {
        let picture = Picture::of(&setup);
        let drawn = picture.jumps.iter().map(|jump| (jump.kind, jump.from.into(), jump.to.into()));
        let real = setup.board().items().filter_map(|it| Some((it.kind.name, it.cell, it.end()?)));
        assert_eq!(drawn.collect::<Vec<_>>(), real.collect::<Vec<_>>());
        for jump in &picture.jumps {
            let parts: Vec<_> = BezPath::from_svg(&jump.path).unwrap().segments().collect();
            let (first, last) = (parts[0].start(), parts[parts.len() - 1].end());
            for (cell, end, told) in [(jump.from, first, jump.start), (jump.to, last, jump.end)] {
                let away = |[x, y]: [u32; 2]| {
                    (end.x - f64::from(x)).abs().max((end.y - f64::from(y)).abs())
                };
                assert!(
                    away(picture.centres[usize::from(cell)]) < 40.0 && away(told) < 1.1,
                    "{jump:?}"
                );
            }
        }
    }
}

#[test]
fn a_draft_is_drawn_with_its_faults_but_without_what_is_off_the_board() {
    let draft =
        Draft::new(20).ladder(15, 2).snake(7, 7).snake(99, 1).ladder(3, 99).label(-4, "lost");
    let draft = draft.with(MOVE.on(9, i64::MIN)).with(MOVE.on(10, 0));
    let picture = Picture::sketch(&draft, Language::ENGLISH, None).unwrap();
    assert_eq!(picture.jumps.iter().map(|it| (it.from, it.to)).collect::<Vec<_>>(), [(15, 2)]);
    assert_eq!(words(&picture.svg), ["START", "FINISH"]);
    let no_grid = Picture::sketch(&Draft::new(1), Language::ENGLISH, None);
    assert_eq!(no_grid.unwrap_err(), DrawError::NoGrid);
}

#[test]
fn a_heat_map_comes_with_its_key() {
    let heat = [9.0, 0.0, 2.5];
    let picture = Picture::sketch(&Draft::new(2), Language::ENGLISH, Some(&heat)).unwrap();
    let key = picture.heat.unwrap();
    assert_eq!(key.highest, 2.5);
    let shown = key.colours.iter().filter(|colour| picture.svg.contains(*colour));
    assert_eq!(shown.collect::<Vec<_>>(), [&key.colours[0], key.colours.last().unwrap()]);
}

#[test]
fn what_lies_on_the_start_is_not_drawn_since_it_never_acts() {
    let setup = Draft::classic().rules(Rules { start: 1, ..Rules::default() }).check().unwrap();
    let picture = Picture::of(&setup);
    assert_eq!((picture.jumps[0].from, picture.bay), (4, None));
}

#[test]
fn no_art_covers_a_number() {
    let ink = |setup| {
        let options = SheetOptions { title: Some(""), without_rules: true, ..Default::default() };
        Image::of(&Sheet::new(&setup, &options).unwrap(), 900).count([38, 52, 63])
    };
    // Ladders and snakes cross every cell of the three middle rows.
    let cross = |draft: Draft, i| draft.ladder(i, 15 + i).snake(20 + i, 5 + i);
    let busy = (1..=4).fold(Draft::new(25), cross).check().unwrap();
    // The snakes' pupils are of the numbers' colour, and add a little.
    let (busy, bare) = (ink(busy), ink(blank(25, 5)));
    assert!(bare > 5_000 && (bare..bare * 13 / 10).contains(&busy), "{busy} of {bare}");
}

#[test]
fn odd_shapes_draw_with_finite_numbers() {
    for (cells, columns) in [(2, 1), (2, 2), (3, 2), (40, 1), (40, 39), (40, 40)] {
        let draft = Draft { columns: Some(columns), ..Draft::new(cells) };
        for draft in [draft.clone().ladder(1, cells), draft.snake(cells - 1, 0)] {
            let setup = draft.label(1, "one").check().unwrap();
            let options = SheetOptions { poster: 2, ..Default::default() };
            let (svg, sheet) = (Picture::of(&setup).svg, Sheet::new(&setup, &options).unwrap());
            assert!(!svg.contains("NaN") && !svg.contains("inf") && !lines(&svg).is_empty());
            assert!(sheet.pdf().is_ok() && sheet.pngs(Some(16)).all(|png| png.is_ok()));
        }
    }
}

#[test]
fn the_largest_board_full_of_long_jumps_stays_small() {
    let cross = |draft: Draft, i: i64| draft.ladder(2 * i, 9_999 - 2 * i);
    for columns in [1, 100] {
        let draft = Draft { columns: Some(columns), ..Draft::new(10_000) };
        let draft = (1..2_400).fold(draft, cross);
        let draft = (1..2_400).fold(draft, |draft, i| draft.snake(10_000 - 2 * i, 2 * i + 1));
        let bytes = Picture::of(&draft.check().unwrap()).svg.len();
        assert!(bytes < 12_000_000, "{bytes}");
    }
}
