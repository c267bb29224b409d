//! Signals, which let coroutines sleep until other code wakes them.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::Poll;

use super::host::AnyShared;
use super::id::CoroutineId;
use super::record::Parked;

/// Wakes the coroutines that wait for it. Unlike a condition, it costs them nothing per tick.
///
/// Clones share one signal. A raise isn't remembered: it wakes only the coroutines that are already waiting.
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
pub struct Signal(Rc<Inner>);

#[derive(Default)]
struct Inner {
    /// How many times it has been raised.
    raised: Cell<u64>,
    waiters: RefCell<Vec<(Weak<AnyShared>, CoroutineId)>>,
}

impl Signal {
    /// A signal that nobody waits for yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Wakes every coroutine that is waiting for this, on the next tick.
    pub fn raise(&self) {
        self.0.raised.set(self.0.raised.get() + 1);
        for (shared, id) in self.0.waiters.borrow_mut().drain(..) {
            if let Some(shared) = shared.upgrade() {
                shared.executor.table.borrow_mut().wake(id, Parked::Signal);
            }
        }
    }

    pub(super) async fn wait(&self, shared: Rc<AnyShared>) {
        let raised = self.0.raised.get();
        let mut added = false;
        poll_fn(|_| {
            if self.0.raised.get() != raised {
                return Poll::Ready(());
            }
            if !std::mem::replace(&mut added, true) {
                self.add_waiter(&shared);
            }
            shared.executor.request_wait(Parked::Signal);
            Poll::Pending
        })
        .await;
    }

    fn add_waiter(&self, shared: &Rc<AnyShared>) {
        let mut waiters = self.0.waiters.borrow_mut();
        // Remove stopped and repeated waiters before growing, or a signal that is never raised would leak.
        if waiters.len() == waiters.capacity() {
            waiters.retain(|(shared, id)| shared.upgrade().is_some_and(|shared| shared.executor.is_running(*id)));
            waiters.sort_unstable_by_key(|&(_, id)| id);
            waiters.dedup_by_key(|&mut (_, id)| id);
            let kept = waiters.len();
            waiters.reserve(kept / 4);
        }
        waiters.push((Rc::downgrade(shared), shared.executor.current.get()));
    }
}

impl fmt::Debug for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signal").field("raised", &self.0.raised.get()).finish()
    }
}
