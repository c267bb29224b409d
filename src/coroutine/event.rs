//! Events, which carry values to any number of listeners.

use std::collections::VecDeque;
use std::fmt;
use std::future::poll_fn;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use super::capacity::reserve_total;
use super::co::Co;
use super::host::Host;
use super::record::Parked;

/// Sends values to its [`Listener`]s. Each gets every value sent since it began to listen, in order, however busy it is.
///
/// Clones send to the same listeners. It is `Send` and `Sync`, so it can be in a component or on another thread.
///
/// ```
/// # use tidepool::*;
/// let (mut game, hit) = (Runtime::new(0), Event::new());
/// let mut hits = hit.listen();
/// let task = game.start("tally", |mut co| async move {
///     while let Some(damage) = co.receive(&mut hits).await {
///         co.with(|game| *game.state_mut() += damage);
///     }
/// });
/// hit.send(3);
/// hit.send(4);
/// drop(hit);
/// game.tick(0.1);
/// assert_eq!((*game.state(), task.is_running()), (7, false));
/// ```
pub struct Event<T = ()>(Arc<Channel<T>>);

/// Keeps the values sent to an [`Event`] until they are read, by [`Co::receive`] or [`try_receive`](Self::try_receive).
///
/// It has no limit, so drop one that you have stopped reading.
///
/// ```
/// let scored = tidepool::Event::new();
/// let mut scores = scored.listen();
/// scored.send(100);
/// assert_eq!((scores.try_receive(), scores.try_receive()), (Some(100), None));
/// ```
pub struct Listener<T = ()> {
    channel: Arc<Channel<T>>,
    index: usize,
}

struct Channel<T> {
    senders: AtomicUsize,
    inboxes: Mutex<Inboxes<T>>,
}

/// An inbox keeps its storage for the next listener.
struct Inboxes<T> {
    all: Vec<Inbox<T>>,
    free: Vec<usize>,
}

struct Inbox<T> {
    values: VecDeque<T>,
    waker: Option<Waker>,
    /// Whether it has a listener, and more values can come.
    open: bool,
    /// How many listeners have had it.
    uses: u64,
}

impl<T> Channel<T> {
    fn lock(&self) -> MutexGuard<'_, Inboxes<T>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Inbox<T> {
    fn wake(&mut self) {
        self.waker.take().into_iter().for_each(Waker::wake);
    }

    fn close(&mut self) {
        self.open = false;
        self.wake();
    }
}

impl<T> Event<T> {
    /// An event with no listeners.
    pub fn new() -> Self {
        let inboxes = Mutex::new(Inboxes { all: Vec::new(), free: Vec::new() });
        Self(Arc::new(Channel { senders: AtomicUsize::new(1), inboxes }))
    }

    /// Gives `value` to every listener. A coroutine that is waiting for it resumes in the next tick.
    pub fn send(&self, value: T)
    where
        T: Clone,
    {
        let mut inboxes = self.0.lock();
        let mut open = inboxes.all.iter_mut().filter(|inbox| inbox.open);
        let Some(first) = open.next() else { return };
        for inbox in open {
            inbox.values.push_back(value.clone());
            inbox.wake();
        }
        first.values.push_back(value);
        first.wake();
    }

    /// Begins to listen. For an event in a component, use [`Runtime::listen`](crate::Runtime::listen).
    pub fn listen(&self) -> Listener<T> {
        let Inboxes { all, free } = &mut *self.0.lock();
        let index = free.pop().unwrap_or_else(|| {
            all.push(Inbox { values: VecDeque::with_capacity(4), waker: None, open: false, uses: 0 });
            reserve_total(free, all.len());
            all.len() - 1
        });
        all[index].open = true;
        all[index].uses += 1;
        Listener { channel: self.0.clone(), index }
    }
}

impl<T> Listener<T> {
    /// The oldest unread value, for code that can't await.
    pub fn try_receive(&mut self) -> Option<T> {
        self.channel.lock().all[self.index].values.pop_front()
    }

    /// Whether the sender is gone, so that no more values can come. Some may still be unread.
    pub fn is_closed(&self) -> bool {
        !self.channel.lock().all[self.index].open
    }

    /// Lets something other than the event tell this listener that the sender is gone.
    pub(crate) fn closer(&self) -> Closer
    where
        T: 'static,
    {
        Closer { channel: self.channel.clone(), index: self.index, uses: self.channel.lock().all[self.index].uses }
    }
}

impl<H: Host> Co<H> {
    /// Waits for a listener's next value, with no yield if one is unread. Gives `None` when the sender is gone and all
    /// have been read.
    ///
    /// Nothing is lost if this loses a race or runs out of time.
    pub async fn receive<T>(&self, listener: &mut Listener<T>) -> Option<T> {
        /// Keeps a later value from waking a coroutine that has gone on to other things.
        struct Waiting<'a, T>(&'a Listener<T>);

        impl<T> Drop for Waiting<'_, T> {
            fn drop(&mut self) {
                self.0.channel.lock().all[self.0.index].waker = None;
            }
        }

        let (executor, mut waiting) = (&self.shared.executor, None);
        poll_fn(|context| {
            if executor.current_is_stopped() {
                return Poll::Pending;
            }
            waiting.get_or_insert_with(|| Waiting(listener));
            let inbox = &mut listener.channel.lock().all[listener.index];
            if !inbox.values.is_empty() || !inbox.open {
                return Poll::Ready(inbox.values.pop_front());
            }
            inbox.waker = Some(context.waker().clone());
            executor.request_wait(Parked::Event);
            Poll::Pending
        })
        .await
    }
}

/// Closes one listener, whatever the type of its values.
pub(crate) struct Closer {
    channel: Arc<dyn AnyChannel>,
    index: usize,
    uses: u64,
}

trait AnyChannel {
    /// Returns whether that listener is open, and closes it if asked to.
    fn visit(&self, index: usize, uses: u64, close: bool) -> bool;
}

impl<T> AnyChannel for Channel<T> {
    fn visit(&self, index: usize, uses: u64, close: bool) -> bool {
        let inbox = &mut self.lock().all[index];
        let open = inbox.open && inbox.uses == uses;
        if open && close {
            inbox.close();
        }
        open
    }
}

impl Closer {
    pub fn is_open(&self) -> bool {
        self.channel.visit(self.index, self.uses, false)
    }

    pub fn close(self) {
        self.channel.visit(self.index, self.uses, true);
    }
}

impl<T> Clone for Event<T> {
    fn clone(&self) -> Self {
        self.0.senders.fetch_add(1, Ordering::Relaxed);
        Self(self.0.clone())
    }
}

impl<T> Default for Event<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Drop for Event<T> {
    fn drop(&mut self) {
        if self.0.senders.fetch_sub(1, Ordering::AcqRel) == 1 {
            self.0.lock().all.iter_mut().for_each(Inbox::close);
        }
    }
}

impl<T> Drop for Listener<T> {
    fn drop(&mut self) {
        self.channel.lock().all[self.index].open = false;
        // The unread values are dropped outside the lock, since their destructors may use this event.
        while self.try_receive().is_some() {}
        self.channel.lock().free.push(self.index);
    }
}

impl<T> fmt::Debug for Event<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listeners = self.0.lock().all.iter().filter(|inbox| inbox.open).count();
        f.debug_struct("Event").field("listeners", &listeners).finish()
    }
}

impl<T> fmt::Debug for Listener<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unread = self.channel.lock().all[self.index].values.len();
        f.debug_struct("Listener").field("unread", &unread).field("closed", &self.is_closed()).finish()
    }
}
