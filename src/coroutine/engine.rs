//! Starts, resumes and buries coroutines.
//!
//! The books are never borrowed while user code runs, be it a body, a destructor or the drop of a result. That is what
//! lets any of those start and stop coroutines in turn.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};
use std::rc::Rc;

use super::bodies::BoxedBody;
use super::books::{Books, Details, NONE, Parked, holds};
use super::clock::{Clock, Clocks};
use super::tree::{Family, Parent};
use super::{CoroutineId, Task};

/// How deep starts may nest, each inside the first part of the one before.
///
/// A start runs its body at once, on the caller's stack, and wasm's stack is only 1 MB. A coroutine started any deeper
/// than this runs its first part in the next tick instead.
pub const MAX_START_DEPTH: usize = 64;

pub(super) type Panic = Box<dyn Any + Send>;

pub struct Engine {
    pub(crate) clocks: Clocks,
    pub(super) books: RefCell<Books>,
    /// The coroutine being polled.
    pub(super) current: Cell<CoroutineId>,
    /// What it has asked to wait for in this poll.
    pub(super) request: Cell<Option<Parked>>,
    pub(super) deadline: Cell<u64>,
    pub(super) resumed: Cell<usize>,
    pub(super) ticking: Cell<bool>,
    /// How many starts are on the stack.
    pub(super) depth: Cell<usize>,
    burying: Cell<bool>,
    /// Set when the host is being dropped, so that no destructor can leave a coroutine behind.
    pub(super) closed: Cell<bool>,
}

impl Engine {
    pub(super) fn new() -> Self {
        Self {
            clocks: Clocks::new(),
            books: RefCell::new(Books::new(RandomState::new().hash_one(()) as u32)),
            current: Cell::new(CoroutineId::NOBODY),
            request: Cell::new(None),
            deadline: Cell::new(0),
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
        let current = self.current.get();
        current != CoroutineId::NOBODY && !self.is_running(current)
    }

    /// Called by a wait that is about to return `Pending`.
    #[inline]
    pub(super) fn ask(&self, parked: Parked) {
        let merged = match self.request.get() {
            None => parked,
            Some(Parked::Task) if parked == Parked::Task => parked,
            Some(_) => Parked::Other,
        };
        self.request.set(Some(merged));
    }

    pub(crate) fn add_group(&self) -> u32 {
        self.books.borrow_mut().add_group()
    }

    /// Makes a coroutine's future and runs its first part. The host must be lent.
    pub(super) fn start<F: Future + 'static>(
        self: &Rc<Self>,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
        make: impl FnOnce(CoroutineId) -> F,
    ) -> Task<F::Output> {
        let mut books = self.books.borrow_mut();
        let results = books.bodies.results::<F>();
        let result = results.reserve();
        let started_at = self.clocks.now(Clock::Scaled);
        let id = books.insert(Details {
            name,
            site,
            started_at,
            family: Family::ALONE,
            awaiter: CoroutineId::NOBODY,
            result,
        });
        let adopted = books.adopt(parent, id.index);
        drop(books);

        let task = Task::new(self.clone(), id, results, result);
        let mut make = Some(make);
        self.run_first_part(id, adopted, &mut || {
            let future = make.take().expect("a body is made once")(id);
            self.books.borrow_mut().bodies.store(future)
        });
        task
    }

    /// The part of a start that is the same for every type of future.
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
            self.settle(id, body, finished || !adopted || self.closed.get(), false);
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

    /// Parks or ends a coroutine after a poll.
    #[inline(always)]
    pub(super) fn settle(&self, id: CoroutineId, body: BoxedBody, ends: bool, in_order: bool) {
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
    pub(super) fn deliver<F: Future + 'static>(&self, value: F::Output) {
        let id = self.current.get();
        let mut books = self.books.borrow_mut();
        if books.is_running(id) && books.details[id.index as usize].result != NONE {
            books.bodies.results::<F>().fill(books.details[id.index as usize].result, value);
        } else {
            drop(books);
            drop(value);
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
        while let Some(body) = self.next_grave() {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.drop_locals(body))) {
                first_panic.get_or_insert(panic);
            }
        }
        self.burying.set(false);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn next_grave(&self) -> Option<BoxedBody> {
        let mut books = self.books.borrow_mut();
        let index = books.graves.pop_front()?;
        books.vacant.push(index);
        books.nodes[index as usize].body.take()
    }

    fn drop_locals(&self, mut body: BoxedBody) {
        body.as_mut().clear();
        self.books.borrow_mut().bodies.keep(body);
    }
}
