//! Boxes for futures, reused by type, so that a start allocates nothing once a coroutine of the same type has ended.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::black_box;
use std::mem;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::capacity::reserve_total;
use super::results::{ResultSink, deliver};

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
    /// Reads the future, to load it into the CPU cache.
    fn prefetch(&self);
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

    fn prefetch(&self) {
        // The `Option`'s tag is at the front and an async block's state at the back, so this reads both ends.
        black_box(self.as_ref().map(mem::discriminant));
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
