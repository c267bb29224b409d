//! Every coroutine's record, and the queues that say who resumes when. Nothing here runs user code.

use std::collections::VecDeque;
use std::panic::Location;

use super::CoroutineId;
use super::bodies::{Bodies, BoxedBody};
use super::clock::Clock;
use super::timers::Timers;
use super::tree::Family;

/// No index.
pub(super) const NONE: u32 = u32::MAX;

/// What a coroutine is parked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parked {
    /// Queued to resume at the next tick, or in this one.
    NextFrame,
    Condition,
    /// A future that isn't ours, or several waits at once: polled every tick.
    Other,
    /// In the timers of that clock, for exactly as long as this says so.
    Timer(Clock),
    Signal,
    Task,
    /// What it waited for has happened, and it is queued.
    Woken,
}

/// The part of a coroutine's record that a resume touches.
pub(super) struct Node {
    /// 0 while vacant.
    pub serial: u64,
    pub deadline: u64,
    /// Absent while it runs.
    pub body: Option<BoxedBody>,
    /// Where the timers keep it.
    pub place: u32,
    pub parked: Parked,
}

impl Node {
    #[inline(always)]
    pub fn put_back(&mut self, body: BoxedBody, parked: Parked) {
        // It was `None`, and forgetting that spares the tick a check for a destructor.
        std::mem::forget(self.body.replace(body));
        self.parked = parked;
    }
}

/// The rest of the record.
pub(super) struct Details {
    pub name: &'static str,
    pub site: &'static Location<'static>,
    pub started_at: u64,
    pub family: Family,
    /// Whoever awaits its result.
    pub awaiter: CoroutineId,
    /// Where its result goes, while it has a `Task`.
    pub result: u32,
}

pub(super) struct Books {
    /// A random number that tells this scheduler's ids from another's.
    pub stamp: u32,
    pub nodes: Vec<Node>,
    pub details: Vec<Details>,
    pub vacant: Vec<u32>,
    /// Ended coroutines whose locals are still to be dropped.
    pub graves: VecDeque<CoroutineId>,
    /// The first member of each group.
    pub groups: Vec<u32>,
    pub vacant_groups: Vec<u32>,
    pub timers: Timers,
    pub bodies: Bodies,
    pub queues: Queues,
    pub live: usize,
    /// The serial of the latest coroutine.
    pub started: u64,
    /// During a tick, the serial of the last coroutine started before it; otherwise 0.
    pub last_before_tick: u64,
}

/// Stopping a coroutine leaves its id in these, to be passed over later.
#[derive(Default)]
pub(super) struct Queues {
    /// Due next tick, and in order already, because this tick resumed them in order.
    pub steady: Vec<CoroutineId>,
    /// Due next tick, in any order.
    pub loose: Vec<CoroutineId>,
    /// Awaiters that go on directly: a stack.
    pub ready: Vec<CoroutineId>,
    /// Empty, but for a moment as a tick begins.
    pub woken: Vec<CoroutineId>,
    /// Empty: the storage of the list that a tick walks.
    pub spare: Vec<CoroutineId>,
}

impl Books {
    pub fn new(stamp: u32) -> Self {
        Self {
            stamp,
            nodes: Vec::new(),
            details: Vec::new(),
            vacant: Vec::new(),
            graves: VecDeque::new(),
            groups: Vec::new(),
            vacant_groups: Vec::new(),
            timers: Timers::new(),
            bodies: Bodies::default(),
            queues: Queues::default(),
            live: 0,
            started: 0,
            last_before_tick: 0,
        }
    }

    #[inline]
    pub fn id_at(&self, index: u32) -> CoroutineId {
        CoroutineId { serial: self.nodes[index as usize].serial, index, stamp: self.stamp }
    }

    #[inline]
    pub fn is_running(&self, id: CoroutineId) -> bool {
        id.stamp == self.stamp && holds(&self.nodes, id)
    }

    pub fn insert(&mut self, details: Details) -> CoroutineId {
        self.started += 1;
        self.live += 1;
        let node = Node { serial: self.started, deadline: 0, body: None, place: NONE, parked: Parked::NextFrame };
        let index = if let Some(index) = self.vacant.pop() {
            self.nodes[index as usize] = node;
            self.details[index as usize] = details;
            index
        } else {
            self.nodes.push(node);
            self.details.push(details);
            self.make_room();
            self.nodes.len() as u32 - 1
        };
        self.id_at(index)
    }

    /// Sizes every list for the worst case, so that only a new peak in the number of coroutines allocates.
    fn make_room(&mut self) {
        let count = self.nodes.len();
        let Queues { steady, loose, ready, woken, spare } = &mut self.queues;
        for queue in [steady, ready, woken] {
            reserve_total(queue, count);
        }
        // A tick has this out, and sizes it when it gives it back.
        if self.last_before_tick == 0 {
            reserve_total(spare, count);
        }
        // The slack makes sweeping rare.
        reserve_total(loose, count + count / 4 + 1);
        reserve_total(&mut self.vacant, count);
        self.graves.reserve(count - self.graves.len());
        self.timers.make_room(count);
    }

    /// Parks a coroutine that has just yielded. `in_order` says that no later one has been parked as such this tick.
    #[inline(always)]
    pub fn park(&mut self, id: CoroutineId, body: BoxedBody, parked: Parked, deadline: u64, in_order: bool) {
        let node = &mut self.nodes[id.index as usize];
        let woken_meanwhile = node.parked == Parked::Woken;
        node.put_back(body, parked);
        match parked {
            Parked::Timer(clock) => {
                node.deadline = deadline;
                self.timers.insert(&mut self.nodes, clock, id.index);
            }
            Parked::Signal | Parked::Task if woken_meanwhile => self.wake(id, parked),
            Parked::Signal | Parked::Task => {}
            _ if in_order => self.queues.steady.push(id),
            _ => self.queue_for_next_tick(id),
        }
    }

    /// Queues a coroutine, if it still waits `on` that.
    pub fn wake(&mut self, id: CoroutineId, on: Parked) {
        if !holds(&self.nodes, id) {
            return;
        }
        let node = &mut self.nodes[id.index as usize];
        if node.body.is_none() {
            // It is running, and may yet ask to wait for what has just happened.
            node.parked = Parked::Woken;
        } else if node.parked == on {
            node.parked = Parked::Woken;
            if on == Parked::Task && id.serial <= self.last_before_tick {
                self.queues.ready.push(id);
            } else {
                self.queue_for_next_tick(id);
            }
        }
    }

    fn queue_for_next_tick(&mut self, id: CoroutineId) {
        let loose = &mut self.queues.loose;
        if loose.len() == loose.capacity() {
            loose.retain(|&id| holds(&self.nodes, id));
        }
        loose.push(id);
    }
}

#[inline(always)]
pub(super) fn holds(nodes: &[Node], id: CoroutineId) -> bool {
    nodes.get(id.index as usize).is_some_and(|node| node.serial == id.serial)
}

pub(super) fn reserve_total<T>(list: &mut Vec<T>, total: usize) {
    list.reserve(total.saturating_sub(list.len()));
}
