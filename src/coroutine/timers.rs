//! Holds every timer, at no cost per tick until it is due.
//!
//! Each clock has a timer wheel (a ring of buckets) for near deadlines. A bucket is a linked stack of fixed-size chunks,
//! all from one arena. A binary heap has the deadlines beyond the wheel, and those in a bucket that the clock lingers in.
//! Each timer knows where it is, so it is removed without a search.

use std::ops::{Index, IndexMut};
use std::task::Waker;

use super::clock::{Clock, ENDLESS, NEVER, Time};
use super::id::{CoroutineId, NO_INDEX};

const BUCKETS: usize = 2048;
/// For each clock, a bucket spans 2 to this power of its units: one frame, or 1/256 s.
const BUCKET_BITS: [u32; 3] = [0, 24, 24];
/// With its other field, a chunk fills a cache line.
const CHUNK_LEN: usize = 15;
/// A position in the chunks is this times a chunk's index, plus an index into that chunk.
const CHUNK_STRIDE: u32 = 16;
/// Set in a position that is an index into the heap, and not into the chunks.
const IN_HEAP: u32 = 1 << 31;

/// What a timer does when it is due.
pub(super) enum Action {
    /// A wait's timer, which the wait frees when it is dropped.
    Resume(CoroutineId),
    /// The same, for a wait that a combinator polls with a waker of its own.
    Wake(Waker),
    /// The same, once its time has come.
    Fired,
    /// Hands `token` to the host. It takes its turn among the coroutines, by `serial`.
    Delay {
        serial: u64,
        token: u64,
    },
    EndStun,
    EndSlow {
        scale: f32,
    },
    Free,
}

#[repr(align(64))]
pub(super) struct Timer {
    /// The low bits of a time on its scope's clock, and of that time on the scheduler's, which is worked out again when
    /// the scope changes speed.
    pub deadline: u64,
    due: u64,
    pub endless: bool,
    pub action: Action,
    pub clock: Clock,
    pub tolerance: u32,
    /// The index of its scope, and its neighbours in that scope's list. Each may be `NO_INDEX`.
    pub scope: u32,
    pub previous: u32,
    pub next: u32,
    /// Its place in the wheel or heap, or `NO_INDEX`.
    position: u32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Chunk {
    timers: [u32; CHUNK_LEN],
    /// The position of the last timer of the next chunk down in its bucket, or the index of the next free chunk.
    below: u32,
}

struct Wheel {
    /// The position of each bucket's last timer. Only its chunk may be partly filled, and adding to that needn't wait
    /// for it to be read from memory.
    tops: Box<[u32; BUCKETS]>,
    len: usize,
    /// The clock's time. The buckets before the one that it is in are empty.
    now: Time,
    /// A min-heap, by when each is due.
    heap: Vec<u32>,
}

pub(super) struct Timers {
    all: Vec<Timer>,
    /// The head of the free list, which is linked by `next`.
    free: u32,
    wheels: [Wheel; 3],
    chunks: Vec<Chunk>,
    free_chunk: u32,
}

impl Timers {
    pub fn new() -> Self {
        let wheel = |_| Wheel { tops: Box::new([NO_INDEX; BUCKETS]), len: 0, now: 0, heap: Vec::new() };
        Self {
            all: Vec::new(),
            free: NO_INDEX,
            wheels: Clock::BASES.map(wheel),
            chunks: Vec::new(),
            free_chunk: NO_INDEX,
        }
    }

    /// The most that there have been at once.
    pub fn peak(&self) -> usize {
        self.all.len()
    }

    /// `index` may be `NO_INDEX`.
    #[inline]
    pub fn get(&self, index: u32) -> Option<&Timer> {
        self.all.get(index as usize)
    }

    /// Reserves for the worst case, in which `count` timers are spread over every bucket.
    pub fn reserve(&mut self, count: usize) {
        reserve_total(&mut self.all, count);
        reserve_total(&mut self.chunks, count / CHUNK_LEN + count.min(self.wheels.len() * BUCKETS) + 1);
        self.wheels.iter_mut().for_each(|wheel| reserve_total(&mut wheel.heap, count));
    }

