//! The luau-conform specification and its cases, as data.
//!
//! A release build embeds the files. A debug build reads them from this crate's folder, so that
//! editing a case recompiles nothing.

use std::borrow::Cow;

/// The version of the suite, which every result records.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(rust_embed::Embed)]
#[folder = "."]
#[include = "*/README.md"]
#[include = "*.[yY][aA][mM][lL]"]
#[include = "*.[yY][mM][lL]"]
struct Files;

/// The path of every chapter's `README.md` and of every case, such as `reload/README.md`.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Files::iter()
}

/// The content of one of the [`paths`].
pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}
