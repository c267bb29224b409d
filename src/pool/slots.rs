//! A key's pooled entities, in a queue for each state.

use hecs::Entity;

use crate::prefetch::prefetch;

/// Why a life ended, as a release hook learns from [`Runtime::release_reason`](crate::Runtime::release_reason).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReleaseReason {
    /// A call named the object: `release`, `release_batch`, or a release from a loop or from `Commands`.
    Call,
    /// Its `release_after` delay ran out.
    Delay,
    /// It was the oldest object of a full key, and a take needed the room.
    Recycled,
    /// `release_key` or `release_all` cleared it away.
    Bulk,
    /// The scope that owned it ended.
    Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// Idle, and never taken.
    New,
    Idle,
    FirstLife,
    LaterLife,
    /// Released, and still in the game's world for its hooks to read.
    Ending(ReleaseReason),
    /// Its entity was destroyed.
    Vacant,
}

#[derive(Clone, Copy)]
pub(super) enum Queue {
    /// The longest idle is first.
    Idle,
    /// In order of taking.
    Live,
    Ending,
    Vacant,
}

impl State {
    #[inline]
    fn queue(self) -> Queue {
        match self {
            Self::New | Self::Idle => Queue::Idle,
            Self::FirstLife | Self::LaterLife => Queue::Live,
            Self::Ending(_) => Queue::Ending,
            Self::Vacant => Queue::Vacant,
        }
    }

    #[inline]
    pub fn is_live(self) -> bool {
        matches!(self, Self::FirstLife | Self::LaterLife)
    }

    #[inline]
    pub fn is_in_world(self) -> bool {
        matches!(self, Self::FirstLife | Self::LaterLife | Self::Ending(_))
    }
}

/// One pooled entity, through all of its lives.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    /// In the game's world during a life. While idle, in the key's own, or `Entity::DANGLING` if it keeps nothing.
    pub entity: Entity,
    pub state: State,
    /// The low bits of its latest life's serial.
    pub life: u16,
    /// Which components `on_create` gave it: see [`IdleStore`](super::idle_store::IdleStore).
    pub(super) created_set: u8,
    previous: u32,
    next: u32,
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Ends {
    first: u32,
    last: u32,
    len: usize,
}

/// The queues are linked through the slots, so a change of state allocates nothing and searches for nothing.
pub(super) struct Slots {
    pub all: Vec<Slot>,
    queues: [Ends; 4],
}

impl Slots {
    pub fn new() -> Self {
        Self { all: Vec::new(), queues: [Ends { first: NONE, last: NONE, len: 0 }; 4] }
    }

    #[inline]
    pub fn len(&self, queue: Queue) -> usize {
        self.queues[queue as usize].len
    }

    #[inline]
    pub fn first(&self, queue: Queue) -> Option<u32> {
        Some(self.queues[queue as usize].first).filter(|&first| first != NONE)
    }

    #[inline]
    pub fn iter(&self, queue: Queue) -> impl Iterator<Item = (u32, &Slot)> {
        let at = |index: u32| Some((index, self.all.get(index as usize)?));
        std::iter::successors(at(self.queues[queue as usize].first), move |(_, slot)| at(slot.next))
    }

    /// Adds a new entity to the back of the idle queue.
    pub fn add(&mut self, entity: Entity, created_set: u8) -> u32 {
        let slot = Slot { entity, state: State::New, life: 0, created_set, previous: NONE, next: NONE };
        let Some(index) = self.first(Queue::Vacant) else { return self.push(slot) };
        self.unlink(index);
        self.all[index as usize] = slot;
        self.link(index);
        index
    }

    /// Adds a slot to the back of its state's queue.
    pub fn push(&mut self, slot: Slot) -> u32 {
        self.all.push(slot);
        self.link(self.all.len() as u32 - 1);
        self.all.len() as u32 - 1
    }

    /// Moves a slot to the back of the queue for `state`.
    #[inline]
    pub fn set_state(&mut self, index: u32, state: State) -> &mut Slot {
        self.unlink(index);
        self.all[index as usize].state = state;
        self.link(index);
        &mut self.all[index as usize]
    }

    /// Starts loading the second idle slot. Reading the first, which an earlier call loaded, says where it is.
    #[inline]
    pub fn prefetch_idle(&self) {
        let first = self.all.get(self.queues[Queue::Idle as usize].first as usize);
        first.and_then(|first| self.all.get(first.next as usize)).into_iter().for_each(prefetch);
    }

    #[inline]
    fn link(&mut self, index: u32) {
        let slot = &mut self.all[index as usize];
        let ends = &mut self.queues[slot.state.queue() as usize];
        (slot.previous, slot.next) = (ends.last, NONE);
        *self.all.get_mut(ends.last as usize).map_or(&mut ends.first, |last| &mut last.next) = index;
        ends.last = index;
        ends.len += 1;
    }

    #[inline]
    fn unlink(&mut self, index: u32) {
        let Slot { previous, next, state, .. } = self.all[index as usize];
        let ends = &mut self.queues[state.queue() as usize];
        *self.all.get_mut(previous as usize).map_or(&mut ends.first, |slot| &mut slot.next) = next;
        *self.all.get_mut(next as usize).map_or(&mut ends.last, |slot| &mut slot.previous) = previous;
        ends.len -= 1;
    }
}