    /// Adds a timer that is in no scope, and not yet scheduled.
    #[inline(always)]
    pub fn insert(&mut self, action: Action, clock: Clock, deadline: Time, tolerance: u32) -> u32 {
        let [scope, previous, next, position] = [NO_INDEX; 4];
        let (deadline, endless) = (deadline as u64, deadline == NEVER);
        let timer = Timer { deadline, due: 0, endless, action, clock, tolerance, scope, previous, next, position };
        let Some(free) = self.all.get_mut(self.free as usize) else {
            self.all.push(timer);
            return self.all.len() as u32 - 1;
        };
        let next_free = free.next;
        // A free timer owns nothing, so this saves looking for a waker to drop.
        std::mem::forget(std::mem::replace(free, timer));
        std::mem::replace(&mut self.free, next_free)
    }

    /// Frees a timer that is in no scope's list.
    #[inline]
    pub fn remove(&mut self, index: u32) {
        self.unschedule(index);
        let timer = &mut self.all[index as usize];
        (timer.action, timer.next) = (Action::Free, std::mem::replace(&mut self.free, index));
    }

    /// Has a timer that isn't scheduled come up in the first tick by which the scheduler's clock has reached `due`.
    #[inline]
    pub fn schedule(&mut self, index: u32, due: Time) {
        let clock = self.all[index as usize].clock;
        // A timer that is paused, or all but stopped, needs no place.
        if let Ok(ahead @ ..ENDLESS) = u64::try_from(due.saturating_sub(self.wheels[clock.base()].now)) {
            self.schedule_in(index, clock, ahead);
        }
    }

    #[inline(always)]
    fn schedule_in(&mut self, index: u32, clock: Clock, ahead: u64) {
        let (now, bits) = (self.wheels[clock.base()].now as u64, BUCKET_BITS[clock.base()]);
        self.all[index as usize].due = now.wrapping_add(ahead);
        let buckets_ahead = (ahead + now % (1 << bits)) >> bits;
        if (1..BUCKETS as u64).contains(&buckets_ahead) {
            self.add_to_bucket(index, clock);
        } else {
            push(&mut self.wheels[clock.base()].heap, &mut self.all, index);
        }
    }

    #[inline(always)]
    fn add_to_bucket(&mut self, index: u32, clock: Clock) {
        let (timer, wheel) = (&mut self.all[index as usize], &mut self.wheels[clock.base()]);
        wheel.len += 1;
        let top = &mut wheel.tops[(timer.due >> BUCKET_BITS[clock.base()]) as usize % BUCKETS];
        if *top != NO_INDEX && split(*top).1 + 1 < CHUNK_LEN {
            *top += 1;
        } else if let Some(chunk) = self.chunks.get_mut(self.free_chunk as usize) {
            let below = std::mem::replace(top, self.free_chunk * CHUNK_STRIDE);
            self.free_chunk = std::mem::replace(&mut chunk.below, below);
        } else {
            let below = std::mem::replace(top, self.chunks.len() as u32 * CHUNK_STRIDE);
            self.chunks.push(Chunk { timers: [NO_INDEX; CHUNK_LEN], below });
        }
        let (chunk, at) = split(*top);
        (self.chunks[chunk].timers[at], timer.position) = (index, *top);
    }

    #[inline]
    pub fn unschedule(&mut self, index: u32) {
        if self.all[index as usize].position != NO_INDEX {
            self.take_out(index);
        }
    }

    /// Moves the last of the timer's bucket or heap into its place.
    fn take_out(&mut self, index: u32) {
        let Timer { clock, due, position, .. } = self.all[index as usize];
        let wheel = &mut self.wheels[clock.base()];
        if position & IN_HEAP != 0 {
            let at = (position & !IN_HEAP) as usize;
            wheel.heap.swap_remove(at);
            if at < wheel.heap.len() {
                sift(&mut wheel.heap, &mut self.all, at);
            }
        } else {
            wheel.len -= 1;
            let top = &mut wheel.tops[(due >> BUCKET_BITS[clock.base()]) as usize % BUCKETS];
            let (chunk, at) = split(*top);
            let last = self.chunks[chunk].timers[at];
            *top = match at {
                0 => std::mem::replace(
                    &mut self.chunks[chunk].below,
                    std::mem::replace(&mut self.free_chunk, chunk as u32),
                ),
                _ => *top - 1,
            };
            let (chunk, at) = split(position);
            self.chunks[chunk].timers[at] = last;
            self.all[last as usize].position = position;
        }
        self.all[index as usize].position = NO_INDEX;
    }

