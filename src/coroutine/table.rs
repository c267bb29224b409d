//! Every coroutine's record, the tree that they form, and the queues that decide which resumes when.
//!
//! Nothing here runs the user's code. The tree is linked through the records, so walking it needs no recursion.

use std::collections::VecDeque;
use std::mem;
use std::panic::Location;
use std::task::Waker;

use super::clock::{Clock, Clocks, Length, Time};
use super::due_list::{merge, sort};
use super::future_store::{BoxedFuture, FutureStore};
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::scope_table::ScopeTable;
use super::timers::{Action, Timer, reserve_total};
use super::wakers::WakeQueue;
use crate::prefetch::prefetch;

/// How many turns a load from memory is given to arrive.
const PREFETCH_DISTANCE: usize = 4;

/// What a coroutine said that it waits for, in its last poll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaiting {
    NextFrame,
    Condition,
    /// A future from another library, which may never wake it.
    Unknown,
    /// The index of a timer.
    Timer(u32),
    Event,
    Task,
    /// Anything else that is sure to wake it.
    Waker,
}

impl Awaiting {
    #[inline]
    pub fn is_polled_every_tick(self) -> bool {
        matches!(self, Self::NextFrame | Self::Condition | Self::Unknown)
    }
}

/// The fields that every resume touches.
pub(super) struct State {
    /// The serial of the coroutine in this slot, or 0 if there is none.
    pub serial: u64,
    /// The tick in which it is to resume, or 0. An entry in a queue counts only while this agrees with it.
    queued_for: u64,
    /// `None` while it is being polled.
    pub future: Option<BoxedFuture>,
    pub awaiting: Awaiting,
    /// The index of its scope, or `NO_INDEX`.
    pub scope: u32,
    pub paused: bool,
    /// It became due while it was paused, and is queued when the pause ends.
    held: bool,
    /// A task that it awaits has ended since its poll began.
    task_ended: bool,
    /// Whether it has ended during a poll that has yet to return.
    pub ended_in_poll: bool,
}

/// The fields that are needed only to start, end or list it.
pub(super) struct Links {
    pub name: &'static str,
    pub origin: Origin,
    /// Each is an index, or `NO_INDEX`. The first child is the one that was started last.
    pub parent: u32,
    first_child: u32,
    next_sibling: u32,
    previous_sibling: u32,
    /// The coroutine that awaits its `Task`, or [`CoroutineId::NONE`].
    pub awaiter: CoroutineId,
    /// Woken when it ends, if its `Task` was polled with any waker but the awaiter's own.
    pub waker: Option<Waker>,
    /// Where its result goes, or `NO_INDEX` once its `Task` is dropped.
    pub result_slot: u32,
    /// Its future is dropped when this reaches 0. It counts the children that have not been dropped, and one more until
    /// the coroutine has both ended and returned from its last poll.
    holds: u32,
    /// It outlasts the serial in [`State`], for the destructors of its locals.
    pub serial: u64,
}

/// Where in the source something was started, and when, in seconds of scaled time.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub site: &'static Location<'static>,
    pub time: f64,
}

/// What a new coroutine belongs to. It ends when that does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parent {
    None,
    Coroutine(CoroutineId),
    /// The index of a scope that has not ended.
    Scope(u32),
}

/// A time limit that has run out. It is enforced only when everything else that is due has had its chance to finish.
pub(super) struct LastCall {
    pub id: CoroutineId,
    /// How many coroutines wait on this one, directly or not. Their limits come later.
    pub depth: usize,
    /// The waker that it was polled with, if that was not its coroutine's own.
    pub waker: Option<Waker>,
}

/// Given the label of each scope that changes speed, and the new rate of its scaled time.
pub(super) type Retimed<'a> = &'a dyn Fn(u32, f32);

