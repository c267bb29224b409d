//! The records of scopes, and the tree that they form.

use super::capacity::reserve_total;
use super::clock::{Clock, ScopeClocks};
use super::id::NO_INDEX;

// Aligned, so that none spans two cache lines.
#[repr(align(64))]
pub(super) struct ScopeRecord {
    /// The serial of the scope in this slot, or 0 if there is none.
    pub serial: u64,
    /// A number of the host's choosing, which it is given back when the scope changes speed.
    pub label: Option<u32>,
    /// Its own time scale, before those of the scopes around it.
    pub scale: f32,
    /// How many pauses have yet to be resumed.
    pub pauses: u32,
    /// Those of the pauses that a `pause_for` will lift.
    pub timed_pauses: u32,
    /// Goes up when the timed pauses are ended early, so that their timers lift nothing.
    pub timed_pause_epoch: u32,
    /// The coroutine that was started in it last. Children hang from their parents.
    pub first_coroutine: u32,
    /// How many coroutines are in it, children included.
    pub coroutines: u32,
    /// How many scopes are directly inside it.
    pub members: u32,
    pub parent: u32,
    pub first_child: u32,
    next_sibling: u32,
    previous_sibling: u32,
}

#[derive(Default)]
pub(super) struct ScopeTable {
    pub records: Vec<ScopeRecord>,
    /// Beside `records`, so that reading a time scale loads little else.
    pub clocks: Vec<ScopeClocks>,
    /// Likewise, since only debugging tools read them.
    pub names: Vec<&'static str>,
    /// Whether any scope has ever been paused or scaled. Until then, all keep the scheduler's time.
    pub timed: bool,
    free: Vec<u32>,
    made: u64,
}

impl ScopeTable {
    /// Adds an empty scope that is inside no other, and returns its index.
    pub fn insert(&mut self, name: &'static str, label: Option<u32>) -> u32 {
        self.made += 1;
        let record = ScopeRecord {
            serial: self.made,
            label,
            scale: 1.0,
            pauses: 0,
            timed_pauses: 0,
            timed_pause_epoch: 0,
            first_coroutine: NO_INDEX,
            coroutines: 0,
            members: 0,
            parent: NO_INDEX,
            first_child: NO_INDEX,
            next_sibling: NO_INDEX,
            previous_sibling: NO_INDEX,
        };
        if let Some(index) = self.free.pop() {
            (self.records[index as usize], self.names[index as usize]) = (record, name);
            if self.timed {
                self.clocks[index as usize] = ScopeClocks::IN_STEP;
            }
            return index;
        }
        self.records.push(record);
        self.names.push(name);
        self.clocks.push(ScopeClocks::IN_STEP);
        reserve_total(&mut self.free, self.records.len());
        self.records.len() as u32 - 1
    }

    /// Frees the slot of a scope that has nothing left in it.
    pub fn remove(&mut self, index: u32) {
        self.unlink(index);
        self.records[index as usize].serial = 0;
        self.free.push(index);
    }

    /// The clocks of a scope, unless they are known to be the scheduler's. `index` may be `NO_INDEX`.
    #[inline]
    pub fn own_clocks(&self, index: u32) -> Option<&ScopeClocks> {
        if self.timed { self.clocks.get(index as usize) } else { None }
    }

    /// What a scope's clock shows when the scheduler's shows `now`.
    #[inline]
    pub fn time_in(&self, index: u32, clock: Clock, now: u64) -> u64 {
        self.own_clocks(index).map_or(now, |clocks| clocks.read(clock, now))
    }

    /// A scope, the one around it, and so on outwards.
    pub fn outwards(&self, index: u32) -> impl Iterator<Item = u32> {
        let linked = |index| Some(index).filter(|&index| index != NO_INDEX);
        std::iter::successors(linked(index), move |&index| linked(self.records[index as usize].parent))
    }

    /// Moves a scope inside `parent`, or out of any if that is `NO_INDEX`. Refuses to put it inside itself.
    pub fn set_parent(&mut self, index: u32, parent: u32) -> bool {
        let has_children = self.records[index as usize].first_child != NO_INDEX;
        if index == parent || has_children && self.outwards(parent).any(|outer| outer == index) {
            return false;
        }
        self.unlink(index);
        let next = self.records.get_mut(parent as usize).map_or(NO_INDEX, |parent| {
            parent.members += 1;
            std::mem::replace(&mut parent.first_child, index)
        });
        if let Some(next) = self.records.get_mut(next as usize) {
            next.previous_sibling = index;
        }
        let record = &mut self.records[index as usize];
        (record.parent, record.next_sibling, record.previous_sibling) = (parent, next, NO_INDEX);
        true
    }

    fn unlink(&mut self, index: u32) {
        let ScopeRecord { parent, next_sibling, previous_sibling, .. } = self.records[index as usize];
        if let Some(next) = self.records.get_mut(next_sibling as usize) {
            next.previous_sibling = previous_sibling;
        }
        if let Some(previous) = self.records.get_mut(previous_sibling as usize) {
            previous.next_sibling = next_sibling;
        }
        if let Some(parent) = self.records.get_mut(parent as usize) {
            parent.members -= 1;
            if parent.first_child == index {
                parent.first_child = next_sibling;
            }
        }
    }

    /// The scope after `index` in a walk of `root` and all inside it, outer ones first. Unless `descend` is set, it
    /// skips those inside `index`.
    pub fn next_within(&self, root: u32, mut index: u32, descend: bool) -> Option<u32> {
        let first_child = self.records[index as usize].first_child;
        if descend && first_child != NO_INDEX {
            return Some(first_child);
        }
        while index != root {
            let record = &self.records[index as usize];
            if record.next_sibling != NO_INDEX {
                return Some(record.next_sibling);
            }
            index = record.parent;
        }
        None
    }
}
