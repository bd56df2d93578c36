//! Files to print: the pages with their words shaped in real fonts, as PDF, SVG and PNG.

mod fonts;
mod letter;
mod outlined;
mod pdf;
mod pdf_text;
mod png;
mod raster;
mod shaping;
mod sheet;

use kurbo::{Affine, BezPath};
#[cfg(all(test, target_os = "linux"))]
pub use shaping::Shaper;
pub use sheet::{MAX_PIXELS, Sheet};

use crate::DrawError;
use crate::geometry::Placement;

impl From<Placement> for Affine {
    fn from(Placement { origin, degrees, zoom }: Placement) -> Self {
        Self::translate((origin.x, origin.y)).pre_rotate(degrees.to_radians()).pre_scale(zoom)
    }
}

/// Only another crate's sign can have path data that is not sound.
fn parse(path: &str) -> Result<BezPath, DrawError> {
    BezPath::from_svg(path).map_err(|cause| DrawError::library(format!("{cause} in {path:?}")))
}
