//! A scheduler for `async fn`s, stepped by a game loop. It depends only on std.
//!
//! Waits don't use wakers. When polled, a wait tells the [`executor`] what it waits for and returns `Pending`, and the
//! executor then parks the coroutine in the matching queue or timer. While coroutines run, the game is moved into a
//! cell that they all share: see [`host`].
//!
//! The modules are listed from the bottom up: none imports from a later group.

// Plain data.
mod capacity;
mod clock;
mod future_store;
mod id;
mod record;
mod results;

// Which coroutines exist, and when each is due. No user code runs here.
mod table;
mod timer_wheel;
mod tree;

// Polling and dropping coroutines.
mod executor;
pub(crate) mod host;
mod inspect;
mod tick;

// What a coroutine can await.
mod signal;
mod task;
mod wait;

// The types that a game calls.
pub(crate) mod co;
mod combinators;
mod scheduler;

pub use co::Co;
pub use executor::MAX_START_DEPTH;
pub use host::Host;
pub use id::CoroutineId;
pub use inspect::{CoroutineInfo, CoroutineStats, Waiting};
pub use scheduler::Scheduler;
pub(crate) use scheduler::scheduler_methods;
pub use signal::Signal;
pub use task::{Stopped, Task};
pub(crate) use tree::Parent;
pub use wait::{Interval, Wait};
