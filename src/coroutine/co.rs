//! What a coroutine's body is given: its way to the game, to time and to other coroutines.

use std::fmt;
use std::future::poll_fn;
use std::panic::Location;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use super::books::Parked;
use super::clock::Clock;
use super::host::{self, Host, Link};
use super::{CoroutineId, Interval, Parent, Signal, Stopped, Task, Wait};

/// A coroutine's own context, passed to its body.
///
/// `H` is what it runs on, such as `Runtime<Game>`; most games give that a short alias. Keep it inside its coroutine,
/// where it can be wrapped, or lent to other `async fn`s by `&mut`.
pub struct Co<H> {
    link: Rc<Link<H>>,
}

impl<H: Host> Co<H> {
    pub(super) fn new(link: Rc<Link<H>>) -> Self {
        Self { link }
    }

    /// This coroutine's id.
    pub fn id(&self) -> CoroutineId {
        self.link.engine.current.get()
    }

    /// Lends the whole game to `f`, by `&mut`. No borrow can outlast the closure, so none can be held across a wait.
    ///
    /// It also works in the destructors of the coroutine's locals.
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
    #[inline]
    pub fn next_frame(&self) -> Wait<'_> {
        self.frames(1)
    }

    /// Waits for `count` ticks, paused or not. 0 counts as 1.
    #[inline]
    pub fn frames(&self, count: u32) -> Wait<'_> {
        Wait::new(&self.link.engine, Clock::Frames, count.into())
    }

    /// Waits for `seconds` of scaled time, up to the first tick by which they have passed.
    ///
    /// Zero, less or NaN waits for the next tick. Infinity waits until the coroutine is stopped.
    #[inline]
    pub fn wait(&self, seconds: f32) -> Wait<'_> {
        Wait::seconds(&self.link.engine, Clock::Scaled, seconds)
    }

    /// Like [`wait`](Self::wait), but takes no notice of the time scale, so it runs on through a pause.
    #[inline]
    pub fn wait_unscaled(&self, seconds: f32) -> Wait<'_> {
        Wait::seconds(&self.link.engine, Clock::Unscaled, seconds)
    }

    /// A beat every `seconds` of scaled time from now. Zero, less or NaN beats once a tick.
    pub fn interval(&self, seconds: f32) -> Interval {
        Interval::new(self.link.clone(), seconds)
    }

    /// Waits until `condition` holds. It is checked at once, with no yield if it holds already, and then every tick.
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
    pub async fn wait_while(&mut self, mut condition: impl FnMut(&mut H) -> bool) {
        self.until(|host| !condition(host)).await;
    }

    /// Waits for the tick after `signal` is next raised.
    pub async fn signal(&self, signal: &Signal) {
        signal.wait(self.link.clone()).await;
    }

    /// Starts a coroutine that ends when this one does, if not before. It runs at once, up to its first wait.
    #[track_caller]
    pub fn start_child<F: Future + 'static>(
        &mut self,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Task<F::Output> {
        let (parent, site) = (Parent::Coroutine(self.id()), Location::caller());
        self.with(|host| host::start(host, parent, name, site, body))
    }

    /// Starts a coroutine that outlives this one and its owner. It runs at once, up to its first wait.
    #[track_caller]
    pub fn start_detached<F: Future + 'static>(
        &mut self,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Task<F::Output> {
        let site = Location::caller();
        self.with(|host| host::start(host, Parent::Nobody, name, site, body))
    }

    /// Waits for the first of `tasks` to end, stops the others, and returns its place in the array and its result.
    ///
    /// If several have ended already, the earliest in the array wins. An empty array doesn't compile.
    pub async fn first<T, const N: usize>(&mut self, mut tasks: [Task<T>; N]) -> (usize, Result<T, Stopped>) {
        const { assert!(N > 0, "a race needs a runner") };
        let winner = poll_fn(|context| {
            // Polling one that still runs asks for a wait, so look for one that has ended first.
            if let Some(place) = tasks.iter().position(|task| !task.is_running()) {
                return Pin::new(&mut tasks[place]).poll(context).map(|result| (place, result));
            }
            tasks.iter_mut().for_each(|task| _ = Pin::new(task).poll(context));
            Poll::Pending
        })
        .await;
        for id in tasks.map(|task| task.id()) {
            self.with(|host| host::stop(host, id));
        }
        winner
    }

    /// Waits for all of `tasks` to end, and returns their results in the same order.
    pub async fn all<T, const N: usize>(&self, tasks: [Task<T>; N]) -> [Result<T, Stopped>; N] {
        let mut results = [const { Err(Stopped) }; N];
        for (result, task) in results.iter_mut().zip(tasks) {
            *result = task.await;
        }
        results
    }

    /// Waits for `task`, and stops it if it takes more than `seconds` of scaled time.
    ///
    /// A task that ends in the very tick that time runs out is in time.
    #[track_caller]
    pub fn timeout<T: 'static>(&mut self, seconds: f32, task: Task<T>) -> impl Future<Output = Result<T, Stopped>> {
        let id = task.id();
        let timer = self.start_child("timeout", move |mut co| async move {
            co.wait(seconds).await;
            co.with(|host| host::stop(host, id));
        });
        let timer = timer.id();
        async move {
            let result = task.await;
            self.with(|host| host::stop(host, timer));
            result
        }
    }
}

impl<H> fmt::Debug for Co<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Co").field(&self.link.engine.current.get()).finish()
    }
}
