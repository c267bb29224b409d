//! Polls a coroutine for the first time, parks it after each poll, and drops it when it has ended.
//!
//! The table is never borrowed while user code runs, whether that is a poll, a destructor or the drop of a result. So
//! any of those may start and stop other coroutines.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};
use std::rc::Rc;

use super::clock::{Clock, Clocks};
use super::future_store::BoxedFuture;
use super::id::{CoroutineId, NO_INDEX};
use super::record::{Metadata, Parked, TreeLinks, is_in_table};
use super::results::ResultSink;
use super::table::CoroutineTable;
use super::tree::Parent;

/// How deep starts may nest, when a coroutine starts another before its own first wait.
///
/// A start polls the new coroutine at once, on the caller's stack, and wasm's stack is only 1 MB. A coroutine started
/// any deeper than this is first polled in the next tick instead.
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

/// The part of a scheduler that is the same for every host.
pub(crate) struct Executor {
    pub(crate) clocks: Clocks,
    pub(super) table: RefCell<CoroutineTable>,
    pub(super) current: CurrentId,
    /// What the current coroutine has asked to wait for in this poll.
    pub(super) request: Cell<Option<Parked>>,
    /// The deadline of that request, if it is a timer.
    pub(super) deadline: Cell<u64>,
    /// The serial of the last coroutine resumed from the due list, so that a tick can carry on after a panic.
    pub(super) last_in_order: Cell<u64>,
    /// How many resumes there have been in this tick.
    pub(super) resumed: Cell<usize>,
    pub(super) ticking: Cell<bool>,
    /// How many starts are on the stack.
    start_depth: Cell<usize>,
    /// Whether [`drop_ended`](Self::drop_ended) is on the stack.
    dropping: Cell<bool>,
    /// Set when the host is being dropped, so that no destructor can leave a coroutine behind.
    pub(super) closed: Cell<bool>,
}

/// The id of the coroutine being polled or dropped. A cell for each field lets it be stored straight from a register.
pub(super) struct CurrentId {
    serial: Cell<u64>,
    index: Cell<u32>,
    scheduler_id: u32,
}