pub(super) struct CoroutineTable {
    /// A random number that tells this scheduler's ids from another's.
    pub scheduler_id: u32,
    /// By slot, as `links` is.
    pub states: Vec<State>,
    pub links: Vec<Links>,
    /// The head of the list of free slots, which is linked by `next_sibling`.
    free: u32,
    /// The slots of ended coroutines whose futures are ready to be dropped.
    pub pending_drop: VecDeque<u32>,
    pub futures: FutureStore,
    pub scopes: ScopeTable,
    /// By timer index, for those that are delays.
    pub delay_origins: Vec<Origin>,
    /// How many coroutines are running, not counting delays.
    pub live: usize,
    /// How many have ever started, which is also the serial of the latest.
    pub started: u64,
    /// During a tick, the serial of the last coroutine started before it; otherwise 0.
    last_before_tick: u64,
    /// The number of the tick that the next two lists are for.
    next_tick: u64,
    /// Sorted by serial, because this tick resumed them in that order.
    in_order: Vec<CoroutineId>,
    unsorted: Vec<CoroutineId>,
    /// Those of other libraries' combinators, whose futures wait for the next tick.
    pub next_tick_wakers: Vec<(CoroutineId, Waker)>,
    /// Storage for the list that a tick walks, and for its expired timers.
    spare: Vec<CoroutineId>,
    expired: Vec<u32>,
    /// Due in this tick, ahead of the rest, because the task that they awaited has ended. It is a stack.
    pub awaiters: Vec<CoroutineId>,
    /// Due in this tick, after the rest.
    pub last_calls: Vec<LastCall>,
}

impl CoroutineTable {
    pub fn new(scheduler_id: u32) -> Self {
        Self {
            scheduler_id,
            states: Vec::new(),
            links: Vec::new(),
            free: NO_INDEX,
            pending_drop: VecDeque::new(),
            futures: FutureStore::default(),
            scopes: ScopeTable::new(),
            delay_origins: Vec::new(),
            live: 0,
            started: 0,
            last_before_tick: 0,
            next_tick: 1,
            in_order: Vec::new(),
            unsorted: Vec::new(),
            next_tick_wakers: Vec::new(),
            spare: Vec::new(),
            expired: Vec::new(),
            awaiters: Vec::new(),
            last_calls: Vec::new(),
        }
    }

    #[inline]
    pub fn id_at(&self, slot: u32) -> CoroutineId {
        CoroutineId { serial: self.states[slot as usize].serial, slot, scheduler_id: self.scheduler_id }
    }

    /// The scope at an index, if there is one. `index` may be `NO_INDEX`.
    #[inline]
    pub fn scope_at(&self, index: u32) -> Option<Scope> {
        let record = self.scopes.records.get(index as usize).filter(|record| record.serial != 0)?;
        Some(Scope { serial: record.serial, index, scheduler_id: self.scheduler_id })
    }

    /// Whether it is a coroutine of this scheduler that has not ended. A delay is not.
    #[inline]
    pub fn is_running(&self, id: CoroutineId) -> bool {
        let state = self.states.get(id.slot as usize);
        id.scheduler_id == self.scheduler_id && state.is_some_and(|state| state.serial == id.serial)
    }

    /// The timer of a delay that is pending, and its token.
    #[inline]
    pub fn delay(&self, id: CoroutineId) -> Option<(u32, u64)> {
        let timer = id.delay_timer().filter(|_| id.scheduler_id == self.scheduler_id)?;
        match self.scopes.timers.get(timer)?.action {
            Action::Delay { serial, token } if serial == id.serial => Some((timer, token)),
            _ => None,
        }
    }

