//! Starts, resumes and buries coroutines.
//!
//! The books are never borrowed while user code runs, be it a body, a destructor or the drop of a result. That is what
//! lets any of those start and stop coroutines in turn.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};
use std::rc::Rc;

use super::bodies::BoxedBody;
use super::books::{Books, Details, NONE, Parked, holds};
use super::clock::{Clock, Clocks};
use super::host::AnyLink;
use super::task::Results;
use super::tree::{Family, Parent};
use super::{CoroutineId, Task};

/// How deep starts may nest, each inside the first part of the one before.
///
/// A start runs its body at once, on the caller's stack, and wasm's stack is only 1 MB. A coroutine started any deeper
/// than this runs its first part in the next tick instead.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// fn dive(mut co: Co<Runtime>) -> std::pin::Pin<Box<dyn Future<Output = ()>>> {
///     Box::pin(async move { _ = co.start_child("deeper", dive).await })
/// }
/// game.start("dive", dive);
/// assert_eq!(game.coroutine_stats().live, MAX_START_DEPTH + 1);
/// ```
pub const MAX_START_DEPTH: usize = 64;

pub(super) type Panic = Box<dyn Any + Send>;

pub struct Engine {
    pub(crate) clocks: Clocks,
    pub(super) books: RefCell<Books>,
    pub(super) current: Current,
    /// What it has asked to wait for in this poll.
    pub(super) request: Cell<Option<Parked>>,
    pub(super) deadline: Cell<u64>,
    /// The serial of the latest due coroutine to have had its turn in this tick.
    pub(super) last_in_order: Cell<u64>,
    pub(super) resumed: Cell<usize>,
    pub(super) ticking: Cell<bool>,
    /// How many starts are on the stack.
    pub(super) depth: Cell<usize>,
    burying: Cell<bool>,
    /// Set when the host is being dropped, so that no destructor can leave a coroutine behind.
    pub(super) closed: Cell<bool>,
}

/// The coroutine being polled or dropped. The fields are apart so that each is stored straight from a register.
pub(super) struct Current {
    serial: Cell<u64>,
    index: Cell<u32>,
    stamp: u32,
}

impl Current {
    #[inline]
    pub fn get(&self) -> CoroutineId {
        CoroutineId { serial: self.serial.get(), index: self.index.get(), stamp: self.stamp }
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        self.serial.get() != 0
    }

    #[inline(always)]
    pub fn set(&self, id: CoroutineId) {
        self.serial.set(id.serial);
        self.index.set(id.index);
    }

    fn replace(&self, id: CoroutineId) -> CoroutineId {
        let outer = self.get();
        self.set(id);
        outer
    }
}

impl Engine {
    pub(super) fn new() -> Self {
        let stamp = RandomState::new().hash_one(()) as u32;
        Self {
            clocks: Clocks::new(),
            books: RefCell::new(Books::new(stamp)),
            current: Current { serial: Cell::new(0), index: Cell::new(NONE), stamp },
            request: Cell::new(None),
            deadline: Cell::new(0),
            last_in_order: Cell::new(0),
            resumed: Cell::new(0),
            ticking: Cell::new(false),
            depth: Cell::new(0),
            burying: Cell::new(false),
            closed: Cell::new(false),
        }
    }

    #[inline]
    pub(crate) fn is_running(&self, id: CoroutineId) -> bool {
        self.books.borrow().is_running(id)
    }

    /// Whether the coroutine being polled has been stopped, and so must not get past its next await.
    #[inline]
    pub(super) fn current_is_stopped(&self) -> bool {
        self.current.is_set() && !self.is_running(self.current.get())
    }

    /// Called by a wait that is about to return `Pending`.
    #[inline]
    pub(super) fn ask(&self, parked: Parked) {
        if let Some(earlier) = self.request.replace(Some(parked)) {
            self.merge_requests(earlier, parked);
        }
    }

    #[cold]
    fn merge_requests(&self, earlier: Parked, later: Parked) {
        if earlier != Parked::Task || later != Parked::Task {
            self.request.set(Some(Parked::Other));
        }
    }

    pub(crate) fn add_group(&self) -> u32 {
        self.books.borrow_mut().add_group()
    }

