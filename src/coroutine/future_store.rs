//! Boxes for futures and slots for their results, reused by type, so that a start allocates nothing once a coroutine of
//! the same type has ended.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::id::NO_INDEX;
use super::timers::reserve_total;

pub(super) type BoxedFuture = Pin<Box<dyn ErasedFuture>>;

/// An `Option<F>` with the type of the future erased. `Pin::set` empties and refills it without moving the box.
pub(super) trait ErasedFuture {
    /// Polls the future once. Returns whether it finished.
    fn resume(self: Pin<&mut Self>, waker: &Waker, sink: &dyn ResultSink) -> bool;
    /// Drops the future, and so its locals.
    fn clear(self: Pin<&mut Self>);
    /// Moves a future in from `source`, which is an `Option` of the same type.
    fn refill(self: Pin<&mut Self>, source: &mut dyn Any);
    fn future_type(&self) -> TypeId;
}

impl<F: Future + 'static> ErasedFuture for Option<F> {
    fn resume(self: Pin<&mut Self>, waker: &Waker, sink: &dyn ResultSink) -> bool {
        let Some(future) = self.as_pin_mut() else { return true };
        let Poll::Ready(result) = future.poll(&mut Context::from_waker(waker)) else { return false };
        deliver(sink, TypeId::of::<F>(), result);
        true
    }

    fn clear(mut self: Pin<&mut Self>) {
        self.set(None);
    }

    fn refill(mut self: Pin<&mut Self>, source: &mut dyn Any) {
        self.set(source.downcast_mut::<Self>().and_then(Option::take));
    }

    fn future_type(&self) -> TypeId {
        TypeId::of::<F>()
    }
}

#[derive(Default)]
pub(super) struct FutureStore(HashMap<TypeId, PerType, BuildHasherDefault<TypeHasher>>);

/// The spare boxes and the results of one type of future.
#[derive(Default)]
struct PerType {
    spare: Vec<BoxedFuture>,
    /// How many boxes exist, so that `spare` can have room for them all.
    made: usize,
    /// The `Results<F::Output>`, once a task has needed them.
    results: Option<Rc<dyn Any>>,
}

impl FutureStore {
    /// The `Results` for a type of future, made by `new` on first need.
    pub fn results(&mut self, future_type: TypeId, new: fn() -> Rc<dyn Any>) -> Rc<dyn Any> {
        self.0.entry(future_type).or_default().results.get_or_insert_with(new).clone()
    }

    pub fn existing_results(&self, future_type: TypeId) -> Option<Rc<dyn Any>> {
        self.0.get(&future_type)?.results.clone()
    }

    /// An empty box for a type of future: a spare one, or else one made by `new`.
    pub fn empty_box(&mut self, future_type: TypeId, new: fn() -> BoxedFuture) -> BoxedFuture {
        let entry = self.0.entry(future_type).or_default();
        entry.spare.pop().unwrap_or_else(|| {
            entry.made += 1;
            reserve_total(&mut entry.spare, entry.made);
            new()
        })
    }

    /// Keeps an emptied box for the next future of its type.
    pub fn recycle(&mut self, future: BoxedFuture) {
        if let Some(entry) = self.0.get_mut(&future.future_type()) {
            entry.spare.push(future);
        }
    }
}

/// Says where the result of the coroutine being polled should go.
pub(super) trait ResultSink {
    /// The [`Results`] for this type of future, and the slot in it. `None` if the result isn't wanted.
    fn result_slot(&self, future_type: TypeId) -> Option<(Rc<dyn Any>, u32)>;
    /// When it finished, for its awaiter to go on from there.
    fn frame_and_carry(&self) -> (u64, f64);
}

/// Stores the result of a coroutine that has just returned, or drops it if it isn't wanted.
#[inline(never)]
fn deliver<T: 'static>(sink: &dyn ResultSink, future_type: TypeId, value: T) {
    if let Some((results, slot)) = sink.result_slot(future_type) {
        Results::downcast(results).fill(slot, (value, sink.frame_and_carry()));
    }
}

/// A slab of results, with one slot for each [`Task`](crate::Task). Slots are reused, to avoid allocating.
pub(super) struct Results<T> {
    slots: RefCell<Vec<Slot<T>>>,
    /// The head of the free list.
    first_free: Cell<u32>,
}

/// A result, and what [`ResultSink::frame_and_carry`] gave.
type Finished<T> = (T, (u64, f64));

enum Slot<T> {
    Free { next: u32 },
    Reserved(Option<Finished<T>>),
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

    fn fill(&self, at: u32, value: Finished<T>) {
        self.slots.borrow_mut()[at as usize] = Slot::Reserved(Some(value));
    }

    pub fn take(&self, at: u32) -> Option<Finished<T>> {
        match &mut self.slots.borrow_mut()[at as usize] {
            Slot::Reserved(value) => value.take(),
            Slot::Free { .. } => None,
        }
    }

    /// Frees a slot. The caller drops the returned result, whose destructor may use this slab.
    pub fn free(&self, at: u32) -> Option<Finished<T>> {
        let result = self.take(at);
        self.slots.borrow_mut()[at as usize] = Slot::Free { next: self.first_free.replace(at) };
        result
    }
}

/// Uses a `TypeId` as it is, since it is already a hash.
#[derive(Default)]
struct TypeHasher(u64);

impl Hasher for TypeHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.rotate_left(8) ^ word;
    }
}
