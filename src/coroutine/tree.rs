//! Who ends with whom. The tree is linked through the records, so walking it needs neither recursion nor memory.

use super::CoroutineId;
use super::books::{Books, NONE, Parked, reserve_total};

/// What a coroutine ends with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parent {
    Nobody,
    Coroutine(CoroutineId),
    /// A set of coroutines that the host ends together. The runtime has one for each life that owns any.
    Group(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Family {
    pub parent: u32,
    /// The group of the tree's root.
    pub group: u32,
    first_child: u32,
    next: u32,
    previous: u32,
}

impl Family {
    pub const ALONE: Self = Self { parent: NONE, group: NONE, first_child: NONE, next: NONE, previous: NONE };
}

impl Books {
    fn family(&mut self, index: u32) -> &mut Family {
        &mut self.details[index as usize].family
    }

    /// The head of the list of siblings that a coroutine is in, if it is in one.
    fn eldest_link(&mut self, family: Family) -> Option<&mut u32> {
        match (family.parent, family.group) {
            (NONE, NONE) => None,
            (NONE, group) => Some(&mut self.groups[group as usize]),
            (parent, _) => Some(&mut self.family(parent).first_child),
        }
    }

    /// Links a new coroutine under `parent`. Returns `false` if that has ended.
    pub fn adopt(&mut self, parent: Parent, index: u32) -> bool {
        let (parent, group) = match parent {
            Parent::Nobody => return true,
            Parent::Coroutine(id) if !self.is_running(id) => return false,
            Parent::Coroutine(id) => (id.index, self.family(id.index).group),
            Parent::Group(group) => (NONE, group),
        };
        let mut family = Family { parent, group, ..Family::ALONE };
        family.next = self.eldest_link(family).map_or(NONE, |head| std::mem::replace(head, index));
        if family.next != NONE {
            self.family(family.next).previous = index;
        }
        *self.family(index) = family;
        true
    }

    /// Ends a coroutine and all below it, children first. Their locals wait in `graves`.
    pub fn end_tree(&mut self, root: u32) {
        let mut index = root;
        loop {
            let family = *self.family(index);
            if family.first_child != NONE {
                index = family.first_child;
                continue;
            }
            self.end_leaf(index, family);
            if index == root {
                return;
            }
            index = family.parent;
        }
    }

    fn end_leaf(&mut self, index: u32, family: Family) {
        if family.next != NONE {
            self.family(family.next).previous = family.previous;
        }
        if family.previous != NONE {
            self.family(family.previous).next = family.next;
        } else if let Some(head) = self.eldest_link(family) {
            *head = family.next;
        }

        if let Parked::Timer(clock) = self.nodes[index as usize].parked {
            self.timers.remove(&mut self.nodes, clock, index);
        }
        let id = self.id_at(index);
        let node = &mut self.nodes[index as usize];
        node.serial = 0;
        self.live -= 1;
        // A running coroutine's body is with whoever is polling it.
        if node.body.is_some() {
            self.graves.push_back(id)
        } else {
            self.vacant.push(index)
        }
        self.wake(self.details[index as usize].awaiter, Parked::Task);
    }

    /// Ends every coroutine, in the order that they were started.
    pub fn end_all(&mut self) {
        let mut roots = std::mem::take(&mut self.queues.ready);
        // Whoever was ready to go on is about to end too, so the list is free to use.
        roots.clear();
        roots.extend((0..self.nodes.len() as u32).map(|index| self.id_at(index)).filter(|id| id.serial != 0));
        roots.sort_unstable();
        for id in &roots {
            self.details[id.index as usize].awaiter = CoroutineId::NOBODY;
        }
        for id in roots.drain(..) {
            if self.is_running(id) {
                self.end_tree(id.index);
            }
        }
        self.queues.ready = roots;
    }

    pub fn add_group(&mut self) -> u32 {
        self.vacant_groups.pop().unwrap_or_else(|| {
            self.groups.push(NONE);
            reserve_total(&mut self.vacant_groups, self.groups.len());
            self.groups.len() as u32 - 1
        })
    }

    /// Ends a group's coroutines, and frees its number.
    pub fn end_group(&mut self, group: u32) {
        while self.groups[group as usize] != NONE {
            self.end_tree(self.groups[group as usize]);
        }
        self.vacant_groups.push(group);
    }
}
