//! One tick: find who is due, and resume them in the order that they were started.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::CoroutineId;
use super::books::{Books, Parked, holds};
use super::clock::Clock;
use super::engine::{Engine, Panic};

/// A tick's two sorted lists, and how far it has got. It outlives a panic, so that the rest still get their turn.
struct Round {
    steady: Vec<CoroutineId>,
    woken: Vec<CoroutineId>,
    steady_done: usize,
    woken_done: usize,
    resumed: usize,
}

impl Round {
    #[inline(always)]
    fn next(&mut self) -> Option<CoroutineId> {
        match (self.steady.get(self.steady_done), self.woken.get(self.woken_done)) {
            (Some(&steady), woken) if woken.is_none_or(|woken| steady.serial < woken.serial) => {
                self.steady_done += 1;
                Some(steady)
            }
            (_, woken) => {
                self.woken_done += 1;
                woken.copied()
            }
        }
    }
}

impl Engine {
    /// The host must be lent.
    pub(super) fn tick(&self, dt: f32) {
        if self.depth.get() > 0 || self.ticking.replace(true) {
            return;
        }
        self.clocks.advance(dt);
        let mut round = self.begin_round();
        let mut first_panic: Option<Panic> = None;
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.run(&mut round))) {
            first_panic.get_or_insert(panic);
            self.end(self.current.get());
        }
        self.current.set(CoroutineId::NOBODY);
        self.resumed.set(round.resumed);
        self.ticking.set(false);
        self.books.borrow_mut().end_round(round);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn begin_round(&self) -> Round {
        let books = &mut *self.books.borrow_mut();
        books.last_before_tick = books.started;
        let [spare, mut woken] = mem::take(&mut books.queues.spare);
        let steady = mem::replace(&mut books.queues.steady, spare);
        woken.extend(books.queues.loose.drain(..).filter(|&id| holds(&books.nodes, id)));
        for clock in Clock::ALL {
            books.timers.wake_due(&mut books.nodes, clock, self.clocks.now(clock), books.stamp, &mut woken);
        }
        woken.sort_unstable_by_key(|id| id.serial);
        Round { steady, woken, steady_done: 0, woken_done: 0, resumed: 0 }
    }

    fn run(&self, round: &mut Round) {
        // After a panic, these may be left over.
        self.request.set(None);
        self.bury();
        self.resume_awaiters(round);

        while let Some(id) = round.next() {
            round.resumed += usize::from(self.resume(id, true));
            if !self.books.borrow().queues.ready.is_empty() {
                self.resume_awaiters(round);
            }
        }
    }

    /// Resumes whoever awaited a coroutine that has just ended, and then whoever awaited them, with no recursion.
    #[inline(never)]
    fn resume_awaiters(&self, round: &mut Round) {
        let mut sorted = 0;
        loop {
            let mut books = self.books.borrow_mut();
            let ready = &mut books.queues.ready;
            // Those woken together go in order of starting, and all before any that were woken earlier.
            let newcomers = sorted.min(ready.len());
            ready[newcomers..].sort_unstable_by(|a, b| b.cmp(a));
            let Some(id) = ready.pop() else { return };
            sorted = ready.len();
            drop(books);
            round.resumed += usize::from(self.resume(id, false));
        }
    }

    /// Returns `false` if it has been stopped since it was queued.
    #[inline(always)]
    fn resume(&self, id: CoroutineId, in_order: bool) -> bool {
        let mut books = self.books.borrow_mut();
        let node = &mut books.nodes[id.index as usize];
        let Some(mut body) = node.body.take_if(|_| node.serial == id.serial) else { return false };
        node.parked = Parked::NextFrame;
        drop(books);

        self.current.set(id);
        let finished = body.as_mut().resume(self);
        self.settle(id, body, finished, in_order);
        true
    }
}

impl Books {
    fn end_round(&mut self, round: Round) {
        self.last_before_tick = 0;
        self.queues.spare = [round.steady, round.woken];
        self.queues.spare.iter_mut().for_each(Vec::clear);
        if self.queues.spare.iter().any(|list| list.capacity() < self.nodes.len()) {
            self.make_room();
        }
    }
}
