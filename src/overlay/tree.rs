//! The coroutines as a tree, in which like siblings are one row.
//!
//! Coroutines are alike if they have the same name, start site and owner's key, and their parents are alike.

use std::collections::HashMap;
use std::panic::Location;

use crate::{CoroutineId, CoroutineInfo, Handle, Pool, Runtime, Waiting};

const NONE: u32 = u32::MAX;
const COROUTINES_A_FRAME: usize = 1500;
const RECENT: usize = 256;

pub struct Row {
    pub name: &'static str,
    pub site: &'static Location<'static>,
    /// The place of the owners' key in the pool's list.
    pub owner: Option<usize>,
    pub depth: u32,
    pub count: u32,
    /// Of the oldest.
    pub age: f32,
    /// Of the one that is due first.
    pub waiting: Waiting,
    due: f32,
    parent: u32,
}

/// A row's parent, name, site and owner.
type Likeness = (u32, &'static str, &'static Location<'static>, Option<usize>);

/// A likeness by where its strings are, which is quicker to compare than what they say.
#[derive(Clone, Copy, PartialEq)]
struct Addresses {
    parent: u32,
    name: (usize, usize),
    site: usize,
    key: usize,
}

impl Addresses {
    fn bucket(self) -> usize {
        let mixed = (self.name.0 ^ (self.site << 7) ^ (self.key << 13)) as u32 ^ (self.parent << 20);
        (mixed.wrapping_mul(0x9e37_79b1) >> 24) as usize % RECENT
    }
}

#[derive(Default)]
pub struct Tree {
    /// The rows of the last whole reading.
    shown: Vec<Row>,
    /// Those, from top to bottom.
    order: Vec<u32>,
    /// The rows of the reading under way.
    rows: Vec<Row>,
    /// The index that it goes on from.
    next: Option<usize>,
    by_likeness: HashMap<Likeness, u32>,
    /// Saves hashing strings for nearly every coroutine.
    recent: Vec<Option<(Addresses, u32)>>,
    /// By a coroutine's index: its row, and its place in `orphans`.
    places: Vec<(u32, u32)>,
    /// Children that were listed before their parents.
    orphans: Vec<CoroutineInfo<Handle>>,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn row(&self, place: usize) -> &Row {
        &self.shown[self.order[place] as usize]
    }

    /// Makes the next call of `follow` read everything afresh.
    pub fn expire(&mut self) {
        self.next = None;
    }

    /// Reads the coroutines. Thousands are read over several calls, so that no frame pays for them all; those that
    /// start or end meanwhile can be miscounted until the next reading.
    pub fn follow<S>(&mut self, runtime: &Runtime<S>) {
        // With nothing on show, a slow reading would leave the panel saying that none is running.
        let next = self.next.filter(|_| !self.order.is_empty());
        let (first, mut left) = next.map_or((0, usize::MAX), |next| (next, COROUTINES_A_FRAME));
        if first == 0 {
            self.begin_reading();
        }
        for coroutine in runtime.coroutines_from(first) {
            if left == 0 {
                self.next = Some(coroutine.id.index());
                return;
            }
            left -= 1;
            self.meet(&coroutine, runtime.pool());
        }
        self.adopt_orphans(runtime.pool());
        self.arrange();
        std::mem::swap(&mut self.rows, &mut self.shown);
        self.next = Some(0);
    }

    fn begin_reading(&mut self) {
        self.rows.clear();
        self.by_likeness.clear();
        self.recent.clear();
        self.recent.resize(RECENT, None);
        self.places.clear();
        self.orphans.clear();
    }

    #[inline(always)]
    fn meet(&mut self, coroutine: &CoroutineInfo<Handle>, pool: &Pool) {
        let index = coroutine.id.index();
        if self.places.len() <= index {
            self.places.resize(2 * index + 1, (NONE, NONE));
        }
        match coroutine.parent.map(|parent| self.place(parent.index()).0) {
            Some(NONE) => {
                self.places[index].1 = self.orphans.len() as u32;
                self.orphans.push(*coroutine);
            }
            parent => self.places[index].0 = self.fold(coroutine, parent.unwrap_or(NONE), pool),
        }
    }

    fn place(&self, index: usize) -> (u32, u32) {
        self.places.get(index).copied().unwrap_or((NONE, NONE))
    }

    /// Climbs from each orphan to an ancestor with a row, and folds on the way down. Chains can be too long to recurse.
    fn adopt_orphans(&mut self, pool: &Pool) {
        let mut climbed = Vec::new();
        for first in 0..self.orphans.len() {
            let mut place = self.place(self.orphans[first].id.index());
            while place.0 == NONE && place.1 != NONE {
                climbed.push(place.1 as usize);
                // During a long reading, a parent's index can pass to another coroutine, even to its own descendant.
                let same = |parent: &CoroutineId| {
                    self.orphans.get(self.place(parent.index()).1 as usize).is_none_or(|orphan| orphan.id == *parent)
                };
                let parent = self.orphans[place.1 as usize].parent.filter(same);
                place = parent.map_or((NONE, NONE), |parent| self.place(parent.index()));
            }
            let mut row = place.0;
            while let Some(orphan) = climbed.pop().map(|orphan| self.orphans[orphan]) {
                row = self.fold(&orphan, row, pool);
                self.places[orphan.id.index()].0 = row;
            }
        }
    }

    #[inline(always)]
    fn fold(&mut self, coroutine: &CoroutineInfo<Handle>, parent: u32, pool: &Pool) -> u32 {
        let &CoroutineInfo { name, site, age, waiting, .. } = coroutine;
        // A child's owner is its parent's.
        let key = coroutine.owner.filter(|_| parent == NONE).and_then(|owner| pool.name_of(owner));
        let addresses = Addresses {
            parent,
            name: (name.as_ptr().addr(), name.len()),
            site: std::ptr::from_ref(site).addr(),
            key: key.map_or(0, |key| key.as_ptr().addr()),
        };
        let index = match self.recent[addresses.bucket()] {
            Some((known, index)) if known == addresses => index,
            _ => {
                let inherited = self.rows.get(parent as usize).and_then(|parent| parent.owner);
                let owner = inherited.or_else(|| pool.keys().position(|listed| Some(listed.name) == key));
                let index = self.row_for((parent, name, site, owner), waiting);
                self.recent[addresses.bucket()] = Some((addresses, index));
                index
            }
        };
        let (row, due) = (&mut self.rows[index as usize], due(waiting));
        row.count += 1;
        row.age = row.age.max(age);
        if due < row.due {
            (row.waiting, row.due) = (waiting, due);
        }
        index
    }

    #[cold]
    fn row_for(&mut self, likeness: Likeness, waiting: Waiting) -> u32 {
        *self.by_likeness.entry(likeness).or_insert_with(|| {
            let (parent, name, site, owner) = likeness;
            let depth = self.rows.get(parent as usize).map_or(0, |parent| parent.depth + 1);
            self.rows.push(Row { name, site, owner, depth, count: 0, age: 0.0, waiting, due: due(waiting), parent });
            self.rows.len() as u32 - 1
        })
    }

    /// Puts children under their parents. Siblings go by what they are and not by age, so that rows hold their places.
    fn arrange(&mut self) {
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
fn due(waiting: Waiting) -> f32 {
    match waiting {
        Waiting::Running => 0.0,
        Waiting::Frames(frames) => frames as f32 / 60.0,
        Waiting::Seconds(seconds) | Waiting::UnscaledSeconds(seconds) => seconds,
        _ => f32::MAX,
    }
}
