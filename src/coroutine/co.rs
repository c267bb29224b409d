//! What a coroutine's body is given: its way to the game and to time.

use std::fmt;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::books::Parked;
use super::clock::Clock;
use super::host::{Host, Link};
use super::wait::NextFrame;
use super::{CoroutineId, Interval, Signal, Wait};

/// A coroutine's own context, passed to its body.
///
/// `H` is what it runs on, such as `Runtime<Game>`; most games give that a short alias. Keep it inside its coroutine,
/// where it can be wrapped, or lent to other `async fn`s by `&mut`.
///
/// ```
/// # use tidepool::*;
/// async fn count_down(mut co: Co<Runtime<u32>>) {
///     while co.with(|game| *game.state()) > 0 {
///         co.wait(1.0).await;
///         co.with(|game| *game.state_mut() -= 1);
///     }
/// }
/// let mut game = Runtime::new(3);
/// game.start("count down", count_down);
/// game.tick(1.0);
/// assert_eq!(*game.state(), 2);
/// ```
pub struct Co<H> {
    link: Rc<Link<H>>,
}

impl<H: Host> Co<H> {
    pub(super) fn new(link: Rc<Link<H>>) -> Self {
        Self { link }
    }

    /// This coroutine's id.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("me", |co| async move { co.id() });
    /// assert_eq!(task.take_result(), Some(task.id()));
    /// ```
    pub fn id(&self) -> CoroutineId {
        self.link.engine.current.get()
    }

    /// Lends the whole game to `f`, by `&mut`. No borrow can outlast the closure, so none can be held across a wait.
    ///
    /// It also works in the destructors of the coroutine's locals.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0);
    /// game.start("score", |mut co| async move { co.with(|game| *game.state_mut() += 10) });
    /// assert_eq!(*game.state(), 10);
    /// ```
    ///
    /// A conflicting borrow doesn't compile:
    ///
    /// ```compile_fail,E0499
    /// async fn greedy(mut co: tidepool::Co<tidepool::Runtime>) {
    ///     co.with(|outer| co.with(|inner| outer.frame() + inner.frame()));
    /// }
    /// ```
    ///
    /// # Panics
    ///
    /// If this `Co` was moved out of its coroutine, and is used by code that holds the game already.
    #[inline]
    #[track_caller]
    pub fn with<R>(&mut self, f: impl FnOnce(&mut H) -> R) -> R {
        self.link.with(f)
    }

    /// Waits for the next tick.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("wait", |co| async move { co.next_frame().await });
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// ```
    #[inline]
    pub fn next_frame(&self) -> impl Future<Output = ()> {
        NextFrame::new(&self.link.engine)
    }

    /// Waits for `count` ticks, paused or not. 0 counts as 1.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("wait", |co| async move { co.frames(2).await });
    /// game.tick(10.0);
    /// assert!(task.is_running());
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// ```
    #[inline]
    pub fn frames(&self, count: u32) -> Wait<'_> {
        Wait::new(&self.link.engine, Clock::Frames, count.into())
    }

    /// Waits for `seconds` of scaled time, up to the first tick by which they have passed.
    ///
    /// Zero, less or NaN waits for the next tick. Infinity waits until the coroutine is stopped.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("wait", |co| async move { co.wait(0.3).await });
    /// while task.is_running() {
    ///     game.tick(1.0 / 60.0);
    /// }
    /// assert_eq!(game.frame(), 18);
    /// ```
    #[inline]
    pub fn wait(&self, seconds: f32) -> Wait<'_> {
        Wait::seconds(&self.link.engine, Clock::Scaled, seconds)
    }

    /// Like [`wait`](Self::wait), but takes no notice of the time scale, so it runs on through a pause.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("wait", |co| async move { co.wait_unscaled(1.0).await });
    /// game.set_time_scale(0.0);
    /// game.tick(1.0);
    /// assert!(!task.is_running());
    /// ```
    #[inline]
    pub fn wait_unscaled(&self, seconds: f32) -> Wait<'_> {
        Wait::seconds(&self.link.engine, Clock::Unscaled, seconds)
    }

    /// A beat every `seconds` of scaled time from now. Zero, less or NaN beats once a tick.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("wait", |co| async move { co.interval(0.5).tick().await });
    /// game.tick(0.5);
    /// assert!(!task.is_running());
    /// ```
    pub fn interval(&self, seconds: f32) -> Interval {
        Interval::new(self.link.clone(), seconds)
    }

    /// Waits until `condition` holds. It is checked at once, with no yield if it holds already, and then every tick.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0);
    /// let task = game.start("wait", |mut co| async move { co.until(|game| *game.state() > 9).await });
    /// *game.state_mut() = 10;
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// ```
    pub async fn until(&mut self, mut condition: impl FnMut(&mut H) -> bool) {
        poll_fn(|_| {
            if self.with(&mut condition) && !self.link.engine.current_is_stopped() {
                return Poll::Ready(());
            }
            self.link.engine.ask(Parked::Condition);
            Poll::Pending
        })
        .await;
    }

    /// Waits for as long as `condition` holds: the opposite of [`until`](Self::until).
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// let task = game.start("wait", |mut co| async move { co.wait_while(|game| game.is_live(crab)).await });
    /// game.release(crab)?;
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub async fn wait_while(&mut self, mut condition: impl FnMut(&mut H) -> bool) {
        self.until(|host| !condition(host)).await;
    }

    /// Waits for the tick after `signal` is next raised.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let bell = Signal::new();
    /// let heard = bell.clone();
    /// let task = game.start("wait", |co| async move { co.signal(&heard).await });
    /// bell.raise();
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// ```
    pub async fn signal(&self, signal: &Signal) {
        signal.wait(self.link.clone()).await;
    }
}

impl<H> fmt::Debug for Co<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Co").field(&self.link.engine.current.get()).finish()
    }
}