    /// Adds a coroutine, which has no future until it is first parked. Also returns whether its parent is running.
    pub fn insert(
        &mut self,
        parent: Parent,
        name: &'static str,
        origin: Origin,
        result_slot: u32,
    ) -> (CoroutineId, bool) {
        let (parent, scope, parent_runs) = match parent {
            Parent::None => (NO_INDEX, NO_INDEX, true),
            Parent::Scope(scope) => (NO_INDEX, scope, true),
            Parent::Coroutine(id) if self.is_running(id) => (id.slot, self.states[id.slot as usize].scope, true),
            Parent::Coroutine(_) => (NO_INDEX, NO_INDEX, false),
        };
        self.started += 1;
        self.live += 1;
        let (serial, paused) = (self.started, self.scopes.clocks(scope).paused);
        let slot = match self.links.get(self.free as usize) {
            Some(links) => mem::replace(&mut self.free, links.next_sibling),
            None => self.states.len() as u32,
        };
        let next_sibling = self.first_sibling(parent, scope).map_or(NO_INDEX, |first| mem::replace(first, slot));
        let awaiting = Awaiting::NextFrame;
        let state = State {
            serial,
            queued_for: 0,
            future: None,
            awaiting,
            scope,
            paused,
            held: false,
            task_ended: false,
            ended_in_poll: false,
        };
        let links = Links {
            name,
            origin,
            parent,
            first_child: NO_INDEX,
            next_sibling,
            previous_sibling: NO_INDEX,
            awaiter: CoroutineId::NONE,
            waker: None,
            result_slot,
            holds: 1,
            serial,
        };
        if (slot as usize) < self.states.len() {
            (self.states[slot as usize], self.links[slot as usize]) = (state, links);
        } else {
            self.states.push(state);
            self.links.push(links);
            self.reserve();
        }
        self.links.get_mut(parent as usize).into_iter().for_each(|parent| parent.holds += 1);
        self.links.get_mut(next_sibling as usize).into_iter().for_each(|next| next.previous_sibling = slot);
        self.scopes.records.get_mut(scope as usize).into_iter().for_each(|scope| scope.coroutines += 1);
        (self.id_at(slot), parent_runs)
    }

    #[inline(always)]
    pub fn insert_timer(&mut self, scope: u32, clock: Clock, began: Time, length: Length, action: Action) -> u32 {
        let peak = self.scopes.timers.peak();
        let timer = self.scopes.insert_timer(scope, clock, began, length, action);
        if timer as usize == peak {
            self.reserve();
        }
        timer
    }

    /// Sizes every list for the worst case, so that only a new peak of coroutines or timers allocates.
    #[cold]
    fn reserve(&mut self) {
        let (count, timers) = (self.states.len(), self.scopes.timers.peak());
        self.pending_drop.reserve(count - self.pending_drop.len());
        self.scopes.timers.reserve(count.max(timers));
        reserve_total(&mut self.expired, count.max(timers));
        let room = self.queue_room();
        reserve_total(&mut self.in_order, room);
        reserve_total(&mut self.unsorted, room);
        // During a tick this storage is in use, and `end_tick` sizes it.
        if self.last_before_tick == 0 {
            reserve_total(&mut self.spare, room);
        }
    }

    /// The extra quarter makes it rare that `push_unsorted` has to remove stale entries.
    fn queue_room(&self) -> usize {
        let count = self.states.len();
        count + count / 4 + 1 + self.delay_origins.len()
    }

    /// The head of the list of siblings that a coroutine is in, if it is in one.
    fn first_sibling(&mut self, parent: u32, scope: u32) -> Option<&mut u32> {
        match self.links.get_mut(parent as usize) {
            Some(parent) => Some(&mut parent.first_child),
            None => Some(&mut self.scopes.records.get_mut(scope as usize)?.first_coroutine),
        }
    }

    /// Starts loading what the coming turns will read: a record first, and a few turns later what it points to.
    #[inline]
    pub fn prefetch(&self, coming: &[CoroutineId]) {
        let state_at = |at: usize| self.states.get(coming.get(at)?.slot as usize);
        state_at(2 * PREFETCH_DISTANCE).into_iter().for_each(prefetch);
        let delay = coming.get(PREFETCH_DISTANCE).and_then(|id| self.scopes.timers.get(id.delay_timer()?));
        delay.into_iter().for_each(prefetch);
        if let Some(State { future: Some(future), awaiting, .. }) = state_at(PREFETCH_DISTANCE) {
            prefetch(&**future);
            if let Awaiting::Timer(timer) = *awaiting {
                prefetch(&self.scopes.timers[timer]);
            }
        }
    }

    /// Takes a coroutine's future to poll it, if its entry in this tick's list still counts.
    #[inline]
    pub fn take_turn(&mut self, id: CoroutineId) -> Option<BoxedFuture> {
        let state = self.states.get_mut(id.slot as usize).filter(|state| state.serial == id.serial)?;
        if state.queued_for + 1 == self.next_tick { state.take_future() } else { None }
    }

