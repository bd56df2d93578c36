use resvg::{tiny_skia, usvg};
use snl_core::{Draft, Rules};
use snl_draw::Picture;

use crate::{blank, garden};

fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap()
}

/// One pixel a unit.
fn render(picture: &Picture) -> tiny_skia::Pixmap {
    let mut image = tiny_skia::Pixmap::new(picture.width, picture.height).unwrap();
    resvg::render(&parse(&picture.svg), tiny_skia::Transform::identity(), &mut image.as_mut());
    image
}

#[test]
fn the_board_alone() {
    insta::assert_snapshot!(Picture::of(&garden()).svg);
}

#[test]
fn a_strict_content_security_policy_allows_it_and_it_is_small() {
    let svg = Picture::of(&Draft::classic().check().unwrap()).svg;
    for banned in ["style", "<script", "<text", "<image", "url("] {
        assert!(!svg.contains(banned), "{banned}");
    }
    assert!(svg.len() < 45_000, "{}", svg.len());
}

#[test]
fn each_path_leads_from_its_start_to_its_end() {
    for setup in [Draft::classic().check().unwrap(), garden()] {
        let picture = Picture::of(&setup);
        let ends: Vec<_> = picture.jumps.iter().map(|jump| (jump.from, jump.to)).collect();
        assert_eq!(ends, setup.board().jumps().collect::<Vec<_>>());
        for jump in &picture.jumps {
            let path = format!(r#"<path stroke="red" d="{}"/>"#, jump.path);
            let tree = parse(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{path}</svg>"#));
            let usvg::Node::Path(path) = &tree.root().children()[0] else { panic!("no path") };
            let points = path.data().points();
            for (cell, end) in [(jump.from, points[0]), (jump.to, points[points.len() - 1])] {
                let [x, y] = picture.centres[usize::from(cell)].map(|at| at as f32);
                assert!((end.x - x).abs().max((end.y - y).abs()) < 40.0, "{jump:?}");
            }
        }
    }
}

#[test]
fn what_lies_on_the_start_is_not_drawn_since_it_never_acts() {
    let setup = Draft::classic().rules(Rules { start: 1, ..Rules::default() }).check().unwrap();
    let picture = Picture::of(&setup);
    assert_eq!((picture.jumps[0].from, picture.bay), (4, None));
}

#[test]
fn no_art_covers_a_number() {
    let ink_by_cell = |picture: Picture| -> Vec<usize> {
        let image = render(&picture);
        let is_ink = |x, y| {
            image.pixel(x, y).is_some_and(|it| (it.red(), it.green(), it.blue()) == (38, 52, 63))
        };
        let count = |&[x, y]: &[u32; 2]| {
            (0..100 * 100).filter(|i| is_ink(x - 50 + i % 100, y - 50 + i / 100)).count()
        };
        picture.centres[1..].iter().map(count).collect()
    };
    // Ladders and snakes cross every cell of the three middle rows.
    let cross = |draft: Draft, i| draft.ladder(i, 15 + i).snake(20 + i, 5 + i);
    let busy = (1..=4).fold(Draft::new(25), cross).check().unwrap();
    let (busy, bare) = (ink_by_cell(Picture::of(&busy)), ink_by_cell(Picture::of(&blank(25, 5))));
    for (cell, (busy, bare)) in (1..).zip(busy.into_iter().zip(bare)) {
        assert!(bare > 30 && busy * 10 >= bare * 8, "cell {cell}: {busy} of {bare}");
    }
}

#[test]
fn odd_shapes_draw_with_finite_numbers() {
    for (cells, columns) in [(2, 1), (2, 2), (3, 2), (40, 1), (40, 39), (40, 40)] {
        let draft = Draft { columns: Some(columns), ..Draft::new(cells) };
        for draft in [draft.clone().ladder(1, cells), draft.snake(cells - 1, 0)] {
            let picture = Picture::of(&draft.check().unwrap());
            assert!(!picture.svg.contains("NaN") && !picture.svg.contains("inf"));
            assert_eq!(parse(&picture.svg).size().width(), picture.width as f32);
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
