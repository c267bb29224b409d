//! Where a coroutine's return value is kept until its [`Task`](crate::Task) collects it.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::id::NO_INDEX;

/// Says where the result of the coroutine being polled should go.
pub(super) trait ResultSink {
    /// The [`Results`] for this type of future, and the slot in it. `None` if the result isn't wanted.
    fn result_slot(&self, future_type: TypeId) -> Option<(Rc<dyn Any>, u32)>;
}

/// Stores the result of a coroutine that has just returned, or drops it if it isn't wanted.
#[inline(never)]
pub(super) fn deliver<T: 'static>(sink: &dyn ResultSink, future_type: TypeId, value: T) {
    if let Some((results, slot)) = sink.result_slot(future_type) {
        Results::downcast(results).fill(slot, value);
    }
}

/// A slab of results, with one slot for each [`Task`](crate::Task). Slots are reused, to avoid allocating.
pub(super) struct Results<T> {
    slots: RefCell<Vec<Slot<T>>>,
    /// The head of the free list.
    first_free: Cell<u32>,
}

enum Slot<T> {
    Free { next: u32 },
    Reserved(Option<T>),
}

impl<T> Results<T> {
    pub fn new() -> Self {
        Self { slots: RefCell::default(), first_free: Cell::new(NO_INDEX) }
    }

    /// Recovers the type of a slab that was stored beside slabs of other types.
    pub fn downcast(results: Rc<dyn Any>) -> Rc<Self>
    where
        T: 'static,
    {
        results.downcast().expect("a type of future has one type of output")
    }

    pub fn reserve(&self) -> u32 {
        let mut slots = self.slots.borrow_mut();
        let at = self.first_free.get();
        if let Some(&Slot::Free { next }) = slots.get(at as usize) {
            self.first_free.set(next);
            slots[at as usize] = Slot::Reserved(None);
            return at;
        }
        slots.push(Slot::Reserved(None));
        slots.len() as u32 - 1
    }

    fn fill(&self, at: u32, value: T) {
        self.slots.borrow_mut()[at as usize] = Slot::Reserved(Some(value));
    }

    pub fn take(&self, at: u32) -> Option<T> {
        match &mut self.slots.borrow_mut()[at as usize] {
            Slot::Reserved(value) => value.take(),
            Slot::Free { .. } => None,
        }
    }

    /// Frees a slot. The caller drops the returned result, whose destructor may use this slab.
    pub fn free(&self, at: u32) -> Option<T> {
        let result = self.take(at);
        self.slots.borrow_mut()[at as usize] = Slot::Free { next: self.first_free.replace(at) };
        result
    }
}