    /// The same for an awaiter, which has no entry.
    pub fn take_out_of_turn(&mut self, id: CoroutineId) -> Option<BoxedFuture> {
        self.states.get_mut(id.slot as usize).filter(|state| state.serial == id.serial)?.take_future()
    }

    /// Stores a running coroutine's future after a poll. `in_order` promises that it sorts after all that were so far.
    #[inline(always)]
    pub fn park(&mut self, id: CoroutineId, future: BoxedFuture, awaiting: Awaiting, in_order: bool) {
        let state = &mut self.states[id.slot as usize];
        (state.future, state.awaiting) = (Some(future), awaiting);
        let task_ended = mem::take(&mut state.task_ended);
        if awaiting.is_polled_every_tick() {
            if in_order && !state.paused {
                state.queued_for = self.next_tick;
                self.in_order.push(id);
            } else {
                self.queue(id.slot);
            }
        }
        if task_ended {
            self.wake_awaiter(id);
        }
    }

    /// Has the coroutine in a slot resume in the next tick in which it isn't paused.
    #[inline]
    fn queue(&mut self, slot: u32) {
        let state = &mut self.states[slot as usize];
        if state.paused {
            state.held = true;
        } else if state.queued_for != self.next_tick {
            let id = CoroutineId { serial: state.serial, slot, scheduler_id: self.scheduler_id };
            self.push_unsorted(id);
            self.states[slot as usize].queued_for = self.next_tick;
        }
    }

    #[inline]
    fn push_unsorted(&mut self, id: CoroutineId) {
        if self.unsorted.len() == self.unsorted.capacity() {
            let mut unsorted = mem::take(&mut self.unsorted);
            self.remove_stale(&mut unsorted);
            self.unsorted = unsorted;
        }
        self.unsorted.push(id);
    }

    /// Without this, starting and stopping or pausing and resuming between ticks would fill a queue.
    #[cold]
    fn remove_stale(&self, queue: &mut Vec<CoroutineId>) {
        let counts =
            |id: CoroutineId| self.is_running(id) && self.states[id.slot as usize].queued_for == self.next_tick;
        queue.retain(|&id| counts(id) || id.delay_timer().is_some());
        queue.sort_unstable();
        queue.dedup();
    }

    /// Has a coroutine resume as soon as it may, whatever else it waits for.
    pub fn wake_awaiter(&mut self, id: CoroutineId) {
        let Some(state) = self.states.get_mut(id.slot as usize).filter(|state| state.serial == id.serial) else {
            return;
        };
        if state.future.is_none() {
            // It is being polled, and may be about to park on what has just happened. `park` checks for this.
            state.task_ended = true;
        } else if id.serial > self.last_before_tick {
            self.queue(id.slot);
        } else if !mem::replace(&mut state.task_ended, true) {
            self.awaiters.push(id);
        }
    }

    /// Gathers the queues, the expired timers and the wakers' wakes into one list, sorted by serial. Also returns how
    /// many of them had been asleep.
    pub fn begin_tick(
        &mut self,
        clocks: &Clocks,
        wakes: &WakeQueue,
        retimed: Retimed<'_>,
    ) -> (Vec<CoroutineId>, usize) {
        let mut expired = mem::take(&mut self.expired);
        Clock::BASES.into_iter().for_each(|clock| self.scopes.timers.expire(clock, clocks.now(clock), &mut expired));
        let mut kept = 0;
        for at in 0..expired.len() {
            if let Some(&Action::Resume(id)) =
                expired.get(at + 4 * PREFETCH_DISTANCE).map(|&timer| &self.scopes.timers[timer].action)
            {
                self.states.get(id.slot as usize).into_iter().for_each(prefetch);
            }
            if !self.fire(expired[at]) {
                (expired[kept], kept) = (expired[at], kept + 1);
            }
        }
        expired.truncate(kept);
        let mut wakers = mem::take(&mut self.next_tick_wakers);
        wakers.drain(..).filter(|&(id, _)| self.is_running(id)).for_each(|(_, waker)| waker.wake());
        self.next_tick_wakers = wakers;
        wakes.drain(|slot| {
            // A waker can outlive its coroutine, and the slot may be empty by then.
            if self.states[slot as usize].serial != 0 {
                self.queue(slot);
            }
        });

        let (mut due, mut woken) =
            (mem::replace(&mut self.in_order, mem::take(&mut self.spare)), mem::take(&mut self.unsorted));
        if due.len() + woken.len() > due.capacity() {
            self.remove_stale(&mut due);
            self.remove_stale(&mut woken);
        }
        sort(&mut woken, &mut self.in_order);
        let asleep = woken.len();
        merge(&mut due, &mut woken);
        (self.unsorted, self.last_before_tick) = (woken, self.started);
        self.next_tick += 1;

        // Stuns and slows end last: this tick's time has passed under them.
        for &timer in &expired {
            let Timer { scope, ref action, .. } = self.scopes.timers[timer];
            let is_stun = matches!(action, Action::EndStun);
            self.scopes.remove_timer(timer);
            if is_stun {
                self.scopes.records[scope as usize].stun = NO_INDEX;
            } else {
                self.scopes.multiply_slows(scope);
            }
            self.retime(scope, clocks, retimed);
        }
        expired.clear();
        self.expired = expired;
        (due, asleep)
    }

