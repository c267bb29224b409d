//! What pausing, scaling, stopping or ending a scope does to the coroutines and scopes inside it.
//!
//! A change visits each of them once, and moves their timers. Between changes, a scope costs nothing.

use super::clock::{Clock, Clocks, ScopeClocks};
use super::id::NO_INDEX;
use super::record::Parked;
use super::table::CoroutineTable;

impl CoroutineTable {
    /// Brings a scope and all inside it up to date with their pauses and time scales.
    ///
    /// `retimed` is given the label of each labelled one that changes, and the new rate of its scaled time.
    pub fn retime(&mut self, root: u32, clocks: &Clocks, retimed: &dyn Fn(u32, f32)) {
        let mut next = Some(root);
        while let Some(scope) = next {
            let record = &self.scopes.records[scope as usize];
            let outer = self.scopes.clocks.get(record.parent as usize).unwrap_or(&ScopeClocks::IN_STEP);
            let (scale, paused) = (outer.scale * record.scale, outer.paused || record.pauses > 0);
            let mut coroutine = record.first_coroutine;
            // With one coroutine and no alarms there are no links to follow, and reading them would miss the cache.
            let has_one = record.coroutines == 1 && self.alarms == 0;
            let own = &mut self.scopes.clocks[scope as usize];
            // Its clocks stood still when this tick began, so its coroutines have no part in the tick.
            let sits_out = own.paused && own.paused_in < clocks.frame() && self.last_before_tick != 0;
            let changed = own.change(scale, paused, clocks);
            if changed {
                record.label.inspect(|&label| retimed(label, own.rate(Clock::Scaled)));
                self.scopes.timed = true;
            }
            while changed && coroutine != NO_INDEX {
                self.retime_coroutine(coroutine, paused, sits_out);
                coroutine = if has_one { NO_INDEX } else { self.next_in_scope(coroutine) };
            }
            next = self.scopes.next_within(root, scope, changed);
        }
    }

    fn retime_coroutine(&mut self, index: u32, paused: bool, sits_out: bool) {
        let state = &mut self.states[index as usize];
        state.flags.set_paused(paused);
        match state.parked {
            Parked::Timer(clock) => {
                let deadline = state.own_deadline;
                self.timers.remove(&mut self.states, clock, index);
                self.set_timer(index, clock, deadline);
            }
            Parked::Held if !paused => self.queue_after_pause(index),
            Parked::NextFrame | Parked::Condition | Parked::Other | Parked::Woken
                if sits_out && !paused && !state.is_being_polled() =>
            {
                state.flags.add_stale_entry();
                self.queue_after_pause(index);
            }
            _ => {}
        }
    }

    /// The coroutine after `index` in a walk of its scope, or `NO_INDEX`.
    fn next_in_scope(&self, index: u32) -> u32 {
        let mut links = self.metadata[index as usize].links;
        if links.first_child != NO_INDEX {
            return links.first_child;
        }
        while links.next_sibling == NO_INDEX && links.parent != NO_INDEX {
            links = self.metadata[links.parent as usize].links;
        }
        links.next_sibling
    }

    /// Ends the coroutines in a scope and in those inside it, except for delays.
    pub fn end_scripts_in(&mut self, root: u32) {
        let mut next = Some(root);
        while let Some(scope) = next {
            let mut index = self.scopes.records[scope as usize].first_coroutine;
            while index != NO_INDEX {
                let sibling = self.metadata[index as usize].links.next_sibling;
                if !self.states[index as usize].flags.is_delay() {
                    self.end_tree(index);
                }
                index = sibling;
            }
            next = self.scopes.next_within(root, scope, true);
        }
    }

    /// Ends a scope and all inside it, inner ones first, and calls `ended` with the index of each.
    pub fn end_scope(&mut self, root: u32, mut ended: impl FnMut(u32)) {
        let mut scope = root;
        loop {
            let record = &self.scopes.records[scope as usize];
            if record.first_child != NO_INDEX {
                scope = record.first_child;
            } else if record.first_coroutine != NO_INDEX {
                self.end_tree(record.first_coroutine);
            } else {
                let parent = record.parent;
                self.scopes.remove(scope);
                ended(scope);
                if scope == root {
                    return;
                }
                scope = parent;
            }
        }
    }
}
