//! A scheduler for `async fn`s, stepped by a game loop.
//!
//! A wait for time owns a timer, which resumes its coroutine. A wait for the next tick only says so to the [`executor`],
//! which is faster than a waker. While coroutines run, the game is moved into a cell that they all share: see [`host`].

// Plain data.
mod clock;
mod due_list;
mod ease;
mod id;

// Which coroutines, scopes and timers exist, and when each is due. None of the user's code runs here.
mod future_store;
mod scope_table;
mod table;
mod timers;
mod wakers;

// Polling and dropping coroutines.
mod executor;
pub(crate) mod host;
pub(crate) mod info;

// What a coroutine can await, and the types that a game calls.
pub(crate) mod co;
mod group;
mod scheduler;
mod scheduler_methods;
pub(crate) mod scope;
mod task;
mod waits;

pub use co::Co;
pub use ease::Ease;
pub(crate) use executor::Executor;
pub use executor::MAX_START_DEPTH;
pub use group::{Futures, TimedOut, Winner};
pub use host::Host;
pub use id::{CoroutineId, Scope};
pub use info::{CoroutineInfo, CoroutineStats, ScopeInfo, Slow, Waiting};
pub use scheduler::Scheduler;
pub(crate) use scheduler_methods::scheduler_methods;
pub use scope::{AsScope, ScopeError};
pub(crate) use table::Parent;
pub use task::{Stopped, Task};
pub use waits::{Interval, Wait};
