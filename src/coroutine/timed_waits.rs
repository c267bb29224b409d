//! Waits for frames and seconds.

use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use super::clock::{self, Clock};
use super::executor::Executor;
use super::id::NO_INDEX;
use super::lending::AnyShared;
use super::record::Parked;

/// A wait for frames or seconds, from [`Co::frames`](crate::Co::frames), [`Co::wait`](crate::Co::wait) or
/// [`Co::wait_unscaled`](crate::Co::wait_unscaled).
///
/// It counts from when it is first awaited, and always yields at least until the next tick.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// fn beats(co: &Co<Runtime>, count: f32) -> Wait<'_> {
///     co.wait(count * 0.5)
/// }
/// let task = game.start("wait", |co| async move { beats(&co, 2.0).await });
/// game.tick(1.0);
/// assert!(!task.is_running());
/// ```
#[must_use = "a wait does nothing until it is awaited"]
pub struct Wait<'a> {
    executor: &'a Executor,
    /// In the clock's units: the length until the first poll, and the deadline after it.
    time: u64,
    clock: Clock,
    /// `NOT_STARTED` until the first poll. Then the index of its alarm, or `NO_INDEX`.
    alarm: u32,
}

const NOT_STARTED: u32 = NO_INDEX - 1;

impl<'a> Wait<'a> {
    #[inline]
    pub(super) fn new(executor: &'a Executor, clock: Clock, length: u64) -> Self {
        let (clock, time) = if length == 0 { (Clock::Frames, 1) } else { (clock, length) };
        Self { executor, time, clock, alarm: NOT_STARTED }
    }

    /// The cast saturates, so NaN and negative times become 0, and huge ones never end.
    #[inline]
    pub(super) fn seconds(executor: &'a Executor, clock: Clock, seconds: f32) -> Self {
        Self::new(executor, clock, clock::wait_length(seconds) as u64)
    }

    #[inline(always)]
    fn park(&mut self, context: &Context<'_>, left: u64) {
        if !self.executor.is_own(context) {
            self.alarm = self.executor.request_alarm(context.waker(), self.clock, self.time, self.alarm);
        } else if self.clock == Clock::Frames && left == 1 {
            self.executor.request_wait(Parked::NextFrame);
        } else {
            self.executor.deadline.set(self.time);
            self.executor.request_wait(Parked::Timer(self.clock));
        }
    }

    /// Cold, because a wait is polled before its deadline only when it is combined with another future.
    #[cold]
    fn park_again(&mut self, context: &Context<'_>, now: u64) {
        self.park(context, self.time - now);
    }
}

impl Future for Wait<'_> {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        let now = self.executor.now(self.clock);
        if self.alarm == NOT_STARTED {
            let length = self.time;
            (self.alarm, self.time) = (NO_INDEX, now.saturating_add(length));
            self.park(context, length);
        } else if now >= self.time {
            return Poll::Ready(());
        } else {
            self.park_again(context, now);
        }
        Poll::Pending
    }
}

impl fmt::Debug for Wait<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wait").field("clock", &self.clock).finish_non_exhaustive()
    }
}

/// A wait for the next tick. It is the most common wait, so it has a type of its own that does less than [`Wait`].
pub(super) struct NextFrame<'a> {
    executor: &'a Executor,
    /// The frame in which it ends, or 0 before the first poll.
    due: u64,
}

impl<'a> NextFrame<'a> {
    #[inline]
    pub fn new(executor: &'a Executor) -> Self {
        Self { executor, due: 0 }
    }
}

impl Future for NextFrame<'_> {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        let now = self.executor.clocks.now(Clock::Frames);
        if self.due == 0 {
            self.due = now + 1;
        } else if now >= self.due {
            return Poll::Ready(());
        }
        self.executor.request_next_tick(context, Parked::NextFrame);
        Poll::Pending
    }
}

/// A repeating timer, from [`Co::interval`](crate::Co::interval) or
/// [`Co::interval_unscaled`](crate::Co::interval_unscaled).
///
/// A loop of plain waits rounds each one up to a whole tick. An interval carries the remainder over, so it keeps its
/// rate at any frame rate.
///
/// ```
/// # use tidepool::*;
/// let mut game = Runtime::new(0);
/// game.start("drip", |mut co| async move {
///     let mut every = co.interval(0.1);
///     loop {
///         let drips = every.tick().await;
///         co.with(|game| *game.state_mut() += drips);
///     }
/// });
/// (0..144).for_each(|_| game.tick(1.0 / 144.0));
/// assert_eq!(*game.state(), 10);
/// ```
pub struct Interval {
    shared: Rc<AnyShared>,
    clock: Clock,
    /// The index of the scope whose clock `began` was read from.
    scope: u32,
    began: u64,
    /// In the clock's units.
    period: f64,
    /// How many periods `tick` has reported.
    counted: u64,
}

impl Interval {
    pub(super) fn new(shared: Rc<AnyShared>, clock: Clock, seconds: f32) -> Self {
        Self {
            clock,
            scope: shared.executor.current_scope(),
            began: shared.executor.now(clock),
            shared,
            period: clock::wait_length(seconds),
            counted: 0,
        }
    }

    /// Waits for the current period to end, and at least until the next tick. Returns how many periods have ended since
    /// the last call: 1, unless a tick spanned several.
    pub async fn tick(&mut self) -> u32 {
        let (executor, clock) = (&self.shared.executor, self.clock);
        // It may have been handed to a coroutine in another scope, whose clock shows another time.
        let earlier_scope = std::mem::replace(&mut self.scope, executor.current_scope());
        self.began = self.began.wrapping_add(executor.now(clock)).wrapping_sub(executor.now_in(earlier_scope, clock));
        let elapsed = || executor.now(clock).wrapping_sub(self.began).cast_signed().max(0).cast_unsigned();
        let due = (self.counted.saturating_add(1) as f64 * self.period).ceil() as u64;
        Wait::new(executor, clock, due.saturating_sub(elapsed())).await;
        if self.period > 0.0 {
            let periods = ((elapsed() as f64 / self.period) as u64).saturating_sub(self.counted).max(1);
            self.counted = self.counted.saturating_add(periods);
            u32::try_from(periods).unwrap_or(u32::MAX)
        } else {
            1
        }
    }
}

impl fmt::Debug for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Interval").field("periods", &self.counted).finish_non_exhaustive()
    }
}
