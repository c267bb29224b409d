//! One tick: resumes the coroutines that are due, in the order that they were started.

use std::cmp::Reverse;
use std::hint::black_box;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::task::Waker;

use super::due_list::DueList;
use super::executor::Executor;
use super::future_store::BoxedFuture;
use super::id::CoroutineId;
use super::record::{CoroutineState, Flags, Parked, is_in_table};
use super::table::CoroutineTable;

/// How many futures are prefetched at a time.
const PREFETCH_BLOCK: usize = 64;

/// Loads futures into the CPU cache. In a loop that does nothing else the cache misses overlap, whereas each resume
/// would wait for its own.
#[inline(never)]
fn prefetch(table: &CoroutineTable, ids: &[CoroutineId]) {
    let states = &table.states;
    if table.scopes.timed {
        let clocks = ids.iter().filter_map(|id| table.scopes.own_clocks(states[id.index()].scope));
        black_box(clocks.filter(|clocks| clocks.paused).count());
    }
    let futures = ids.iter().filter_map(|id| states[id.index()].future.as_ref());
    futures.for_each(|future| future.prefetch());
}

impl Executor {
    /// Advances the clocks and resumes what is due. The host must be lent.
    ///
    /// A panic ends only its own coroutine. The first panic is resumed after the other coroutines have run.
    pub(super) fn tick(&self, dt: f32, host: &dyn TickHost) {
        if self.current.is_set() || self.ticking.replace(true) {
            return;
        }
        self.clocks.advance(dt);
        self.turns.set(0);
        self.resumed_less_turns.set(0);
        let list = self.begin_tick();
        // Only coroutines that exist already are resumed, so these wakers are enough for the whole tick.
        let tick = Tick { executor: self, wakers: &self.wakers.borrow().clone(), host };
        let mut first_panic = None;
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| tick.run(&list))) {
            self.end_panicked(self.current.get(), &*panic);
            first_panic.get_or_insert(panic);
        }
        self.current.set(CoroutineId::NONE);
        self.current_waker.set(0);
        self.last_call.set(0);
        self.ticking.set(false);
        self.table.borrow_mut().end_tick(list);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }
}

/// What a tick needs from the host.
pub(super) trait TickHost {
    /// A delay's time has come. It has already ended.
    fn delay_over(&self, id: CoroutineId);
    /// [`Executor::host_changed`] is set.
    fn end_lost_scopes(&self);
}

struct Tick<'a> {
    executor: &'a Executor,
    wakers: &'a [Waker],
    host: &'a dyn TickHost,
}

/// Queues the coroutines that [`Tick::resume_awake`] has parked, in one copy. It does so when dropped, so also on a panic.
struct AwakeRun<'a> {
    executor: &'a Executor,
    first: CoroutineId,
    rest: &'a [CoroutineId],
    first_turn: usize,
}

impl Drop for AwakeRun<'_> {
    fn drop(&mut self) {
        if let [parked @ .., _] = &self.rest[..self.executor.turns.get() - self.first_turn] {
            let sorted = &mut self.executor.table.borrow_mut().queues.sorted;
            sorted.push(self.first);
            sorted.extend_from_slice(parked);
        }
    }
}

