//! What can go wrong in drawing.

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// Neither the embedded font nor an installed one can draw this text.
    #[error(
        "no font here has outlines for {0:?}; install one that has, \
         or choose another title with --title"
    )]
    NoFont(String),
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