    /// Returns `false` for a stun or a slow, which is left to the caller.
    #[inline(always)]
    fn fire(&mut self, timer: u32) -> bool {
        let action = &mut self.scopes.timers[timer].action;
        match *action {
            Action::Resume(id) => {
                *action = Action::Fired;
                if self.is_running(id) {
                    self.queue(id.slot);
                }
            }
            Action::Wake(ref waker) => {
                // A waker is `Send`, so it holds nothing that could reach this table.
                waker.wake_by_ref();
                *action = Action::Fired;
            }
            Action::Delay { serial, .. } => self.push_unsorted(CoroutineId::of_delay(serial, timer, self.scheduler_id)),
            Action::EndStun | Action::EndSlow { .. } => return false,
            Action::Fired | Action::Free => {}
        }
        true
    }

    pub fn end_tick(&mut self, mut due: Vec<CoroutineId>) {
        due.clear();
        reserve_total(&mut due, self.queue_room());
        (self.spare, self.last_before_tick) = (due, 0);
    }

    /// Brings a scope and all inside it up to date with their pauses and time scales. Between changes, a scope costs
    /// nothing.
    pub fn retime(&mut self, root: u32, clocks: &Clocks, retimed: Retimed<'_>) {
        let mut next = Some(root);
        while let Some(scope) = next {
            let was_paused = self.scopes.clocks(scope).paused;
            let changed = self.scopes.retime(scope, clocks);
            let record = &self.scopes.records[scope as usize];
            record.label.filter(|_| changed).inspect(|&label| retimed(label, record.clocks.rate(Clock::Scaled)));
            let (paused, mut slot) = (record.clocks.paused, record.first_coroutine);
            while paused != was_paused && slot != NO_INDEX {
                self.set_paused(slot, paused);
                slot = self.next_in_scope(slot);
            }
            next = self.scopes.next_within(root, scope, changed);
        }
    }

    fn set_paused(&mut self, slot: u32, paused: bool) {
        let state = &mut self.states[slot as usize];
        state.paused = paused;
        if paused && state.queued_for == self.next_tick {
            (state.queued_for, state.held) = (0, true);
        } else if !paused && mem::take(&mut state.held) {
            self.queue(slot);
        }
    }

    /// The coroutine after `slot` in a walk of its scope, or `NO_INDEX`.
    fn next_in_scope(&self, slot: u32) -> u32 {
        let mut links = &self.links[slot as usize];
        if links.first_child != NO_INDEX {
            return links.first_child;
        }
        while links.next_sibling == NO_INDEX && links.parent != NO_INDEX {
            links = &self.links[links.parent as usize];
        }
        links.next_sibling
    }

    /// Ends the coroutines that were started in a scope itself: all of them, or those of one name.
    pub fn end_started_in(&mut self, scope: u32, name: Option<&str>) {
        let mut slot = self.scopes.records[scope as usize].first_coroutine;
        while let Some(links) = self.links.get(slot as usize) {
            let next = links.next_sibling;
            if name.is_none_or(|name| name == links.name) {
                self.end_tree(slot);
            }
            slot = next;
        }
    }