impl CurrentId {
    #[inline]
    pub fn get(&self) -> CoroutineId {
        CoroutineId { serial: self.serial.get(), index: self.index.get(), scheduler_id: self.scheduler_id }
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

impl Executor {
    pub(super) fn new() -> Self {
        let scheduler_id = RandomState::new().hash_one(()) as u32;
        Self {
            clocks: Clocks::new(),
            table: RefCell::new(CoroutineTable::new(scheduler_id)),
            current: CurrentId { serial: Cell::new(0), index: Cell::new(NO_INDEX), scheduler_id },
            request: Cell::new(None),
            deadline: Cell::new(0),
            last_in_order: Cell::new(0),
            resumed: Cell::new(0),
            ticking: Cell::new(false),
            start_depth: Cell::new(0),
            dropping: Cell::new(false),
            closed: Cell::new(false),
        }
    }

    #[inline]
    pub(crate) fn is_running(&self, id: CoroutineId) -> bool {
        self.table.borrow().is_running(id)
    }

    /// Whether the coroutine being polled has been stopped, and so must not get past its next await.
    #[inline]
    pub(super) fn current_is_stopped(&self) -> bool {
        self.current.is_set() && !self.is_running(self.current.get())
    }

    /// Says what the current coroutine waits for. A wait calls this just before it returns `Pending`.
    #[inline]
    pub(super) fn request_wait(&self, parked: Parked) {
        if let Some(earlier) = self.request.replace(Some(parked)) {
            self.merge_requests(earlier, parked);
        }
    }

    /// A coroutine can be parked in only one place, so one with several waits is polled every tick. The exception is
    /// several tasks, since each wakes it.
    #[cold]
    fn merge_requests(&self, earlier: Parked, later: Parked) {
        if earlier != Parked::Task || later != Parked::Task {
            self.request.set(Some(Parked::Other));
        }
    }

    pub(crate) fn add_group(&self) -> u32 {
        self.table.borrow_mut().add_group()
    }

    /// Adds a coroutine to the table and the tree. Also returns whether its parent is still running.
    pub(super) fn register(
        &self,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
        result_slot: u32,
    ) -> (CoroutineId, bool) {
        let started_at = self.clocks.now(Clock::Scaled);
        let (links, awaiter) = (TreeLinks::UNLINKED, CoroutineId::NONE);
        let mut table = self.table.borrow_mut();
        let id = table.insert(Metadata { name, site, started_at, links, awaiter, result_slot });
        (id, table.attach(parent, id.index))
    }

    /// Makes a registered coroutine's future, and polls it up to its first wait. The host must be lent.
    ///
    /// A game has many types of future, so the work is in functions that aren't generic, to keep the binary small.
    pub(super) fn start<F: Future + 'static>(&self, id: CoroutineId, parent_runs: bool, make: impl FnOnce() -> F) {
        let mut make = Some(make);
        self.first_poll(id, parent_runs, &mut || {
            let mut source = make.take().map(|make| make());
            self.box_future(TypeId::of::<F>(), &mut source, || Box::pin(None::<F>))
        });
    }

    /// Moves the future in `source` into a box, reusing a spare one if there is one.
    #[inline(never)]
    fn box_future(&self, future_type: TypeId, source: &mut dyn Any, new: fn() -> BoxedFuture) -> BoxedFuture {
        let mut future = self.table.borrow_mut().futures.empty_box(future_type, new);
        future.as_mut().refill(source);
        future
    }

    #[inline(never)]
    fn first_poll(&self, id: CoroutineId, parent_runs: bool, make: &mut dyn FnMut() -> BoxedFuture) {
        // This may be inside another coroutine's poll, whose state is put back afterwards.
        let outer = self.current.replace(id);
        let (request, deadline, start_depth) = (self.request.take(), self.deadline.get(), self.start_depth.get());
        self.start_depth.set(start_depth + 1);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut future = make();
            let runs = start_depth < MAX_START_DEPTH && !self.closed.get() && self.is_running(id);
            if !runs {
                self.request.set(Some(Parked::NextFrame));
            }
            let finished = runs && future.as_mut().resume(self);
            self.park_or_end(future, finished || !parent_runs || self.closed.get(), false);
        }));
        self.current.set(outer);
        self.request.set(request);
        self.deadline.set(deadline);
        self.start_depth.set(start_depth);
        if let Err(panic) = outcome {
            self.end(id);
            self.drop_ended();
            resume_unwind(panic);
        }
    }

    /// Parks the current coroutine after a poll, or ends it if `ends` is set or it was stopped during the poll.
    #[inline(never)]
    pub(super) fn park_or_end(&self, future: BoxedFuture, ends: bool, in_order: bool) {
        let id = self.current.get();
        let parked = self.request.take().unwrap_or(Parked::Other);
        let mut table = self.table.borrow_mut();
        if ends || !is_in_table(&table.states, id) {
            drop(table);
            self.end_current(id, future);
        } else {
            table.park(id, future, parked, self.deadline.get(), in_order);
        }
    }

    #[inline(never)]
    fn end_current(&self, id: CoroutineId, future: BoxedFuture) {
        self.end(id);
        self.drop_ended();
        self.drop_future(future);
    }

    /// Marks a coroutine and its descendants as ended. Returns whether it was running.
    ///
    /// The caller must then call [`drop_ended`](Self::drop_ended).
    pub(super) fn end(&self, id: CoroutineId) -> bool {
        let mut table = self.table.borrow_mut();
        let running = table.is_running(id);
        if running {
            table.end_tree(id.index);
        }
        running
    }

    /// Drops the futures of ended coroutines, in the order that they ended. The host must be lent.
    pub(super) fn drop_ended(&self) {
        // If a destructor stops a coroutine, the outer call drops that one too, so a chain of them doesn't recurse.
        if self.table.borrow().pending_drop.is_empty() || self.dropping.replace(true) {
            return;
        }
        let mut first_panic = None;
        let outer = self.current.get();
        while let Some((id, future)) = self.next_to_drop() {
            self.current.set(id);
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.drop_future(future))) {
                first_panic.get_or_insert(panic);
            }
        }
        self.current.set(outer);
        self.dropping.set(false);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn next_to_drop(&self) -> Option<(CoroutineId, BoxedFuture)> {
        let mut table = self.table.borrow_mut();
        let id = table.pending_drop.pop_front()?;
        table.free.push(id.index);
        Some((id, table.states[id.index()].future.take()?))
    }

    fn drop_future(&self, mut future: BoxedFuture) {
        future.as_mut().clear();
        self.table.borrow_mut().futures.recycle(future);
    }
}

impl ResultSink for Executor {
    /// A coroutine that was stopped during its last poll gives no result.
    fn result_slot(&self, future_type: TypeId) -> Option<(Rc<dyn Any>, u32)> {
        let (id, table) = (self.current.get(), self.table.borrow());
        let slot = if table.is_running(id) { table.metadata[id.index()].result_slot } else { NO_INDEX };
        if slot == NO_INDEX { None } else { Some((table.futures.existing_results(future_type)?, slot)) }
    }
}
