//! Every coroutine's record, and the queues that decide which resumes when. Nothing here runs user code.

use std::collections::VecDeque;

use super::capacity::reserve_total;
use super::future_store::{BoxedFuture, FutureStore};
use super::id::{CoroutineId, NO_INDEX};
use super::record::{CoroutineState, Metadata, Parked, is_in_table};
use super::timer_wheel::Timers;

pub(super) struct CoroutineTable {
    /// A random number that tells this scheduler's ids from another's.
    pub scheduler_id: u32,
    /// By [`CoroutineId::index`], as `metadata` is.
    pub states: Vec<CoroutineState>,
    pub metadata: Vec<Metadata>,
    /// The indices that are free for new coroutines.
    pub free: Vec<u32>,
    /// Ended coroutines whose futures have not been dropped yet.
    pub pending_drop: VecDeque<CoroutineId>,
    /// The index of the first coroutine in each group.
    pub groups: Vec<u32>,
    pub free_groups: Vec<u32>,
    pub timers: Timers,
    pub futures: FutureStore,
    pub queues: RunQueues,
    pub live: usize,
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
}

impl CoroutineTable {
    pub fn new(scheduler_id: u32) -> Self {
        Self {
            scheduler_id,
            states: Vec::new(),
            metadata: Vec::new(),
            free: Vec::new(),
            pending_drop: VecDeque::new(),
            groups: Vec::new(),
            free_groups: Vec::new(),
            timers: Timers::new(),
            futures: FutureStore::default(),
            queues: RunQueues::default(),
            live: 0,
            started: 0,
            last_before_tick: 0,
        }
    }

    #[inline]
    pub fn id_at(&self, index: u32) -> CoroutineId {
        CoroutineId { serial: self.states[index as usize].serial, index, scheduler_id: self.scheduler_id }
    }

    #[inline]
    pub fn is_running(&self, id: CoroutineId) -> bool {
        id.scheduler_id == self.scheduler_id && is_in_table(&self.states, id)
    }

    /// Adds a coroutine. It has no future until it is first parked.
    pub fn insert(&mut self, metadata: Metadata) -> CoroutineId {
        self.started += 1;
        self.live += 1;
        let state = CoroutineState {
            serial: self.started,
            deadline: 0,
            future: None,
            timer_position: NO_INDEX,
            parked: Parked::NextFrame,
        };
        let index = if let Some(index) = self.free.pop() {
            self.states[index as usize] = state;
            self.metadata[index as usize] = metadata;
            index
        } else {
            self.states.push(state);
            self.metadata.push(metadata);
            self.reserve();
            self.states.len() as u32 - 1
        };
        self.id_at(index)
    }

    /// Sizes every list for the worst case, so that only a new peak in the number of coroutines allocates.
    fn reserve(&mut self) {
        let count = self.states.len();
        let RunQueues { sorted, unsorted, awaiters, woken, spare } = &mut self.queues;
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
        let woken_meanwhile = state.parked == Parked::Woken;
        state.put_back(future, parked);
        match parked {
            Parked::Timer(clock) => {
                state.deadline = deadline;
                self.timers.insert(&mut self.states, clock, id.index);
            }
            Parked::Signal | Parked::Task if woken_meanwhile => self.wake(id, parked),
            Parked::Signal | Parked::Task => {}
            _ if in_order => self.queues.sorted.push(id),
            _ => self.queue_for_next_tick(id),
        }
    }

    /// Queues a coroutine to resume, if it is still parked on `on`.
    pub fn wake(&mut self, id: CoroutineId, on: Parked) {
        if !is_in_table(&self.states, id) {
            return;
        }
        let state = &mut self.states[id.index as usize];
        if state.future.is_none() {
            // It is being polled, and may be about to park on what has just happened. `park` checks for this.
            state.parked = Parked::Woken;
        } else if state.parked == on {
            state.parked = Parked::Woken;
            if on == Parked::Task && id.serial <= self.last_before_tick {
                self.queues.awaiters.push(id);
            } else {
                self.queue_for_next_tick(id);
            }
        }
    }

    fn queue_for_next_tick(&mut self, id: CoroutineId) {
        let unsorted = &mut self.queues.unsorted;
        if unsorted.len() == unsorted.capacity() {
            unsorted.retain(|&id| is_in_table(&self.states, id));
        }
        unsorted.push(id);
    }
}
