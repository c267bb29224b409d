//! The rows of the coroutine tree, in which similar siblings are grouped.
//!
//! Coroutines share a row if they have the same name, start site and owner's key, and their parents share a row. So do
//! scopes, with their pace in place of a start site.

use std::collections::HashMap;
use std::panic::Location;

use super::scope_counts::Pace;
use crate::{CoroutineInfo, Handle, Owner, Pool, ScopeInfo, Waiting};

/// In place of a row's index: the top of the tree.
pub const ROOT: u32 = u32::MAX;
const CACHE_SIZE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// With their start site.
    Coroutines(&'static Location<'static>),
    Scopes(Pace),
}

/// What the coroutines or scopes of a row have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group {
    parent: u32,
    pub name: &'static str,
    pub kind: Kind,
    /// The index of the owners' key in the pool's list.
    pub owner: Option<usize>,
}

pub struct Row {
    pub group: Group,
    pub depth: u32,
    pub count: u32,
    /// Whether they are paused, or inside a scope that is.
    pub paused: bool,
    /// For coroutines: the greatest age, and the wait that ends first.
    pub age: f32,
    pub waiting: Waiting,
    due: f32,
    /// For scopes: the lowest and highest time scale, and how many objects, entities and scopes they hold.
    pub scales: (f32, f32),
    pub members: usize,
}

/// A `Group` with addresses in place of strings, which is quicker to compare.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    parent: u32,
    name: (usize, usize),
    /// A start site's address, or a `Pace`, which is too small to be one.
    kind: usize,
    key: usize,
}

impl CacheKey {
    fn bucket(self) -> usize {
        let mixed = (self.name.0 ^ (self.kind << 7) ^ (self.key << 13)) as u32 ^ (self.parent << 20);
        (mixed.wrapping_mul(0x9e37_79b1) >> 24) as usize % CACHE_SIZE
    }
}

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// Indices into `rows`, from top to bottom, once they are sorted.
    order: Vec<u32>,
    row_of_group: HashMap<Group, u32>,
    /// A direct-mapped cache of `row_of_group`, which saves hashing strings for nearly every coroutine.
    cache: Vec<Option<(CacheKey, u32)>>,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn at(&self, position: usize) -> &Row {
        &self.rows[self.order[position] as usize]
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.order.clear();
        self.row_of_group.clear();
        self.cache.clear();
        self.cache.resize(CACHE_SIZE, None);
    }

    /// Counts a coroutine in its row under `parent`, and returns that row's index.
    #[inline(always)]
    pub fn add_coroutine(&mut self, coroutine: &CoroutineInfo<Handle>, parent: u32, pool: &Pool) -> u32 {
        let &CoroutineInfo { name, site, age, waiting, paused, .. } = coroutine;
        // A child's owner is its parent's.
        let owner = coroutine.owner.filter(|_| coroutine.parent.is_none() || parent == ROOT);
        let index = self.row_for(parent, name, Kind::Coroutines(site), owner, pool);
        let (row, due) = (&mut self.rows[index as usize], seconds_until_due(waiting));
        if row.count == 0 || due < row.due {
            (row.waiting, row.due) = (waiting, due);
        }
        (row.count, row.age, row.paused) = (row.count + 1, row.age.max(age), paused);
        index
    }

    /// Counts a scope in its row under `parent`, and returns the index of the row that its contents go under.
    ///
    /// Every object with a script is a scope, so one gets a row only while it changes time.
    pub fn add_scope(&mut self, scope: &ScopeInfo<Owner>, parent: u32, pool: &Pool) -> u32 {
        let pace = Pace::of(scope);
        let owner = match scope.owner {
            Some(_) if pace == Pace::Normal => return parent,
            Some(Owner::Object(handle)) => Some(handle),
            _ => None,
        };
        let index = self.row_for(parent, scope.name, Kind::Scopes(pace), owner, pool);
        let row = &mut self.rows[index as usize];
        row.scales = (row.scales.0.min(scope.time_scale), row.scales.1.max(scope.time_scale));
        (row.count, row.members, row.paused) = (row.count + 1, row.members + scope.members, scope.paused);
        index
    }

    #[inline(always)]
    fn row_for(&mut self, parent: u32, name: &'static str, kind: Kind, owner: Option<Handle>, pool: &Pool) -> u32 {
        let key = owner.and_then(|owner| pool.name_of(owner));
        let cache_key = CacheKey {
            parent,
            name: (name.as_ptr().addr(), name.len()),
            kind: match kind {
                Kind::Coroutines(site) => std::ptr::from_ref(site).addr(),
                Kind::Scopes(pace) => pace as usize,
            },
            key: key.map_or(0, |key| key.as_ptr().addr()),
        };
        match self.cache[cache_key.bucket()] {
            Some((known, index)) if known == cache_key => index,
            _ => {
                let owner = pool.keys().position(|listed| Some(listed.name) == key);
                let index = self.find_or_insert(Group { parent, name, kind, owner });
                self.cache[cache_key.bucket()] = Some((cache_key, index));
                index
            }
        }
    }

    #[cold]
    fn find_or_insert(&mut self, mut group: Group) -> u32 {
        let parent = self.rows.get(group.parent as usize);
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        if let (Kind::Coroutines(_), None) = (group.kind, group.owner) {
            group.owner = parent.and_then(|parent| parent.group.owner);
        }
        *self.row_of_group.entry(group).or_insert_with(|| {
            self.rows.push(Row {
                group,
                depth,
                count: 0,
                paused: false,
                age: 0.0,
                waiting: Waiting::Running,
                due: 0.0,
                scales: (f32::INFINITY, 0.0),
                members: 0,
            });
            self.rows.len() as u32 - 1
        })
    }

    /// Orders the rows depth first. Siblings sort by identity and not by age, so that rows don't jump about, and
    /// scopes come last, since every stun adds one.
    pub fn sort(&mut self) {
        let rows = &self.rows;
        let parent_of = |index: u32| rows[index as usize].group.parent;
        let mut sorted = Vec::from_iter(0..rows.len() as u32);
        sorted.sort_unstable_by_key(|&index| {
            let Group { parent, name, kind, owner } = rows[index as usize].group;
            (parent, matches!(kind, Kind::Scopes(_)), owner, name, kind)
        });
        let children = |parent: u32| {
            let first = sorted.partition_point(|&index| parent_of(index) < parent);
            let count = sorted[first..].iter().take_while(|&&index| parent_of(index) == parent).count();
            sorted[first..first + count].iter().rev()
        };
        let mut pending: Vec<u32> = children(ROOT).copied().collect();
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
