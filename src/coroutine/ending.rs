//! Ends coroutines that are stopped or have panicked, and drops their futures.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::executor::Executor;
use super::future_store::BoxedFuture;
use super::id::CoroutineId;
use super::record::Origin;

impl Executor {
    /// Marks a coroutine and its descendants as ended. Returns whether it was running.
    ///
    /// The caller must then call [`drop_ended`](Self::drop_ended).
    pub(crate) fn end(&self, id: CoroutineId) -> bool {
        let mut table = self.table.borrow_mut();
        let running = table.is_running(id);
        if running {
            table.end_tree(id.index);
        }
        running
    }

    /// Drops the futures of ended coroutines, in the order that they ended. The host must be lent.
    ///
    /// One with a descendant that is still being polled is left until that poll returns, so that children go first.
    pub(super) fn drop_ended(&self) {
        // If a destructor stops a coroutine, the outer call drops that one too, so a chain of them doesn't recurse.
        if !self.has_ended() || self.dropping.replace(true) {
            return;
        }
        let mut first_panic = None;
        let outer = self.current.get();
        while let Some((id, future)) = self.next_to_drop() {
            self.current.set(id);
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| future.map(|future| self.drop_future(future)))) {
                self.report_panic(id.index, &*panic);
                first_panic.get_or_insert(panic);
            }
            self.table.borrow_mut().free_slot(id.index);
        }
        self.current.set(outer);
        self.dropping.set(false);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    /// Whether there is anything for [`drop_ended`](Self::drop_ended) to do.
    #[inline]
    pub(super) fn has_ended(&self) -> bool {
        !self.table.borrow().pending_drop.is_empty()
    }

    fn next_to_drop(&self) -> Option<(CoroutineId, Option<BoxedFuture>)> {
        let mut table = self.table.borrow_mut();
        let index = table.pending_drop.pop_front()?;
        let id = CoroutineId { serial: table.metadata[index as usize].ended_serial, ..table.id_at(index) };
        Some((id, table.states[index as usize].future.take()))
    }

    fn drop_future(&self, mut future: BoxedFuture) {
        future.as_mut().clear();
        self.table.borrow_mut().futures.recycle(future);
    }

    /// Ends a coroutine whose poll may have panicked. The panic may instead have come from dropping another afterwards.
    #[cold]
    pub(super) fn end_panicked(&self, id: CoroutineId, panic: &(dyn Any + Send)) {
        let table = self.table.borrow();
        let was_in_poll = table.metadata.get(id.index()).is_some_and(|metadata| metadata.ended_in_poll)
            || table.is_running(id) && table.states[id.index()].is_being_polled();
        drop(table);
        if was_in_poll {
            self.report_panic(id.index, panic);
            self.table.borrow_mut().end_after_poll(id, None);
        }
    }

    /// Names the coroutine beside the panic's own message. The payload is left as it is, for code that catches it.
    #[cold]
    fn report_panic(&self, index: u32, panic: &(dyn Any + Send)) {
        let Origin { name, site, .. } = self.table.borrow().origins[index as usize];
        eprintln!("note: the panic passed through the coroutine {name:?}, started at {site}");
        // A panic during a start goes on through the starter. The innermost name is the one to keep.
        let payload = std::ptr::from_ref(panic).addr();
        let passed_on = self.panicked.get().is_some_and(|(_, earlier)| earlier == payload);
        let name = self.panicked.get().filter(|_| passed_on).map_or(name, |(inner, _)| inner);
        let has_starter = self.current.is_set() && self.current.get().index != index;
        self.panicked.set(Some((name, if has_starter { payload } else { 0 })));
    }
}
