//! Finds the coroutines that are due in a tick.

use std::mem;

use super::capacity::reserve_total;
use super::clock::Clock;
use super::executor::Executor;
use super::id::CoroutineId;
use super::record::is_in_table;
use super::table::CoroutineTable;

/// The coroutines that are due in a tick, sorted by serial.
pub(super) struct DueList {
    pub ids: Vec<CoroutineId>,
    /// Whether enough of them have been asleep, and so have left the CPU cache, for prefetching to pay.
    pub cold: bool,
}

/// Merges the sorted list `from` into the sorted list `into`. Working from the back needs no extra storage.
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

impl Executor {
    /// Gathers the queues, the expired timers and the wakers' wakes into one list.
    pub(super) fn begin_tick(&self) -> DueList {
        let table = &mut *self.table.borrow_mut();
        let mut woken = mem::take(&mut table.queues.woken);
        for clock in Clock::ALL {
            table.timers.wake_due(&mut table.states, clock, self.clocks.now(clock), table.scheduler_id, &mut woken);
        }
        if table.alarms > 0 {
            woken.retain(|id| {
                let is_alarm = table.states[id.index()].flags.is_alarm();
                if is_alarm {
                    table.end_tree(id.index);
                }
                !is_alarm
            });
        }
        self.wakes.drain(|index| table.wake_by_waker(index));
        table.last_before_tick = table.started;
        let spare = mem::take(&mut table.queues.spare);
        let mut due = mem::replace(&mut table.queues.sorted, spare);
        woken.extend(table.queues.unsorted.drain(..).filter(|&id| is_in_table(&table.states, id)));
        woken.sort_unstable_by_key(|id| id.serial);
        if due.len() + woken.len() > table.states.len() {
            // Removing those stopped since the last tick makes room, so the merge needn't allocate.
            due.retain(|&id| is_in_table(&table.states, id));
        }
        let cold = woken.len() > due.len() / 4;
        merge(&mut due, &mut woken);
        table.queues.woken = woken;
        DueList { ids: due, cold }
    }
}

impl CoroutineTable {
    pub(super) fn end_tick(&mut self, list: DueList) {
        self.last_before_tick = 0;
        self.queues.spare = list.ids;
        self.queues.spare.clear();
        reserve_total(&mut self.queues.spare, self.states.len());
    }
}
