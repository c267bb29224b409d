//! A command line or a page's query, before it is parsed.

use std::ffi::OsString;

/// The arguments that the game was started with.
pub enum Invocation {
    /// A command line, with the program's name first.
    Arguments(Vec<OsString>),
    /// The names and values in the page's query.
    Query(Vec<(String, String)>),
}
