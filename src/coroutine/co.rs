//! `Co`, the context that every coroutine is given, and the function that starts one.

use std::any::TypeId;
use std::fmt;
use std::future::poll_fn;
use std::panic::Location;
use std::rc::Rc;
use std::task::Poll;

use super::clock::Clock;
use super::host::Host;
use super::id::CoroutineId;
use super::lending::{Loan, Shared};
use super::record::Parked;
use super::task::Task;
use super::timed_waits::{Interval, NextFrame, Wait};
use super::tree::Parent;
use crate::event::Listener;

/// The context that a coroutine is given, to reach the game, to wait, and to start other coroutines.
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
    pub(super) shared: Rc<Shared<H>>,
}

impl<H: Host> Co<H> {
    /// This coroutine's id.
    pub fn id(&self) -> CoroutineId {
        self.shared.executor.current.get()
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
        self.shared.with(f)
    }

    /// The length of this tick in seconds of scaled time, by the clock of this coroutine's scope.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0.0);
    /// game.start("sink", |mut co| async move {
    ///     loop {
    ///         co.next_frame().await;
    ///         let dt = co.dt();
    ///         co.with(|game| *game.state_mut() += 40.0 * dt);
    ///     }
    /// });
    /// game.tick(0.25);
    /// assert_eq!(*game.state(), 10.0);
    /// ```
    #[inline]
    pub fn dt(&self) -> f32 {
        let executor = &self.shared.executor;
        executor.clocks.dt() * executor.rate_in(executor.current_scope(), Clock::Scaled)
    }

    /// The length of this tick in seconds, whatever the time scales.
    #[inline]
    pub fn dt_unscaled(&self) -> f32 {
        self.shared.executor.clocks.dt_unscaled()
    }

    /// Waits for the next tick.
    #[inline]
    pub fn next_frame(&self) -> impl Future<Output = ()> {
        NextFrame::new(&self.shared.executor)
    }

    /// Waits for `count` ticks, whatever the time scale. 0 counts as 1.
    #[inline]
    pub fn frames(&self, count: u32) -> Wait<'_> {
        Wait::new(&self.shared.executor, Clock::Frames, count.into())
    }

    /// Waits for `seconds` of scaled time, and resumes in the first tick by which they have passed.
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
        Wait::seconds(&self.shared.executor, Clock::Scaled, seconds)
    }

    /// Like [`wait`](Self::wait), but ignores every time scale, even 0. It stops only while its scope is paused.
    #[inline]
    pub fn wait_unscaled(&self, seconds: f32) -> Wait<'_> {
        Wait::seconds(&self.shared.executor, Clock::Unscaled, seconds)
    }

    /// A repeating timer, due every `seconds` of scaled time from now. With zero, less or NaN, it is due every tick.
    pub fn interval(&self, seconds: f32) -> Interval {
        Interval::new(self.shared.clone(), Clock::Scaled, seconds)
    }

    /// Like [`interval`](Self::interval), but ignores every time scale.
    pub fn interval_unscaled(&self, seconds: f32) -> Interval {
        Interval::new(self.shared.clone(), Clock::Unscaled, seconds)
    }

    /// Waits until `condition` holds. It is checked at once, with no yield if it holds already, and then every tick.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0);
    /// let task = game.start("wait", |co| async move { co.until(|game| *game.state() > 9).await });
    /// *game.state_mut() = 10;
    /// game.tick(0.0);
    /// assert!(!task.is_running());
    /// ```
    pub async fn until(&self, mut condition: impl FnMut(&mut H) -> bool) {
        poll_fn(|context| {
            if self.shared.with(&mut condition) && !self.shared.executor.current_is_stopped() {
                return Poll::Ready(());
            }
            self.shared.executor.request_next_tick(context, Parked::Condition);
            Poll::Pending
        })
        .await;
    }

    /// Waits for as long as `condition` holds: the opposite of [`until`](Self::until).
    pub async fn wait_while(&self, mut condition: impl FnMut(&mut H) -> bool) {
        self.until(|host| !condition(host)).await;
    }

    /// Waits for a listener's next value, with no yield if one is unread. Gives `None` when the sender is gone and all
    /// have been read.
    ///
    /// Nothing is lost if this loses a race or runs out of time.
    pub async fn receive<T>(&self, listener: &mut Listener<T>) -> Option<T> {
        /// Keeps a later value from waking a coroutine that has gone on to other things.
        struct Waiting<'a, T>(&'a Listener<T>);

        impl<T> Drop for Waiting<'_, T> {
            fn drop(&mut self) {
                self.0.forget_waker();
            }
        }

        let (executor, waiting) = (&self.shared.executor, Waiting(listener));
        poll_fn(|context| {
            if executor.current_is_stopped() {
                return Poll::Pending;
            }
            let value = waiting.0.poll(context.waker());
            if value.is_pending() {
                executor.request_wait(Parked::Event);
            }
            value
        })
        .await
    }

    /// Starts a coroutine that ends when this one does, if not before. It runs at once, up to its first wait.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// async fn nap(co: Co<Runtime>, seconds: f32) -> f32 {
    ///     co.wait(seconds).await;
    ///     seconds
    /// }
    /// let mut task = game.start("parent", |co| async move {
    ///     co.start_child("nap", |co| nap(co, 1.0)).await
    /// });
    /// game.tick(1.0);
    /// assert_eq!(task.take_result(), Some(Ok(1.0)));
    /// ```
    #[track_caller]
    pub fn start_child<F: Future + 'static>(
        &self,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Task<F::Output> {
        let (parent, site) = (Parent::Coroutine(self.id()), Location::caller());
        self.shared.with(|host| start(host, parent, name, site, body))
    }

    /// Starts a coroutine that outlives this one and its scope. It runs at once, up to its first wait.
    #[track_caller]
    pub fn start_detached<F: Future + 'static>(
        &self,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Task<F::Output> {
        let site = Location::caller();
        self.shared.with(|host| start(host, Parent::None, name, site, body))
    }
}

/// Starts a coroutine, and runs it up to its first wait. Every public way of starting one comes here.
pub(crate) fn start<H: Host, F: Future + 'static>(
    host: &mut H,
    parent: Parent,
    name: &'static str,
    site: &'static Location<'static>,
    body: impl FnOnce(Co<H>) -> F,
) -> Task<F::Output> {
    let loan = Loan::new(host);
    let (task, parent_runs) = Task::register(loan.shared.clone(), TypeId::of::<F>(), parent, name, site);
    loan.shared.executor.start(task.id(), parent_runs, || body(Co { shared: loan.shared.clone() }));
    task
}

impl<H> fmt::Debug for Co<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Co").field(&self.shared.executor.current.get()).finish()
    }
}
