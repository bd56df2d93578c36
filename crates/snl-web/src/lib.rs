//! The page on which the game is played in a browser: plain modules, in the folder `page`.

/// The page's files. A release build holds them; a debug build reads them from the folder.
#[derive(rust_embed::Embed)]
#[folder = "page"]
pub struct Page;
