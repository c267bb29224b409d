//! Everything that release 8a56885 made public, used as a dependant would use it.
//!
//! These files are never edited: if one stops compiling or passing, the change has broken someone's program.
//! The page's query is pinned by `released.test.mjs`, among the browser tests.
#![allow(deprecated)]

#[cfg(feature = "game")]
mod command_line;
mod library;
#[cfg(feature = "overlay")]
mod overlay;
