//! The records of scopes, the tree that they form, and the timers that keep each one's time.

use super::clock::{self, Clock, Clocks, Length, NEVER, ScopeClocks, Time};
use super::id::NO_INDEX;
use super::timers::{Action, Timer, Timers, reserve_total};

pub(super) struct ScopeRecord {
    /// The serial of the scope in this slot, or 0 if there is none.
    pub serial: u64,
    pub name: &'static str,
    /// A number of the host's choosing, which it is given back when the scope changes speed.
    pub label: Option<u32>,
    /// Its own time scale, as it was set, and the product of its slows.
    pub scale: f32,
    pub slowed: f32,
    /// How many pauses have yet to be resumed.
    pub pauses: u32,
    /// The timer of the stun that ends last, or `NO_INDEX`.
    pub stun: u32,
    pub clocks: ScopeClocks,
    /// The coroutine that was started in it last. Children hang from their parents.
    pub first_coroutine: u32,
    first_timer: u32,
    /// How many coroutines are in it, children and delays included.
    pub coroutines: u32,
    /// How many scopes are directly inside it.
    pub members: u32,
    pub parent: u32,
    pub first_child: u32,
    next_sibling: u32,
    previous_sibling: u32,
}

pub(super) struct ScopeTable {
    pub records: Vec<ScopeRecord>,
    pub timers: Timers,
    /// How many of the timers are delays.
    pub delays: usize,
    free: Vec<u32>,
    made: u64,
}

impl ScopeTable {
    pub fn new() -> Self {
        Self { records: Vec::new(), timers: Timers::new(), delays: 0, free: Vec::new(), made: 0 }
    }

    /// Adds an empty scope that is inside no other, and returns its index.
    pub fn insert(&mut self, name: &'static str, label: Option<u32>) -> u32 {
        self.made += 1;
        let record = ScopeRecord {
            serial: self.made,
            name,
            label,
            scale: 1.0,
            slowed: 1.0,
            pauses: 0,
            stun: NO_INDEX,
            clocks: ScopeClocks::IN_STEP,
            first_coroutine: NO_INDEX,
            first_timer: NO_INDEX,
            coroutines: 0,
            members: 0,
            parent: NO_INDEX,
            first_child: NO_INDEX,
            next_sibling: NO_INDEX,
            previous_sibling: NO_INDEX,
        };
        if let Some(index) = self.free.pop() {
            self.records[index as usize] = record;
            return index;
        }
        self.records.push(record);
        reserve_total(&mut self.free, self.records.len());
        self.records.len() as u32 - 1
    }

    /// Frees the slot of a scope that has only timers left in it.
    pub fn remove(&mut self, index: u32) {
        while self.records[index as usize].first_timer != NO_INDEX {
            let timer = self.records[index as usize].first_timer;
            if matches!(self.timers[timer].action, Action::Resume(_) | Action::Wake(_) | Action::Fired) {
                self.unlink_timer(timer);
                self.timers.unschedule(timer);
            } else {
                self.remove_timer(timer);
            }
        }
        self.unlink(index);
        self.records[index as usize].serial = 0;
        self.free.push(index);
    }

