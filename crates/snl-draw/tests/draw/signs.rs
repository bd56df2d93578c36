use std::sync::Arc;

use snl_core::{BoardElement, CellKind, Draft, Field, Kind, LADDER, SHIELD, SNAKE, Sign};
use snl_draw::{Picture, Printout, Sheet, SheetOptions, Style, sign};

use crate::{Image, lines, spoken};

static POND: CellKind = CellKind {
    name: "pond",
    key: "ponds",
    sign: Sign { letter: 'P', symbol: 'P', colour: [1, 99, 201], path: "M2 12l10-9 10 9-10 9z" },
    make: |_| Arc::new(Element(Kind::Registered(&POND))),
    ..SHIELD
};

#[derive(Debug)]
struct Element(Kind);

impl BoardElement for Element {
    fn kind(&self) -> Kind {
        self.0
    }
}

#[test]
fn every_kind_has_its_sign_on_the_board_and_beside_its_rule() {
    POND.register("cell-pond = pond\n    .rule = A pond is only wet.").unwrap();
    let kinds = CellKind::all().into_iter().filter(|&kind| ![&SNAKE, &LADDER].contains(&kind));
    let kinds: Vec<_> = kinds.collect();
    assert!(kinds.len() >= 8 && kinds.contains(&&POND));
    for kind in kinds {
        let value = if kind.field == Field::None { 0 } else { 2 };
        let setup = Draft::new(9).with(kind.on(4, value)).check().unwrap();
        let picture = Picture::of(&setup);
        assert_eq!(picture.svg.matches(kind.sign.path).count(), 1, "{kind:?}");
        assert_eq!((picture.legend[0].kind, &picture.legend[0].svg), (kind.name, &sign(kind)));

        for style in [Style::Colour, Style::Ink] {
            let sheet = Sheet::new(&setup, &SheetOptions { style, ..Default::default() }).unwrap();
            assert_eq!(sheet.svg().matches(kind.sign.path).count(), 2, "{kind:?}");
            assert!(spoken(sheet.svg()).contains(&kind.rule().to_string()), "{kind:?}");
            let coloured = Image::of(&sheet, 200).count(kind.sign.colour);
            assert_eq!(coloured > 50, style == Style::Colour, "{kind:?}");
        }
    }
}

#[test]
fn a_sign_stands_alone() {
    assert!(lines(&sign(&SNAKE)).is_empty() && sign(&SNAKE).contains(SNAKE.sign.path));
}

#[test]
fn a_move_shows_its_steps() {
    let (plus, minus, seven) = ("h12m-6-6v12", "h11", "h12l-8.5 20");
    // Cells 7 and 17 have a seven too.
    let shown = |steps| {
        let svg = Picture::of(&Draft::new(20).move_by(10, steps).check().unwrap()).svg;
        [plus, &format!("{minus}M"), seven].map(|strokes| svg.matches(strokes).count())
    };
    assert_eq!((shown(7), shown(-7)), ([1, 0, 3], [0, 1, 3]));
}

#[test]
fn an_element_outside_the_registry_is_a_star() {
    let setup = Draft::new(9).element(4, Element(Kind::Custom("well"))).check().unwrap();
    assert_eq!(Picture::of(&setup).legend[0].kind, "custom");
}

#[test]
fn the_kit_has_reminders_only_of_what_lasts_beyond_the_roll() {
    let setup = Draft::new(20).shield(3).miss_a_turn(5).roll_again(7).check().unwrap();
    let kit = Printout::new(&setup, &SheetOptions { kit: true, ..Default::default() }).unwrap();
    let count = |item: snl_core::Item| kit.pages[1].svg.matches(item.kind.sign.path).count();
    assert_eq!(setup.board().items().map(count).collect::<Vec<_>>(), [8, 8, 0]);
}
