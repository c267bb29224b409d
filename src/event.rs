//! Events, which carry values to any number of listeners.

use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

/// Sends values to its [`Listener`]s. Each gets every value sent since it began to listen, in order, however busy it is.
///
/// Clones send to the same listeners. It is `Send` and `Sync`, so it can be in a component or on another thread.
///
/// An event in a [`Prefab`](crate::Prefab)'s template is each object's own: objects don't hear each other. A clone that
/// you keep of the template's event hears them all, and reaches them all.
///
/// ```
/// let scored = tidepool::Event::new();
/// let mut listener = scored.listen();
/// scored.send(100);
/// assert_eq!(listener.try_receive(), Some(100));
/// ```
pub struct Event<T = ()> {
    channel: Arc<Channel<T>>,
    group: usize,
}

/// Keeps the values sent to an [`Event`] until they are read, by [`Co::receive`](crate::Co::receive) or
/// [`try_receive`](Self::try_receive).
///
/// It has no limit, so drop one that you have stopped reading.
pub struct Listener<T = ()> {
    channel: Arc<Channel<T>>,
    inbox: usize,
}

struct Channel<T>(Mutex<State<T>>);

/// The group of an event from `Event::new`, and of its clones. Each copy of a template starts another group.
const ORIGINAL: usize = 0;

/// Inboxes and groups keep their storage for the next user, so that steady use allocates nothing.
struct State<T> {
    inboxes: Vec<Inbox<T>>,
    free_inboxes: Vec<usize>,
    /// The inboxes that are open, in every group.
    open: Vec<usize>,
    groups: Vec<Group>,
    free_groups: Vec<usize>,
    /// The latest copy of a template and its group, so that clones within a template stay joined within each copy.
    latest_copy: (u64, usize),
}

#[derive(Default)]
struct Group {
    /// For the original, each other group counts as a sender too.
    senders: usize,
    open: Vec<usize>,
}

struct Inbox<T> {
    values: VecDeque<T>,
    waker: Option<Waker>,
    /// Where it is listed, while more values can come.
    listed: Option<Listed>,
    /// How many listeners have had it.
    uses: u64,
}

#[derive(Clone, Copy)]
struct Listed {
    group: usize,
    in_group: usize,
    in_channel: usize,
}

thread_local! {
    /// Set while a template is being copied: the copy's number, or 0 until an event needs one.
    static COPYING: Cell<Option<u64>> = const { Cell::new(None) };
}

/// Runs `copy`, in which a clone of an [`Event`] gets listeners of its own. `Clone` has no other way to be told.
#[inline]
pub(crate) fn copy_template<R>(copy: impl FnOnce() -> R) -> R {
    struct Restore(Option<u64>);

    impl Drop for Restore {
        fn drop(&mut self) {
            COPYING.set(self.0);
        }
    }

    let _restore = Restore(COPYING.replace(Some(0)));
    copy()
}

fn current_copy() -> Option<u64> {
    static COPIES: AtomicU64 = AtomicU64::new(1);
    if COPYING.get()? == 0 {
        COPYING.set(Some(COPIES.fetch_add(1, Ordering::Relaxed)));
    }
    COPYING.get()
}

impl<T> Channel<T> {
    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> State<T> {
    fn group_for_copy(&mut self, copy: u64) -> usize {
        if self.latest_copy.0 != copy {
            let group = self.free_groups.pop().unwrap_or_else(|| {
                self.groups.push(Group::default());
                self.free_groups.reserve(self.groups.len());
                self.groups.len() - 1
            });
            self.groups[ORIGINAL].senders += 1;
            self.latest_copy = (copy, group);
        }
        self.latest_copy.1
    }

    fn remove_sender(&mut self, group: usize) {
        self.groups[group].senders -= 1;
        if self.groups[group].senders > 0 {
            return;
        }
        while let Some(&inbox) = self.groups[group].open.last() {
            self.close(inbox);
        }
        if group != ORIGINAL {
            self.free_groups.push(group);
            if self.latest_copy.1 == group {
                self.latest_copy = (0, ORIGINAL);
            }
            self.remove_sender(ORIGINAL);
        }
    }

    fn close(&mut self, inbox: usize) {
        let Some(Listed { group, in_group, in_channel }) = self.inboxes[inbox].listed.take() else { return };
        self.inboxes[inbox].wake();
        let group = &mut self.groups[group].open;
        group.swap_remove(in_group);
        if let Some(moved) = group.get(in_group).and_then(|&moved| self.inboxes[moved].listed.as_mut()) {
            moved.in_group = in_group;
        }
        self.open.swap_remove(in_channel);
        if let Some(moved) = self.open.get(in_channel).and_then(|&moved| self.inboxes[moved].listed.as_mut()) {
            moved.in_channel = in_channel;
        }
    }
}

impl<T> Inbox<T> {
    fn wake(&mut self) {
        self.waker.take().into_iter().for_each(Waker::wake);
    }
}

impl<T> Event<T> {
    /// An event with no listeners.
    pub fn new() -> Self {
        let state = State {
            inboxes: Vec::new(),
            free_inboxes: Vec::new(),
            open: Vec::new(),
            groups: vec![Group { senders: 1, open: Vec::new() }],
            free_groups: Vec::new(),
            latest_copy: (0, ORIGINAL),
        };
        Self { channel: Arc::new(Channel(Mutex::new(state))), group: ORIGINAL }
    }

