//! Storage for futures, reused by type, so that starting a coroutine allocates nothing once one like it has ended.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::black_box;
use std::mem;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::books::reserve_total;
use super::engine::Engine;

pub(super) type BoxedBody = Pin<Box<dyn Body>>;

/// A place for one type of future. `Pin::set` empties and refills it where it stands.
pub(super) trait Body {
    /// Runs to the next wait. Returns whether it finished instead.
    fn resume(self: Pin<&mut Self>, engine: &Engine) -> bool;
    /// Drops the future, and so its locals.
    fn clear(self: Pin<&mut Self>);
    /// Takes the future out of `source`, an `Option` of the same type.
    fn refill(self: Pin<&mut Self>, source: &mut dyn Any);
    fn future_type(&self) -> TypeId;
    /// Brings the future into the cache.
    fn warm(&self);
}

impl<F: Future + 'static> Body for Option<F> {
    fn resume(self: Pin<&mut Self>, engine: &Engine) -> bool {
        let Some(future) = self.as_pin_mut() else { return true };
        let Poll::Ready(result) = future.poll(&mut Context::from_waker(Waker::noop())) else { return false };
        engine.deliver(TypeId::of::<F>(), result);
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

    fn warm(&self) {
        // The `Option`'s tag is at the front and an async block's state at the back, so this reads both ends.
        black_box(self.as_ref().map(mem::discriminant));
    }
}

#[derive(Default)]
pub(super) struct Bodies(HashMap<TypeId, Kind, BuildHasherDefault<TypeHasher>>);

/// What is kept for one type of future.
struct Kind {
    empty: Vec<BoxedBody>,
    made: usize,
    /// The `Results` of its output type.
    results: Rc<dyn Any>,
}

impl Bodies {
    /// The `Results` for a type of future, made by `new` on first need.
    pub fn results(&mut self, future: TypeId, new: fn() -> Rc<dyn Any>) -> Rc<dyn Any> {
        self.0.entry(future).or_insert_with(|| Kind { empty: Vec::new(), made: 0, results: new() }).results.clone()
    }

    /// An empty body for a type of future, made by `new` if none is spare.
    pub fn empty(&mut self, future: TypeId, new: fn() -> BoxedBody) -> BoxedBody {
        let Some(kind) = self.0.get_mut(&future) else { return new() };
        kind.empty.pop().unwrap_or_else(|| {
            kind.made += 1;
            reserve_total(&mut kind.empty, kind.made);
            new()
        })
    }

    /// Keeps a cleared body for the next of its type.
    pub fn keep(&mut self, body: BoxedBody) {
        if let Some(kind) = self.0.get_mut(&body.future_type()) {
            kind.empty.push(body);
        }
    }
}

/// A `TypeId` is a hash already.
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
