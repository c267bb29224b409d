//! What the released README, manual and examples show, used as a dependant would use it.
//!
//! If one of these stops compiling or passing, the change has broken someone's program, and needs its upgrade step in
//! CHANGELOG.md. The page's query is pinned by `released.test.mjs`, among the browser tests.

#[cfg(feature = "game")]
mod command_line;
mod library;
#[cfg(feature = "overlay")]
mod overlay;
