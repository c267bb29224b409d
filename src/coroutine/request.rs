//! How a wait says what it waits for.
//!
//! Polled with its coroutine's own waker, a wait only leaves a *request*, and the executor parks the coroutine there.
//! A combinator may give it another waker, and poll it again only when that is woken. A wait for time then sets an
//! *alarm*: a timer of its own, which wakes that waker. An alarm is a hidden child of the coroutine, so it follows the
//! scope's time and ends with the coroutine.

use std::task::{Context, Waker};

use super::clock::{Clock, NEVER};
use super::executor::Executor;
use super::id::NO_INDEX;
use super::record::{Flags, Origin, Parked};
use super::tree::Parent;

/// Identifies the waker that a poll was given, without reading it.
#[inline(always)]
pub(super) fn address(waker: &Waker) -> usize {
    std::ptr::from_ref(waker).addr()
}

impl Executor {
    /// Whether `context` is the one that the current coroutine was polled with.
    #[inline(always)]
    pub(super) fn is_own(&self, context: &Context<'_>) -> bool {
        address(context.waker()) == self.current_waker.get()
    }

    /// Says what the current coroutine waits for. A wait calls this just before it returns `Pending`.
    #[inline(always)]
    pub(super) fn request_wait(&self, parked: Parked) {
        if let Some(earlier) = self.request.replace(Some(parked)) {
            self.merge_requests(earlier, parked);
        }
    }

    /// Several requests come from another library's combinator, which may also hold a future that never wakes. So the
    /// coroutine is polled every tick, unless they are all for tasks.
    #[cold]
    fn merge_requests(&self, earlier: Parked, later: Parked) {
        if earlier != Parked::Task || later != Parked::Task {
            self.request.set(Some(Parked::Other));
        }
    }

    /// Asks to be polled in the next tick.
    #[inline(always)]
    pub(super) fn request_next_tick(&self, context: &Context<'_>, parked: Parked) {
        if self.is_own(context) {
            self.request_wait(parked);
        } else {
            self.request_alarm_next_tick(context.waker());
        }
    }

    #[cold]
    fn request_alarm_next_tick(&self, waker: &Waker) {
        self.request_alarm(waker, Clock::Frames, self.now(Clock::Frames) + 1, NO_INDEX);
    }

    /// Has `waker` woken at `deadline`, and returns the alarm's index. Given that as `earlier`, it sets no second one.
    #[cold]
    pub(super) fn request_alarm(&self, waker: &Waker, clock: Clock, deadline: u64, earlier: u32) -> u32 {
        let current = self.current.get();
        let mut table = self.table.borrow_mut();
        if !table.is_running(current) {
            return NO_INDEX;
        }
        self.request_wait(Parked::Waker);
        let is_set = table.states.get(earlier as usize).is_some_and(|state| {
            (state.serial, state.parked, state.own_deadline) == (current.serial, Parked::Timer(clock), deadline)
                && state.flags.is_alarm()
                && table.metadata[earlier as usize].waker.as_ref().is_some_and(|set| set.data() == waker.data())
        });
        if is_set || deadline == NEVER {
            return earlier;
        }
        let origin = Origin { name: "alarm", ..table.origins[current.index()] };
        let index = table.insert_record(current.serial, Flags::ALARM, origin);
        table.metadata[index as usize].waker = Some(waker.clone());
        table.alarms += 1;
        table.attach(Parent::Coroutine(current), index);
        table.set_timer(index, clock, deadline);
        index
    }
}
