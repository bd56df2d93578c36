//! What can go wrong in drawing.

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// Neither the embedded font nor an installed one can draw a piece of text.
    #[error(
        "no outline font here can draw {missing:?} in {text:?}; \
         install a font that has it, or choose another title with --title"
    )]
    NoFont {
        /// The whole text.
        text: String,
        /// The first part of it that cannot be drawn.
        missing: String,
    },
    /// A heat map's values do not fit the board.
    #[error("a heat map needs {0} values, one a cell from 0, all finite and none negative")]
    Heat(usize),
    /// A library refused the drawing.
    #[error("the picture could not be made: {0}")]
    Library(String),
}

impl DrawError {
    pub(crate) fn library(cause: impl ToString) -> Self {
        Self::Library(cause.to_string())
    }
}
