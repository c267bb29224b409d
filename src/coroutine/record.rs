//! What the scheduler stores about one coroutine.
//!
//! The record is split in two, so that a tick loads only the fields that it needs.

use std::panic::Location;

use super::clock::Clock;
use super::future_store::BoxedFuture;
use super::id::{CoroutineId, NO_INDEX};

/// What a coroutine waits for, which decides where it is kept until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parked {
    /// Queued to resume in the next tick, or later in this one.
    NextFrame,
    /// A closure that returns `true`. It is polled every tick.
    Condition,
    /// A future from another library, or several waits at once. It is polled every tick.
    Other,
    /// A deadline on that clock. A coroutine is in the timer wheel exactly when it is parked on this.
    Timer(Clock),
    /// A signal, which keeps its own list of waiters.
    Signal,
    /// The end of another coroutine, which has this one as its `awaiter`.
    Task,
    /// What it waited for has happened, and it is queued.
    Woken,
}

/// The fields that every resume touches.
pub(super) struct CoroutineState {
    /// The serial of the coroutine in this slot, or 0 if there is none.
    pub serial: u64,
    /// When a timer is due, in its clock's units.
    pub deadline: u64,
    /// `None` while it is being polled.
    pub future: Option<BoxedFuture>,
    /// Its position in the timer wheel, so that it can be removed without a search.
    pub timer_position: u32,
    pub parked: Parked,
}

impl CoroutineState {
    /// Stores the future again after a poll.
    #[inline(always)]
    pub fn put_back(&mut self, future: BoxedFuture, parked: Parked) {
        // The old value is always `None`. Forgetting it saves the check for a destructor.
        std::mem::forget(self.future.replace(future));
        self.parked = parked;
    }
}

/// The fields that are needed only to start, end or inspect a coroutine.
pub(super) struct Metadata {
    pub name: &'static str,
    /// Where in the source it was started.
    pub site: &'static Location<'static>,
    /// On the scaled clock.
    pub started_at: u64,
    pub links: TreeLinks,
    /// The coroutine that awaits its `Task`, or [`CoroutineId::NONE`].
    pub awaiter: CoroutineId,
    /// Where its result goes, or `NO_INDEX` once its `Task` is dropped.
    pub result_slot: u32,
}

/// A coroutine's place in the tree of parents and children. Each field is an index, or `NO_INDEX`.
#[derive(Clone, Copy)]
pub(super) struct TreeLinks {
    pub parent: u32,
    /// The group that the tree's root belongs to.
    pub group: u32,
    /// The child that was started last.
    pub first_child: u32,
    pub next_sibling: u32,
    pub previous_sibling: u32,
}

impl TreeLinks {
    pub const UNLINKED: Self = Self {
        parent: NO_INDEX,
        group: NO_INDEX,
        first_child: NO_INDEX,
        next_sibling: NO_INDEX,
        previous_sibling: NO_INDEX,
    };
}

/// Whether the slot that `id` points at still holds that coroutine.
#[inline(always)]
pub(super) fn is_in_table(states: &[CoroutineState], id: CoroutineId) -> bool {
    states.get(id.index as usize).is_some_and(|state| state.serial == id.serial)
}
