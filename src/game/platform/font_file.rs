//! A language's font, which a page has to download.

#[derive(Clone, Copy, Debug)]
pub enum FontFile {
    /// Inter has all of the language's characters.
    NotNeeded,
    Loading,
    Ready(&'static [u8]),
    /// Asking again starts another download.
    Failed,
}
