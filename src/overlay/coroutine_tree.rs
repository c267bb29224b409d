//! The coroutines as a tree, in which similar siblings are grouped into one row.
//!
//! Coroutines share a row if they have the same name, start site and owner's key, and their parents share a row.

use std::collections::HashMap;
use std::panic::Location;

use crate::{CoroutineId, CoroutineInfo, Handle, Pool, Runtime, Waiting};

const NONE: u32 = u32::MAX;
const COROUTINES_PER_FRAME: usize = 1500;
const CACHE_SIZE: usize = 256;

pub struct Row {
    pub name: &'static str,
    pub site: &'static Location<'static>,
    /// The index of the owners' key in the pool's list.
    pub owner: Option<usize>,
    pub depth: u32,
    pub count: u32,
    /// The age of its oldest coroutine.
    pub age: f32,
    /// The wait that ends first.
    pub waiting: Waiting,
    due: f32,
    parent: u32,
}

/// What a row's coroutines have in common: parent row, name, site and owner.
type GroupKey = (u32, &'static str, &'static Location<'static>, Option<usize>);

/// A `GroupKey` with addresses in place of strings, which is quicker to compare.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    parent: u32,
    name: (usize, usize),
    site: usize,
    key: usize,
}

impl CacheKey {
    fn bucket(self) -> usize {
        let mixed = (self.name.0 ^ (self.site << 7) ^ (self.key << 13)) as u32 ^ (self.parent << 20);
        (mixed.wrapping_mul(0x9e37_79b1) >> 24) as usize % CACHE_SIZE
    }
}

#[derive(Default)]
pub struct CoroutineTree {
    /// The rows of the last complete scan.
    shown: Vec<Row>,
    /// Indices into `shown`, from top to bottom.
    order: Vec<u32>,
    /// The rows of the scan in progress.
    rows: Vec<Row>,
    /// The coroutine index at which that scan continues.
    next: Option<usize>,
    row_of_group: HashMap<GroupKey, u32>,
    /// A direct-mapped cache of `row_of_group`, which saves hashing strings for nearly every coroutine.
    cache: Vec<Option<(CacheKey, u32)>>,
    /// For each coroutine index: its row, and its index in `orphans`. Either may be `NONE`.
    positions: Vec<(u32, u32)>,
    /// Children that were listed before their parents.
    orphans: Vec<CoroutineInfo<Handle>>,
}

impl CoroutineTree {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn row(&self, position: usize) -> &Row {
        &self.shown[self.order[position] as usize]
    }

    /// Makes the next call of `update` scan everything at once.
    pub fn invalidate(&mut self) {
        self.next = None;
    }

    /// Scans the coroutines. A scan of thousands is spread over several calls, so that no frame pays for them all;
    /// those that start or end meanwhile can be miscounted until the next scan.
    pub fn update<S>(&mut self, runtime: &Runtime<S>) {
        // With no rows to show yet, scan everything at once: otherwise the panel would say that none is running.
        let next = self.next.filter(|_| !self.order.is_empty());
        let (first, mut left) = next.map_or((0, usize::MAX), |next| (next, COROUTINES_PER_FRAME));
        if first == 0 {
            self.begin_scan();
        }
        for coroutine in runtime.coroutines_from(first) {
            if left == 0 {
                self.next = Some(coroutine.id.index());
                return;
            }
            left -= 1;
            self.visit(&coroutine, runtime.pool());
        }
        self.adopt_orphans(runtime.pool());
        self.sort_rows();
        std::mem::swap(&mut self.rows, &mut self.shown);
        self.next = Some(0);
    }

    fn begin_scan(&mut self) {
        self.rows.clear();
        self.row_of_group.clear();
        self.cache.clear();
        self.cache.resize(CACHE_SIZE, None);
        self.positions.clear();
        self.orphans.clear();
    }

    #[inline(always)]
    fn visit(&mut self, coroutine: &CoroutineInfo<Handle>, pool: &Pool) {
        let index = coroutine.id.index();
        if self.positions.len() <= index {
            self.positions.resize(2 * index + 1, (NONE, NONE));
        }
        match coroutine.parent.map(|parent| self.position(parent.index()).0) {
            Some(NONE) => {
                self.positions[index].1 = self.orphans.len() as u32;
                self.orphans.push(*coroutine);
            }
            parent => self.positions[index].0 = self.add_to_row(coroutine, parent.unwrap_or(NONE), pool),
        }
    }

