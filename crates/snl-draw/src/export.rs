//! A sheet's SVG, turned into PNG and PDF.

use krilla::{Document, geom, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::{tiny_skia, usvg};

use crate::{DrawError, Sheet};

/// The most pixels on a PNG's longer side.
pub const MAX_PIXELS: u32 = 8_000;

impl Sheet {
    /// The sheet as a PNG with `pixels` on its longer side, up to [`MAX_PIXELS`]. Given none, it
    /// has 200 to the inch, or more if the numbers need it.
    pub fn png(&self, pixels: Option<u32>) -> Result<Vec<u8>, DrawError> {
        let longer = self.size.x.max(self.size.y);
        let legible = (longer * (200.0_f64 / 72.0).max(30.0 / self.cell)).min(4_000.0);
        let zoom = pixels.map_or(legible, |pixels| pixels.min(MAX_PIXELS).into()) / longer;
        let [width, height] = [self.size.x, self.size.y].map(|side| (side * zoom).round().max(1.0));
        let tree = self.tree()?;
        let mut image = tiny_skia::Pixmap::new(width as u32, height as u32)
            .ok_or_else(|| DrawError::library("the image is too large"))?;
        image.fill(tiny_skia::Color::WHITE);
        let zoom = width as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut image.as_mut());
        drop(tree);
        image.encode_png().map_err(DrawError::library)
    }

    /// The sheet as a vector PDF of one page.
    pub fn pdf(&self) -> Result<Vec<u8>, DrawError> {
        let no_size = || DrawError::library("the page has no size");
        let paper = PageSettings::from_wh(self.page.x as f32, self.page.y as f32);
        let size = geom::Size::from_wh(self.size.x as f32, self.size.y as f32);
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(self.title.clone()).creator("snl".into()));
        let mut page = document.start_page_with(paper.ok_or_else(no_size)?);
        let mut surface = page.surface();
        let top = (self.page.y - self.size.y) / 2.0;
        surface.push_transform(&geom::Transform::from_translate(0.0, top as f32));
        surface.draw_svg(&self.tree()?, size.ok_or_else(no_size)?, SvgSettings::default());
        surface.pop();
        surface.finish();
        page.finish();
        document.finish().map_err(|cause| DrawError::library(format!("{cause:?}")))
    }

    fn tree(&self) -> Result<usvg::Tree, DrawError> {
        usvg::Tree::from_str(&self.svg, &usvg::Options::default()).map_err(DrawError::library)
    }
}
