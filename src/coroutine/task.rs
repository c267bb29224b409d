//! The handle to a started coroutine's result.

use std::any::TypeId;
use std::error::Error;
use std::fmt;
use std::panic::Location;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use super::executor::Executor;
use super::future_store::Results;
use super::id::{CoroutineId, NO_INDEX};
use super::table::{Awaiting, Parent};

/// The awaited coroutine has no result: it was stopped, it ended with its parent or owner, or it panicked.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let task = game.start("nap", |co| async move { co.wait(1.0).await });
/// game.stop(task.id());
/// let mut awaiter = game.start("awaiter", |_| task);
/// assert_eq!(awaiter.take_result(), Some(Err(Stopped)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the coroutine was stopped")
    }
}

impl Error for Stopped {}

/// A handle to a started coroutine's result. A coroutine that awaits it resumes as soon as the awaited one ends.
///
/// Dropping it discards the result. The coroutine keeps running, unless the task has lost a
/// [`race`](crate::Co::race) or run out of time.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let answer = game.start("think", |co| async move {
///     co.wait(1.0).await;
///     42
/// });
/// let mut doubled = game.start("double", |_| async move { answer.await.unwrap() * 2 });
/// game.tick(1.0);
/// assert_eq!(doubled.take_result(), Some(84));
/// ```
pub struct Task<T> {
    executor: Rc<Executor>,
    id: CoroutineId,
    results: Rc<Results<T>>,
    result_slot: u32,
    /// Whether it has been polled before it ended.
    awaited: bool,
}

impl<T: 'static> Task<T> {
    /// Adds a coroutine to the table, with a slot for its result. Also returns whether its parent is still running.
    #[inline(never)]
    pub(super) fn register(
        executor: Rc<Executor>,
        future_type: TypeId,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
    ) -> (Self, bool) {
        let results = executor.table.borrow_mut().futures.results(future_type, || Rc::new(Results::<T>::new()));
        let results = Results::downcast(results);
        let result_slot = results.reserve();
        let (id, parent_runs) = executor.insert(parent, name, site, result_slot);
        (Self { executor, id, results, result_slot, awaited: false }, parent_runs)
    }
}

impl<T> Task<T> {
    /// The coroutine's id.
    pub fn id(&self) -> CoroutineId {
        self.id
    }

    /// Whether the coroutine has neither finished nor been stopped.
    pub fn is_running(&self) -> bool {
        self.executor.is_running(self.id)
    }

    /// Takes the result of a finished coroutine, for code that can't await. A second call gives `None`.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("sum", |_| async { 2 + 2 });
    /// assert_eq!(task.take_result(), Some(4));
    /// assert_eq!(task.take_result(), None);
    /// ```
    pub fn take_result(&mut self) -> Option<T> {
        self.results.take(self.result_slot).map(|(result, _)| result)
    }
}

impl<T> Future for Task<T> {
    type Output = Result<T, Stopped>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        if self.executor.current_is_stopped() {
            return Poll::Pending;
        }
        if !self.is_running() {
            let Some((result, (frame, carry))) = self.results.take(self.result_slot) else {
                return Poll::Ready(Err(Stopped));
            };
            if self.awaited && frame == self.executor.clocks.frame() {
                self.executor.carry.set(carry);
            }
            return Poll::Ready(Ok(result));
        }
        self.awaited = true;
        let executor = &self.executor;
        let waker = (!executor.is_own(context)).then(|| context.waker().clone());
        let mut table = executor.table.borrow_mut();
        let links = &mut table.links[self.id.slot as usize];
        (links.awaiter, links.waker) = (executor.current.get(), waker);
        drop(table);
        // If no coroutine is current, the awaiter belongs to another executor, and has only its waker.
        if executor.is_in_coroutine() {
            executor.await_on(Awaiting::Task);
        }
        Poll::Pending
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        let executor = &self.executor;
        let mut table = executor.table.borrow_mut();
        if table.is_running(self.id) {
            if self.awaited {
                executor.cancel_await(Awaiting::Task);
            }
            let links = &mut table.links[self.id.slot as usize];
            (links.result_slot, links.awaiter, links.waker) = (NO_INDEX, CoroutineId::NONE, None);
            if executor.is_dropping_as_a_loser(self.id) {
                table.end_tree(self.id.slot);
            }
        }
        drop(table);
        drop(self.results.free(self.result_slot));
    }
}

impl<T> fmt::Debug for Task<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").field("id", &self.id).field("running", &self.is_running()).finish()
    }
}
