//! Storage for futures, reused by type, so that starting a coroutine allocates nothing once one like it has ended.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::books::reserve_total;
use super::engine::Engine;
use super::task::Results;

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
}

impl<F: Future + 'static> Body for Option<F> {
    fn resume(self: Pin<&mut Self>, engine: &Engine) -> bool {
        let Some(future) = self.as_pin_mut() else { return true };
        let Poll::Ready(result) = future.poll(&mut Context::from_waker(Waker::noop())) else { return false };
        engine.deliver::<F>(result);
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
pub(super) struct Bodies(HashMap<TypeId, Kind, BuildHasherDefault<TypeHasher>>);

/// What is kept for one type of future.
struct Kind {
    empty: Vec<BoxedBody>,
    made: usize,
    /// The [`Results`] of its output type.
    results: Rc<dyn Any>,
}

impl Bodies {
    fn kind<F: Future + 'static>(&mut self) -> &mut Kind {
        let new = || Kind { empty: Vec::new(), made: 0, results: Rc::new(Results::<F::Output>::new()) };
        self.0.entry(TypeId::of::<F>()).or_insert_with(new)
    }

    pub fn results<F: Future + 'static>(&mut self) -> Rc<Results<F::Output>> {
        self.kind::<F>().results.clone().downcast().expect("a kind holds the results of its own output type")
    }

    pub fn store<F: Future + 'static>(&mut self, future: F) -> BoxedBody {
        let kind = self.kind::<F>();
        let mut future = Some(future);
        if let Some(mut body) = kind.empty.pop() {
            body.as_mut().refill(&mut future);
            return body;
        }
        kind.made += 1;
        reserve_total(&mut kind.empty, kind.made);
        Box::pin(future)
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
