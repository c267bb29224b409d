//! `Co`, the context that every coroutine is given, and the function that starts one.

use std::any::TypeId;
use std::fmt;
use std::future::poll_fn;
use std::panic::Location;
use std::rc::Rc;
use std::task::Poll;

use super::clock::{self, Clock, Length};
use super::ease::Ease;
use super::executor::Executor;
use super::group::{Futures, TimedOut, Winner};
use super::host::{Host, Loan, Shared};
use super::id::{CoroutineId, Scope};
use super::scope::{self, AsScope, ScopeError};
use super::table::{Awaiting, Parent};
use super::task::Task;
use super::waits::{Interval, NextFrame, Wait};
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
        executor.clocks.dt() * executor.table.borrow().scopes.clocks(executor.current_scope()).rate(Clock::Scaled)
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
    pub fn frames(&self, count: u32) -> Wait {
        Wait::new(self.shared.executor.clone(), Clock::Frames, count.into())
    }

    /// Waits for `seconds` of scaled time, and resumes in the first tick by which they have passed.
    ///
    /// One that follows another timed wait counts from when that should have ended, so that lengths add up.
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
    pub fn wait(&self, seconds: f32) -> Wait {
        Wait::new(self.shared.executor.clone(), Clock::Scaled, Length::seconds(seconds).units)
    }

    /// Like [`wait`](Self::wait), but ignores every time scale, even 0. It stops only while its scope is paused.
    #[inline]
    pub fn wait_unscaled(&self, seconds: f32) -> Wait {
        Wait::new(self.shared.executor.clone(), Clock::Unscaled, Length::seconds(seconds).units)
    }

    /// A repeating timer, due every `seconds` of scaled time from now. With zero, less or NaN, it is due every tick.
    pub fn interval(&self, seconds: f32) -> Interval {
        Interval::new(self.shared.executor.clone(), Clock::Scaled, seconds)
    }

    /// Like [`interval`](Self::interval), but ignores every time scale.
    pub fn interval_unscaled(&self, seconds: f32) -> Interval {
        Interval::new(self.shared.executor.clone(), Clock::Unscaled, seconds)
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
            self.shared.executor.await_next_tick(context, Awaiting::Condition);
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
        struct Waiting<'a, T>(&'a Listener<T>, &'a Executor);

        impl<T> Drop for Waiting<'_, T> {
            fn drop(&mut self) {
                self.0.forget_waker();
                self.1.cancel_await(Awaiting::Event);
            }
        }

        let executor = &self.shared.executor;
        let waiting = Waiting(listener, executor);
        poll_fn(|context| {
            if executor.current_is_stopped() {
                return Poll::Pending;
            }
            let value = waiting.0.poll(context.waker());
            if value.is_pending() {
                executor.await_on(Awaiting::Event);
            }
            value
        })
        .await
    }

    /// Calls `step` once a tick for `seconds` of scaled time, with a number that goes from 0 to 1 along `ease`.
    ///
    /// The first call is at once, with 0. The last is with exactly 1, in the tick that [`wait`](Self::wait) would end.
    /// A tween of no length makes only that last call, at once, and then waits for the next tick.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0.0);
    /// game.start("rise", |co| async move { co.tween(2.0, Ease::InQuad, |game, t| *game.state_mut() = 80.0 * t).await });
    /// game.tick(1.0);
    /// assert_eq!(*game.state(), 20.0);
    /// game.tick(1.0);
    /// assert_eq!(*game.state(), 80.0);
    /// ```
    pub fn tween(&self, seconds: f32, ease: Ease, step: impl FnMut(&mut H, f32)) -> impl Future<Output = ()> {
        self.tween_on(Clock::Scaled, seconds, ease, step)
    }

    /// Like [`tween`](Self::tween), but ignores every time scale.
    pub fn tween_unscaled(&self, seconds: f32, ease: Ease, step: impl FnMut(&mut H, f32)) -> impl Future<Output = ()> {
        self.tween_on(Clock::Unscaled, seconds, ease, step)
    }

    /// Waits for the first of several futures: a tuple of any types, or an array or `Vec` of one. See [`Futures`].
    ///
    /// The others are dropped, and any [`Task`](crate::Task) that they hold is stopped. To let a task run on, race
    /// `&mut task`. If several are ready at once, the earliest in the group wins.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(false);
    /// let mut task = game.start("intro", |co| async move {
    ///     let scene = co.start_child("scene", |co| async move { co.wait(30.0).await });
    ///     co.race((scene, co.until(|game| *game.state()))).await
    /// });
    /// *game.state_mut() = true;
    /// game.tick(0.1);
    /// assert_eq!((task.take_result(), game.coroutine_stats().live), (Some(Winner::Second(())), 0));
    /// ```
    #[doc(alias = "select", alias = "any", alias = "WhenAny")]
    pub fn race<G: Futures>(&self, futures: G) -> impl Future<Output = G::First> {
        futures.race(self)
    }

    /// Waits for all of several futures, and returns their outputs in the same shape. See [`Futures`].
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("both", |co| async move { co.join((co.wait(1.0), async { 7 })).await });
    /// game.tick(1.0);
    /// assert_eq!(task.take_result(), Some(((), 7)));
    /// ```
    #[doc(alias = "join_all", alias = "WhenAll")]
    pub fn join<G: Futures>(&self, futures: G) -> impl Future<Output = G::All> {
        futures.join(self)
    }

    /// Waits for `future`, but for no more than `seconds` of scaled time. If it is late, it loses as in a
    /// [`race`](Self::race).
    ///
    /// A future that can finish in the very tick that time runs out is in time.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0);
    /// let mut task = game.start("combo", |co| async move { co.within(2.0, co.until(|game| *game.state() > 2)).await });
    /// *game.state_mut() = 3;
    /// game.tick(2.0);
    /// assert_eq!(task.take_result(), Some(Ok(())));
    /// ```
    #[doc(alias = "timeout")]
    pub fn within<F: Future>(&self, seconds: f32, future: F) -> impl Future<Output = Result<F::Output, TimedOut>> {
        self.before(self.wait(seconds), future)
    }

    /// Like [`within`](Self::within), but ignores every time scale.
    #[doc(alias = "timeout_unscaled")]
    pub fn within_unscaled<F: Future>(
        &self,
        seconds: f32,
        future: F,
    ) -> impl Future<Output = Result<F::Output, TimedOut>> {
        self.before(self.wait_unscaled(seconds), future)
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

    /// The scope that this coroutine runs in. A child runs in its parent's.
    pub fn scope(&self) -> Option<Scope> {
        let executor = &self.shared.executor;
        executor.scope_at(executor.current_scope()).filter(|_| !executor.current_is_stopped())
    }

    /// Like [`Runtime::start_in`](crate::Runtime::start_in): starts a coroutine that ends with `scope`, and not with
    /// this one.
    #[track_caller]
    pub fn start_in<F: Future + 'static>(
        &self,
        scope: impl AsScope<H>,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Result<Task<F::Output>, ScopeError> {
        let site = Location::caller();
        self.shared.with(|host| scope::start_in(host, scope, name, site, body))
    }

    /// Like [`Runtime::restart_in`](crate::Runtime::restart_in): first stops the scope's coroutine of that name.
    #[track_caller]
    pub fn restart_in<F: Future + 'static>(
        &self,
        scope: impl AsScope<H>,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Result<Task<F::Output>, ScopeError> {
        let site = Location::caller();
        self.shared.with(|host| scope::restart_in(host, scope, name, site, body))
    }

    async fn before<F: Future>(&self, limit: Wait, future: F) -> Result<F::Output, TimedOut> {
        let limit = async {
            limit.await;
            let (executor, carry) = (&self.shared.executor, self.shared.executor.carry.get());
            poll_fn(|context| executor.poll_last_call(context)).await;
            executor.carry.set(carry);
        };
        match self.race((future, limit)).await {
            Winner::First(output) => Ok(output),
            Winner::Second(()) => Err(TimedOut),
        }
    }

    async fn tween_on(&self, clock: Clock, seconds: f32, ease: Ease, mut step: impl FnMut(&mut H, f32)) {
        let executor = &self.shared.executor;
        let (scope, length) = (executor.current_scope(), Length::seconds(seconds));
        let began = executor.carried_start(scope, clock);
        // A stopped coroutine's object may be gone, and `step` is entitled to expect it.
        if !executor.current_is_stopped() {
            self.shared.with(|host| step(host, if length.units == 0 { 1.0 } else { 0.0 }));
        }
        loop {
            self.next_frame().await;
            if executor.current_is_stopped() {
                continue;
            }
            let (now, end) = (executor.read_clock(scope, clock).0, length.after(began));
            if length.units == 0 {
                return;
            } else if now + u128::from(length.tolerance) >= end {
                executor.carry_over(scope, clock, end as u64, length.tolerance);
                return self.shared.with(|host| step(host, 1.0));
            }
            let t = (clock::seconds(now - began) / f64::from(seconds)) as f32;
            self.shared.with(|host| step(host, ease.apply(t)));
        }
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
    let (task, parent_runs) = Task::register(loan.shared.executor.clone(), TypeId::of::<F>(), parent, name, site);
    loan.shared.executor.start(task.id(), parent_runs, || body(Co { shared: loan.shared.clone() }));
    task
}

impl<H> fmt::Debug for Co<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Co").field(&self.shared.executor.current.get()).finish()
    }
}
