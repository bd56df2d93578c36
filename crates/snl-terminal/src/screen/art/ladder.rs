//! Ladders: two rails with rungs between them.

use ratatui::style::Style;

use super::{Art, stencil, stencil::Stencil};
use crate::screen::look::{PLANK, WOOD};
use crate::screen::track::{Track, spot_of};

pub fn draw(art: &mut Art, stencil: &mut Stencil, track: Track) {
    let style = Style::new().fg(art.look.paint(WOOD));
    if art.look.ascii {
        return in_ascii(art, track, style);
    }
    let height = art.window.grid.height as f32;
    if art.look.colour {
        return in_wood(art, stencil, track);
    }
    let reach = (1.2 + 0.9 * height).round();
    // One dot for each Braille point on the longer axis keeps the lines thin.
    let step = 2.0 / track.heading.0.abs().max(track.heading.1.abs());
    for along in track.steps(art.window, step) {
        stencil.dot(track.point(along, -reach));
        stencil.dot(track.point(along, reach));
    }
    let gap = track.length / (track.length / (4.5 + height)).round().max(2.0);
    for along in track.steps(art.window, gap).map(|along| along + gap / 2.0) {
        let points = (2.0 * reach / step).ceil();
        for point in (1..points as u32).filter(|_| along < track.length) {
            stencil.dot(track.point(along, reach * (2.0 * point as f32 / points - 1.0)));
        }
    }
    for (at, mask) in stencil.lift() {
        if let Some(sign) = stencil::braille(mask, 1) {
            art.set(at, sign, style);
        }
    }
}

/// Blocks are too coarse for slanting rails, so this is a plank with rungs on it.
fn in_wood(art: &mut Art, stencil: &mut Stencil, track: Track) {
    let (reach, (across, up)) = (1.6 + art.window.grid.height as f32, track.heading);
    track.steps(art.window, 1.5).for_each(|along| stencil.disc(track.point(along, 0.0), reach));
    let rung = match across / up.abs() {
        lean if lean.abs() > 1.6 => '║',
        lean if lean.abs() < 0.5 => '═',
        lean if lean > 0.0 => '╲',
        _ => '╱',
    };
    art.fill(stencil, PLANK, (rung, WOOD));
}

fn in_ascii(art: &mut Art, track: Track, style: Style) {
    let (across, up) = track.heading;
    let piece = match across / up.abs() {
        lean if lean.abs() > 1.3 => "#",
        lean if lean.abs() < 0.2 => "|=|",
        lean if lean > 0.0 => "/=/",
        _ => "\\=\\",
    };
    let step = if piece.len() == 1 { 2.0 } else { 8.0 / up.abs() };
    for along in track.steps(art.window, step) {
        let (x, y) = spot_of(track.point(along, 0.0));
        art.write((x - piece.len() as i32 / 2, y), piece, style);
    }
}
