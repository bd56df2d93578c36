//! Snakes: a head with eyes, and a body that thins to the tail.

use super::{Art, stencil::Stencil};
use crate::screen::look::Paint;
use crate::screen::track::{Track, spot_of};

pub fn body(art: &mut Art, stencil: &mut Stencil, track: Track, (skin, marks): (Paint, Paint)) {
    let (look, window) = (art.look, art.window);
    if look.ascii {
        for along in track.steps(window, 1.0) {
            art.put(spot_of(track.point(along, 0.0)), 's', look.on(marks, skin).bold());
        }
        return;
    }

    let height = window.grid.height as f32;
    let girth = 1.3 + 0.55 * height;
    let tail = (track.length / 2.0).min(12.0 * height);
    for along in track.steps(window, girth / 2.0) {
        let thinning = ((track.length - along) / tail).min(1.0);
        stencil.disc(track.point(along, 0.0), 1.4 + (girth - 1.4) * thinning);
    }
    let (x, y) = track.point(0.0, 0.0);
    for side in [-2.0, 0.0, 2.0] {
        stencil.disc((x + side, y), (girth + 1.8).max(4.2));
    }

    art.fill(stencil, skin, ('•', marks));
}

pub fn face(art: &mut Art, track: Track, (skin, _): (Paint, Paint)) {
    let look = art.look;
    let (x, y) = spot_of(track.point(0.0, 0.0));
    match (look.is_rich(), art.window.grid.height) {
        (true, ..4) => art.write((x - 1, y), "••", look.on(16, skin).bold()),
        (true, _) => art.write((x - 1, y), "●●", look.on(16, skin)),
        (false, _) => art.write((x - 2, y), "(oo)", look.on(16, skin).bold()),
    }
}
