//! Every coroutine's record, and the queues that decide which resumes when. Nothing here runs user code.

use std::collections::VecDeque;
use std::task::Waker;

use super::capacity::reserve_total;
use super::clock::Clock;
use super::future_store::{BoxedFuture, FutureStore};
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::record::{CoroutineState, Flags, Metadata, Origin, Parked, is_in_table};
use super::scope_table::ScopeTable;
use super::timer_wheel::Timers;

pub(super) struct CoroutineTable {
    /// A random number that tells this scheduler's ids from another's.
    pub scheduler_id: u32,
    /// By [`CoroutineId::index`], as `metadata` and `origins` are.
    pub states: Vec<CoroutineState>,
    pub metadata: Vec<Metadata>,
    pub origins: Vec<Origin>,
    /// The indices that are free for new coroutines.
    pub free: Vec<u32>,
    /// The indices of ended coroutines whose futures are ready to be dropped.
    pub pending_drop: VecDeque<u32>,
    pub scopes: ScopeTable,
    pub timers: Timers,
    pub futures: FutureStore,
    pub queues: RunQueues,
    pub live: usize,
    pub alarms: usize,
    /// Set when a coroutine ends. While it is clear, the one being polled is running and no awaiter has been woken.
    pub any_ended: bool,
    /// How many coroutines have ever started, which is also the serial of the latest.
    pub started: u64,
    /// During a tick, the serial of the last coroutine started before it; otherwise 0.
    pub last_before_tick: u64,
}

/// The coroutines that are due to resume. A stopped one stays in its queue, and is skipped when its turn comes.
#[derive(Default)]
pub(super) struct RunQueues {
    /// Due next tick. Sorted by serial, because this tick resumed them in that order.
    pub sorted: Vec<CoroutineId>,
    /// Due next tick, in any order.
    pub unsorted: Vec<CoroutineId>,
    /// Due in this tick, ahead of the rest, because the task that they awaited has ended. It is a stack.
    pub awaiters: Vec<CoroutineId>,
    /// Scratch space, for sorting the newly woken as a tick begins.
    pub woken: Vec<CoroutineId>,
    /// Storage for the list that a tick walks. It is empty between ticks.
    pub spare: Vec<CoroutineId>,
    /// Due in this tick, after the rest.
    pub last_calls: Vec<LastCall>,
}

/// A time limit that has run out. It is enforced only when everything else that is due has had its chance to finish.
pub(super) struct LastCall {
    pub id: CoroutineId,
    /// How many coroutines wait on this one, directly or not. Their limits come later.
    pub depth: usize,
    /// The waker that it was polled with, if that was not its coroutine's own.
    pub waker: Option<Waker>,
}

impl CoroutineTable {
    pub fn new(scheduler_id: u32) -> Self {
        Self {
            scheduler_id,
            states: Vec::new(),
            metadata: Vec::new(),
            origins: Vec::new(),
            free: Vec::new(),
            pending_drop: VecDeque::new(),
            scopes: ScopeTable::default(),
            timers: Timers::new(),
            futures: FutureStore::default(),
            queues: RunQueues::default(),
            live: 0,
            alarms: 0,
            any_ended: false,
            started: 0,
            last_before_tick: 0,
        }
    }

    #[inline]
    pub fn id_at(&self, index: u32) -> CoroutineId {
        CoroutineId { serial: self.states[index as usize].serial, index, scheduler_id: self.scheduler_id }
    }

    /// The scope in a slot, if there is one. `index` may be `NO_INDEX`.
    #[inline]
    pub fn scope_at(&self, index: u32) -> Option<Scope> {
        let record = self.scopes.records.get(index as usize).filter(|record| record.serial != 0)?;
        Some(Scope { serial: record.serial, index, scheduler_id: self.scheduler_id })
    }

    #[inline]
    pub fn is_running(&self, id: CoroutineId) -> bool {
        id.scheduler_id == self.scheduler_id && is_in_table(&self.states, id)
    }

    /// Adds a coroutine. It has no future until it is first parked.
    #[inline(always)]
    pub fn insert(&mut self, flags: Flags, origin: Origin) -> CoroutineId {
        self.started += 1;
        self.live += 1;
        let index = self.insert_record(self.started, flags, origin);
        CoroutineId { serial: self.started, index, scheduler_id: self.scheduler_id }
    }

    #[inline(always)]
    pub fn insert_record(&mut self, serial: u64, flags: Flags, origin: Origin) -> u32 {
        let state = CoroutineState {
            serial,
            deadline: 0,
            own_deadline: 0,
            future: None,
            timer_position: NO_INDEX,
            parked: Parked::NextFrame,
            before_hold: Parked::NextFrame,
            scope: NO_INDEX,
            flags,
        };
        if let Some(index) = self.free.pop() {
            // A free slot has no future. Forgetting it saves reading it to check.
            std::mem::forget(std::mem::replace(&mut self.states[index as usize], state));
            self.origins[index as usize] = origin;
            index
        } else {
            self.states.push(state);
            self.metadata.push(Metadata::NEW);
            self.origins.push(origin);
            self.reserve();
            self.states.len() as u32 - 1
        }
    }

