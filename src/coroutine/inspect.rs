//! Counts and descriptions of the running coroutines and their scopes, for debugging tools.

use std::panic::Location;

use super::clock::{self, Clock, NEVER};
use super::executor::Executor;
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::record::{CoroutineState, Parked};
use super::table::CoroutineTable;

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
    /// The name of the latest coroutine to panic, for code that catches the panic.
    pub panicked: Option<&'static str>,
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
    /// The pooled object that owns it, directly or through its parents or scopes. It ends when that is released.
    pub owner: Option<O>,
    /// The scope that it runs in.
    pub scope: Option<Scope>,
    /// Whether that scope is paused.
    pub paused: bool,
    /// Where in the source it was started.
    pub site: &'static Location<'static>,
    /// Seconds of scaled time since it started.
    pub age: f32,
    /// What it waits for.
    pub waiting: Waiting,
}

/// A snapshot of one scope. `O` is the type of its owner.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let level = game.new_scope("level");
/// game.pause(level);
/// let info = game.scopes().next().unwrap();
/// assert_eq!((info.id, info.name, info.paused), (level, "level", true));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ScopeInfo<O> {
    /// Its id.
    pub id: Scope,
    /// The scope that it is inside.
    pub parent: Option<Scope>,
    /// The name that it was made with; for an owner's scope, `"object"` or `"entity"`.
    pub name: &'static str,
    /// The object or entity whose scope it is.
    pub owner: Option<O>,
    /// Whether it or a scope around it is paused.
    pub paused: bool,
    /// How many of its own pauses have yet to be resumed.
    pub pauses: u32,
    /// Its own time scale, as it was set.
    pub time_scale: f32,
    /// That multiplied by the scales around it and the game's; 0 while it is paused.
    pub effective_time_scale: f32,
    /// How many coroutines run in it, not counting those in inner scopes.
    pub coroutines: usize,
    /// How many objects, entities and scopes are directly inside it.
    pub members: usize,
}

/// What a coroutine waits for. Times are by the clock of its scope.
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
    /// An [`Event`](crate::Event).
    Event,
    /// The end of another coroutine.
    Coroutine,
    /// A future from elsewhere, or several waits at once.
    Other,
}

impl Executor {
    pub(crate) fn stats(&self) -> CoroutineStats {
        let table = self.table.borrow();
        CoroutineStats {
            live: table.live,
            started: table.started,
            resumed: self.turns.get().saturating_add_signed(self.resumed_less_turns.get()),
            panicked: self.panicked.get().map(|(name, _)| name),
        }
    }

    /// The running coroutines whose index is at least `first`. `owner_of` is given a delay with no scope, or any other
    /// coroutine with the index of each scope around it, from the inside out, until it returns an owner.
    ///
    /// The table is not borrowed between items.
    pub(crate) fn coroutines<O>(
        &self,
        first: usize,
        owner_of: impl Fn(CoroutineId, Option<u32>) -> Option<O>,
    ) -> impl Iterator<Item = CoroutineInfo<O>> {
        let count = self.table.borrow().states.len() as u32;
        (first as u32..count).filter_map(move |index| {
            let table = self.table.borrow();
            let (state, origin) = (&table.states[index as usize], &table.origins[index as usize]);
            let (id, parent) = (table.id_at(index), table.metadata[index as usize].links.parent);
            (state.serial != 0 && !state.flags.is_alarm()).then(|| CoroutineInfo {
                id,
                parent: (parent != NO_INDEX).then(|| table.id_at(parent)),
                name: origin.name,
                owner: if state.flags.is_delay() {
                    owner_of(id, None)
                } else {
                    table.scopes.outwards(state.scope).find_map(|scope| owner_of(id, Some(scope)))
                },
                scope: table.scope_at(state.scope),
                paused: state.flags.is_paused(),
                site: origin.site,
                age: clock::seconds(self.clocks.now(Clock::Scaled) - origin.started_at) as f32,
                waiting: if state.is_being_polled() { Waiting::Running } else { self.waiting(&table, state) },
            })
        })
    }

    #[inline]
    fn waiting(&self, table: &CoroutineTable, state: &CoroutineState) -> Waiting {
        let deadline = state.own_deadline;
        let left = |clock| deadline.saturating_sub(table.scopes.time_in(state.scope, clock, self.clocks.now(clock)));
        let seconds_left = |clock| if deadline == NEVER { f32::INFINITY } else { clock::seconds(left(clock)) as f32 };
        match state.unheld() {
            Parked::NextFrame | Parked::Woken | Parked::WokenAwaiter | Parked::Held => Waiting::Frames(1),
            Parked::Timer(Clock::Frames) => Waiting::Frames(left(Clock::Frames)),
            Parked::Timer(Clock::Scaled) => Waiting::Seconds(seconds_left(Clock::Scaled)),
            Parked::Timer(Clock::Unscaled) => Waiting::UnscaledSeconds(seconds_left(Clock::Unscaled)),
            Parked::Condition => Waiting::Condition,
            Parked::Event => Waiting::Event,
            Parked::Task => Waiting::Coroutine,
            Parked::Other | Parked::Waker => Waiting::Other,
        }
    }

    /// The scopes whose index is at least `first`. `owner_of` is given each one's index.
    pub(crate) fn scopes<O>(
        &self,
        first: usize,
        owner_of: impl Fn(u32) -> Option<O>,
    ) -> impl Iterator<Item = ScopeInfo<O>> {
        let count = self.table.borrow().scopes.records.len() as u32;
        (first as u32..count).filter_map(move |index| self.scope_info(index, owner_of(index)))
    }

    pub(crate) fn scope_info<O>(&self, index: u32, owner: Option<O>) -> Option<ScopeInfo<O>> {
        let table = self.table.borrow();
        let (id, record) = (table.scope_at(index)?, &table.scopes.records[index as usize]);
        Some(ScopeInfo {
            id,
            parent: table.scope_at(record.parent),
            name: table.scopes.names[index as usize],
            owner,
            paused: table.scopes.clocks[index as usize].paused,
            pauses: record.pauses,
            time_scale: record.scale,
            effective_time_scale: self.time_scale_in(index),
            coroutines: record.coroutines as usize,
            members: record.members as usize,
        })
    }

    /// How fast scaled time runs in a scope, all told. `scope` may be `NO_INDEX`.
    #[inline]
    pub(crate) fn time_scale_in(&self, scope: u32) -> f32 {
        self.clocks.scale() * self.rate_in(scope, Clock::Scaled)
    }
}