    /// Moves a clock on to `now`, and adds the timers whose time has come to `expired`, in any order.
    pub fn expire(&mut self, clock: Clock, now: Time, expired: &mut Vec<u32>) {
        while let Some(&index) = self.wheels[clock.base()].heap.first()
            && !is_before(now as u64, self.all[index as usize].due)
        {
            self.take_out(index);
            expired.push(index);
        }

        let wheel = &mut self.wheels[clock.base()];
        let [before, current] = [std::mem::replace(&mut wheel.now, now), now].map(|it| it >> BUCKET_BITS[clock.base()]);
        if wheel.len == 0 {
            return;
        }
        let (passed, first) = ((current - before).min(BUCKETS as Time - 1) as usize, expired.len());
        for bucket in (0..=passed).map(|after| (before as usize).wrapping_add(after) % BUCKETS) {
            let mut top = std::mem::replace(&mut wheel.tops[bucket], NO_INDEX);
            while top != NO_INDEX {
                let (index, last) = split(top);
                let chunk = &mut self.chunks[index];
                expired.extend_from_slice(&chunk.timers[..=last]);
                top = std::mem::replace(&mut chunk.below, std::mem::replace(&mut self.free_chunk, index as u32));
            }
        }
        wheel.len -= expired.len() - first;
        // Nothing else is done in this loop, so its cache misses overlap.
        expired[first..].iter().for_each(|&index| self.all[index as usize].position = NO_INDEX);
        let mut kept = first;
        for at in first..expired.len() {
            let index = expired[at];
            if !is_before(now as u64, self.all[index as usize].due) {
                (expired[kept], kept) = (index, kept + 1);
            } else if passed > 0 {
                self.add_to_bucket(index, clock);
            } else {
                // In slow motion the clock stays in one bucket for many ticks, and none should search it again.
                push(&mut self.wheels[clock.base()].heap, &mut self.all, index);
            }
        }
        expired.truncate(kept);
    }
}

impl Index<u32> for Timers {
    type Output = Timer;

    #[inline]
    fn index(&self, index: u32) -> &Timer {
        &self.all[index as usize]
    }
}

impl IndexMut<u32> for Timers {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Timer {
        &mut self.all[index as usize]
    }
}

/// Makes room for `total` items in all, counting those already in the list.
pub(super) fn reserve_total<T>(list: &mut Vec<T>, total: usize) {
    list.reserve(total.saturating_sub(list.len()));
}

/// A position's chunk, and its index in that.
#[inline]
fn split(position: u32) -> (usize, usize) {
    ((position / CHUNK_STRIDE) as usize, (position % CHUNK_STRIDE) as usize)
}

/// Compares the low bits of two times that are less than twice [`ENDLESS`] apart.
#[inline]
fn is_before(a: u64, b: u64) -> bool {
    a.wrapping_sub(b).cast_signed() < 0
}

fn push(heap: &mut Vec<u32>, timers: &mut [Timer], index: u32) {
    heap.push(index);
    let last = heap.len() - 1;
    sift(heap, timers, last);
}

/// Moves the heap's entry `at` up or down to where it belongs.
fn sift(heap: &mut [u32], timers: &mut [Timer], mut at: usize) {
    let moving = heap[at];
    let due = timers[moving as usize].due;
    loop {
        let due_at = |at: usize| timers[heap[at] as usize].due;
        let sooner_child =
            (2 * at + 1..heap.len()).take(2).min_by_key(|&child| due_at(child).wrapping_sub(due).cast_signed());
        let next = match sooner_child {
            _ if at > 0 && is_before(due, due_at((at - 1) / 2)) => (at - 1) / 2,
            Some(child) if is_before(due_at(child), due) => child,
            _ => break,
        };
        heap[at] = heap[next];
        timers[heap[at] as usize].position = IN_HEAP | at as u32;
        heap[next] = moving;
        at = next;
    }
    timers[moving as usize].position = IN_HEAP | at as u32;
}
