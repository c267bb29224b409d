//! The two handles to a coroutine: an id to stop it by, and a task that owns its result.

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::{fmt, mem};

use super::books::{NONE, Parked};
use super::host::AnyLink;

/// Names one coroutine, for good: enough to stop it.
///
/// Coroutines are numbered in 64 bits, so an id never comes to name another. Ids sort in the order of starting.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let id = game.start("nap", |co| async move { co.wait(1.0).await }).id();
/// assert!(game.stop(id));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CoroutineId {
    pub(super) serial: u64,
    pub(super) index: u32,
    pub(super) stamp: u32,
}

impl CoroutineId {
    pub(super) const NOBODY: Self = Self { serial: 0, index: NONE, stamp: 0 };

    /// A small number that no other running coroutine of its scheduler has, for indexing a table. Numbers are reused.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert_eq!(task.id().index(), 0);
    /// ```
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }
}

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

/// A started coroutine's result. Await it to go on directly after the coroutine ends.
///
/// Dropping it throws the result away, and lets the coroutine run on.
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
    link: Rc<AnyLink>,
    id: CoroutineId,
    results: Rc<Results<T>>,
    result: u32,
}

impl<T> Task<T> {
    pub(super) fn new(link: Rc<AnyLink>, id: CoroutineId, results: Rc<Results<T>>, result: u32) -> Self {
        Self { link, id, results, result }
    }

    /// The coroutine's id.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(game.stop(task.id()));
    /// ```
    pub fn id(&self) -> CoroutineId {
        self.id
    }

    /// Whether the coroutine has neither finished nor been stopped.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(task.is_running());
    /// ```
    pub fn is_running(&self) -> bool {
        self.link.engine.is_running(self.id)
    }

    /// The result, once, if the coroutine has finished. This is for code that can't await.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("sum", |_| async { 2 + 2 });
    /// assert_eq!(task.take_result(), Some(4));
    /// assert_eq!(task.take_result(), None);
    /// ```
    pub fn take_result(&mut self) -> Option<T> {
        self.results.take(self.result)
    }
}

impl<T> Future for Task<T> {
    type Output = Result<T, Stopped>;

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Self::Output> {
        if self.link.engine.current_is_stopped() {
            return Poll::Pending;
        }
        if !self.is_running() {
            return Poll::Ready(self.take_result().ok_or(Stopped));
        }
        // With no current coroutine, the awaiter is on another scheduler, which will poll this every tick.
        if self.link.engine.current.is_set() {
            self.link.engine.books.borrow_mut().details[self.id.index()].awaiter = self.link.engine.current.get();
            self.link.engine.ask(Parked::Task);
        }
        Poll::Pending
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        let mut books = self.link.engine.books.borrow_mut();
        if books.is_running(self.id) {
            let details = &mut books.details[self.id.index()];
            (details.result, details.awaiter) = (NONE, CoroutineId::NOBODY);
        }
        drop(books);
        drop(self.results.free(self.result));
    }
}

impl<T> fmt::Debug for Task<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").field("id", &self.id).field("running", &self.is_running()).finish()
    }
}

/// One place for each [`Task`] of a type, reused, so that a task allocates nothing.
pub(super) struct Results<T> {
    places: RefCell<Vec<Place<T>>>,
    vacant: Cell<u32>,
}

enum Place<T> {
    Vacant { next: u32 },
    Reserved(Option<T>),
}

impl<T> Results<T> {
    pub fn new() -> Self {
        Self { places: RefCell::default(), vacant: Cell::new(NONE) }
    }

    pub fn reserve(&self) -> u32 {
        let mut places = self.places.borrow_mut();
        let at = self.vacant.get();
        if let Some(&Place::Vacant { next }) = places.get(at as usize) {
            self.vacant.set(next);
            places[at as usize] = Place::Reserved(None);
            return at;
        }
        places.push(Place::Reserved(None));
        places.len() as u32 - 1
    }

    pub fn fill(&self, at: u32, value: T) {
        self.places.borrow_mut()[at as usize] = Place::Reserved(Some(value));
    }

    fn take(&self, at: u32) -> Option<T> {
        match &mut self.places.borrow_mut()[at as usize] {
            Place::Reserved(value) => value.take(),
            Place::Vacant { .. } => None,
        }
    }

    /// Returns what was there, to be dropped once nothing is borrowed.
    fn free(&self, at: u32) -> Place<T> {
        mem::replace(&mut self.places.borrow_mut()[at as usize], Place::Vacant { next: self.vacant.replace(at) })
    }
}
