//! Waits for frames and seconds.

use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use super::clock::{self, Clock, Length, Time};
use super::executor::Executor;
use super::table::Awaiting;
use super::timers::{Action, Timer};

/// A wait for frames or seconds, from [`Co::frames`](crate::Co::frames), [`Co::wait`](crate::Co::wait) or
/// [`Co::wait_unscaled`](crate::Co::wait_unscaled).
///
/// It counts from when it is first awaited, and always yields at least until the next tick.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// fn beats(co: &Co<Runtime>, count: f32) -> Wait {
///     co.wait(count * 0.5)
/// }
/// let task = game.start("wait", |co| async move { beats(&co, 2.0).await });
/// game.tick(1.0);
/// assert!(!task.is_running());
/// ```
#[must_use = "a wait does nothing until it is awaited"]
pub struct Wait {
    executor: Rc<Executor>,
    clock: Clock,
    /// In the clock's units.
    length: u64,
    /// Whether its length was given in seconds. It then begins where the last such wait should have ended.
    in_seconds: bool,
    stage: Stage,
    /// The index of its timer, while it is waiting.
    timer: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NotStarted,
    Waiting,
    Over,
}

impl Wait {
    #[inline]
    pub(super) fn new(executor: Rc<Executor>, clock: Clock, length: u64) -> Self {
        let (clock, length) = if length == 0 { (Clock::Frames, 1) } else { (clock, length) };
        Self { executor, clock, length, in_seconds: clock != Clock::Frames, stage: Stage::NotStarted, timer: 0 }
    }

    #[inline(never)]
    fn begin(&mut self, context: &Context<'_>) {
        let (executor, clock) = (&*self.executor, self.clock);
        let scope = executor.current_scope();
        let (began, length) = match self.in_seconds {
            true => (executor.carried_start(scope, clock), Length::rounded(self.length)),
            false => (executor.read_clock(scope, clock).0, Length::exactly(self.length)),
        };
        self.timer = executor.table.borrow_mut().insert_timer(scope, clock, began, length, self.action(context));
        self.stage = Stage::Waiting;
        executor.await_on(Awaiting::Timer(self.timer));
    }

    #[inline(never)]
    fn check(&mut self, context: &Context<'_>) {
        let (executor, mut table) = (&*self.executor, self.executor.table.borrow_mut());
        if let Timer { action: Action::Fired, scope, deadline, tolerance, .. } = table.scopes.timers[self.timer] {
            table.scopes.remove_timer(self.timer);
            drop(table);
            self.stage = Stage::Over;
            executor.carry_over(scope, self.clock, deadline, tolerance);
        } else {
            table.scopes.timers[self.timer].action = self.action(context);
            drop(table);
            executor.await_on(Awaiting::Timer(self.timer));
        }
    }

    #[inline(never)]
    fn cancel(&self) {
        self.executor.table.borrow_mut().scopes.remove_timer(self.timer);
        self.executor.cancel_await(Awaiting::Timer(self.timer));
    }

    #[inline]
    fn action(&self, context: &Context<'_>) -> Action {
        match self.executor.is_own(context) {
            true => Action::Resume(self.executor.current.get()),
            false => Action::Wake(context.waker().clone()),
        }
    }
}

impl Future for Wait {
    type Output = ();

    #[inline]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        let wait = self.get_mut();
        match wait.stage {
            Stage::NotStarted => wait.begin(context),
            Stage::Waiting => wait.check(context),
            Stage::Over => {}
        }
        if wait.stage == Stage::Over { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Drop for Wait {
    #[inline]
    fn drop(&mut self) {
        if self.stage == Stage::Waiting {
            self.cancel();
        }
    }
}

impl fmt::Debug for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wait").field("clock", &self.clock).finish_non_exhaustive()
    }
}

/// A wait for the next tick. It is the most common wait, and needs no timer.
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
        let now = self.executor.clocks.frame();
        if self.due == 0 {
            self.due = now + 1;
        } else if now >= self.due {
            return Poll::Ready(());
        }
        self.executor.await_next_tick(context, Awaiting::NextFrame);
        Poll::Pending
    }
}

/// A repeating timer, from [`Co::interval`](crate::Co::interval) or
/// [`Co::interval_unscaled`](crate::Co::interval_unscaled).
///
/// A loop of plain waits runs at most once a tick, and skips what a long frame made it miss. An interval counts every
/// period, and keeps its beat whatever else is awaited in between.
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
    executor: Rc<Executor>,
    clock: Clock,
    /// The index of the scope whose clock `began` was read from.
    scope: u32,
    began: Time,
    /// In the clock's units.
    period: f64,
    /// How many periods `tick` has reported.
    counted: u64,
}

impl Interval {
    pub(super) fn new(executor: Rc<Executor>, clock: Clock, seconds: f32) -> Self {
        let scope = executor.current_scope();
        let began = executor.read_clock(scope, clock).0;
        Self { executor, clock, scope, began, period: clock::period(seconds), counted: 0 }
    }

    /// Waits for the current period to end, and at least until the next tick. Returns how many periods have ended since
    /// the last call: 1, unless a tick spanned several.
    pub async fn tick(&mut self) -> u32 {
        let (executor, clock) = (&self.executor, self.clock);
        let now_in = |scope| executor.read_clock(scope, clock).0;
        // It may have been handed to a coroutine in another scope, whose clock shows another time.
        let earlier_scope = std::mem::replace(&mut self.scope, executor.current_scope());
        self.began = self.began.wrapping_add(now_in(self.scope)).wrapping_sub(now_in(earlier_scope));
        let elapsed = || now_in(self.scope).wrapping_sub(self.began).cast_signed().max(0).cast_unsigned();
        let due = (self.counted.saturating_add(1) as f64 * self.period).ceil() as Time;
        let left = u64::try_from(due.saturating_sub(elapsed())).unwrap_or(u64::MAX);
        let mut wait = Wait::new(self.executor.clone(), clock, left);
        wait.in_seconds = false;
        wait.await;
        if self.period > 0.0 {
            let periods = ((clock::to_float(elapsed()) / self.period) as u64).saturating_sub(self.counted).max(1);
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
