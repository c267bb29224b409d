//! An entity pool and a coroutine scheduler for hecs.

#[cfg(feature = "game")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod game;
