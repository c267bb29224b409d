//! An entity pool and a coroutine scheduler for [hecs].
//!
//! Start from [`Runtime`], which joins a world, a [`Pool`], a scheduler and your game's state. You take an object by
//! its [`Key`], and get a [`Handle`] that is valid until the object is released. A coroutine is an `async fn` that is
//! given a [`Co`].
//!
//! ```
//! use tidepool::{Co, Key, Runtime};
//!
//! #[derive(Clone)]
//! struct Heading(f32);
//! const BULLET: Key<(Heading,)> = Key::new("bullet");
//!
//! async fn spiral(mut co: Co<Runtime>) {
//!     for turn in 0.. {
//!         co.with(|game| {
//!             let bullet = game.take(BULLET, (Heading(turn as f32 * 0.13),)).unwrap();
//!             game.release_after(bullet, 0.9).unwrap();
//!         });
//!         co.wait(0.25).await;
//!     }
//! }
//!
//! let mut game = Runtime::new(());
//! game.start("spiral", spiral);
//! (0..600).for_each(|_| game.tick(1.0 / 60.0));
//! assert_eq!(game.pool().stats(BULLET).unwrap().created, 4);
//! ```
//!
//! [`Pool`] and [`Scheduler`] also work alone. With `default-features = false`, hecs is the only dependency. The
//! feature `overlay` draws both in any macroquad game; the default feature, `game`, is no part of the API.

#![warn(missing_docs)]

mod coroutine;
mod event;
mod panics;
mod pool;
mod prefetch;
mod runtime;

#[cfg(feature = "overlay")]
pub mod overlay;
#[cfg(feature = "overlay")]
mod text;

#[cfg(feature = "game")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod game;

pub use hecs;

pub use coroutine::{
    AsScope, Co, CoroutineId, CoroutineInfo, CoroutineStats, Ease, Futures, Host, Interval, MAX_START_DEPTH, Scheduler,
    Scope, ScopeError, ScopeInfo, Slow, Stopped, Task, TimedOut, Wait, Waiting, Winner,
};
pub use event::{Event, Listener};
pub use pool::{
    AsObject, Batch, Commands, Handle, Key, KeyInfo, KeyName, KeyStats, Others, Parts, PartsMut, Pool, PoolError,
    ReleaseReason, Row, Settings, Stale, WhenFull,
};
pub use runtime::{Owner, Pass, Prefab, Runtime, TimeScales};

/// Runs the manual's examples as tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/pool.md")]
    struct Pool;
    #[doc = include_str!("../docs/coroutines.md")]
    struct Coroutines;
    #[doc = include_str!("../docs/scopes.md")]
    struct Scopes;
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../README.zh-Hans.md")]
    struct ChineseReadme;
}
