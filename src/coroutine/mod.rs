//! A scheduler for `async fn`s, stepped by a game loop. It knows only std.
//!
//! A wait doesn't use a waker. When polled, it leaves a request with the [`engine`], which then parks the coroutine in
//! the queue or timer that fits. While coroutines run, the game is lent to a cell that they all share: see [`host`].

mod alone;
mod bodies;
mod books;
mod children;
mod clock;
mod co;
mod engine;
pub(crate) mod host;
mod inspect;
mod signal;
mod task;
mod tick;
mod timers;
mod tree;
mod wait;

pub use alone::Scheduler;
pub use co::Co;
pub use engine::MAX_START_DEPTH;
pub use host::Host;
pub use inspect::{CoroutineInfo, CoroutineStats, Waiting};
pub use signal::Signal;
pub use task::{CoroutineId, Stopped, Task};
pub(crate) use tree::Parent;
pub use wait::{Interval, Wait};
