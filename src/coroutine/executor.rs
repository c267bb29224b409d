//! Polls coroutines, and drops them when they end.
//!
//! The table is never borrowed while the user's code runs, whether that is a poll, a destructor or the drop of a result.
//! So any of those may start and stop other coroutines.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, Location, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::clock::{self, Clock, Clocks, Length, Time};
use super::future_store::{BoxedFuture, ResultSink};
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::table::{Awaiting, CoroutineTable, LastCall, Origin, Parent};
use super::timers::Action;
use super::wakers::WakeQueue;
use crate::panics::FirstPanic;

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

/// Time limits that are nested deeper than this are enforced in order of starting.
const MAX_LIMIT_DEPTH: usize = 64;

/// A tick prefetches if it wakes more sleepers than this. With fewer, they are likely to be in the cache.
const PREFETCH_FROM: usize = 256;

/// What a tick needs from the host.
pub(super) trait TickHost {
    fn delay_over(&self, token: u64);
    fn scope_retimed(&self, label: u32, rate: f32);
    /// [`Executor::host_changed`] is set.
    fn end_lost_scopes(&self);
}

/// The part of a scheduler that is the same for every host.
pub(crate) struct Executor {
    pub(crate) clocks: Clocks,
    pub(super) table: RefCell<CoroutineTable>,
    /// A waker for each slot, which its coroutines use in turn. The list is replaced to grow it, since a poll that is
    /// under way borrows from the old one.
    wakers: RefCell<Rc<[Waker]>>,
    /// The slots whose wakers have been woken.
    wakes: Arc<WakeQueue>,
    /// Set when the owners of scopes may have vanished. The host looks into it before another coroutine resumes.
    pub(crate) host_changed: Cell<bool>,

    /// The coroutine being polled or dropped, and the address of the waker that it was polled with.
    pub(super) current: Cell<CoroutineId>,
    current_waker: Cell<usize>,
    /// What its waits have said in this poll. If none has, it waits for a future that may never wake it.
    pub(super) awaiting: Cell<Option<Awaiting>>,
    /// How long ago its last timed wait should have ended, as a share of this tick. The next begins that much early.
    pub(super) carry: Cell<f64>,

    /// Resumes in the latest tick.
    pub(super) resumed: Cell<usize>,
    /// The serial of the coroutine whose time limits are being enforced, or 0.
    last_call: Cell<u64>,
    /// While a race drops its losers: the serial of its coroutine, and that of the latest started before then.
    dropping_losers: Cell<Option<(u64, u64)>>,
    /// The name of the latest coroutine to panic, and the address of the payload.
    pub(super) panicked: Cell<Option<(&'static str, usize)>>,
    ticking: Cell<bool>,
    /// How many starts are on the stack.
    start_depth: Cell<usize>,
    /// Whether [`drop_ended`](Self::drop_ended) is on the stack.
    dropping: Cell<bool>,
    /// Set when the host is being dropped, so that no destructor can leave a coroutine behind.
    pub(super) closed: Cell<bool>,
}

/// Identifies the waker that a poll was given, without reading it.
#[inline]
fn address(waker: &Waker) -> usize {
    std::ptr::from_ref(waker).addr()
}

impl Executor {
    pub(super) fn new() -> Self {
        Self {
            clocks: Clocks::new(),
            table: RefCell::new(CoroutineTable::new(RandomState::new().hash_one(()) as u32)),
            wakers: RefCell::default(),
            wakes: Arc::default(),
            host_changed: Cell::new(false),
            current: Cell::new(CoroutineId::NONE),
            current_waker: Cell::new(0),
            awaiting: Cell::new(None),
            carry: Cell::new(0.0),
            resumed: Cell::new(0),
            last_call: Cell::new(0),
            dropping_losers: Cell::new(None),
            panicked: Cell::new(None),
            ticking: Cell::new(false),
            start_depth: Cell::new(0),
            dropping: Cell::new(false),
            closed: Cell::new(false),
        }
    }

    // Starting.

    /// Makes a new coroutine's future, and polls it up to its first wait. The host must be lent.
    ///
    /// A game has many types of future, so the work is in functions that aren't generic, to keep the binary small.
    pub(super) fn start<F: Future + 'static>(&self, id: CoroutineId, parent_runs: bool, make: impl FnOnce() -> F) {
        let mut make = Some(make);
        self.first_poll(id, parent_runs, &mut || {
            let mut source = make.take().map(|make| make());
            self.box_future(TypeId::of::<F>(), &mut source, || Box::pin(None::<F>))
        });
    }