    /// Ends a scope and all inside it, inner ones first, and calls `ended` with the index of each.
    pub fn end_scope(&mut self, root: u32, mut ended: impl FnMut(u32)) {
        let mut scope = root;
        loop {
            let record = &self.scopes.records[scope as usize];
            if record.first_child != NO_INDEX {
                scope = record.first_child;
                continue;
            }
            let parent = record.parent;
            self.end_started_in(scope, None);
            self.scopes.remove(scope);
            ended(scope);
            if scope == root {
                return;
            }
            scope = parent;
        }
    }

    /// Ends every coroutine, in the order that they were started.
    pub fn end_all(&mut self) {
        // Everything in this queue is about to end too, so its storage can be borrowed.
        let mut all = mem::take(&mut self.awaiters);
        all.clear();
        all.extend((0..self.states.len() as u32).map(|slot| self.id_at(slot)).filter(|id| id.serial != 0));
        all.sort_unstable();
        all.iter().for_each(|id| self.links[id.slot as usize].awaiter = CoroutineId::NONE);
        for id in all.drain(..) {
            if self.is_running(id) {
                self.end_tree(id.slot);
            }
        }
        self.awaiters = all;
    }

    /// Ends a coroutine and its descendants, children first. Their futures are dropped later, in the same order.
    pub fn end_tree(&mut self, root: u32) {
        let mut slot = root;
        loop {
            let Links { parent, first_child, .. } = self.links[slot as usize];
            if first_child != NO_INDEX {
                slot = first_child;
                continue;
            }
            self.end_leaf(slot);
            if slot == root {
                return;
            }
            slot = parent;
        }
    }

    /// Ends a coroutine that has no children, and wakes its awaiter.
    fn end_leaf(&mut self, slot: u32) {
        let state = &mut self.states[slot as usize];
        let (scope, is_polled) = (mem::replace(&mut state.scope, NO_INDEX), state.future.is_none());
        (state.serial, state.ended_in_poll) = (0, is_polled);
        self.live -= 1;
        self.scopes.records.get_mut(scope as usize).into_iter().for_each(|scope| scope.coroutines -= 1);

        let links = &mut self.links[slot as usize];
        let waker = links.waker.take();
        let Links { parent, next_sibling: next, previous_sibling: previous, awaiter, .. } = *links;
        self.links.get_mut(next as usize).into_iter().for_each(|links| links.previous_sibling = previous);
        match self.links.get_mut(previous as usize) {
            Some(links) => links.next_sibling = next,
            None => self.first_sibling(parent, scope).into_iter().for_each(|first| *first = next),
        }
        if !is_polled {
            self.release_own_hold(slot);
        }
        self.wake_awaiter(awaiter);
        waker.into_iter().for_each(Waker::wake);
    }

    /// Ends a coroutine whose last poll has returned, or has panicked and lost its future.
    pub fn end_after_poll(&mut self, id: CoroutineId, future: Option<BoxedFuture>) {
        if self.is_running(id) {
            self.end_tree(id.slot);
        }
        if self.states.get_mut(id.slot as usize).is_some_and(|state| mem::take(&mut state.ended_in_poll)) {
            self.states[id.slot as usize].future = future;
            self.release_own_hold(id.slot);
        }
    }

    fn release_own_hold(&mut self, slot: u32) {
        let holds = &mut self.links[slot as usize].holds;
        *holds -= 1;
        if *holds == 0 {
            self.pending_drop.push_back(slot);
        }
    }

    /// Frees the slot of a coroutine whose future is gone. If its parent waited only for that, it is dropped next.
    pub fn free_slot(&mut self, slot: u32) {
        self.links[slot as usize].next_sibling = mem::replace(&mut self.free, slot);
        let parent = self.links[slot as usize].parent;
        if let Some(links) = self.links.get_mut(parent as usize) {
            links.holds -= 1;
            if links.holds == 0 {
                self.pending_drop.push_front(parent);
            }
        }
    }
}

impl State {
    /// `None` if it is paused, and must wait for that to end.
    #[inline]
    fn take_future(&mut self) -> Option<BoxedFuture> {
        (self.queued_for, self.held, self.task_ended) = (0, self.paused, false);
        if self.paused { None } else { self.future.take() }
    }
}
