//! The ink that a shape leaves must be its area.

use std::f64::consts::PI;

use super::*;
use crate::drawing::{fill, line};
use crate::palette::Rgb;

const SOLID: Paint = fill(Rgb::BLACK);

#[track_caller]
fn assert_ink(paint: Paint, path: &str, area: f64) {
    let (mut scene, path) = (Scene::default(), BezPath::from_svg(path).unwrap());
    scene.add(paint, &path, Affine::IDENTITY);
    // Anything left over from the first shape would show in the second.
    scene.add(
        line(Rgb::WHITE, 0.0),
        &BezPath::from_svg("M0 0h60v60H0z").unwrap(),
        Affine::IDENTITY,
    );
    let ink = scene.paint(60, 60).iter().map(|it| f64::from(255 - it[0]) / 255.0).sum::<f64>();
    assert!((ink - area).abs() <= area * 0.02, "{ink} for {area}");
}

#[test]
fn fills() {
    assert_ink(SOLID, "M10.3 10.6h20v5.5h-20z", 110.0);
    assert_ink(SOLID, "M2 2L58 5 2 6", 112.0);
    assert_ink(SOLID, "M10 30a20 20 0 0 0 40 0 20 20 0 0 0-40 0", 400.0 * PI);
    assert_ink(SOLID.faint(0.5), "M0 0h20v20H0z", 200.0);
}

#[test]
fn a_shape_within_another_is_a_hole_only_by_the_even_odd_rule() {
    let nested = "M0 0h40v40H0zM10 10h20v20H10z";
    assert_ink(SOLID, nested, 1600.0);
    assert_ink(Paint { even_odd: true, ..SOLID }, nested, 1200.0);
}

#[test]
fn lines_have_round_ends_and_do_not_darken_where_they_overlap() {
    assert_ink(line(Rgb::BLACK, 8.0), "M10 10l30 40", 400.0 + 16.0 * PI);
    assert_ink(line(Rgb::BLACK, 8.0).faint(0.5), "M10 30h40h-40", 160.0 + 8.0 * PI);
    assert_ink(line(Rgb::BLACK, 20.0), "M30 30h0", 100.0 * PI);
}

#[test]
fn what_is_off_the_canvas_is_cut() {
    assert_ink(SOLID, "M-50-50h200v200h-200z", 3600.0);
    assert_ink(SOLID, "M-20 0L20 0-20 40z", 200.0);
    assert_ink(SOLID, "M40 60h40v-40z", 200.0);
    assert_ink(SOLID.edged(Rgb::BLACK, 2.0), "M70 70h9v9zM-30-30h9v9z", 0.0);
    assert_ink(line(Rgb::BLACK, 4.0), "M-99 30H999", 240.0);
}