    fn position(&self, index: usize) -> (u32, u32) {
        self.positions.get(index).copied().unwrap_or((NONE, NONE))
    }

    /// Walks up from each orphan to an ancestor that has a row, then groups them on the way down. It loops because a
    /// chain can be too deep for recursion.
    fn adopt_orphans(&mut self, pool: &Pool) {
        let mut path = Vec::new();
        for first in 0..self.orphans.len() {
            let mut position = self.position(self.orphans[first].id.index());
            while position.0 == NONE && position.1 != NONE {
                path.push(position.1 as usize);
                // During a scan of several frames, a parent's index can be reused, even by its own descendant.
                let same = |parent: &CoroutineId| {
                    self.orphans.get(self.position(parent.index()).1 as usize).is_none_or(|orphan| orphan.id == *parent)
                };
                let parent = self.orphans[position.1 as usize].parent.filter(same);
                position = parent.map_or((NONE, NONE), |parent| self.position(parent.index()));
            }
            let mut row = position.0;
            while let Some(orphan) = path.pop().map(|orphan| self.orphans[orphan]) {
                row = self.add_to_row(&orphan, row, pool);
                self.positions[orphan.id.index()].0 = row;
            }
        }
    }

    /// Counts a coroutine in its row, creating the row if need be, and returns the row's index.
    #[inline(always)]
    fn add_to_row(&mut self, coroutine: &CoroutineInfo<Handle>, parent: u32, pool: &Pool) -> u32 {
        let &CoroutineInfo { name, site, age, waiting, .. } = coroutine;
        // A child's owner is its parent's.
        let key = coroutine.owner.filter(|_| parent == NONE).and_then(|owner| pool.name_of(owner));
        let cache_key = CacheKey {
            parent,
            name: (name.as_ptr().addr(), name.len()),
            site: std::ptr::from_ref(site).addr(),
            key: key.map_or(0, |key| key.as_ptr().addr()),
        };
        let index = match self.cache[cache_key.bucket()] {
            Some((known, index)) if known == cache_key => index,
            _ => {
                let inherited = self.rows.get(parent as usize).and_then(|parent| parent.owner);
                let owner = inherited.or_else(|| pool.keys().position(|listed| Some(listed.name) == key));
                let index = self.row_for((parent, name, site, owner), waiting);
                self.cache[cache_key.bucket()] = Some((cache_key, index));
                index
            }
        };
        let (row, due) = (&mut self.rows[index as usize], seconds_until_due(waiting));
        row.count += 1;
        row.age = row.age.max(age);
        if due < row.due {
            (row.waiting, row.due) = (waiting, due);
        }
        index
    }

    #[cold]
    fn row_for(&mut self, group: GroupKey, waiting: Waiting) -> u32 {
        *self.row_of_group.entry(group).or_insert_with(|| {
            let (parent, name, site, owner) = group;
            let depth = self.rows.get(parent as usize).map_or(0, |parent| parent.depth + 1);
            self.rows.push(Row {
                name,
                site,
                owner,
                depth,
                count: 0,
                age: 0.0,
                waiting,
                due: seconds_until_due(waiting),
                parent,
            });
            self.rows.len() as u32 - 1
        })
    }

    /// Orders the rows depth first. Siblings sort by identity and not by age, so that rows don't jump about.
    fn sort_rows(&mut self) {
        let rows = &self.rows;
        let mut sorted = Vec::from_iter(0..rows.len() as u32);
        sorted.sort_unstable_by_key(|&index| {
            let row = &rows[index as usize];
            (row.parent, row.owner, row.name, row.site)
        });
        let children = |parent: u32| {
            let first = sorted.partition_point(|&index| rows[index as usize].parent < parent);
            let count = sorted[first..].iter().take_while(|&&index| rows[index as usize].parent == parent).count();
            sorted[first..first + count].iter().rev()
        };
        self.order.clear();
        let mut pending: Vec<u32> = children(NONE).copied().collect();
        while let Some(index) = pending.pop() {
            self.order.push(index);
            pending.extend(children(index));
        }
    }
}

/// Roughly how soon a wait ends, in seconds, for telling which of several ends first.
fn seconds_until_due(waiting: Waiting) -> f32 {
    match waiting {
        Waiting::Running => 0.0,
        Waiting::Frames(frames) => frames as f32 / 60.0,
        Waiting::Seconds(seconds) | Waiting::UnscaledSeconds(seconds) => seconds,
        _ => f32::MAX,
    }
}
