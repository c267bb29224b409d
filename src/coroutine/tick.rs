//! One tick: find who is due, and resume them in the order that they were started.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::CoroutineId;
use super::bodies::BoxedBody;
use super::books::{Books, Node, Parked, holds, reserve_total};
use super::clock::Clock;
use super::engine::{Engine, Panic};

/// How many sleepers' futures are fetched into the cache at a time.
const WARMING_BLOCK: usize = 64;

/// Who is due in a tick. It outlives a panic, so that the rest still get their turn.
struct Round {
    due: Vec<CoroutineId>,
    /// Whether enough of them have been asleep for warming to pay.
    cold: bool,
}

/// Merges one sorted list into another, from the back, so that it needs no third.
fn merge(into: &mut Vec<CoroutineId>, from: &mut Vec<CoroutineId>) {
    if into.is_empty() {
        return mem::swap(into, from);
    }
    let mut unmoved = into.len();
    into.extend_from_slice(from);
    while let Some(id) = from.pop() {
        let later = into[..unmoved].iter().rev().take_while(|other| other.serial > id.serial).count();
        into.copy_within(unmoved - later..unmoved, unmoved - later + from.len() + 1);
        unmoved -= later;
        into[unmoved + from.len()] = id;
    }
}

/// Sleepers have left the cache. Read in a loop that does nothing else, they are all fetched at once; resumed cold,
/// each would wait its turn for memory.
#[inline(never)]
fn warm(nodes: &[Node], ids: &[CoroutineId]) {
    let bodies = ids.iter().filter_map(|id| nodes[id.index()].body.as_ref());
    bodies.for_each(|body| body.warm());
}

impl Engine {
    /// The host must be lent.
    pub(super) fn tick(&self, dt: f32) {
        if self.current.is_set() || self.ticking.replace(true) {
            return;
        }
        self.clocks.advance(dt);
        self.last_in_order.set(0);
        self.resumed.set(0);
        let round = self.begin_round();
        let mut first_panic: Option<Panic> = None;
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.run(&round))) {
            first_panic.get_or_insert(panic);
            self.end(self.current.get());
        }
        self.current.set(CoroutineId::NOBODY);
        self.ticking.set(false);
        self.books.borrow_mut().end_round(round);
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    }

    fn begin_round(&self) -> Round {
        let books = &mut *self.books.borrow_mut();
        books.last_before_tick = books.started;
        let spare = mem::take(&mut books.queues.spare);
        let woken = &mut books.queues.woken;
        let mut due = mem::replace(&mut books.queues.steady, spare);
        woken.extend(books.queues.loose.drain(..).filter(|&id| holds(&books.nodes, id)));
        for clock in Clock::ALL {
            books.timers.wake_due(&mut books.nodes, clock, self.clocks.now(clock), books.stamp, woken);
        }
        woken.sort_unstable_by_key(|id| id.serial);
        if due.len() + woken.len() > books.nodes.len() {
            // Without those stopped since the last tick, the list has room.
            due.retain(|&id| holds(&books.nodes, id));
        }
        let cold = woken.len() > due.len() / 4;
        merge(&mut due, woken);
        Round { due, cold }
    }

    fn run(&self, round: &Round) {
        // After a panic, these may be left over.
        self.request.set(None);
        self.bury();
        self.resume_awaiters();

        let done = round.due.partition_point(|id| id.serial <= self.last_in_order.get());
        for block in round.due[done..].chunks(WARMING_BLOCK) {
            if round.cold {
                warm(&self.books.borrow().nodes, block);
            }
            self.resume_in_order(block);
        }
    }

    #[inline(never)]
    fn resume_in_order(&self, mut ids: &[CoroutineId]) {
        let mut checked_out = None;
        while let [id, rest @ ..] = ids {
            ids = rest;
            let Some(mut body) = checked_out.take().or_else(|| check_out(&mut self.books.borrow_mut().nodes, *id))
            else {
                continue;
            };
            self.resumed.update(|resumed| resumed + 1);
            self.last_in_order.set(id.serial);
            self.current.set(*id);
            let finished = body.as_mut().resume(self);

            // The commonest wait takes a short cut, on which one look at the books parks this and fetches the next.
            if !finished && matches!(self.request.get(), Some(Parked::NextFrame)) {
                let next = rest.first().copied().unwrap_or(CoroutineId::NOBODY);
                let Books { nodes, queues, .. } = &mut *self.books.borrow_mut();
                let nodes = nodes.as_mut_slice();
                if queues.ready.is_empty() && holds(nodes, *id) {
                    queues.steady.push(*id);
                    checked_out = check_out(nodes, next);
                    nodes[id.index()].put_back(body, Parked::NextFrame);
                    self.request.set(None);
                    continue;
                }
            }
            self.settle(body, finished, true);
            if !self.books.borrow().queues.ready.is_empty() {
                self.resume_awaiters();
            }
        }
    }

    /// Resumes whoever awaited a coroutine that has just ended, and then whoever awaited them, with no recursion.
    #[inline(never)]
    fn resume_awaiters(&self) {
        let mut sorted = 0;
        loop {
            let mut books = self.books.borrow_mut();
            let ready = &mut books.queues.ready;
            // Those woken together go in order of starting, and all before any that were woken earlier.
            let newcomers = sorted.min(ready.len());
            ready[newcomers..].sort_unstable_by(|a, b| b.cmp(a));
            let Some(id) = ready.pop() else { return };
            sorted = ready.len();
            let Some(mut body) = check_out(&mut books.nodes, id) else { continue };
            drop(books);
            self.resumed.update(|resumed| resumed + 1);
            self.current.set(id);
            let finished = body.as_mut().resume(self);
            self.settle(body, finished, false);
        }
    }
}

/// Takes a coroutine's body out to run it, unless it has been stopped since it was queued.
#[inline(always)]
fn check_out(nodes: &mut [Node], id: CoroutineId) -> Option<BoxedBody> {
    let node = nodes.get_mut(id.index()).filter(|node| node.serial == id.serial)?;
    let body = node.body.take();
    node.parked = Parked::NextFrame;
    body
}

impl Books {
    fn end_round(&mut self, round: Round) {
        self.last_before_tick = 0;
        self.queues.spare = round.due;
        self.queues.spare.clear();
        reserve_total(&mut self.queues.spare, self.nodes.len());
    }
}
