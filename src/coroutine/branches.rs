//! What our own combinators need from the executor: sleeping on several waits, time limits, and stopping losers.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll};

use super::executor::Executor;
use super::id::{CoroutineId, NO_INDEX};
use super::record::Parked;
use super::table::LastCall;

/// Time limits that are nested deeper than this are enforced in order of starting.
const MAX_LIMIT_DEPTH: usize = 64;

/// Polls several futures in one poll of a coroutine, and keeps their requests apart.
///
/// So the coroutine can sleep until the soonest is due. A branch that requests nothing is from another library, and may
/// never wake, so it has the coroutine polled every tick.
pub(super) struct Branches<'a> {
    executor: &'a Executor,
    /// The request and deadline from before these branches.
    outer: (Option<Parked>, u64),
    merged: Option<(Parked, u64)>,
}

impl<'a> Branches<'a> {
    pub fn new(executor: &'a Executor) -> Self {
        Self { executor, outer: (executor.request.take(), executor.deadline.get()), merged: None }
    }

    pub fn poll<F: Future>(&mut self, future: Pin<&mut F>, context: &mut Context<'_>) -> Poll<F::Output> {
        let (poll, parked) = self.poll_for_request(future, context);
        if poll.is_pending() && parked == Parked::Other {
            self.request_every_tick(context);
        }
        poll
    }

    pub fn request_every_tick(&mut self, context: &Context<'_>) {
        // This sets an alarm if need be, since a combinator around ours may poll it only when woken.
        self.executor.request_next_tick(context, Parked::Other);
        self.executor.request.set(None);
        self.request(Parked::Other);
    }

    /// Like [`poll`](Self::poll), and also returns what the branch requested.
    pub fn poll_for_request<F: Future>(
        &mut self,
        future: Pin<&mut F>,
        context: &mut Context<'_>,
    ) -> (Poll<F::Output>, Parked) {
        let poll = future.poll(context);
        let parked = self.executor.request.take().unwrap_or(Parked::Other);
        if poll.is_pending() {
            self.request(parked);
        }
        (poll, parked)
    }

    fn request(&mut self, parked: Parked) {
        use Parked::{Event, Task, Timer, Waker};
        let new = (parked, self.executor.deadline.get());
        let old = self.merged.unwrap_or(new);
        self.merged = Some(match (old.0, new.0) {
            (Timer(a), Timer(b)) if a == b => (old.0, old.1.min(new.1)),
            // These three wake the coroutine wherever it is parked.
            (_, Event | Task | Waker) => old,
            (Event | Task | Waker, _) => new,
            (a, b) if a == b => old,
            _ => (Parked::Other, 0),
        });
    }

    /// Passes `poll` on. The requests count only if it is pending: otherwise nothing waits for them any more.
    pub fn finish<T>(self, poll: Poll<T>) -> Poll<T> {
        self.executor.request.set(self.outer.0);
        self.executor.deadline.set(self.outer.1);
        if poll.is_pending() {
            let (parked, deadline) = self.merged.unwrap_or((Parked::Waker, 0));
            self.executor.deadline.set(deadline);
            self.executor.request_wait(parked);
        }
        poll
    }
}

impl Executor {
    /// Waits until everything else that is due in this tick has run.
    pub(super) fn last_call(&self) -> impl Future<Output = ()> {
        poll_fn(|context| {
            let id = self.current.get();
            if self.last_call.get() == id.serial {
                return Poll::Ready(());
            }
            let mut table = self.table.borrow_mut();
            let waits_on = |&index: &u32| {
                let metadata = &table.metadata[index as usize];
                let next =
                    if table.is_running(metadata.awaiter) { metadata.awaiter.index } else { metadata.links.parent };
                Some(next).filter(|&next| next != NO_INDEX)
            };
            let first = Some(id.index).filter(|_| table.is_running(id));
            let depth = std::iter::successors(first, waits_on).take(MAX_LIMIT_DEPTH).count();
            let waker = (!self.is_own(context)).then(|| context.waker().clone());
            table.queues.last_calls.push(LastCall { id, depth, waker });
            self.request_wait(Parked::Waker);
            Poll::Pending
        })
    }

    /// Runs `drop_them`, and stops the coroutine of every `Task` that it drops. The host must be lent.
    pub(super) fn drop_losers(&self, drop_them: impl FnOnce()) {
        let outer = self.dropping_losers.replace(Some((self.current.get().serial, self.table.borrow().started)));
        drop_them();
        self.dropping_losers.set(outer);
        self.drop_ended();
    }

    /// A loser's destructors may start and stop other coroutines, and the tasks that those drop have lost nothing.
    #[inline]
    pub(super) fn is_dropping_as_a_loser(&self, task: CoroutineId) -> bool {
        self.dropping_losers
            .get()
            .is_some_and(|(racer, last)| racer == self.current.get().serial && task.serial <= last)
    }
}
