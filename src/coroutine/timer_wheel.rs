//! Holds the coroutines that wait for a deadline, at no cost per tick until they are due.
//!
//! Each clock has a timer wheel (a ring of buckets) for near deadlines, and a binary heap for those beyond it. A bucket
//! is a linked stack of fixed-size chunks, all from one arena. Each coroutine's record says where it is, so a stopped
//! one is removed at once, without a search.

use super::capacity::reserve_total;
use super::clock::{Clock, NEVER};
use super::id::{CoroutineId, NO_INDEX};
use super::record::{CoroutineState, Parked};

const BUCKETS: usize = 2048;
/// For each clock, a bucket spans 2 to this power of its units: one frame, or 1/256 s.
const BUCKET_BITS: [u32; 3] = [0, 24, 24];
/// With its two other fields, a chunk fills a cache line.
const CHUNK_LEN: usize = 14;
/// Set in a `timer_position` that is an index into the heap, and not into the chunks.
const IN_HEAP: u32 = 1 << 31;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Chunk {
    sleepers: [u32; CHUNK_LEN],
    len: u32,
    /// The next chunk down in its bucket, or in the free list.
    below: u32,
}

struct Wheel {
    /// The top chunk of each bucket. Only that one may be partly filled.
    tops: Box<[u32; BUCKETS]>,
    sleepers: usize,
    /// The time up to which every deadline has been handled.
    now: u64,
    /// A min-heap, by deadline.
    heap: Vec<u32>,
}

pub(super) struct Timers {
    wheels: [Wheel; 3],
    chunks: Vec<Chunk>,
    free_chunk: u32,
}

#[inline]
fn bucket_number(clock: Clock, time: u64) -> u64 {
    time >> BUCKET_BITS[clock as usize]
}

impl Timers {
    pub fn new() -> Self {
        let wheel = |_| Wheel { tops: Box::new([NO_INDEX; BUCKETS]), sleepers: 0, now: 0, heap: Vec::new() };
        Self { wheels: Clock::ALL.map(wheel), chunks: Vec::new(), free_chunk: NO_INDEX }
    }

    /// Reserves for the worst case, in which the sleepers are spread over every bucket.
    pub fn reserve(&mut self, sleepers: usize) {
        reserve_total(&mut self.chunks, sleepers / CHUNK_LEN + sleepers.min(self.wheels.len() * BUCKETS) + 1);
        self.wheels.iter_mut().for_each(|wheel| reserve_total(&mut wheel.heap, sleepers));
    }

    /// Adds the coroutine at `index`, whose `deadline` is already set.
    #[inline]
    pub fn insert(&mut self, states: &mut [CoroutineState], clock: Clock, index: u32) {
        let wheel = &mut self.wheels[clock as usize];
        let state = &mut states[index as usize];
        let bucket = bucket_number(clock, state.deadline);
        if bucket.wrapping_sub(bucket_number(clock, wheel.now)) >= BUCKETS as u64 {
            // A timer that is paused, or endless, needs no place.
            if state.deadline == NEVER {
                return;
            }
            wheel.heap.push(index);
            let last = wheel.heap.len() - 1;
            return sift(&mut wheel.heap, states, last);
        }

        wheel.sleepers += 1;
        let top = &mut wheel.tops[bucket as usize % BUCKETS];
        if self.chunks.get(*top as usize).is_none_or(|chunk| chunk.len as usize == CHUNK_LEN) {
            let below = *top;
            if let Some(chunk) = self.chunks.get_mut(self.free_chunk as usize) {
                *top = std::mem::replace(&mut self.free_chunk, chunk.below);
                (chunk.len, chunk.below) = (0, below);
            } else {
                *top = self.chunks.len() as u32;
                self.chunks.push(Chunk { sleepers: [NO_INDEX; CHUNK_LEN], len: 0, below });
            }
        }
        let chunk = &mut self.chunks[*top as usize];
        chunk.sleepers[chunk.len as usize] = index;
        state.timer_position = *top * CHUNK_LEN as u32 + chunk.len;
        chunk.len += 1;
    }

