//! One tick: finds the coroutines that are due, and resumes them in the order that they were started.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::capacity::reserve_total;
use super::clock::Clock;
use super::executor::Executor;
use super::future_store::BoxedFuture;
use super::id::CoroutineId;
use super::record::{CoroutineState, Parked, is_in_table};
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
    pub(super) fn tick(&self, dt: f32) {
        if self.current.is_set() || self.ticking.replace(true) {
            return;
        }
        self.clocks.advance(dt);
        self.last_in_order.set(0);
        self.resumed.set(0);
        let list = self.begin_tick();
        let mut first_panic = None;
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.resume_due(&list))) {
            first_panic.get_or_insert(panic);
            self.end(self.current.get());
        }
        self.current.set(CoroutineId::NONE);
        self.ticking.set(false);
        self.table.borrow_mut().end_tick(list);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    /// Gathers the queues and the expired timers into one list.
    fn begin_tick(&self) -> DueList {
        let table = &mut *self.table.borrow_mut();
        table.last_before_tick = table.started;
        let spare = mem::take(&mut table.queues.spare);
        let woken = &mut table.queues.woken;
        let mut due = mem::replace(&mut table.queues.sorted, spare);
        woken.extend(table.queues.unsorted.drain(..).filter(|&id| is_in_table(&table.states, id)));
        for clock in Clock::ALL {
            table.timers.wake_due(&mut table.states, clock, self.clocks.now(clock), table.scheduler_id, woken);
        }
        woken.sort_unstable_by_key(|id| id.serial);
        if due.len() + woken.len() > table.states.len() {
            // Removing those stopped since the last tick makes room, so the merge needn't allocate.
            due.retain(|&id| is_in_table(&table.states, id));
        }
        let cold = woken.len() > due.len() / 4;
        merge(&mut due, woken);
        DueList { ids: due, cold }
    }

    /// Resumes the coroutines in the list that have not had their turn yet.
    fn resume_due(&self, list: &DueList) {
        // A panic may have left a request, futures to drop and awaiters to resume.
        self.request.set(None);
        self.drop_ended();
        self.resume_awaiters();

        let done = list.ids.partition_point(|id| id.serial <= self.last_in_order.get());
        for block in list.ids[done..].chunks(PREFETCH_BLOCK) {
            if list.cold {
                prefetch(&self.table.borrow().states, block);
            }
            self.resume_in_order(block);
        }
    }

    #[inline(never)]
    fn resume_in_order(&self, mut ids: &[CoroutineId]) {
        let mut fetched = None;
        while let [id, rest @ ..] = ids {
            ids = rest;
            let Some(mut future) = fetched.take().or_else(|| take_future(&mut self.table.borrow_mut().states, *id))
            else {
                continue;
            };
            self.resumed.update(|resumed| resumed + 1);
            self.last_in_order.set(id.serial);
            self.current.set(*id);
            let finished = future.as_mut().resume(self);

            // Fast path for `next_frame`: park this coroutine and fetch the next under one borrow of the table.
            if !finished && matches!(self.request.get(), Some(Parked::NextFrame)) {
                let next = rest.first().copied().unwrap_or(CoroutineId::NONE);
                let CoroutineTable { states, queues, .. } = &mut *self.table.borrow_mut();
                let states = states.as_mut_slice();
                if queues.awaiters.is_empty() && is_in_table(states, *id) {
                    queues.sorted.push(*id);
                    fetched = take_future(states, next);
                    states[id.index()].put_back(future, Parked::NextFrame);
                    self.request.set(None);
                    continue;
                }
            }
            self.park_or_end(future, finished, true);
            if !self.table.borrow().queues.awaiters.is_empty() {
                self.resume_awaiters();
            }
        }
    }

    /// Resumes the awaiters of coroutines that have just ended, then their awaiters, and so on, without recursion.
    #[inline(never)]
    fn resume_awaiters(&self) {
        let mut sorted_len = 0;
        loop {
            let mut table = self.table.borrow_mut();
            let awaiters = &mut table.queues.awaiters;
            // Those woken together resume in order of starting, ahead of any that were woken earlier.
            let first_new = sorted_len.min(awaiters.len());
            awaiters[first_new..].sort_unstable_by(|a, b| b.cmp(a));
            let Some(id) = awaiters.pop() else { return };
            sorted_len = awaiters.len();
            let Some(mut future) = take_future(&mut table.states, id) else { continue };
            drop(table);
            self.resumed.update(|resumed| resumed + 1);
            self.current.set(id);
            let finished = future.as_mut().resume(self);
            self.park_or_end(future, finished, false);
        }
    }
}

/// Takes a coroutine's future out of the table to poll it, unless it has been stopped since it was queued.
#[inline(always)]
fn take_future(states: &mut [CoroutineState], id: CoroutineId) -> Option<BoxedFuture> {
    let state = states.get_mut(id.index()).filter(|state| state.serial == id.serial)?;
    let future = state.future.take();
    state.parked = Parked::NextFrame;
    future
}

impl CoroutineTable {
    fn end_tick(&mut self, list: DueList) {
        self.last_before_tick = 0;
        self.queues.spare = list.ids;
        self.queues.spare.clear();
        reserve_total(&mut self.queues.spare, self.states.len());
    }
}
