//! The tree of parents and children, and ending a whole subtree.
//!
//! The tree is linked through the records themselves, so walking it needs no recursion and no allocation.

use super::capacity::reserve_total;
use super::id::{CoroutineId, NO_INDEX};
use super::record::{Parked, TreeLinks};
use super::table::CoroutineTable;

/// What a new coroutine belongs to. It ends when that does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parent {
    None,
    Coroutine(CoroutineId),
    /// A set of coroutines that the host ends together. The runtime has one for each pooled object that owns any.
    Group(u32),
}

impl CoroutineTable {
    fn links(&mut self, index: u32) -> &mut TreeLinks {
        &mut self.metadata[index as usize].links
    }

    /// The head of the list of siblings that a coroutine is in, if it is in one.
    fn sibling_list_head(&mut self, links: TreeLinks) -> Option<&mut u32> {
        match (links.parent, links.group) {
            (NO_INDEX, NO_INDEX) => None,
            (NO_INDEX, group) => Some(&mut self.groups[group as usize]),
            (parent, _) => Some(&mut self.links(parent).first_child),
        }
    }

    /// Links a new coroutine under `parent`. Returns `false` if that has ended.
    pub fn attach(&mut self, parent: Parent, index: u32) -> bool {
        let (parent, group) = match parent {
            Parent::None => return true,
            Parent::Coroutine(id) if !self.is_running(id) => return false,
            Parent::Coroutine(id) => (id.index, self.links(id.index).group),
            Parent::Group(group) => (NO_INDEX, group),
        };
        let mut links = TreeLinks { parent, group, ..TreeLinks::UNLINKED };
        links.next_sibling = self.sibling_list_head(links).map_or(NO_INDEX, |head| std::mem::replace(head, index));
        if links.next_sibling != NO_INDEX {
            self.links(links.next_sibling).previous_sibling = index;
        }
        *self.links(index) = links;
        true
    }

    /// Ends a coroutine and its descendants, children first. Their futures wait in `pending_drop`.
    pub fn end_tree(&mut self, root: u32) {
        let mut index = root;
        loop {
            let links = *self.links(index);
            if links.first_child != NO_INDEX {
                index = links.first_child;
                continue;
            }
            self.end_leaf(index, links);
            if index == root {
                return;
            }
            index = links.parent;
        }
    }

    /// Ends a coroutine that has no children, and wakes its awaiter.
    fn end_leaf(&mut self, index: u32, links: TreeLinks) {
        if links.next_sibling != NO_INDEX {
            self.links(links.next_sibling).previous_sibling = links.previous_sibling;
        }
        if links.previous_sibling != NO_INDEX {
            self.links(links.previous_sibling).next_sibling = links.next_sibling;
        } else if let Some(head) = self.sibling_list_head(links) {
            *head = links.next_sibling;
        }

        if let Parked::Timer(clock) = self.states[index as usize].parked {
            self.timers.remove(&mut self.states, clock, index);
        }
        let id = self.id_at(index);
        let state = &mut self.states[index as usize];
        state.serial = 0;
        self.live -= 1;
        // A coroutine that is being polled has no future here: the poller drops it.
        if state.future.is_some() {
            self.pending_drop.push_back(id)
        } else {
            self.free.push(index)
        }
        self.wake(self.metadata[index as usize].awaiter, Parked::Task);
    }

    /// Ends every coroutine, in the order that they were started.
    pub fn end_all(&mut self) {
        let mut roots = std::mem::take(&mut self.queues.awaiters);
        // Everything in this queue is about to end too, so its storage can be borrowed.
        roots.clear();
        roots.extend((0..self.states.len() as u32).map(|index| self.id_at(index)).filter(|id| id.serial != 0));
        roots.sort_unstable();
        for id in &roots {
            self.metadata[id.index as usize].awaiter = CoroutineId::NONE;
        }
        for id in roots.drain(..) {
            if self.is_running(id) {
                self.end_tree(id.index);
            }
        }
        self.queues.awaiters = roots;
    }

    /// Makes an empty group, and returns its number.
    pub fn add_group(&mut self) -> u32 {
        self.free_groups.pop().unwrap_or_else(|| {
            self.groups.push(NO_INDEX);
            reserve_total(&mut self.free_groups, self.groups.len());
            self.groups.len() as u32 - 1
        })
    }

    /// Ends a group's coroutines, and frees its number.
    pub fn end_group(&mut self, group: u32) {
        while self.groups[group as usize] != NO_INDEX {
            self.end_tree(self.groups[group as usize]);
        }
        self.free_groups.push(group);
    }
}