impl Tick<'_> {
    /// Resumes the coroutines in the list that have not had their turn yet.
    fn run(&self, list: &DueList) {
        let executor = self.executor;
        // A panic may have left a request, futures to drop and awaiters to resume.
        executor.request.set(None);
        executor.drop_ended();
        self.follow_up();

        let ids = &list.ids[executor.turns.get()..];
        if list.cold {
            for block in ids.chunks(PREFETCH_BLOCK) {
                prefetch(&executor.table.borrow(), block);
                self.resume_in_order(block);
            }
        } else {
            self.resume_in_order(ids);
        }
        self.make_last_calls();
    }

    #[inline(never)]
    fn resume_in_order(&self, mut ids: &[CoroutineId]) {
        let executor = self.executor;
        while let [id, rest @ ..] = ids {
            ids = rest;
            executor.turns.update(|turns| turns + 1);
            let Some(mut future) = self.take_turn(*id) else { continue };
            let mut finished = executor.poll(*id, &mut future, &self.wakers[id.index()]);
            if !finished && matches!(executor.request.get(), Some(Parked::NextFrame)) {
                let turns = executor.turns.get();
                (future, finished) = self.resume_awake(*id, future, ids);
                ids = &ids[executor.turns.get() - turns..];
            }
            executor.park_or_end(future, finished, true);
            self.follow_up();
        }
    }

    /// Fast path for `next_frame`. Parks `first`, which has just asked for that, and resumes those after it for as long
    /// as they do the same. Returns the future of the last one polled, which is not parked, and whether it finished.
    #[inline(never)]
    fn resume_awake(&self, first: CoroutineId, mut future: BoxedFuture, rest: &[CoroutineId]) -> (BoxedFuture, bool) {
        let Self { executor, wakers, .. } = *self;
        let (mut index, mut turns) = (first.index(), executor.turns.get());
        let _run = AwakeRun { executor, first, rest, first_turn: turns };
        for id in rest {
            let mut table = executor.table.borrow_mut();
            if table.any_ended || executor.host_changed.get() {
                break;
            }
            let states = table.states.as_mut_slice();
            let Some(next) = take_if_plain(states, *id) else { break };
            // The old value is always `None`. Forgetting it saves the check for a destructor.
            mem::forget(states[index].future.replace(mem::replace(&mut future, next)));
            drop(table);
            (index, turns) = (id.index(), turns + 1);
            executor.turns.set(turns);
            executor.request.set(None);
            let finished = executor.poll(*id, &mut future, &wakers[index]);
            if finished || !matches!(executor.request.get(), Some(Parked::NextFrame)) {
                return (future, finished);
            }
        }
        (future, false)
    }

    /// Takes the future of a coroutine from the due list, or else does whatever its entry calls for.
    #[inline(always)]
    fn take_turn(&self, id: CoroutineId) -> Option<BoxedFuture> {
        let mut table = self.executor.table.borrow_mut();
        table.any_ended = false;
        let future = take_if_plain(&mut table.states, id);
        drop(table);
        if future.is_none() {
            self.take_other_turn(id);
        }
        future
    }

    #[inline(never)]
    fn take_other_turn(&self, id: CoroutineId) {
        let mut table = self.executor.table.borrow_mut();
        if is_in_table(&table.states, id) {
            let state = &mut table.states[id.index()];
            if state.flags.take_stale_entry() {
                // It has been queued again since.
            } else if state.flags.is_paused() {
                state.hold();
            } else {
                table.end_due_delay(id.index);
                drop(table);
                self.executor.current.set(CoroutineId::NONE);
                self.host.delay_over(id);
                return self.follow_up();
            }
        }
        self.executor.resumed_less_turns.update(|count| count - 1);
    }

    /// Does what can't wait for the next coroutine's turn.
    #[inline(always)]
    fn follow_up(&self) {
        if !self.executor.table.borrow().queues.awaiters.is_empty() || self.executor.host_changed.get() {
            self.resume_awaiters();
        }
    }

    /// Resumes the awaiters of coroutines that have just ended, then their awaiters, and so on, without recursion.
    #[inline(never)]
    fn resume_awaiters(&self) {
        let executor = self.executor;
        let mut sorted_len = 0;
        loop {
            while executor.host_changed.get() {
                executor.current.set(CoroutineId::NONE);
                self.host.end_lost_scopes();
            }
            let mut table = executor.table.borrow_mut();
            let awaiters = &mut table.queues.awaiters;
            // Those woken together resume in order of starting, ahead of any that were woken earlier.
            let first_new = sorted_len.min(awaiters.len());
            awaiters[first_new..].sort_unstable_by(|a, b| b.cmp(a));
            let Some(id) = awaiters.pop() else { return };
            sorted_len = awaiters.len();
            let Some(state) = table.states.get_mut(id.index()).filter(|state| state.serial == id.serial) else {
                continue;
            };
            if state.flags.is_paused() {
                state.hold();
                continue;
            }
            let Some(mut future) = state.take_future() else { continue };
            drop(table);
            executor.resumed_less_turns.update(|count| count + 1);
            executor.wakes.cancel(id.index);
            let finished = executor.poll(id, &mut future, &self.wakers[id.index()]);
            executor.park_or_end(future, finished, false);
        }
    }

    /// Resumes the coroutines whose time limits have run out, innermost first.
    fn make_last_calls(&self) {
        let mut sorted_len = 0;
        loop {
            let mut table = self.executor.table.borrow_mut();
            let calls = &mut table.queues.last_calls;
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
            self.executor.last_call.set(id.serial);
            self.resume_awaiters();
        }
    }
}

/// Takes a coroutine's future out of the table to poll it, unless it has been stopped or has a flag set.
#[inline(always)]
fn take_if_plain(states: &mut [CoroutineState], id: CoroutineId) -> Option<BoxedFuture> {
    states.get_mut(id.index()).filter(|state| state.serial == id.serial && state.flags == Flags::NONE)?.take_future()
}
