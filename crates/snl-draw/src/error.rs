//! What can go wrong in drawing.

snl_words::messages! {
    /// Why there is no picture.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum DrawError {
        /// Neither the embedded font nor an installed one can draw this text.
        NoFont { text: String, font: String } = "sheet-no-font",
        /// The text has a code that Unicode gives to no letter, so installing a font will not help.
        NoSuchLetter { text: String, code: String } = "sheet-no-such-letter",
        /// A heat map's values do not fit the board.
        Heat { wanted: usize } = "sheet-bad-heat",
        /// A draft's count of cells or of columns is out of range.
        NoGrid = "sheet-no-grid",
        /// The poster would be too many sheets across.
        Poster { most: usize } = "sheet-poster-too-large",
        /// A library refused the drawing.
        Library { cause: String } = "sheet-failed",
    }
}

impl std::error::Error for DrawError {}

#[cfg(feature = "paper")]
impl DrawError {
    pub(crate) fn library(cause: impl ToString) -> Self {
        Self::Library { cause: cause.to_string() }
    }
}