    /// `index` may be `NO_INDEX`, for the scheduler's own.
    #[inline]
    pub fn clocks(&self, index: u32) -> &ScopeClocks {
        self.records.get(index as usize).map_or(&ScopeClocks::IN_STEP, |record| &record.clocks)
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

    /// Brings a scope's clocks and timers up to date with its own settings and those of the scope around it. Returns
    /// whether they have changed.
    pub fn retime(&mut self, index: u32, clocks: &Clocks) -> bool {
        let outer = *self.clocks(self.records[index as usize].parent);
        let record = &mut self.records[index as usize];
        let (scale, paused) =
            ((record.scale * record.slowed).min(f32::MAX), record.pauses > 0 || record.stun != NO_INDEX);
        if !record.clocks.change(&outer, scale, paused, clocks) {
            return false;
        }
        let (mut timer, own) = (record.first_timer, record.clocks);
        while timer != NO_INDEX {
            let Timer { clock, deadline, endless, ref action, .. } = self.timers[timer];
            if !endless && !matches!(action, Action::Fired) {
                self.timers.unschedule(timer);
                self.schedule(timer, clock::widen(deadline, own.now(clock, clocks)));
            }
            timer = self.timers[timer].next;
        }
        true
    }

    /// The scales of a scope's slows, and their timers, the latest first.
    pub fn slows(&self, index: u32) -> impl Iterator<Item = (f32, &Timer)> {
        let first = self.timers.get(self.records[index as usize].first_timer);
        std::iter::successors(first, |timer| self.timers.get(timer.next)).filter_map(|timer| match timer.action {
            Action::EndSlow { scale } => Some((scale, timer)),
            _ => None,
        })
    }

    /// Multiplies a scope's slows afresh, since dividing one out would leave a rounding error, or fail for 0.
    pub fn multiply_slows(&mut self, index: u32) {
        let product = self.slows(index).fold(1.0, |product, (scale, _)| (product * scale).min(f32::MAX));
        self.records[index as usize].slowed = product;
    }

    /// Sets a timer on a scope's clock. `scope` may be `NO_INDEX`.
    #[inline(always)]
    pub fn insert_timer(&mut self, scope: u32, clock: Clock, began: Time, length: Length, action: Action) -> u32 {
        self.delays += usize::from(matches!(action, Action::Delay { .. }));
        let deadline = length.after(began);
        let timer = self.timers.insert(action, clock, deadline, length.tolerance);
        self.link_timer(timer, scope);
        self.schedule(timer, deadline);
        timer
    }

    #[inline]
    pub fn remove_timer(&mut self, timer: u32) {
        self.delays -= usize::from(matches!(self.timers[timer].action, Action::Delay { .. }));
        self.unlink_timer(timer);
        self.timers.remove(timer);
    }

    /// On the timer's own clock.
    pub fn time_left(&self, timer: &Timer, clocks: &Clocks) -> Time {
        let now = self.clocks(timer.scope).now(timer.clock, clocks);
        if timer.endless { NEVER } else { clock::widen(timer.deadline, now).saturating_sub(now) }
    }

    #[inline]
    fn schedule(&mut self, timer: u32, deadline: Time) {
        let Timer { scope, clock, tolerance, .. } = self.timers[timer];
        if deadline != NEVER {
            let earliest = deadline.saturating_sub(tolerance.into());
            let due = self.records.get(scope as usize).map_or(earliest, |record| record.clocks.when(clock, earliest));
            self.timers.schedule(timer, due);
        }
    }

    /// Adds a timer that is in no scope to one whose clocks show the same.
    #[inline]
    pub fn link_timer(&mut self, timer: u32, scope: u32) {
        let Some(record) = self.records.get_mut(scope as usize) else { return };
        record.coroutines += u32::from(matches!(self.timers[timer].action, Action::Delay { .. }));
        let next = std::mem::replace(&mut record.first_timer, timer);
        (self.timers[timer].scope, self.timers[timer].next) = (scope, next);
        if next != NO_INDEX {
            self.timers[next].previous = timer;
        }
    }

    #[inline]
    fn unlink_timer(&mut self, timer: u32) {
        let Timer { scope, previous, next, .. } = self.timers[timer];
        let Some(record) = self.records.get_mut(scope as usize) else { return };
        record.coroutines -= u32::from(matches!(self.timers[timer].action, Action::Delay { .. }));
        *(if previous == NO_INDEX { &mut record.first_timer } else { &mut self.timers[previous].next }) = next;
        if next != NO_INDEX {
            self.timers[next].previous = previous;
        }
        self.timers[timer].scope = NO_INDEX;
    }
}
