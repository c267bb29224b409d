//! An entity pool and a coroutine scheduler for [hecs].

#![warn(missing_docs)]

mod coroutine;
mod pool;
mod runtime;

#[cfg(feature = "overlay")]
pub mod overlay;

#[cfg(feature = "game")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod game;

pub use hecs;

pub use coroutine::{
    Co, CoroutineId, CoroutineInfo, CoroutineStats, Host, Interval, MAX_START_DEPTH, Scheduler, Signal, Stopped, Task,
    Wait, Waiting,
};
pub use pool::{
    Batch, Handle, Key, KeyInfo, KeyName, KeyStats, Live, Parts, Pool, PoolError, Settings, Slot, Stale, WhenFull,
};
pub use runtime::{Pass, Prefab, Runtime};
