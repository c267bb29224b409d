//! What the scheduler stores about one coroutine.
//!
//! The record is split in three, so that a tick or a delay touches only the fields that it needs.

use std::panic::Location;
use std::task::Waker;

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
    /// A future from another library, or waits that no one timer covers. It is polled every tick.
    Other,
    /// A deadline on that clock. A coroutine is in the timer wheel exactly when it is parked on this.
    Timer(Clock),
    /// An event, which has its waker.
    Event,
    /// The end of another coroutine, which has this one as its `awaiter`.
    Task,
    /// Anything else that is sure to wake it.
    Waker,
    /// What it waited for has happened, and it is queued.
    Woken,
    /// Likewise, and it is to resume out of turn: see `RunQueues::awaiters`.
    WokenAwaiter,
    /// Its turn came while it was paused. It is queued again when the pause ends.
    Held,
}

/// Reasons not to poll a coroutine when its entry in a queue comes up. They share a word, so one test rules out all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Flags(u32);

impl Flags {
    pub const NONE: Self = Self(0);
    const PAUSED: u32 = 1 << 31;
    /// It has no future. When its timer ends, the host is told.
    pub const DELAY: Self = Self(1 << 30);
    /// It has no future, and is neither counted nor listed: see [`request`](super::request).
    pub const ALARM: Self = Self(1 << 29);
    /// Counts the entries that it left in the queues by being queued again elsewhere. They come up before any later one.
    const STALE_ENTRIES: u32 = Self::ALARM.0 - 1;

    pub fn is_paused(self) -> bool {
        self.0 & Self::PAUSED != 0
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.0 = self.0 & !Self::PAUSED | if paused { Self::PAUSED } else { 0 };
    }

    pub fn is_delay(self) -> bool {
        self.0 & Self::DELAY.0 != 0
    }

    pub fn is_alarm(self) -> bool {
        self.0 & Self::ALARM.0 != 0
    }

    pub fn add_stale_entry(&mut self) {
        self.0 += 1;
    }

    pub fn take_stale_entry(&mut self) -> bool {
        // With a branch: optimised, Rust 1.95 and 1.96 lose the subtraction in `self.0 -= u32::from(any); any`.
        if self.0 & Self::STALE_ENTRIES == 0 {
            return false;
        }
        self.0 -= 1;
        true
    }
}

/// The fields that every resume touches. Aligned, so that waking a sleeper misses the CPU cache only once here.
#[repr(align(64))]
pub(super) struct CoroutineState {
    /// The serial of the coroutine in this slot, or 0 if there is none.
    pub serial: u64,
    /// When a timer is due, on the scheduler's clock.
    pub deadline: u64,
    /// The same on its scope's clock, from which `deadline` is worked out again when the scope changes speed.
    pub own_deadline: u64,
    /// `None` while it is being polled, and for a delay or an alarm.
    pub future: Option<BoxedFuture>,
    /// Its position in the timer wheel, so that it can be removed without a search.
    pub timer_position: u32,
    pub parked: Parked,
    /// What `parked` was before it became [`Parked::Held`].
    pub before_hold: Parked,
    /// The index of its scope, or `NO_INDEX`.
    pub scope: u32,
    pub flags: Flags,
}

impl CoroutineState {
    /// Takes the future out, to poll it.
    #[inline(always)]
    pub fn take_future(&mut self) -> Option<BoxedFuture> {
        self.parked = Parked::NextFrame;
        self.future.take()
    }

    /// Stores the future again after a poll.
    #[inline(always)]
    pub fn put_back(&mut self, future: BoxedFuture, parked: Parked) {
        // The old value is always `None`. Forgetting it saves the check for a destructor.
        std::mem::forget(self.future.replace(future));
        self.parked = parked;
    }

    /// Leaves it out of the queues until its pause ends.
    pub fn hold(&mut self) {
        self.before_hold = self.unheld();
        self.parked = Parked::Held;
    }

    /// What it waits for, leaving any pause aside.
    pub fn unheld(&self) -> Parked {
        if self.parked == Parked::Held { self.before_hold } else { self.parked }
    }

    #[inline]
    pub fn is_being_polled(&self) -> bool {
        self.future.is_none() && !self.flags.is_delay() && !self.flags.is_alarm()
    }
}

/// The fields that only debugging tools read. Aligned, so that none spans two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Origin {
    pub name: &'static str,
    /// Where in the source it was started.
    pub site: &'static Location<'static>,
    /// On the scaled clock.
    pub started_at: u64,
}

/// The fields that tie a coroutine to others, and are needed only to start or end it.
pub(super) struct Metadata {
    pub links: TreeLinks,
    /// The coroutine that awaits its `Task`, or [`CoroutineId::NONE`].
    pub awaiter: CoroutineId,
    /// Woken when it ends, if its `Task` was polled with any waker but the awaiter's own.
    pub waker: Option<Waker>,
    /// Where its result goes, or `NO_INDEX` once its `Task` is dropped.
    pub result_slot: u32,
    /// Its future is dropped when this reaches 0. It counts the children that have not been dropped, and one more until
    /// the coroutine has both ended and returned from its last poll.
    pub holds: u32,
    /// Its serial, from when it ends until its future is dropped.
    pub ended_serial: u64,
    /// Whether it has ended during a poll that has yet to return.
    pub ended_in_poll: bool,
}

impl Metadata {
    /// What a new coroutine has. A free slot holds this already, so a delay outside any scope never touches it.
    pub const NEW: Self = Self {
        links: TreeLinks::UNLINKED,
        awaiter: CoroutineId::NONE,
        waker: None,
        result_slot: NO_INDEX,
        holds: 1,
        ended_serial: 0,
        ended_in_poll: false,
    };
}

/// A coroutine's place in the tree of parents and children. Each field is an index, or `NO_INDEX`.
#[derive(Clone, Copy)]
pub(super) struct TreeLinks {
    pub parent: u32,
    /// The child that was started last.
    pub first_child: u32,
    pub next_sibling: u32,
    pub previous_sibling: u32,
}

impl TreeLinks {
    pub const UNLINKED: Self =
        Self { parent: NO_INDEX, first_child: NO_INDEX, next_sibling: NO_INDEX, previous_sibling: NO_INDEX };
}

/// Whether the slot that `id` points at still holds that coroutine.
#[inline(always)]
pub(super) fn is_in_table(states: &[CoroutineState], id: CoroutineId) -> bool {
    states.get(id.index as usize).is_some_and(|state| state.serial == id.serial)
}