    pub(super) fn insert(
        &self,
        parent: Parent,
        name: &'static str,
        site: &'static Location<'static>,
        result_slot: u32,
    ) -> (CoroutineId, bool) {
        self.table.borrow_mut().insert(parent, name, Origin { site, time: self.clocks.time() }, result_slot)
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
        let outer = (self.current.replace(id), self.current_waker.get(), self.awaiting.take(), self.carry.get());
        let (start_depth, wakers) = (self.start_depth.get(), self.wakers_up_to(id.slot as usize));
        // A child goes on from where its parent is in time. Any other begins now.
        let is_child = self.table.borrow().links[id.slot as usize].parent != NO_INDEX;
        self.wakes.cancel(id.slot);
        self.start_depth.set(start_depth + 1);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut future = make();
            let runs = start_depth < MAX_START_DEPTH && !self.closed.get() && self.is_running(id);
            let carry = if is_child { outer.3 } else { 0.0 };
            let finished = runs && self.poll(id, &mut future, &wakers[id.slot as usize], carry);
            self.park_or_end(id, future, finished || !parent_runs || self.closed.get(), false);
        }));
        self.current.set(outer.0);
        self.current_waker.set(outer.1);
        self.awaiting.set(outer.2);
        self.carry.set(outer.3);
        self.start_depth.set(start_depth);
        if let Err(panic) = outcome {
            self.end_panicked(id, &*panic);
            self.drop_ended();
            resume_unwind(panic);
        }
    }

    fn wakers_up_to(&self, slot: usize) -> Rc<[Waker]> {
        let mut wakers = self.wakers.borrow_mut();
        if slot >= wakers.len() {
            let added = (wakers.len()..slot + slot / 2 + 4).map(|slot| self.wakes.waker(slot as u32));
            *wakers = wakers.iter().cloned().chain(added).collect();
        }
        wakers.clone()
    }

    // Ticking.

    /// Advances the clocks, and resumes what is due, in the order that it was started. The host must be lent.
    ///
    /// A panic ends only its own coroutine. The first panic is resumed after the other coroutines have run.
    pub(super) fn tick(&self, dt: f32, host: &dyn TickHost) {
        if self.is_in_coroutine() || self.ticking.replace(true) {
            return;
        }
        self.clocks.advance(dt);
        self.resumed.set(0);
        let retimed = |label, rate| host.scope_retimed(label, rate);
        let (due, asleep) = self.table.borrow_mut().begin_tick(&self.clocks, &self.wakes, &retimed);
        // Only coroutines that exist already are resumed, so these wakers are enough for the whole tick.
        let wakers = self.wakers.borrow().clone();
        let (mut turns, mut first_panic) = (0, None);
        let prefetches = asleep > PREFETCH_FROM.max(due.len() / 4);
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.run(&due, &mut turns, prefetches, &wakers, host)))
        {
            self.end_panicked(self.current.get(), &*panic);
            first_panic.get_or_insert(panic);
        }
        self.current.set(CoroutineId::NONE);
        self.current_waker.set(0);
        self.carry.set(0.0);
        self.last_call.set(0);
        self.ticking.set(false);
        self.table.borrow_mut().end_tick(due);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    /// Gives a turn to each of `due` that has not had one. After a panic, it is called again.
    fn run(&self, due: &[CoroutineId], turns: &mut usize, prefetches: bool, wakers: &[Waker], host: &dyn TickHost) {
        self.drop_ended();
        self.follow_up(wakers, host);
        while let Some(&id) = due.get(*turns) {
            *turns += 1;
            let mut table = self.table.borrow_mut();
            if prefetches {
                table.prefetch(&due[*turns..]);
            }
            let future = table.take_turn(id);
            drop(table);
            match future {
                Some(future) => self.resume(id, future, wakers, true),
                None => self.end_delay(id, host),
            }
            self.follow_up(wakers, host);
        }
        self.make_last_calls(wakers, host);
    }

    #[inline(always)]
    fn resume(&self, id: CoroutineId, mut future: BoxedFuture, wakers: &[Waker], in_order: bool) {
        self.resumed.update(|count| count + 1);
        let finished = self.poll(id, &mut future, &wakers[id.slot as usize], 0.0);
        self.park_or_end(id, future, finished, in_order);
    }

    /// Makes a coroutine the current one, and polls it. Returns whether it finished.
    #[inline(always)]
    fn poll(&self, id: CoroutineId, future: &mut BoxedFuture, waker: &Waker, carry: f64) -> bool {
        self.current.set(id);
        self.current_waker.set(address(waker));
        self.awaiting.set(None);
        self.carry.set(carry);
        future.as_mut().resume(waker, self)
    }

    /// Parks a coroutine after a poll, or ends it if `ends` is set or it was stopped during the poll.
    #[inline(always)]
    fn park_or_end(&self, id: CoroutineId, future: BoxedFuture, ends: bool, in_order: bool) {
        let mut table = self.table.borrow_mut();
        if ends || !table.is_running(id) {
            table.end_after_poll(id, Some(future));
            drop(table);
            self.drop_ended();
        } else {
            table.park(id, future, self.awaiting.get().unwrap_or(Awaiting::Unknown), in_order);
        }
    }

    /// If `id` is a delay, tells the host that it is over. One that has just been paused comes up again afterwards.
    fn end_delay(&self, id: CoroutineId, host: &dyn TickHost) {
        let mut table = self.table.borrow_mut();
        let Some((timer, token)) = table.delay(id) else { return };
        if !table.scopes.clocks(table.scopes.timers[timer].scope).paused {
            table.scopes.remove_timer(timer);
            drop(table);
            self.resumed.update(|count| count + 1);
            self.current.set(CoroutineId::NONE);
            host.delay_over(token);
        }
    }

    /// Does what can't wait for the next coroutine's turn.
    #[inline(always)]
    fn follow_up(&self, wakers: &[Waker], host: &dyn TickHost) {
        if self.host_changed.get() || !self.table.borrow().awaiters.is_empty() {
            self.resume_awaiters(wakers, host);
        }
    }

    /// Resumes the awaiters of coroutines that have just ended, then their awaiters, and so on, without recursion.
    #[inline(never)]
    fn resume_awaiters(&self, wakers: &[Waker], host: &dyn TickHost) {
        let mut sorted_len = 0;
        loop {
            while self.host_changed.get() {
                self.current.set(CoroutineId::NONE);
                host.end_lost_scopes();
            }
            let mut table = self.table.borrow_mut();
            // Those woken together resume in order of starting, ahead of any that were woken earlier.
            let first_new = sorted_len.min(table.awaiters.len());
            table.awaiters[first_new..].sort_unstable_by(|a, b| b.cmp(a));
            let Some(id) = table.awaiters.pop() else { return };
            sorted_len = table.awaiters.len();
            if let Some(future) = table.take_out_of_turn(id) {
                drop(table);
                self.wakes.cancel(id.slot);
                self.resume(id, future, wakers, false);
            }
        }
    }

    /// Resumes the coroutines whose time limits have run out, innermost first.
    fn make_last_calls(&self, wakers: &[Waker], host: &dyn TickHost) {
        let mut sorted_len = 0;
        loop {
            let mut table = self.table.borrow_mut();
            let calls = &mut table.last_calls;
            if calls.len() > sorted_len {
                calls.sort_unstable_by_key(|call| (call.depth, Reverse(call.id)));
            }
            let Some(id) = calls.last().map(|call| call.id) else { return };
            while let Some(call) = calls.pop_if(|call| call.id == id) {
                call.waker.into_iter().for_each(Waker::wake);
            }
            sorted_len = calls.len();
            table.wake_awaiter(id);
            drop(table);
            self.last_call.set(id.serial);
            self.resume_awaiters(wakers, host);
        }
    }

    // What waits need.

    #[inline]
    pub(super) fn is_in_coroutine(&self) -> bool {
        self.current.get().serial != 0
    }

    /// Whether the coroutine being polled has been stopped, and so must not get past its next await.
    #[inline]
    pub(super) fn current_is_stopped(&self) -> bool {
        self.is_in_coroutine() && !self.table.borrow().is_running(self.current.get())
    }

    /// The index of the current coroutine's scope, or `NO_INDEX`.
    #[inline]
    pub(super) fn current_scope(&self) -> u32 {
        self.table.borrow().states.get(self.current.get().slot as usize).map_or(NO_INDEX, |state| state.scope)
    }

    /// Whether `context` is the one that the current coroutine was polled with, and not a combinator's.
    #[inline]
    pub(super) fn is_own(&self, context: &Context<'_>) -> bool {
        address(context.waker()) == self.current_waker.get()
    }

    /// Says what the current coroutine waits for. A wait calls this just before it returns `Pending`.
    #[inline]
    pub(super) fn await_on(&self, awaiting: Awaiting) {
        if let Some(earlier) = self.awaiting.replace(Some(awaiting)) {
            self.awaiting.set(Some(self.sooner(earlier, awaiting)));
        }
    }

    /// Asks to be polled in the next tick.
    #[inline]
    pub(super) fn await_next_tick(&self, context: &Context<'_>, awaiting: Awaiting) {
        self.await_on(awaiting);
        if !self.is_own(context) {
            self.wake_next_tick(context.waker());
        }
    }

    /// Waking it now wouldn't do: `FuturesUnordered` takes that for a yield, and stops polling its other futures.
    #[cold]
    fn wake_next_tick(&self, waker: &Waker) {
        self.table.borrow_mut().next_tick_wakers.push((self.current.get(), waker.clone()));
    }

    /// Takes back what a wait has said, because it is being dropped: whatever is awaited next may never wake.
    #[inline]
    pub(super) fn cancel_await(&self, awaiting: Awaiting) {
        self.awaiting.update(|said| said.filter(|&said| said != awaiting));
    }

    /// Of two waits at once, the one to go by, and to be listed with.
    #[cold]
    pub(super) fn sooner(&self, a: Awaiting, b: Awaiting) -> Awaiting {
        let table = self.table.borrow();
        let rank = |awaiting| match awaiting {
            Awaiting::Unknown => (0, 0),
            Awaiting::NextFrame | Awaiting::Condition => (1, 0),
            Awaiting::Timer(timer) => {
                let timer = &table.scopes.timers[timer];
                (2 + timer.clock as u8, table.scopes.time_left(timer, &self.clocks))
            }
            Awaiting::Event | Awaiting::Task | Awaiting::Waker => (u8::MAX, 0),
        };
        std::cmp::min_by_key(a, b, |&awaiting| rank(awaiting))
    }

    /// The time in a scope, and the length of this tick there. `scope` may be `NO_INDEX`.
    #[inline(always)]
    pub(super) fn read_clock(&self, scope: u32, clock: Clock) -> (Time, f64) {
        match scope {
            NO_INDEX => (self.clocks.now(clock), self.clocks.step(clock)),
            _ => self.read_scope_clock(scope, clock),
        }
    }

    #[inline(never)]
    fn read_scope_clock(&self, scope: u32, clock: Clock) -> (Time, f64) {
        let table = self.table.borrow();
        let clocks = table.scopes.clocks(scope);
        (clocks.now(clock, &self.clocks), self.clocks.step(clock) * f64::from(clocks.rate(clock)))
    }

    /// When a timed wait that begins now counts from.
    #[inline]
    pub(super) fn carried_start(&self, scope: u32, clock: Clock) -> Time {
        let (now, tick) = self.read_clock(scope, clock);
        now.saturating_sub((self.carry.get() * tick + 0.5) as i64 as Time)
    }

    /// Notes how late a timed wait has ended, for the next one.
    #[inline]
    pub(super) fn carry_over(&self, scope: u32, clock: Clock, deadline: u64, tolerance: u32) {
        let (now, tick) = self.read_clock(scope, clock);
        let late = now.saturating_sub(clock::widen(deadline, now));
        // What is left by rounding alone isn't carried, or it would add up to a tick in the end.
        let carries = clock != Clock::Frames && late > tolerance.into() && tick > 0.0;
        self.carry.set(if carries { (clock::to_float(late) / tick).min(self.clocks.carry_limit()) } else { 0.0 });
    }

    /// Is ready once everything else that is due in this tick has run.
    pub(super) fn poll_last_call(&self, context: &Context<'_>) -> Poll<()> {
        let id = self.current.get();
        if self.last_call.get() == id.serial {
            return Poll::Ready(());
        }
        let mut table = self.table.borrow_mut();
        let waits_on = |&slot: &u32| {
            let links = &table.links[slot as usize];
            Some(if table.is_running(links.awaiter) { links.awaiter.slot } else { links.parent })
                .filter(|&next| next != NO_INDEX)
        };
        let first = Some(id.slot).filter(|_| table.is_running(id));
        let depth = std::iter::successors(first, waits_on).take(MAX_LIMIT_DEPTH).count();
        let waker = (!self.is_own(context)).then(|| context.waker().clone());
        table.last_calls.push(LastCall { id, depth, waker });
        drop(table);
        self.await_on(Awaiting::Waker);
        Poll::Pending
    }

    // Scopes, and delays. A delay is only a timer, but it is counted, listed and ordered as a coroutine.

    pub(crate) fn add_scope(&self, name: &'static str, label: Option<u32>) -> Scope {
        let mut table = self.table.borrow_mut();
        let index = table.scopes.insert(name, label);
        Scope { serial: table.scopes.records[index as usize].serial, index, scheduler_id: table.scheduler_id }
    }

    #[inline]
    pub(crate) fn scope_at(&self, index: u32) -> Option<Scope> {
        self.table.borrow().scope_at(index)
    }

    /// How fast scaled time runs in a scope, all told. `scope` may be `NO_INDEX`.
    pub(super) fn time_scale_in(&self, scope: u32) -> f32 {
        (self.clocks.scale() * self.table.borrow().scopes.clocks(scope).rate(Clock::Scaled)).min(f32::MAX)
    }

    /// The delay that a timer is for, if that is still `token`'s.
    #[inline]
    pub(crate) fn delay_at(&self, timer: u32, token: u64) -> Option<CoroutineId> {
        let table = self.table.borrow();
        let Action::Delay { serial, token: its } = table.scopes.timers[timer].action else { return None };
        (its == token).then(|| CoroutineId::of_delay(serial, timer, table.scheduler_id))
    }

    /// Has `token` handed to the host after `seconds`, unless the delay `pending` ends sooner. Returns the index of the
    /// timer to keep.
    #[inline]
    pub(crate) fn set_delay(
        &self,
        pending: Option<CoroutineId>,
        scope: Option<u32>,
        token: u64,
        seconds: f32,
        site: &'static Location<'static>,
    ) -> u32 {
        let (mut table, scope, length) = (self.table.borrow_mut(), scope.unwrap_or(NO_INDEX), Length::seconds(seconds));
        let now = table.scopes.clocks(scope).now(Clock::Scaled, &self.clocks);
        if let Some((timer, _)) = pending.and_then(|id| table.delay(id)) {
            if table.scopes.time_left(&table.scopes.timers[timer], &self.clocks) <= length.after(0) {
                return timer;
            }
            table.scopes.remove_timer(timer);
        }
        table.started += 1;
        let (serial, origin) = (table.started, Origin { site, time: self.clocks.time() });
        let timer = table.insert_timer(scope, Clock::Scaled, now, length, Action::Delay { serial, token });
        if table.delay_origins.len() <= timer as usize {
            table.delay_origins.resize(timer as usize + 1, origin);
        }
        table.delay_origins[timer as usize] = origin;
        timer
    }

    /// Moves a delay that is in no scope into one that has only just been made, and so keeps the same time.
    pub(crate) fn adopt_delay(&self, id: CoroutineId, scope: u32) {
        let mut table = self.table.borrow_mut();
        table.delay(id).into_iter().for_each(|(timer, _)| table.scopes.link_timer(timer, scope));
    }

    pub(crate) fn delay_left(&self, id: CoroutineId) -> Option<f32> {
        let table = self.table.borrow();
        Some(clock::seconds(table.scopes.time_left(&table.scopes.timers[table.delay(id)?.0], &self.clocks)) as f32)
    }

    // Ending. After `end` or `end_scope`, the caller must call `drop_ended`.

    pub(crate) fn is_running(&self, id: CoroutineId) -> bool {
        let table = self.table.borrow();
        table.is_running(id) || table.delay(id).is_some()
    }

    /// Ends a delay, or a coroutine and its descendants. Returns whether it was running.
    pub(crate) fn end(&self, id: CoroutineId) -> bool {
        let mut table = self.table.borrow_mut();
        match table.delay(id) {
            Some((timer, _)) => table.scopes.remove_timer(timer),
            None if table.is_running(id) => table.end_tree(id.slot),
            None => return false,
        }
        true
    }

    /// Ends a scope and all inside it, and calls `ended` with the index of each.
    pub(crate) fn end_scope(&self, index: u32, ended: impl FnMut(u32)) {
        self.table.borrow_mut().end_scope(index, ended);
    }

    /// Whether there is anything for [`drop_ended`](Self::drop_ended) to do.
    #[inline]
    pub(super) fn has_ended(&self) -> bool {
        !self.table.borrow().pending_drop.is_empty()
    }

    /// Drops the futures of ended coroutines, in the order that they ended. The host must be lent.
    ///
    /// One with a descendant that is still being polled is left until that poll returns, so that children go first.
    #[inline(never)]
    pub(super) fn drop_ended(&self) {
        // If a destructor stops a coroutine, the outer call drops that one too, so a chain of them doesn't recurse.
        if !self.has_ended() || self.dropping.replace(true) {
            return;
        }
        let mut first_panic = None;
        let outer = (self.current.get(), self.awaiting.get());
        while let Some((id, future)) = self.next_to_drop() {
            self.current.set(id);
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| future.map(|future| self.drop_future(future)))) {
                self.report_panic(id.slot, &*panic);
                first_panic.get_or_insert(panic);
            }
            self.table.borrow_mut().free_slot(id.slot);
        }
        self.current.set(outer.0);
        self.awaiting.set(outer.1);
        self.dropping.set(false);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn next_to_drop(&self) -> Option<(CoroutineId, Option<BoxedFuture>)> {
        let mut table = self.table.borrow_mut();
        let slot = table.pending_drop.pop_front()?;
        let id = CoroutineId { serial: table.links[slot as usize].serial, ..table.id_at(slot) };
        Some((id, table.states[slot as usize].future.take()))
    }

    fn drop_future(&self, mut future: BoxedFuture) {
        future.as_mut().clear();
        self.table.borrow_mut().futures.recycle(future);
    }

    /// Runs `drop_them`, and stops the coroutine of every `Task` that it drops. The host must be lent.
    pub(super) fn drop_losers(&self, drop_them: impl FnOnce()) {
        let outer = self.dropping_losers.replace(Some((self.current.get().serial, self.table.borrow().started)));
        let mut panic = FirstPanic::default();
        panic.catch(drop_them);
        self.dropping_losers.set(outer);
        panic.catch(|| self.drop_ended());
        panic.resume();
    }

    /// A loser's destructors may start and stop other coroutines, and the tasks that those drop have lost nothing.
    #[inline]
    pub(super) fn is_dropping_as_a_loser(&self, task: CoroutineId) -> bool {
        self.dropping_losers
            .get()
            .is_some_and(|(racer, last)| racer == self.current.get().serial && task.serial <= last)
    }

    /// Ends a coroutine whose poll may have panicked. The panic may instead have come from dropping another afterwards.
    #[cold]
    fn end_panicked(&self, id: CoroutineId, panic: &(dyn Any + Send)) {
        let table = self.table.borrow();
        let was_in_poll = table.states.get(id.slot as usize).is_some_and(|state| state.ended_in_poll)
            || table.is_running(id) && table.states[id.slot as usize].future.is_none();
        drop(table);
        if was_in_poll {
            self.report_panic(id.slot, panic);
            self.table.borrow_mut().end_after_poll(id, None);
        }
    }

    /// Names the coroutine beside the panic's own message. The payload is left as it is, for code that catches it.
    #[cold]
    fn report_panic(&self, slot: u32, panic: &(dyn Any + Send)) {
        let links = &self.table.borrow().links[slot as usize];
        eprintln!("note: the panic passed through the coroutine {:?}, started at {}", links.name, links.origin.site);
        // A panic during a start goes on through the starter. The innermost name is the one to keep.
        let payload = std::ptr::from_ref(panic).addr();
        let name =
            self.panicked.get().filter(|&(_, earlier)| earlier == payload).map_or(links.name, |(inner, _)| inner);
        let has_starter = self.is_in_coroutine() && self.current.get().slot != slot;
        self.panicked.set(Some((name, if has_starter { payload } else { 0 })));
    }
}

impl ResultSink for Executor {
    /// A coroutine that was stopped during its last poll gives no result.
    fn result_slot(&self, future_type: TypeId) -> Option<(Rc<dyn Any>, u32)> {
        let (id, table) = (self.current.get(), self.table.borrow());
        let slot = if table.is_running(id) { table.links[id.slot as usize].result_slot } else { NO_INDEX };
        if slot == NO_INDEX { None } else { Some((table.futures.existing_results(future_type)?, slot)) }
    }

    fn frame_and_carry(&self) -> (u64, f64) {
        (self.clocks.frame(), self.carry.get())
    }
}