    /// Sizes every list for the worst case, so that only a new peak in the number of coroutines allocates.
    #[cold]
    fn reserve(&mut self) {
        let count = self.states.len();
        let RunQueues { sorted, unsorted, awaiters, woken, spare, .. } = &mut self.queues;
        for queue in [sorted, awaiters, woken] {
            reserve_total(queue, count);
        }
        // During a tick this storage is in use, and `end_tick` sizes it.
        if self.last_before_tick == 0 {
            reserve_total(spare, count);
        }
        // The extra room makes it rare that `queue_for_next_tick` has to remove stopped coroutines.
        reserve_total(unsorted, count + count / 4 + 1);
        reserve_total(&mut self.free, count);
        self.pending_drop.reserve(count - self.pending_drop.len());
        self.timers.reserve(count);
    }

    /// Puts a coroutine that has just yielded in the queue or timer that `parked` calls for.
    ///
    /// `deadline` matters only for a timer. `in_order` promises that pushing it keeps the `sorted` queue sorted.
    #[inline(always)]
    pub fn park(&mut self, id: CoroutineId, future: BoxedFuture, parked: Parked, deadline: u64, in_order: bool) {
        let state = &mut self.states[id.index as usize];
        let meanwhile = state.parked;
        state.put_back(future, parked);
        match parked {
            Parked::Timer(clock) => self.set_timer(id.index, clock, deadline),
            Parked::Event | Parked::Task | Parked::Waker => {}
            _ if in_order => self.queues.sorted.push(id),
            _ => self.push_unsorted(id),
        }
        if meanwhile == Parked::WokenAwaiter {
            self.wake_awaiter(id);
        }
    }

    /// Parks a coroutine until its scope's clock reaches `deadline`.
    #[inline(always)]
    pub fn set_timer(&mut self, index: u32, clock: Clock, deadline: u64) {
        let state = &mut self.states[index as usize];
        (state.parked, state.own_deadline) = (Parked::Timer(clock), deadline);
        state.deadline = self.scopes.own_clocks(state.scope).map_or(deadline, |clocks| clocks.when(clock, deadline));
        self.timers.insert(&mut self.states, clock, index);
    }

    /// Queues the coroutine in a slot whose waker has been woken, unless it is queued already.
    pub fn wake_by_waker(&mut self, index: u32) {
        let state = &self.states[index as usize];
        // A waker can outlive its coroutine, and the slot may hold anything by then.
        if state.serial != 0 && state.future.is_some() && self.leave_sleep(index) {
            self.queue_for_next_tick(self.id_at(index));
        }
    }

    /// Queues a coroutine to resume as soon as it may, whatever else it waits for.
    #[inline]
    pub fn wake_awaiter(&mut self, id: CoroutineId) {
        if is_in_table(&self.states, id) {
            self.wake_running_awaiter(id);
        }
    }

    fn wake_running_awaiter(&mut self, id: CoroutineId) {
        let state = &mut self.states[id.index()];
        if state.future.is_none() {
            // It is being polled, and may be about to park on what has just happened. `park` checks for this.
            state.parked = Parked::WokenAwaiter;
        } else if !matches!(state.parked, Parked::WokenAwaiter | Parked::Held) {
            let was_asleep = self.leave_sleep(id.index);
            if id.serial <= self.last_before_tick {
                let state = &mut self.states[id.index()];
                state.parked = Parked::WokenAwaiter;
                if !was_asleep {
                    state.flags.add_stale_entry();
                }
                self.queues.awaiters.push(id);
            } else if was_asleep {
                self.queue_for_next_tick(id);
            }
        }
    }

    /// Returns whether a coroutine is asleep, and if so cancels its timer. The caller must then queue it.
    fn leave_sleep(&mut self, index: u32) -> bool {
        match self.states[index as usize].parked {
            Parked::Timer(clock) => self.timers.remove(&mut self.states, clock, index),
            Parked::Event | Parked::Task | Parked::Waker => {}
            _ => return false,
        }
        true
    }

    pub fn queue_for_next_tick(&mut self, id: CoroutineId) {
        self.states[id.index()].parked = Parked::Woken;
        self.push_unsorted(id);
    }

    /// Queues a coroutine whose pause has ended. One that is polled on every tick is still listed with its reason.
    pub fn queue_after_pause(&mut self, index: u32) {
        let state = &mut self.states[index as usize];
        state.parked = match state.unheld() {
            polled @ (Parked::Condition | Parked::Other) => polled,
            _ => Parked::Woken,
        };
        self.push_unsorted(self.id_at(index));
    }

    fn push_unsorted(&mut self, id: CoroutineId) {
        let unsorted = &mut self.queues.unsorted;
        if unsorted.len() == unsorted.capacity() {
            unsorted.retain(|&id| is_in_table(&self.states, id));
        }
        unsorted.push(id);
    }
}