    /// Takes a sleeper out, by moving the last of its bucket or heap into its place.
    pub fn remove(&mut self, states: &mut [CoroutineState], clock: Clock, index: u32) {
        let wheel = &mut self.wheels[clock as usize];
        let CoroutineState { timer_position: position, deadline, .. } = states[index as usize];
        if deadline == NEVER {
            return;
        }
        if position & IN_HEAP != 0 {
            let at = (position & !IN_HEAP) as usize;
            wheel.heap.swap_remove(at);
            if at < wheel.heap.len() {
                sift(&mut wheel.heap, states, at);
            }
            return;
        }

        wheel.sleepers -= 1;
        let top = &mut wheel.tops[bucket_number(clock, deadline) as usize % BUCKETS];
        let chunk = &mut self.chunks[*top as usize];
        chunk.len -= 1;
        let last = chunk.sleepers[chunk.len as usize];
        if chunk.len == 0 {
            let emptied = std::mem::replace(top, chunk.below);
            chunk.below = std::mem::replace(&mut self.free_chunk, emptied);
        }
        self.chunks[position as usize / CHUNK_LEN].sleepers[position as usize % CHUNK_LEN] = last;
        states[last as usize].timer_position = position;
    }

    /// Moves a clock on to `now`, and adds the sleepers whose time has come to `due`, in any order.
    pub fn wake_due(
        &mut self,
        states: &mut [CoroutineState],
        clock: Clock,
        now: u64,
        scheduler_id: u32,
        due: &mut Vec<CoroutineId>,
    ) {
        let wheel = &mut self.wheels[clock as usize];
        let before = std::mem::replace(&mut wheel.now, now);
        if before == now {
            return;
        }

        while let Some(&index) = self.wheels[clock as usize].heap.first()
            && states[index as usize].deadline <= now
        {
            self.remove(states, clock, index);
            states[index as usize].parked = Parked::Woken;
            due.push(CoroutineId { serial: states[index as usize].serial, index, scheduler_id });
        }

        let wheel = &mut self.wheels[clock as usize];
        if wheel.sleepers == 0 {
            return;
        }
        let mut woken = due.len();
        for bucket in (bucket_number(clock, before)..=bucket_number(clock, now)).take(BUCKETS) {
            let mut top = std::mem::replace(&mut wheel.tops[bucket as usize % BUCKETS], NO_INDEX);
            while let Some(chunk) = self.chunks.get_mut(top as usize) {
                wheel.sleepers -= chunk.len as usize;
                // A sleeper that isn't due gets a serial of 0. Having no branch lets the cache misses overlap.
                due.extend(chunk.sleepers[..chunk.len as usize].iter().map(|&index| {
                    let state = &states[index as usize];
                    CoroutineId { serial: state.serial * u64::from(state.deadline <= now), index, scheduler_id }
                }));
                let emptied = std::mem::replace(&mut top, chunk.below);
                chunk.below = std::mem::replace(&mut self.free_chunk, emptied);
            }
        }
        // The last bucket reaches past `now`, so those marked above go back into it.
        let candidates = woken..due.len();
        for at in candidates {
            let id = due[at];
            if id.serial != 0 {
                states[id.index()].parked = Parked::Woken;
                due[woken] = id;
                woken += 1;
            } else {
                self.insert(states, clock, id.index);
            }
        }
        due.truncate(woken);
    }
}

/// Moves the heap's entry `at` up or down to where its deadline belongs.
fn sift(heap: &mut [u32], states: &mut [CoroutineState], mut at: usize) {
    let moving = heap[at];
    let deadline = states[moving as usize].deadline;
    loop {
        let deadline_at = |at: usize| states[heap[at] as usize].deadline;
        let sooner_child = (2 * at + 1..heap.len()).take(2).min_by_key(|&child| deadline_at(child));
        let next = match sooner_child {
            _ if at > 0 && deadline_at((at - 1) / 2) > deadline => (at - 1) / 2,
            Some(child) if deadline_at(child) < deadline => child,
            _ => break,
        };
        heap[at] = heap[next];
        states[heap[at] as usize].timer_position = IN_HEAP | at as u32;
        heap[next] = moving;
        at = next;
    }
    states[moving as usize].timer_position = IN_HEAP | at as u32;
}