    /// Makes a coroutine's future and runs its first part. The host must be lent.
    ///
    /// A game has many types of future, so as little as can be is generic over them.
    pub(super) fn start<F: Future + 'static>(
        &self,
        link: Rc<AnyLink>,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
        make: impl FnOnce() -> F,
    ) -> Task<F::Output> {
        let (task, adopted) = self.enrol(link, TypeId::of::<F>(), parent, name, site);
        let mut make = Some(make);
        self.run_first_part(task.id(), adopted, &mut || {
            let mut future = make.take().map(|make| make());
            self.store(TypeId::of::<F>(), &mut future, || Box::pin(None::<F>))
        });
        task
    }

    /// Makes a coroutine's record and task. Also returns whether its parent is still there.
    #[inline(never)]
    fn enrol<T: 'static>(
        &self,
        link: Rc<AnyLink>,
        future: TypeId,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
    ) -> (Task<T>, bool) {
        let results = self.results::<T>(future);
        let result = results.reserve();
        let started_at = self.clocks.now(Clock::Scaled);
        let mut books = self.books.borrow_mut();
        let id = books.insert(Details {
            name,
            site,
            started_at,
            family: Family::ALONE,
            awaiter: CoroutineId::NOBODY,
            result,
        });
        (Task::new(link, id, results, result), books.adopt(parent, id.index))
    }

    fn results<T: 'static>(&self, future: TypeId) -> Rc<Results<T>> {
        let results = self.books.borrow_mut().bodies.results(future, || Rc::new(Results::<T>::new()));
        results.downcast().expect("a type of future has one type of output")
    }

    #[inline(never)]
    fn store(&self, future: TypeId, source: &mut dyn Any, new: fn() -> BoxedBody) -> BoxedBody {
        let mut body = self.books.borrow_mut().bodies.empty(future, new);
        body.as_mut().refill(source);
        body
    }

    #[inline(never)]
    fn run_first_part(&self, id: CoroutineId, adopted: bool, make: &mut dyn FnMut() -> BoxedBody) {
        let outer = (self.current.replace(id), self.request.take(), self.deadline.get(), self.depth.get());
        self.depth.set(outer.3 + 1);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut body = make();
            let runs = outer.3 < MAX_START_DEPTH && !self.closed.get() && self.is_running(id);
            if !runs {
                self.request.set(Some(Parked::NextFrame));
            }
            let finished = runs && body.as_mut().resume(self);
            self.settle(body, finished || !adopted || self.closed.get(), false);
        }));
        self.current.set(outer.0);
        self.request.set(outer.1);
        self.deadline.set(outer.2);
        self.depth.set(outer.3);
        if let Err(panic) = outcome {
            self.end(id);
            self.bury();
            resume_unwind(panic);
        }
    }

    /// Parks or ends the current coroutine after a poll.
    #[inline(never)]
    pub(super) fn settle(&self, body: BoxedBody, ends: bool, in_order: bool) {
        let id = self.current.get();
        let parked = self.request.take().unwrap_or(Parked::Other);
        let mut books = self.books.borrow_mut();
        if ends || !holds(&books.nodes, id) {
            drop(books);
            self.retire(id, body);
        } else {
            books.park(id, body, parked, self.deadline.get(), in_order);
        }
    }

    #[inline(never)]
    fn retire(&self, id: CoroutineId, body: BoxedBody) {
        self.end(id);
        self.bury();
        self.drop_locals(body);
    }

    /// Hands the current coroutine's result to its `Task`, unless it was stopped or has none.
    #[inline(never)]
    pub(super) fn deliver<T: 'static>(&self, future: TypeId, value: T) {
        let id = self.current.get();
        let result = if self.is_running(id) { self.books.borrow().details[id.index()].result } else { NONE };
        if result != NONE {
            self.results(future).fill(result, value);
        }
    }

    /// Ends a coroutine and its children. Returns whether it was running. [`bury`](Self::bury) must follow.
    pub(super) fn end(&self, id: CoroutineId) -> bool {
        let mut books = self.books.borrow_mut();
        let running = books.is_running(id);
        if running {
            books.end_tree(id.index);
        }
        running
    }

    /// Drops the locals of ended coroutines, in the order that they ended. The host must be lent.
    pub(super) fn bury(&self) {
        // A destructor that stops a coroutine only lengthens this loop, so a chain of them can't overflow the stack.
        if self.books.borrow().graves.is_empty() || self.burying.replace(true) {
            return;
        }
        let mut first_panic = None;
        let outer = self.current.get();
        while let Some((id, body)) = self.next_grave() {
            self.current.set(id);
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.drop_locals(body))) {
                first_panic.get_or_insert(panic);
            }
        }
        self.current.set(outer);
        self.burying.set(false);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn next_grave(&self) -> Option<(CoroutineId, BoxedBody)> {
        let mut books = self.books.borrow_mut();
        let id = books.graves.pop_front()?;
        books.vacant.push(id.index);
        Some((id, books.nodes[id.index()].body.take()?))
    }

    fn drop_locals(&self, mut body: BoxedBody) {
        body.as_mut().clear();
        self.books.borrow_mut().bodies.keep(body);
    }
}
