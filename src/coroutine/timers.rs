//! Where coroutines sleep, at no cost per tick.
//!
//! Each clock has a ring of buckets for near deadlines and a heap for far ones. Buckets are stacks of chunks from one
//! arena. A record knows its place in either, so a stopped sleeper is taken out at once and leaves nothing behind.

use super::CoroutineId;
use super::books::{NONE, Node, Parked, reserve_total};
use super::clock::Clock;

const BUCKETS: usize = 2048;
/// A bucket spans 2 to this power of its clock's units: one frame, or 1/256 s.
const BUCKET_BITS: [u32; 3] = [0, 24, 24];
/// With its two other fields, a chunk fills a cache line.
const CHUNK_LEN: usize = 14;
/// Marks a place as one in the heap.
const FAR: u32 = 1 << 31;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Chunk {
    sleepers: [u32; CHUNK_LEN],
    len: u32,
    below: u32,
}

struct Ring {
    /// The top chunk of each bucket. Only that one may be partly filled.
    tops: Box<[u32; BUCKETS]>,
    sleepers: usize,
    /// The time up to which everyone has been woken.
    now: u64,
    far: Vec<u32>,
}

pub(super) struct Timers {
    rings: [Ring; 3],
    chunks: Vec<Chunk>,
    vacant_chunk: u32,
}

#[inline]
fn bucket_number(clock: Clock, time: u64) -> u64 {
    time >> BUCKET_BITS[clock as usize]
}

impl Timers {
    pub fn new() -> Self {
        let ring = |_| Ring { tops: Box::new([NONE; BUCKETS]), sleepers: 0, now: 0, far: Vec::new() };
        Self { rings: Clock::ALL.map(ring), chunks: Vec::new(), vacant_chunk: NONE }
    }

    pub fn make_room(&mut self, sleepers: usize) {
        reserve_total(&mut self.chunks, sleepers / CHUNK_LEN + sleepers.min(self.rings.len() * BUCKETS) + 1);
        self.rings.iter_mut().for_each(|ring| reserve_total(&mut ring.far, sleepers));
    }

    #[inline]
    pub fn insert(&mut self, nodes: &mut [Node], clock: Clock, index: u32) {
        let ring = &mut self.rings[clock as usize];
        let node = &mut nodes[index as usize];
        let bucket = bucket_number(clock, node.deadline);
        if bucket.wrapping_sub(bucket_number(clock, ring.now)) >= BUCKETS as u64 {
            ring.far.push(index);
            let last = ring.far.len() - 1;
            return sift(&mut ring.far, nodes, last);
        }

        ring.sleepers += 1;
        let top = &mut ring.tops[bucket as usize % BUCKETS];
        if self.chunks.get(*top as usize).is_none_or(|chunk| chunk.len as usize == CHUNK_LEN) {
            let below = *top;
            if let Some(chunk) = self.chunks.get_mut(self.vacant_chunk as usize) {
                *top = std::mem::replace(&mut self.vacant_chunk, chunk.below);
                (chunk.len, chunk.below) = (0, below);
            } else {
                *top = self.chunks.len() as u32;
                self.chunks.push(Chunk { sleepers: [NONE; CHUNK_LEN], len: 0, below });
            }
        }
        let chunk = &mut self.chunks[*top as usize];
        chunk.sleepers[chunk.len as usize] = index;
        node.place = *top * CHUNK_LEN as u32 + chunk.len;
        chunk.len += 1;
    }

    /// Takes a sleeper out, by moving the last of its bucket or heap into its place.
    pub fn remove(&mut self, nodes: &mut [Node], clock: Clock, index: u32) {
        let ring = &mut self.rings[clock as usize];
        let Node { place, deadline, .. } = nodes[index as usize];
        if place & FAR != 0 {
            let at = (place & !FAR) as usize;
            ring.far.swap_remove(at);
            if at < ring.far.len() {
                sift(&mut ring.far, nodes, at);
            }
            return;
        }

        ring.sleepers -= 1;
        let top = &mut ring.tops[bucket_number(clock, deadline) as usize % BUCKETS];
        let chunk = &mut self.chunks[*top as usize];
        chunk.len -= 1;
        let last = chunk.sleepers[chunk.len as usize];
        if chunk.len == 0 {
            let emptied = std::mem::replace(top, chunk.below);
            chunk.below = std::mem::replace(&mut self.vacant_chunk, emptied);
        }
        self.chunks[place as usize / CHUNK_LEN].sleepers[place as usize % CHUNK_LEN] = last;
        nodes[last as usize].place = place;
    }

    /// Moves a clock on to `now`, and adds the sleepers whose time has come to `due`, in any order.
    pub fn wake_due(&mut self, nodes: &mut [Node], clock: Clock, now: u64, stamp: u32, due: &mut Vec<CoroutineId>) {
        let ring = &mut self.rings[clock as usize];
        let before = std::mem::replace(&mut ring.now, now);
        if before == now {
            return;
        }

        while let Some(&index) = self.rings[clock as usize].far.first()
            && nodes[index as usize].deadline <= now
        {
            self.remove(nodes, clock, index);
            nodes[index as usize].parked = Parked::Woken;
            due.push(CoroutineId { serial: nodes[index as usize].serial, index, stamp });
        }

        let ring = &mut self.rings[clock as usize];
        if ring.sleepers == 0 {
            return;
        }
        let mut woken = due.len();
        for bucket in (bucket_number(clock, before)..=bucket_number(clock, now)).take(BUCKETS) {
            let mut top = std::mem::replace(&mut ring.tops[bucket as usize % BUCKETS], NONE);
            while let Some(chunk) = self.chunks.get_mut(top as usize) {
                ring.sleepers -= chunk.len as usize;
                // With no branch on what it reads, this loop has all its records on their way from memory at once.
                due.extend(chunk.sleepers[..chunk.len as usize].iter().map(|&index| {
                    let node = &nodes[index as usize];
                    CoroutineId { serial: node.serial * u64::from(node.deadline <= now), index, stamp }
                }));
                let emptied = std::mem::replace(&mut top, chunk.below);
                chunk.below = std::mem::replace(&mut self.vacant_chunk, emptied);
            }
        }
        // The last bucket reaches past `now`, so some of its sleepers, given no serial above, go back.
        let candidates = woken..due.len();
        for at in candidates {
            let id = due[at];
            if id.serial != 0 {
                nodes[id.index()].parked = Parked::Woken;
                due[woken] = id;
                woken += 1;
            } else {
                self.insert(nodes, clock, id.index);
            }
        }
        due.truncate(woken);
    }
}

/// Moves the heap's entry `at` up or down to where its deadline belongs.
fn sift(heap: &mut [u32], nodes: &mut [Node], mut at: usize) {
    let moving = heap[at];
    let deadline = nodes[moving as usize].deadline;
    loop {
        let deadline_at = |at: usize| nodes[heap[at] as usize].deadline;
        let sooner_child = (2 * at + 1..heap.len()).take(2).min_by_key(|&child| deadline_at(child));
        let next = match sooner_child {
            _ if at > 0 && deadline_at((at - 1) / 2) > deadline => (at - 1) / 2,
            Some(child) if deadline_at(child) < deadline => child,
            _ => break,
        };
        heap[at] = heap[next];
        nodes[heap[at] as usize].place = FAR | at as u32;
        heap[next] = moving;
        at = next;
    }
    nodes[moving as usize].place = FAR | at as u32;
}
