//! Counts and descriptions of the running coroutines, for debugging tools.

use std::panic::Location;

use super::clock::{self, Clock, NEVER};
use super::executor::Executor;
use super::id::{CoroutineId, NO_INDEX};
use super::record::Parked;

/// A scheduler's counts.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// game.start("nap", |co| async move { co.wait(1.0).await });
/// game.tick(1.0);
/// let CoroutineStats { live, started, resumed, .. } = game.coroutine_stats();
/// assert_eq!((live, started, resumed), (0, 1, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoroutineStats {
    /// Coroutines that have started and not ended.
    pub live: usize,
    /// Coroutines ever started.
    pub started: u64,
    /// Resumes in the latest tick; during one, so far.
    pub resumed: usize,
}

/// A snapshot of one running coroutine. `O` is the type of its owner.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let task = game.start("nap", |co| async move { co.wait(1.0).await });
/// game.tick(0.25);
/// let info = game.coroutines().next().unwrap();
/// assert_eq!((info.id, info.name, info.age), (task.id(), "nap", 0.25));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CoroutineInfo<O> {
    /// Its id.
    pub id: CoroutineId,
    /// The coroutine that it is a child of.
    pub parent: Option<CoroutineId>,
    /// The name that it was started with.
    pub name: &'static str,
    /// The pooled object that owns it, directly or through its parents. It ends when that is released.
    pub owner: Option<O>,
    /// Where in the source it was started.
    pub site: &'static Location<'static>,
    /// Seconds of scaled time since it started.
    pub age: f32,
    /// What it waits for.
    pub waiting: Waiting,
}

/// What a coroutine waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Waiting {
    /// Nothing: it is running now.
    Running,
    /// This many more ticks.
    Frames(u64),
    /// This many more seconds of scaled time.
    Seconds(f32),
    /// This many more seconds of unscaled time.
    UnscaledSeconds(f32),
    /// A condition, checked every tick.
    Condition,
    /// A [`Signal`](crate::Signal).
    Signal,
    /// The end of another coroutine.
    Coroutine,
    /// A future from elsewhere, or several waits at once. It is polled every tick.
    Other,
}

impl Executor {
    pub(crate) fn stats(&self) -> CoroutineStats {
        let table = self.table.borrow();
        CoroutineStats { live: table.live, started: table.started, resumed: self.resumed.get() }
    }

    /// The running coroutines whose index is at least `first`. `owner_of` gives the owner of a group.
    ///
    /// The table is not borrowed between items.
    pub(crate) fn coroutines<O>(
        &self,
        first: usize,
        owner_of: impl Fn(u32) -> Option<O>,
    ) -> impl Iterator<Item = CoroutineInfo<O>> {
        let count = self.table.borrow().states.len() as u32;
        (first as u32..count).filter_map(move |index| {
            let table = self.table.borrow();
            let (state, metadata) = (&table.states[index as usize], &table.metadata[index as usize]);
            let linked = |index: u32| Some(index).filter(|&index| index != NO_INDEX);
            (state.serial != 0).then(|| CoroutineInfo {
                id: table.id_at(index),
                parent: linked(metadata.links.parent).map(|parent| table.id_at(parent)),
                name: metadata.name,
                owner: linked(metadata.links.group).and_then(&owner_of),
                site: metadata.site,
                age: clock::seconds(self.clocks.now(Clock::Scaled) - metadata.started_at) as f32,
                waiting: if state.future.is_some() {
                    self.waiting(state.parked, state.deadline)
                } else {
                    Waiting::Running
                },
            })
        })
    }

    #[inline]
    fn waiting(&self, parked: Parked, deadline: u64) -> Waiting {
        let left = |clock| deadline.saturating_sub(self.clocks.now(clock));
        let seconds_left = |clock| if deadline == NEVER { f32::INFINITY } else { clock::seconds(left(clock)) as f32 };
        match parked {
            Parked::NextFrame | Parked::Woken => Waiting::Frames(1),
            Parked::Timer(Clock::Frames) => Waiting::Frames(left(Clock::Frames)),
            Parked::Timer(Clock::Scaled) => Waiting::Seconds(seconds_left(Clock::Scaled)),
            Parked::Timer(Clock::Unscaled) => Waiting::UnscaledSeconds(seconds_left(Clock::Unscaled)),
            Parked::Condition => Waiting::Condition,
            Parked::Signal => Waiting::Signal,
            Parked::Task => Waiting::Coroutine,
            Parked::Other => Waiting::Other,
        }
    }
}
