//! The tree of parents and children, and ending a whole subtree.
//!
//! The tree is linked through the records themselves, so walking it needs no recursion and no allocation.

use std::mem;

use super::future_store::BoxedFuture;
use super::id::{CoroutineId, NO_INDEX};
use super::record::{Metadata, Parked, TreeLinks};
use super::table::CoroutineTable;

/// What a new coroutine belongs to. It ends when that does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parent {
    None,
    Coroutine(CoroutineId),
    /// The index of a scope that has not ended.
    Scope(u32),
}

impl CoroutineTable {
    fn links(&mut self, index: u32) -> &mut TreeLinks {
        &mut self.metadata[index as usize].links
    }

    /// The head of the list of siblings that a coroutine is in, if it is in one.
    fn sibling_list_head(&mut self, parent: u32, scope: u32) -> Option<&mut u32> {
        match (parent, scope) {
            (NO_INDEX, NO_INDEX) => None,
            (NO_INDEX, scope) => Some(&mut self.scopes.records[scope as usize].first_coroutine),
            (parent, _) => Some(&mut self.links(parent).first_child),
        }
    }

    /// Links a new coroutine under `parent`. Returns `false` if that has ended.
    pub fn attach(&mut self, parent: Parent, index: u32) -> bool {
        let (parent, scope) = match parent {
            Parent::None => return true,
            Parent::Coroutine(id) if !self.is_running(id) => return false,
            Parent::Coroutine(id) => {
                self.metadata[id.index()].holds += 1;
                (id.index, self.states[id.index()].scope)
            }
            Parent::Scope(scope) => (NO_INDEX, scope),
        };
        let state = &mut self.states[index as usize];
        state.scope = scope;
        state.flags.set_paused(self.scopes.own_clocks(scope).is_some_and(|clocks| clocks.paused));
        if let Some(scope) = self.scopes.records.get_mut(scope as usize) {
            scope.coroutines += u32::from(!state.flags.is_alarm());
        }
        let next_sibling = self.sibling_list_head(parent, scope).map_or(NO_INDEX, |head| mem::replace(head, index));
        if next_sibling != NO_INDEX {
            self.links(next_sibling).previous_sibling = index;
        }
        *self.links(index) = TreeLinks { parent, next_sibling, ..TreeLinks::UNLINKED };
        true
    }

    /// Ends a coroutine and its descendants, children first. Their futures are dropped later, in the same order.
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

    /// Ends a delay that has left the timer wheel. Outside a scope nothing links to it, so its metadata stays unread.
    #[inline]
    pub fn end_due_delay(&mut self, index: u32) {
        let state = &mut self.states[index as usize];
        if state.scope != NO_INDEX {
            return self.end_tree(index);
        }
        state.serial = 0;
        self.live -= 1;
        self.free.push(index);
    }

    /// Ends a coroutine that has no children, and wakes its awaiter.
    fn end_leaf(&mut self, index: u32, links: TreeLinks) {
        let state = &mut self.states[index as usize];
        let (scope, parked, flags, polled) = (state.scope, state.parked, state.flags, state.is_being_polled());
        let serial = mem::take(&mut state.serial);
        self.any_ended = true;
        if let Parked::Timer(clock) = parked {
            self.timers.remove(&mut self.states, clock, index);
        }
        if links.next_sibling != NO_INDEX {
            self.links(links.next_sibling).previous_sibling = links.previous_sibling;
        }
        if links.previous_sibling != NO_INDEX {
            self.links(links.previous_sibling).next_sibling = links.next_sibling;
        } else if let Some(head) = self.sibling_list_head(links.parent, scope) {
            *head = links.next_sibling;
        }
        if flags.is_alarm() {
            self.alarms -= 1;
        } else {
            self.live -= 1;
            self.scopes.records.get_mut(scope as usize).into_iter().for_each(|scope| scope.coroutines -= 1);
        }

        let metadata = &mut self.metadata[index as usize];
        let (awaiter, waker) = (metadata.awaiter, metadata.waker.take());
        (metadata.ended_serial, metadata.ended_in_poll) = (serial, polled);
        if flags.is_delay() || flags.is_alarm() {
            self.free_slot(index);
        } else if !polled {
            self.release_own_hold(index);
        }
        self.wake_awaiter(awaiter);
        // A waker is `Send`, so it holds nothing that could reach this table.
        waker.into_iter().for_each(|waker| waker.wake());
    }

    /// Ends the coroutine in a slot whose last poll has returned, or has panicked and lost its future.
    pub fn end_after_poll(&mut self, id: CoroutineId, future: Option<BoxedFuture>) {
        if self.is_running(id) {
            self.end_tree(id.index);
        }
        if self.metadata.get_mut(id.index()).is_some_and(|metadata| mem::take(&mut metadata.ended_in_poll)) {
            self.states[id.index()].future = future;
            self.release_own_hold(id.index);
        }
    }

    fn release_own_hold(&mut self, index: u32) {
        let holds = &mut self.metadata[index as usize].holds;
        *holds -= 1;
        if *holds == 0 {
            self.pending_drop.push_back(index);
        }
    }

    /// Frees the slot of a coroutine whose future is gone. If its parent waited only for that, it is dropped next.
    pub fn free_slot(&mut self, index: u32) {
        self.free.push(index);
        let parent = mem::replace(&mut self.metadata[index as usize], Metadata::NEW).links.parent;
        if let Some(metadata) = self.metadata.get_mut(parent as usize) {
            metadata.holds -= 1;
            if metadata.holds == 0 {
                self.pending_drop.push_front(parent);
            }
        }
    }

    /// Ends every coroutine, in the order that they were started.
    pub fn end_all(&mut self, spare_delays: bool) {
        let mut roots = mem::take(&mut self.queues.awaiters);
        // Everything in this queue is about to end too, so its storage can be borrowed.
        roots.clear();
        let states = self.states.iter().zip(0..);
        let ending = states.filter(|(state, _)| state.serial != 0 && !(spare_delays && state.flags.is_delay()));
        roots.extend(ending.filter(|(state, _)| !state.flags.is_alarm()).map(|(_, index)| self.id_at(index)));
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
}
