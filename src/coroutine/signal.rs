//! Signals: sleeping until something says so.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::Poll;

use super::CoroutineId;
use super::books::Parked;
use super::host::AnyLink;

/// Wakes the coroutines that wait for it. Unlike a condition, it costs them nothing per tick.
///
/// Clones are the same signal. It has no memory: raising it wakes only those waiting already.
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
pub struct Signal(Rc<Shared>);

#[derive(Default)]
struct Shared {
    raised: Cell<u64>,
    waiters: RefCell<Vec<(Weak<AnyLink>, CoroutineId)>>,
}

impl Signal {
    /// A signal that nobody waits for yet.
    ///
    /// ```
    /// # use tidepool::*;
    /// // Raising it with nobody waiting does nothing.
    /// Signal::new().raise();
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Wakes every coroutine that is waiting for this, on the next tick.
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
    pub fn raise(&self) {
        self.0.raised.set(self.0.raised.get() + 1);
        for (link, id) in self.0.waiters.borrow_mut().drain(..) {
            if let Some(link) = link.upgrade() {
                link.engine.books.borrow_mut().wake(id, Parked::Signal);
            }
        }
    }

    pub(super) async fn wait(&self, link: Rc<AnyLink>) {
        let raised = self.0.raised.get();
        let mut enrolled = false;
        poll_fn(|_| {
            if self.0.raised.get() != raised {
                return Poll::Ready(());
            }
            if !std::mem::replace(&mut enrolled, true) {
                self.enrol(&link);
            }
            link.engine.ask(Parked::Signal);
            Poll::Pending
        })
        .await;
    }

    fn enrol(&self, link: &Rc<AnyLink>) {
        let mut waiters = self.0.waiters.borrow_mut();
        // Stopped waiters are swept out here, or a signal that is never raised would collect them for ever.
        if waiters.len() == waiters.capacity() {
            waiters.retain(|(link, id)| link.upgrade().is_some_and(|link| link.engine.is_running(*id)));
            waiters.sort_unstable_by_key(|&(_, id)| id);
            waiters.dedup_by_key(|&mut (_, id)| id);
            let kept = waiters.len();
            waiters.reserve(kept / 4);
        }
        waiters.push((Rc::downgrade(link), link.engine.current.get()));
    }
}

impl fmt::Debug for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signal").field("raised", &self.0.raised.get()).finish()
    }
}
