//! Writing a PNG.

use kurbo::Affine;

use super::parse;
use super::raster::Scene;
use super::shaping::Lettering;
use crate::DrawError;
use crate::drawing::{Drawing, Mark, fill};
use crate::geometry::{MILLIMETRE, Point};

/// `zoom` is in pixels to the point.
pub fn write(
    drawing: &Drawing,
    size: Point,
    lettering: &Lettering,
    zoom: f64,
) -> Result<Vec<u8>, DrawError> {
    let [columns, rows] = [size.x, size.y].map(|side| (side * zoom).round().max(1.0) as u32);
    let mut scene = Scene::default();
    draw(&mut scene, drawing, Affine::scale(zoom), lettering)?;
    let pixels = scene.paint(columns as usize, rows as usize);
    drop(scene);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns, rows);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    // With this it prints at its true size.
    let to_the_metre = (zoom * MILLIMETRE * 1000.0).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: to_the_metre,
        yppu: to_the_metre,
        unit,
    }));
    let mut writer = encoder.write_header().map_err(DrawError::library)?;
    let written = writer.write_image_data(pixels.as_flattened());
    written.and_then(|()| writer.finish()).map_err(DrawError::library)?;
    Ok(bytes)
}

fn draw<'a>(
    scene: &mut Scene<'a>,
    drawing: &'a Drawing,
    place: Affine,
    lettering: &'a Lettering,
) -> Result<(), DrawError> {
    for mark in &drawing.0 {
        match mark {
            Mark::Shape(paint, path) => scene.add(*paint, &parse(path)?, place),
            Mark::Group(placement, group) => {
                draw(scene, group, place * Affine::from(*placement), lettering)?;
            }
            Mark::Text(text) => {
                for (placement, line) in lettering.lines(text) {
                    for (x, letter) in &line.letters {
                        let place =
                            (place * Affine::from(placement)).pre_translate((*x, 0.0).into());
                        for layer in &letter.layers {
                            let (colour, opacity) = layer.colour.unwrap_or((text.colour, 1.0));
                            scene.add(fill(colour).faint(opacity), &layer.outline, place);
                        }
                        letter.bitmaps.iter().for_each(|bitmap| scene.add_bitmap(bitmap, place));
                    }
                }
            }
        }
    }
    Ok(())
}
