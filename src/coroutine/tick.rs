//! One tick: find who is due, and resume them in the order that they were started.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::CoroutineId;
use super::bodies::BoxedBody;
use super::books::{Books, Node, Parked, holds};
use super::clock::Clock;
use super::engine::{Engine, Panic};

/// How many sleepers' futures are fetched into the cache at a time.
const WARMING_BLOCK: usize = 64;

/// A tick's two sorted lists, and how far it has got. It outlives a panic, so that the rest still get their turn.
struct Round {
    steady: Vec<CoroutineId>,
    woken: Vec<CoroutineId>,
    steady_done: usize,
    woken_done: usize,
    resumed: usize,
}

impl Round {
    /// The next coroutine's serial and index: a pair, because that stays in registers where an id would not.
    #[inline(always)]
    fn next(&mut self, nodes: &[Node]) -> Option<(u64, u32)> {
        let woken = self.woken.get(self.woken_done);
        let next = match self.steady.get(self.steady_done) {
            Some(steady) if woken.is_none_or(|woken| steady.serial < woken.serial) => {
                self.steady_done += 1;
                steady
            }
            _ => {
                if woken.is_some() && self.woken_done.is_multiple_of(WARMING_BLOCK) {
                    warm(nodes, &self.woken[self.woken_done..]);
                }
                self.woken_done += usize::from(woken.is_some());
                woken?
            }
        };
        Some((next.serial, next.index))
    }
}

/// Sleepers have left the cache. Read in a loop that does nothing else, they are all fetched at once; resumed cold,
/// each would wait its turn for memory.
#[inline(never)]
fn warm(nodes: &[Node], ids: &[CoroutineId]) {
    let bodies = ids.iter().take(WARMING_BLOCK).filter_map(|id| nodes[id.index()].body.as_ref());
    bodies.for_each(|body| body.warm());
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

        // One borrow of the books serves to park one coroutine and to fetch the next.
        let mut books = self.books.borrow_mut();
        let stamp = books.stamp;
        while let Some((serial, index)) = round.next(&books.nodes) {
            let Some(mut body) = books.check_out(serial, index) else { continue };
            drop(books);
            round.resumed += 1;
            self.current.set(CoroutineId { serial, index, stamp });
            let finished = body.as_mut().resume(self);

            books = self.books.borrow_mut();
            let Books { nodes, queues, .. } = &mut *books;
            let node = &mut nodes[index as usize];
            if !finished && node.serial == serial && matches!(self.request.get(), Some(Parked::NextFrame)) {
                // The commonest wait of all takes a short cut.
                self.request.set(None);
                node.put_back(body, Parked::NextFrame);
                queues.steady.push(CoroutineId { serial, index, stamp });
            } else {
                drop(books);
                self.settle(body, finished, true);
                books = self.books.borrow_mut();
            }
            if !books.queues.ready.is_empty() {
                drop(books);
                self.resume_awaiters(round);
                books = self.books.borrow_mut();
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
            let Some(mut body) = books.check_out(id.serial, id.index) else { continue };
            drop(books);
            round.resumed += 1;
            self.current.set(id);
            let finished = body.as_mut().resume(self);
            self.settle(body, finished, false);
        }
    }
}

impl Books {
    /// Takes a coroutine's body out to run it, unless it has been stopped since it was queued.
    #[inline(always)]
    fn check_out(&mut self, serial: u64, index: u32) -> Option<BoxedBody> {
        let node = self.nodes.get_mut(index as usize).filter(|node| node.serial == serial)?;
        node.parked = Parked::NextFrame;
        node.body.take()
    }

    fn end_round(&mut self, round: Round) {
        self.last_before_tick = 0;
        self.queues.spare = [round.steady, round.woken];
        self.queues.spare.iter_mut().for_each(Vec::clear);
        if self.queues.spare.iter().any(|list| list.capacity() < self.nodes.len()) {
            self.make_room();
        }
    }
}
