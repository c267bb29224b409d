//! One tick: finds the coroutines that are due, and resumes them in the order that they were started.

use std::cmp::Reverse;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::task::Waker;

use super::capacity::reserve_total;
use super::clock::Clock;
use super::executor::Executor;
use super::future_store::BoxedFuture;
use super::id::CoroutineId;
use super::record::{CoroutineState, Flags, Parked, is_in_table};
use super::table::CoroutineTable;

/// How many futures are prefetched at a time.
const PREFETCH_BLOCK: usize = 64;

/// The coroutines that are due in a tick, sorted by serial.
struct DueList {
    ids: Vec<CoroutineId>,
    /// Whether enough of them have been asleep, and so have left the CPU cache, for prefetching to pay.
    cold: bool,
}

/// Merges the sorted list `from` into the sorted list `into`. Working from the back needs no extra storage.
fn merge(into: &mut Vec<CoroutineId>, from: &mut Vec<CoroutineId>) {
    if into.is_empty() {
        return mem::swap(into, from);
    }
    let mut unmoved = into.len();
    into.extend_from_slice(from);
    while let Some(id) = from.pop() {
        let later = into[..unmoved].iter().rev().take_while(|other| other.serial > id.serial).count();
        into.copy_within(unmoved - later..unmoved, unmoved - later + from.len() + 1);
        unmoved -= later;
        into[unmoved + from.len()] = id;
    }
}

/// Loads futures into the CPU cache. In a loop that does nothing else the cache misses overlap, whereas each resume
/// would wait for its own.
#[inline(never)]
fn prefetch(states: &[CoroutineState], ids: &[CoroutineId]) {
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

    /// Gathers the queues, the expired timers and the wakers' wakes into one list.
    fn begin_tick(&self) -> DueList {
        let table = &mut *self.table.borrow_mut();
        let mut woken = mem::take(&mut table.queues.woken);
        for clock in Clock::ALL {
            table.timers.wake_due(&mut table.states, clock, self.clocks.now(clock), table.scheduler_id, &mut woken);
        }
        if table.alarms > 0 {
            woken.retain(|id| {
                let is_alarm = table.states[id.index()].flags.is_alarm();
                if is_alarm {
                    table.end_tree(id.index);
                }
                !is_alarm
            });
        }
        self.wakes.drain(|index| table.wake_by_waker(index));
        table.last_before_tick = table.started;
        let spare = mem::take(&mut table.queues.spare);
        let mut due = mem::replace(&mut table.queues.sorted, spare);
        woken.extend(table.queues.unsorted.drain(..).filter(|&id| is_in_table(&table.states, id)));
        woken.sort_unstable_by_key(|id| id.serial);
        if due.len() + woken.len() > table.states.len() {
            // Removing those stopped since the last tick makes room, so the merge needn't allocate.
            due.retain(|&id| is_in_table(&table.states, id));
        }
        let cold = woken.len() > due.len() / 4;
        merge(&mut due, &mut woken);
        table.queues.woken = woken;
        DueList { ids: due, cold }
    }
}

/// What a tick needs from the host.
pub(super) trait TickHost {
    /// A delay's time has come. It has already ended.
    fn delay_over(&self, id: CoroutineId);
    /// [`Executor::lost_scopes`] is not empty.
    fn end_lost_scopes(&self);
}

struct Tick<'a> {
    executor: &'a Executor,
    wakers: &'a [Waker],
    host: &'a dyn TickHost,
}

impl Tick<'_> {
    /// Resumes the coroutines in the list that have not had their turn yet.
    fn run(&self, list: &DueList) {
        let executor = self.executor;
        // A panic may have left a request, futures to drop and awaiters to resume.
        executor.request.set(None);
        executor.drop_ended();
        self.follow_up();

        for block in list.ids[executor.turns.get()..].chunks(PREFETCH_BLOCK) {
            if list.cold {
                prefetch(&executor.table.borrow().states, block);
            }
            self.resume_in_order(block);
        }
        self.make_last_calls();
    }

    #[inline(never)]
    fn resume_in_order(&self, mut ids: &[CoroutineId]) {
        let Self { executor, wakers, .. } = *self;
        let mut fetched = None;
        while let [id, rest @ ..] = ids {
            ids = rest;
            executor.turns.update(|turns| turns + 1);
            let Some(mut future) = fetched.take().or_else(|| self.take_turn(*id)) else { continue };
            let finished = executor.poll(*id, &mut future, &wakers[id.index()]);

            // Fast path for `next_frame`: park this coroutine and fetch the next under one borrow of the table.
            if !finished && matches!(executor.request.get(), Some(Parked::NextFrame)) {
                let next = rest.first().copied().unwrap_or(CoroutineId::NONE);
                let CoroutineTable { states, queues, .. } = &mut *executor.table.borrow_mut();
                let states = states.as_mut_slice();
                if queues.awaiters.is_empty() && executor.lost_scopes.is_empty() && is_in_table(states, *id) {
                    queues.sorted.push(*id);
                    states[id.index()].put_back(future, Parked::NextFrame);
                    fetched = take_if_plain(states, next);
                    executor.request.set(None);
                    continue;
                }
            }
            executor.park_or_end(future, finished, true);
            self.follow_up();
        }
    }

    /// Takes the future of a coroutine from the due list, or else does whatever its entry calls for.
    #[inline(always)]
    fn take_turn(&self, id: CoroutineId) -> Option<BoxedFuture> {
        let future = take_if_plain(&mut self.executor.table.borrow_mut().states, id);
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
                state.parked = Parked::Held;
            } else {
                table.end_tree(id.index);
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
        if !self.executor.table.borrow().queues.awaiters.is_empty() || !self.executor.lost_scopes.is_empty() {
            self.resume_awaiters();
        }
    }

    /// Resumes the awaiters of coroutines that have just ended, then their awaiters, and so on, without recursion.
    #[inline(never)]
    fn resume_awaiters(&self) {
        let executor = self.executor;
        let mut sorted_len = 0;
        loop {
            while !executor.lost_scopes.is_empty() {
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
                state.parked = Parked::Held;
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

impl CoroutineTable {
    fn end_tick(&mut self, list: DueList) {
        self.last_before_tick = 0;
        self.queues.spare = list.ids;
        self.queues.spare.clear();
        reserve_total(&mut self.queues.spare, self.states.len());
    }
}
