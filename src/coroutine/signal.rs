//! Signals, which let coroutines sleep until other code wakes them.

use std::cell::RefCell;
use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::capacity::reserve_total;
use super::id::CoroutineId;
use super::lending::AnyShared;
use super::record::Parked;

/// Wakes the coroutines that wait for it. Unlike a condition, it costs them nothing per tick.
///
/// Clones share one signal. A raise isn't remembered: it wakes only the coroutines that are already listening. To
/// carry a value, or to miss nothing while busy, use an [`Event`](crate::Event).
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let bell = Signal::new();
/// let heard = bell.clone();
/// let task = game.start("wait", |co| async move { co.signal(&heard).await });
/// bell.raise();
/// game.tick(0.0);
/// assert!(!task.is_running());
/// ```
#[derive(Clone, Default)]
pub struct Signal(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    /// How many times it has been raised.
    raised: u64,
    waiters: Vec<Option<Waiter>>,
    /// The indices of the gaps in `waiters`.
    free: Vec<usize>,
    /// The coroutine that heard it last, and the frame, if it had been raised again earlier in that frame. The
    /// coroutine could not have been listening for that raise, so it is owed it if it listens again at once.
    owed: Option<(CoroutineId, u64)>,
}

struct Waiter {
    /// For the frame count. The waiters may belong to several schedulers.
    shared: Rc<AnyShared>,
    waker: Option<Waker>,
    /// The frames of the first and the latest raise since it began to listen.
    raised_in: Option<(u64, u64)>,
}

impl Signal {
    /// A signal that nobody waits for yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Wakes every coroutine that is waiting for this, on the next tick.
    pub fn raise(&self) {
        let mut inner = self.0.borrow_mut();
        inner.raised += 1;
        for waiter in inner.waiters.iter_mut().flatten() {
            let frame = waiter.shared.executor.clocks.frame();
            waiter.raised_in.get_or_insert((frame, frame)).1 = frame;
            waiter.waker.take().into_iter().for_each(Waker::wake);
        }
    }

    pub(super) fn listen(&self, shared: Rc<AnyShared>) -> SignalWait<'_> {
        let inner = &mut *self.0.borrow_mut();
        let (id, frame) = (shared.executor.current.get(), shared.executor.clocks.frame());
        let raised_in = (inner.owed == Some((id, frame))).then_some((frame, frame));
        let index = inner.free.pop().unwrap_or_else(|| {
            inner.waiters.push(None);
            reserve_total(&mut inner.free, inner.waiters.len());
            inner.waiters.len() - 1
        });
        inner.waiters[index] = Some(Waiter { shared, waker: None, raised_in });
        SignalWait { signal: self, index }
    }
}

pub(super) struct SignalWait<'a> {
    signal: &'a Signal,
    index: usize,
}

impl Future for SignalWait<'_> {
    type Output = ();

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        let inner = &mut *self.signal.0.borrow_mut();
        let waiter = inner.waiters[self.index].as_mut().expect("a wait keeps its place until it is dropped");
        let executor = &waiter.shared.executor;
        let frame = executor.clocks.frame();
        match waiter.raised_in {
            Some((first, latest)) if first < frame && !executor.current_is_stopped() => {
                inner.owed = (latest == frame).then(|| (executor.current.get(), frame));
                return Poll::Ready(());
            }
            Some(_) => executor.request_next_tick(context, Parked::NextFrame),
            None => {
                waiter.waker = Some(context.waker().clone());
                executor.request_wait(Parked::Signal);
            }
        }
        Poll::Pending
    }
}

impl Drop for SignalWait<'_> {
    fn drop(&mut self) {
        let inner = &mut *self.signal.0.borrow_mut();
        inner.waiters[self.index] = None;
        inner.free.push(self.index);
        // With no gaps left to step over, a raise is quick again after a peak.
        if inner.free.len() == inner.waiters.len() {
            inner.free.clear();
            inner.waiters.clear();
        }
    }
}

impl fmt::Debug for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signal").field("raised", &self.0.borrow().raised).finish()
    }
}
