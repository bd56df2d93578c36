//! A value for every cell, shown as its colour.

use snl_core::Cell;

use crate::DrawError;
use crate::palette::{Palette, Rgb};

/// The number of colours from cold to hot.
pub const SHADES: u8 = 24;

/// A heat map to lay over a board.
#[derive(Clone, Copy, Debug)]
pub struct Heat<'a> {
    /// One value a cell, from cell 0 to the last. Cell 0 is not shown.
    pub values: &'a [f64],
    /// What the values are, for the key.
    pub caption: &'a str,
}

/// A checked heat map.
#[derive(Clone, Copy)]
pub struct Scale<'a> {
    pub heat: Heat<'a>,
    pub highest: f64,
}

impl<'a> Scale<'a> {
    pub fn new(heat: Heat<'a>, cells: Cell) -> Result<Self, DrawError> {
        let wanted = usize::from(cells) + 1;
        let sound = |value: &f64| value.is_finite() && *value >= 0.0;
        if heat.values.len() != wanted || !heat.values.iter().all(sound) {
            return Err(DrawError::Heat { wanted });
        }
        Ok(Self { heat, highest: heat.values[1..].iter().copied().fold(0.0, f64::max) })
    }

    pub fn value(self, cell: Cell) -> f64 {
        self.heat.values[usize::from(cell)]
    }

    pub fn colour(self, cell: Cell, palette: &Palette) -> Rgb {
        let share = self.value(cell) / self.highest.max(f64::MIN_POSITIVE);
        shade((share * f64::from(SHADES - 1)).round() as u8, palette)
    }
}

/// The colour of a `step` from 0, the coldest, to one less than [`SHADES`].
pub fn shade(step: u8, palette: &Palette) -> Rgb {
    let spans = palette.heat.len() - 1;
    let position = f64::from(step) / f64::from(SHADES - 1) * spans as f64;
    let span = (position as usize).min(spans - 1);
    palette.heat[span].towards(palette.heat[span + 1], position - span as f64)
}

/// A value in about three digits.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{:.decimals$}", value.abs())
}
