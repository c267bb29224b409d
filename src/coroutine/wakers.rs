//! Wakers that note a number in a shared queue, from any thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

use super::timers::reserve_total;

/// The numbers that have been woken since they were last drained, each at most once.
#[derive(Default)]
pub(super) struct WakeQueue {
    /// Lets the reader skip the lock.
    any: AtomicBool,
    inner: Mutex<Inner>,
}

#[derive(Default)]
struct Inner {
    listed: Vec<u32>,
    /// By number.
    marks: Vec<Mark>,
    /// Woken whenever a number is.
    reader: Option<Waker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unlisted,
    Woken,
    /// Still in the list, to be skipped.
    Cancelled,
}

struct NumberedWaker {
    queue: Arc<WakeQueue>,
    number: u32,
}

impl Wake for NumberedWaker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.queue.wake(self.number);
    }
}

impl WakeQueue {
    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes room for the numbers up to this one, so that waking never allocates.
    pub fn reserve(&self, number: u32) {
        let Inner { listed, marks, .. } = &mut *self.lock();
        marks.resize(marks.len().max(number as usize + 1), Mark::Unlisted);
        reserve_total(listed, marks.len());
    }

    pub fn waker(self: &Arc<Self>, number: u32) -> Waker {
        self.reserve(number);
        Arc::new(NumberedWaker { queue: self.clone(), number }).into()
    }

    pub fn set_reader(&self, waker: Option<&Waker>) {
        self.lock().reader = waker.cloned();
    }

    /// There must be room for `number`.
    pub fn wake(&self, number: u32) {
        let mut inner = self.lock();
        if std::mem::replace(&mut inner.marks[number as usize], Mark::Woken) == Mark::Unlisted {
            inner.listed.push(number);
        }
        self.any.store(true, Ordering::Relaxed);
        let reader = inner.reader.clone();
        drop(inner);
        reader.into_iter().for_each(Waker::wake);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.any.load(Ordering::Relaxed)
    }

    /// Forgets a wake, because the poll that it asks for is about to happen.
    #[inline]
    pub fn cancel(&self, number: u32) {
        if !self.is_empty()
            && let Some(mark @ Mark::Woken) = self.lock().marks.get_mut(number as usize)
        {
            *mark = Mark::Cancelled;
        }
    }

    /// Empties the queue into `each`, in no set order. `each` must not wake.
    #[inline]
    pub fn drain(&self, mut each: impl FnMut(u32)) {
        if self.is_empty() {
            return;
        }
        let Inner { listed, marks, .. } = &mut *self.lock();
        self.any.store(false, Ordering::Relaxed);
        for number in listed.drain(..) {
            if std::mem::replace(&mut marks[number as usize], Mark::Unlisted) == Mark::Woken {
                each(number);
            }
        }
    }
}
