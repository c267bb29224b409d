//! The scheduler without a world or a pool.

use std::convert::Infallible;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use super::host::{self, Host, Lendable, Link};
use super::{Co, CoroutineId, CoroutineInfo, CoroutineStats, Parent, Task};

/// Runs coroutines over a state `S`, one tick at a time, on one thread.
///
/// This is the scheduler alone. [`Runtime`](crate::Runtime) has the same calls, with a world and a pool besides.
/// Dropping it stops every coroutine.
///
/// ```
/// # use tidepool::*;
/// let mut scheduler = Scheduler::new(0);
/// scheduler.start("count", |mut co| async move {
///     loop {
///         co.with(|scheduler| *scheduler.state_mut() += 1);
///         co.next_frame().await;
///     }
/// });
/// scheduler.tick(1.0 / 60.0);
/// assert_eq!(*scheduler.state(), 2);
/// ```
pub struct Scheduler<S: 'static = ()>(Option<Box<Inner<S>>>);

struct Inner<S: 'static> {
    link: Rc<Link<Scheduler<S>>>,
    state: S,
}

const LENT: &str = "a scheduler is hollow only while nothing can reach it";

impl<S> Scheduler<S> {
    /// A scheduler with no coroutines, at frame 0.
    ///
    /// ```
    /// # use tidepool::*;
    /// let scheduler = Scheduler::new("any state");
    /// assert_eq!(scheduler.frame(), 0);
    /// ```
    pub fn new(state: S) -> Self {
        Self(Some(Box::new(Inner { link: Link::new(), state })))
    }

    /// The game's own state.
    ///
    /// ```
    /// # use tidepool::*;
    /// assert_eq!(*Scheduler::new(7).state(), 7);
    /// ```
    #[inline]
    pub fn state(&self) -> &S {
        &self.0.as_ref().expect(LENT).state
    }

    /// The game's own state, to change.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut scheduler = Scheduler::new(7);
    /// *scheduler.state_mut() += 1;
    /// assert_eq!(*scheduler.state(), 8);
    /// ```
    #[inline]
    pub fn state_mut(&mut self) -> &mut S {
        &mut self.0.as_mut().expect(LENT).state
    }

    /// Advances time by `dt` seconds, and resumes the coroutines that are due, in the order that they were started.
    ///
    /// A negative or NaN `dt` counts as 0, and more than a day as a day; capping a long frame further is the game
    /// loop's job. Called from inside a coroutine, it does nothing.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// let task = scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// (0..60).for_each(|_| scheduler.tick(1.0 / 60.0));
    /// assert!(!task.is_running());
    /// ```
    ///
    /// # Panics
    ///
    /// If a coroutine does. That one ends as if stopped, the rest of the tick runs, and then the panic goes on.
    pub fn tick(&mut self, dt: f32) {
        host::tick(self, dt);
    }

    /// Starts a coroutine, and runs it at once up to its first wait. It has no parent, wherever it is started from.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// let mut task = scheduler.start("sum", |_| async { 2 + 2 });
    /// assert_eq!(task.take_result(), Some(4));
    /// ```
    #[track_caller]
    pub fn start<F: Future + 'static>(
        &mut self,
        name: &'static str,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Task<F::Output> {
        host::start(self, Parent::Nobody, name, Location::caller(), body)
    }

    /// Stops a coroutine and its children, and drops their locals. Returns whether it was running.
    ///
    /// One that is in mid-run, such as the caller, goes on to its next `await` and ends there.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// let task = scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(scheduler.stop(task.id()));
    /// assert!(!scheduler.stop(task.id()));
    /// ```
    pub fn stop(&mut self, id: CoroutineId) -> bool {
        host::stop(self, id)
    }

    /// Stops every coroutine.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// let task = scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// scheduler.stop_all();
    /// assert!(!task.is_running());
    /// ```
    pub fn stop_all(&mut self) {
        host::stop_all(self);
    }

    /// Whether a coroutine has started here, and neither finished nor been stopped.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// let task = scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(scheduler.is_running(task.id()));
    /// ```
    pub fn is_running(&self, id: CoroutineId) -> bool {
        self.link().engine.is_running(id)
    }

    /// Sets how fast scaled time runs, from the next tick: 0 pauses it. A negative or NaN scale counts as 0.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// scheduler.set_time_scale(0.5);
    /// scheduler.tick(1.0);
    /// assert_eq!(scheduler.time(), 0.5);
    /// ```
    pub fn set_time_scale(&mut self, scale: f32) {
        self.link().engine.clocks.set_scale(scale);
    }

    /// How fast scaled time runs: 1 at first.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// assert_eq!(scheduler.time_scale(), 1.0);
    /// ```
    pub fn time_scale(&self) -> f32 {
        self.link().engine.clocks.scale()
    }

    /// How many ticks have begun.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// scheduler.tick(0.25);
    /// assert_eq!(scheduler.frame(), 1);
    /// ```
    pub fn frame(&self) -> u64 {
        self.link().engine.clocks.frame()
    }

    /// Seconds of scaled time so far.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// scheduler.tick(0.25);
    /// assert_eq!(scheduler.time(), 0.25);
    /// ```
    pub fn time(&self) -> f64 {
        self.link().engine.clocks.time()
    }

    /// Counts of coroutines.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// assert_eq!(scheduler.coroutine_stats().live, 1);
    /// ```
    pub fn coroutine_stats(&self) -> CoroutineStats {
        self.link().engine.stats()
    }

    /// Every running coroutine, in no set order. With no pool, none has an owner.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut scheduler = Scheduler::new(());
    /// scheduler.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(scheduler.coroutines().map(|info| info.name).eq(["nap"]));
    /// ```
    pub fn coroutines(&self) -> impl Iterator<Item = CoroutineInfo<Infallible>> {
        self.link().engine.coroutines(0, |_| None)
    }
}

impl<S> Host for Scheduler<S> {}

impl<S> Lendable for Scheduler<S> {
    #[inline]
    fn link(&self) -> &Rc<Link<Self>> {
        &self.0.as_ref().expect(LENT).link
    }

    #[inline]
    fn hollow() -> Self {
        Self(None)
    }

    #[inline]
    fn is_hollow(&self) -> bool {
        self.0.is_none()
    }
}

impl<S> Drop for Scheduler<S> {
    #[inline]
    fn drop(&mut self) {
        if !self.is_hollow() {
            host::close(self);
        }
    }
}

impl<S: Default> Default for Scheduler<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: fmt::Debug> fmt::Debug for Scheduler<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scheduler").field("state", self.state()).field("coroutines", &self.coroutine_stats()).finish()
    }
}
