//! Waits for frames and seconds.

use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use super::books::Parked;
use super::clock::{self, Clock};
use super::engine::Engine;
use super::host::AnyLink;

/// A wait for frames or seconds, from [`Co::wait`](crate::Co::wait) and its kin.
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
    engine: &'a Engine,
    /// The length, and once `counting`, the deadline.
    time: u64,
    clock: Clock,
    counting: bool,
}

impl<'a> Wait<'a> {
    #[inline]
    pub(super) fn new(engine: &'a Engine, clock: Clock, length: u64) -> Self {
        let (clock, time) = if length == 0 { (Clock::Frames, 1) } else { (clock, length) };
        Self { engine, time, clock, counting: false }
    }

    /// The cast saturates, which makes NaN and negative times 0, and huge ones endless.
    #[inline]
    pub(super) fn seconds(engine: &'a Engine, clock: Clock, seconds: f32) -> Self {
        Self::new(engine, clock, clock::span(seconds) as u64)
    }

    #[inline(always)]
    fn ask(&self, left: u64) {
        if self.clock == Clock::Frames && left == 1 {
            self.engine.ask(Parked::NextFrame);
        } else {
            self.engine.deadline.set(self.time);
            self.engine.ask(Parked::Timer(self.clock));
        }
    }

    /// Only a wait that shares its coroutine with another future is ever polled early.
    #[cold]
    fn ask_again(&self, now: u64) {
        self.ask(self.time - now);
    }
}

impl Future for Wait<'_> {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        let now = self.engine.clocks.now(self.clock);
        if !self.counting {
            let length = self.time;
            (self.counting, self.time) = (true, now.saturating_add(length));
            self.ask(length);
        } else if now >= self.time {
            return Poll::Ready(());
        } else {
            self.ask_again(now);
        }
        Poll::Pending
    }
}

impl fmt::Debug for Wait<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wait").field("clock", &self.clock).finish_non_exhaustive()
    }
}

/// The commonest wait, with nothing to work out.
pub(super) struct NextFrame<'a> {
    engine: &'a Engine,
    /// 0 until it is first polled.
    due: u64,
}

impl<'a> NextFrame<'a> {
    #[inline]
    pub fn new(engine: &'a Engine) -> Self {
        Self { engine, due: 0 }
    }
}

impl Future for NextFrame<'_> {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        let now = self.engine.clocks.now(Clock::Frames);
        if self.due == 0 {
            self.due = now + 1;
        } else if now >= self.due {
            return Poll::Ready(());
        }
        self.engine.ask(Parked::NextFrame);
        Poll::Pending
    }
}

/// A steady beat in scaled time, from [`Co::interval`](crate::Co::interval).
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
    link: Rc<AnyLink>,
    began: u64,
    /// In the clock's units.
    period: f64,
    counted: u64,
}

impl Interval {
    pub(super) fn new(link: Rc<AnyLink>, seconds: f32) -> Self {
        Self { began: link.engine.clocks.now(Clock::Scaled), link, period: clock::span(seconds), counted: 0 }
    }

    /// Waits for the next beat, and at least until the next tick. Returns how many beats have passed since the last
    /// call: 1, unless a tick spanned several.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("beat", |co| async move { co.interval(0.1).tick().await });
    /// game.tick(0.35);
    /// assert_eq!(task.take_result(), Some(3));
    /// ```
    pub async fn tick(&mut self) -> u32 {
        let elapsed = || self.link.engine.clocks.now(Clock::Scaled) - self.began;
        let beat = (self.counted.saturating_add(1) as f64 * self.period).ceil() as u64;
        Wait::new(&self.link.engine, Clock::Scaled, beat.saturating_sub(elapsed())).await;
        if self.period > 0.0 {
            let beats = ((elapsed() as f64 / self.period) as u64).saturating_sub(self.counted).max(1);
            self.counted = self.counted.saturating_add(beats);
            u32::try_from(beats).unwrap_or(u32::MAX)
        } else {
            1
        }
    }
}

impl fmt::Debug for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Interval").field("beats", &self.counted).finish_non_exhaustive()
    }
}
