//! Polls a coroutine for the first time, and parks it after each poll.
//!
//! The table is never borrowed while user code runs, whether that is a poll, a destructor or the drop of a result. So
//! any of those may start and stop other coroutines.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;

use super::clock::{Clock, Clocks};
use super::future_store::BoxedFuture;
use super::id::{CoroutineId, NO_INDEX};
use super::record::{Flags, Origin, Parked, is_in_table};
use super::request::address;
use super::results::ResultSink;
use super::table::CoroutineTable;
use super::tree::Parent;
use super::wakers::WakeQueue;

/// How deep starts may nest, when a coroutine starts another before its own first wait.
///
/// A start polls the new coroutine at once, on the caller's stack, and wasm's stack is only 1 MB. A coroutine started
/// any deeper than this is first polled in the next tick instead.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// fn dive(co: Co<Runtime>) -> std::pin::Pin<Box<dyn Future<Output = ()>>> {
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
    /// A copy of `ScopeTable::timed`, so that a wait can read the time without borrowing the table.
    pub(super) scopes_timed: Cell<bool>,
    /// A waker for each slot, which its coroutines use in turn. The list is replaced to grow it, since a poll that is
    /// under way borrows from the old one.
    pub(super) wakers: RefCell<Rc<[Waker]>>,
    /// The slots whose wakers have been woken.
    pub(super) wakes: Arc<WakeQueue>,
    /// Set when the owners of scopes may have vanished. The host looks into it before another coroutine resumes.
    pub(crate) host_changed: Cell<bool>,
    pub(super) current: CurrentId,
    /// The address of the waker that the current coroutine was polled with.
    pub(super) current_waker: Cell<usize>,
    /// What the current coroutine has asked to wait for in this poll.
    pub(super) request: Cell<Option<Parked>>,
    /// The deadline of that request, if it is a timer.
    pub(super) deadline: Cell<u64>,
    /// How many entries of the due list have been taken, so that a tick can carry on after a panic.
    pub(super) turns: Cell<usize>,
    /// Added to `turns`, it gives the resumes in this tick. That way a plain resume updates only one count.
    pub(super) resumed_less_turns: Cell<isize>,
    /// The serial of the coroutine whose time limits are being enforced, or 0.
    pub(super) last_call: Cell<u64>,
    /// While a race drops its losers: the serial of its coroutine, and that of the latest started before then.
    pub(super) dropping_losers: Cell<Option<(u64, u64)>>,
    /// The name of the latest coroutine to panic, and the address of the payload.
    pub(super) panicked: Cell<Option<(&'static str, usize)>>,
    pub(super) ticking: Cell<bool>,
    /// How many starts are on the stack.
    start_depth: Cell<usize>,
    /// Whether [`drop_ended`](Self::drop_ended) is on the stack.
    pub(super) dropping: Cell<bool>,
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
            current_waker: Cell::new(0),
            scopes_timed: Cell::new(false),
            wakers: RefCell::default(),
            wakes: Arc::default(),
            host_changed: Cell::new(false),
            request: Cell::new(None),
            deadline: Cell::new(0),
            turns: Cell::new(0),
            resumed_less_turns: Cell::new(0),
            last_call: Cell::new(0),
            dropping_losers: Cell::new(None),
            panicked: Cell::new(None),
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

    /// The index of the current coroutine's scope, or `NO_INDEX`.
    #[inline]
    pub(super) fn current_scope(&self) -> u32 {
        self.table.borrow().states.get(self.current.get().index()).map_or(NO_INDEX, |state| state.scope)
    }

    /// The time in the current coroutine's scope.
    #[inline(always)]
    pub(super) fn now(&self, clock: Clock) -> u64 {
        if self.scopes_timed.get() { self.now_in_current_scope(clock) } else { self.clocks.now(clock) }
    }

    #[inline(never)]
    fn now_in_current_scope(&self, clock: Clock) -> u64 {
        self.now_in(self.current_scope(), clock)
    }

    #[inline]
    pub(super) fn now_in(&self, scope: u32, clock: Clock) -> u64 {
        self.table.borrow().scopes.time_in(scope, clock, self.clocks.now(clock))
    }

    /// How fast a scope's clock runs, against the scheduler's.
    #[inline]
    pub(super) fn rate_in(&self, scope: u32, clock: Clock) -> f32 {
        self.table.borrow().scopes.own_clocks(scope).map_or(1.0, |clocks| clocks.rate(clock))
    }

    /// Adds a coroutine to the table and the tree. Also returns whether its parent is still running.
    pub(super) fn register(
        &self,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
        result_slot: u32,
    ) -> (CoroutineId, bool) {
        let mut table = self.table.borrow_mut();
        let id = table.insert(Flags::NONE, Origin { name, site, started_at: self.clocks.now(Clock::Scaled) });
        table.metadata[id.index()].result_slot = result_slot;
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
        let (outer_waker, wakers) = (self.current_waker.get(), self.wakers_up_to(id.index()));
        self.wakes.cancel(id.index);
        self.start_depth.set(start_depth + 1);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut future = make();
            let runs = start_depth < MAX_START_DEPTH && !self.closed.get() && self.is_running(id);
            if !runs {
                self.request.set(Some(Parked::NextFrame));
            }
            let finished = runs && self.poll(id, &mut future, &wakers[id.index()]);
            self.park_or_end(future, finished || !parent_runs || self.closed.get(), false);
        }));
        self.current.set(outer);
        self.current_waker.set(outer_waker);
        self.request.set(request);
        self.deadline.set(deadline);
        self.start_depth.set(start_depth);
        if let Err(panic) = outcome {
            self.end_panicked(id, &*panic);
            self.drop_ended();
            resume_unwind(panic);
        }
    }

    fn wakers_up_to(&self, index: usize) -> Rc<[Waker]> {
        let mut wakers = self.wakers.borrow_mut();
        if index >= wakers.len() {
            let added = (wakers.len()..index + index / 2 + 4).map(|index| self.wakes.waker(index as u32));
            *wakers = wakers.iter().cloned().chain(added).collect();
        }
        wakers.clone()
    }

    /// Makes a coroutine the current one, and polls it. Returns whether it finished.
    #[inline(always)]
    pub(super) fn poll(&self, id: CoroutineId, future: &mut BoxedFuture, waker: &Waker) -> bool {
        self.current.set(id);
        self.current_waker.set(address(waker));
        future.as_mut().resume(waker, self)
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
        self.table.borrow_mut().end_after_poll(id, Some(future));
        self.drop_ended();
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
