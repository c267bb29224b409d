//! A scheduler for `async fn`s, stepped by a game loop. It depends only on std.
//!
//! When polled, a wait tells the [`executor`] what it waits for and returns `Pending`, and the executor then parks the
//! coroutine in the matching queue or timer: see [`request`]. That is faster than a waker, so wakers are used only
//! where another future or thread is involved. While coroutines run, the game is moved into a cell that they all share:
//! see [`lending`].
//!
//! The modules are listed from the bottom up: none imports from a later group.

// Plain data.
mod capacity;
mod clock;
mod future_store;
mod id;
mod record;
mod results;
mod scope_table;
mod wakers;

// Which coroutines exist, and when each is due. No user code runs here.
mod scope_tree;
mod table;
mod timer_wheel;
mod tree;

// Polling and dropping coroutines.
mod due_list;
mod ending;
mod executor;
pub(crate) mod host;
mod inspect;
pub(crate) mod lending;
mod request;
mod tick;

// What a coroutine can await.
mod branches;
mod task;
mod timed_waits;

// The types that a game calls.
pub(crate) mod co;
mod combinators;
mod ease;
mod group;
mod scheduler;
mod scheduler_methods;
pub(crate) mod scope;
mod scope_methods;
mod tween;

pub use co::Co;
pub use combinators::TimedOut;
pub use ease::Ease;
pub use executor::MAX_START_DEPTH;
pub use group::{Futures, Winner};
pub use host::Host;
pub use id::{CoroutineId, Scope};
pub use inspect::{CoroutineInfo, CoroutineStats, ScopeInfo, Waiting};
pub use scheduler::Scheduler;
pub(crate) use scheduler_methods::scheduler_methods;
pub use scope::{AsScope, ScopeError};
pub(crate) use scope_methods::scope_methods;
pub use task::{Stopped, Task};
pub use timed_waits::{Interval, Wait};
pub(crate) use tree::Parent;