    /// Gives `value` to every listener. A coroutine that is waiting for it resumes in the next tick.
    pub fn send(&self, value: T)
    where
        T: Clone,
    {
        let State { inboxes, open, groups, .. } = &mut *self.channel.lock();
        let (own, original) = match self.group {
            ORIGINAL => (&open[..], &[][..]),
            group => (&groups[group].open[..], &groups[ORIGINAL].open[..]),
        };
        let values = std::iter::repeat_n(value, own.len() + original.len());
        for (&inbox, value) in own.iter().chain(original).zip(values) {
            inboxes[inbox].values.push_back(value);
            inboxes[inbox].wake();
        }
    }

    /// Begins to listen. For an event in a component, use [`Runtime::listen`](crate::Runtime::listen).
    pub fn listen(&self) -> Listener<T> {
        let State { inboxes, free_inboxes, open, groups, .. } = &mut *self.channel.lock();
        let inbox = free_inboxes.pop().unwrap_or_else(|| {
            inboxes.push(Inbox { values: VecDeque::with_capacity(4), waker: None, listed: None, uses: 0 });
            free_inboxes.reserve(inboxes.len());
            inboxes.len() - 1
        });
        let group = &mut groups[self.group].open;
        inboxes[inbox].listed = Some(Listed { group: self.group, in_group: group.len(), in_channel: open.len() });
        inboxes[inbox].uses += 1;
        group.push(inbox);
        open.push(inbox);
        Listener { channel: self.channel.clone(), inbox }
    }
}

impl<T> Listener<T> {
    /// The oldest unread value, for code that can't await.
    pub fn try_receive(&mut self) -> Option<T> {
        self.channel.lock().inboxes[self.inbox].values.pop_front()
    }

    /// Whether the sender is gone, so that no more values can come. Some may still be unread.
    pub fn is_closed(&self) -> bool {
        self.channel.lock().inboxes[self.inbox].listed.is_none()
    }

    /// The oldest unread value, or `None` if no more can come. Until either, it keeps `waker`.
    pub(crate) fn poll(&self, waker: &Waker) -> Poll<Option<T>> {
        let inbox = &mut self.channel.lock().inboxes[self.inbox];
        if inbox.values.is_empty() && inbox.listed.is_some() {
            inbox.waker = Some(waker.clone());
            return Poll::Pending;
        }
        Poll::Ready(inbox.values.pop_front())
    }

    pub(crate) fn forget_waker(&self) {
        self.channel.lock().inboxes[self.inbox].waker = None;
    }

    /// Lets something other than the event tell this listener that the sender is gone.
    pub(crate) fn closer(&self) -> Closer
    where
        T: 'static,
    {
        Closer { channel: self.channel.clone(), inbox: self.inbox, uses: self.channel.lock().inboxes[self.inbox].uses }
    }
}

/// Closes one listener, whatever the type of its values.
pub(crate) struct Closer {
    channel: Arc<dyn AnyChannel>,
    inbox: usize,
    uses: u64,
}

trait AnyChannel {
    /// Returns whether that listener is open, and closes it if asked to.
    fn visit(&self, inbox: usize, uses: u64, close: bool) -> bool;
}

impl<T> AnyChannel for Channel<T> {
    fn visit(&self, inbox: usize, uses: u64, close: bool) -> bool {
        let mut state = self.lock();
        let open = state.inboxes[inbox].listed.is_some() && state.inboxes[inbox].uses == uses;
        if open && close {
            state.close(inbox);
        }
        open
    }
}

impl Closer {
    pub fn is_open(&self) -> bool {
        self.channel.visit(self.inbox, self.uses, false)
    }

    pub fn close(self) {
        self.channel.visit(self.inbox, self.uses, true);
    }
}

impl<T> Clone for Event<T> {
    fn clone(&self) -> Self {
        let mut state = self.channel.lock();
        let group = current_copy().map_or(self.group, |copy| state.group_for_copy(copy));
        state.groups[group].senders += 1;
        Self { channel: self.channel.clone(), group }
    }
}

impl<T> Default for Event<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Drop for Event<T> {
    fn drop(&mut self) {
        self.channel.lock().remove_sender(self.group);
    }
}

impl<T> Drop for Listener<T> {
    fn drop(&mut self) {
        self.forget_waker();
        self.channel.lock().close(self.inbox);
        // The unread values are dropped outside the lock, since their destructors may use this event.
        while self.try_receive().is_some() {}
        self.channel.lock().free_inboxes.push(self.inbox);
    }
}

impl<T> fmt::Debug for Event<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event").field("listeners", &self.channel.lock().groups[self.group].open.len()).finish()
    }
}

impl<T> fmt::Debug for Listener<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unread = self.channel.lock().inboxes[self.inbox].values.len();
        f.debug_struct("Listener").field("unread", &unread).field("closed", &self.is_closed()).finish()
    }
}
