//! Writing a PNG.

use kurbo::Affine;

use super::parse;
use super::raster::Canvas;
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
    let mut canvas = Canvas::white(columns as usize, rows as usize);
    draw(&mut canvas, drawing, Affine::scale(zoom), lettering)?;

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
    let written = writer.write_image_data(canvas.pixels.as_flattened());
    written.and_then(|()| writer.finish()).map_err(DrawError::library)?;
    Ok(bytes)
}

fn draw(
    canvas: &mut Canvas,
    drawing: &Drawing,
    place: Affine,
    lettering: &Lettering,
) -> Result<(), DrawError> {
    for mark in &drawing.0 {
        match mark {
            Mark::Shape(paint, path) => canvas.paint(*paint, &parse(path)?, place),
            Mark::Group(placement, group) => {
                draw(canvas, group, place * Affine::from(*placement), lettering)?;
            }
            Mark::Text(text) => {
                for (placement, line) in lettering.lines(text) {
                    for (x, letter) in &line.letters {
                        let place =
                            (place * Affine::from(placement)).pre_translate((*x, 0.0).into());
                        for layer in &letter.layers {
                            let (colour, opacity) = layer.colour.unwrap_or((text.colour, 1.0));
                            canvas.paint(fill(colour).faint(opacity), &layer.outline, place);
                        }
                        letter.bitmaps.iter().for_each(|bitmap| canvas.paint_bitmap(bitmap, place));
                    }
                }
            }
        }
    }
    Ok(())
}
