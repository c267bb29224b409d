//! Counts and descriptions of the running coroutines and their scopes, for debugging tools.

use std::collections::HashMap;
use std::panic::Location;

use super::clock::{self, Clock};
use super::executor::Executor;
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::table::{Awaiting, CoroutineTable, Origin};
use super::timers::{Action, Timer};

/// A search for a coroutine's owner is remembered if it passes this many scopes.
const SHORT_SEARCH: usize = 8;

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
    /// How many of its own pauses have yet to be resumed, and one more during a stun.
    pub pauses: u32,
    /// Its own time scale, as it was set, multiplied by its slows.
    pub time_scale: f32,
    /// That multiplied by the scales around it and the game's; 0 while it is paused.
    pub effective_time_scale: f32,
    /// How many coroutines run in it, not counting those in inner scopes.
    pub coroutines: usize,
    /// How many objects, entities and scopes are directly inside it.
    pub members: usize,
}

/// One of a scope's slows, from [`Runtime::slows`](crate::Runtime::slows).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slow {
    /// What it multiplies the scope's time scale by.
    pub scale: f32,
    /// In the time of the scope around it.
    pub seconds_left: f32,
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
    /// A future from elsewhere, or an array or `Vec` of waits.
    Other,
}

pub(crate) fn stats(executor: &Executor) -> CoroutineStats {
    let table = executor.table.borrow();
    CoroutineStats {
        live: table.live + table.scopes.delays,
        started: table.started,
        resumed: executor.resumed.get(),
        panicked: executor.panicked.get().map(|(name, _)| name),
    }
}

/// The running coroutines whose index is at least `first`. The owner of a delay is found from its token, and that of
/// any other from the index of each scope around it, from the inside out.
///
/// The table is not borrowed between items.
pub(crate) fn coroutines<O: Copy>(
    executor: &Executor,
    first: usize,
    owner_of_delay: impl Fn(u64) -> Option<O>,
    owner_of_scope: impl Fn(u32) -> Option<O>,
) -> impl Iterator<Item = CoroutineInfo<O>> {
    let table = executor.table.borrow();
    let (end, now) = (2 * table.states.len().max(table.delay_origins.len()), executor.clocks.time());
    let mut found = HashMap::new();
    (first..end).filter_map(move |index| {
        let (table, at) = (executor.table.borrow(), index as u32 / 2);
        let (id, parent, name, Origin { site, time }, scope, owner, waiting) = if index % 2 == 1 {
            let timer = table.scopes.timers.get(at)?;
            let Action::Delay { serial, token } = timer.action else { return None };
            let (id, origin) =
                (CoroutineId::of_delay(serial, at, table.scheduler_id), table.delay_origins[at as usize]);
            (
                id,
                None,
                "release_after",
                origin,
                timer.scope,
                owner_of_delay(token),
                waiting_for(executor, &table, timer),
            )
        } else {
            let (state, links) =
                (table.states.get(at as usize).filter(|it| it.serial != 0)?, &table.links[at as usize]);
            let waiting = match state.awaiting {
                _ if state.future.is_none() => Waiting::Running,
                Awaiting::NextFrame => Waiting::Frames(1),
                Awaiting::Condition => Waiting::Condition,
                Awaiting::Timer(timer) => waiting_for(executor, &table, &table.scopes.timers[timer]),
                Awaiting::Event => Waiting::Event,
                Awaiting::Task => Waiting::Coroutine,
                Awaiting::Unknown | Awaiting::Waker => Waiting::Other,
            };
            let parent = (links.parent != NO_INDEX).then(|| table.id_at(links.parent));
            let owner = nearest_owner(&table, state.scope, &owner_of_scope, &mut found);
            (table.id_at(at), parent, links.name, links.origin, state.scope, owner, waiting)
        };
        let (paused, scope, age) = (table.scopes.clocks(scope).paused, table.scope_at(scope), (now - time) as f32);
        Some(CoroutineInfo { id, parent, name, owner, scope, paused, site, age, waiting })
    })
}

/// `found` remembers long searches, so that listing a chain of scopes isn't quadratic.
fn nearest_owner<O: Copy>(
    table: &CoroutineTable,
    scope: u32,
    owner_of: impl Fn(u32) -> Option<O>,
    found: &mut HashMap<u32, Option<O>>,
) -> Option<O> {
    let mut passed = 0;
    let search = |scope| {
        passed += 1;
        owner_of(scope).map(Some).or_else(|| found.get(&scope).copied())
    };
    let owner = table.scopes.outwards(scope).find_map(search).flatten();
    if passed > SHORT_SEARCH {
        found.extend(table.scopes.outwards(scope).take(passed).map(|scope| (scope, owner)));
    }
    owner
}

fn waiting_for(executor: &Executor, table: &CoroutineTable, timer: &Timer) -> Waiting {
    let left = table.scopes.time_left(timer, &executor.clocks);
    match timer.clock {
        Clock::Frames => Waiting::Frames((left as u64).max(1)),
        Clock::Unscaled => Waiting::UnscaledSeconds(clock::seconds(left) as f32),
        Clock::Scaled | Clock::Outer => Waiting::Seconds(clock::seconds(left) as f32),
    }
}

/// The scopes whose index is at least `first`. `owner_of` is given each one's index.
pub(crate) fn scopes<O>(
    executor: &Executor,
    first: usize,
    owner_of: impl Fn(u32) -> Option<O>,
) -> impl Iterator<Item = ScopeInfo<O>> {
    let count = executor.table.borrow().scopes.records.len() as u32;
    (first as u32..count).filter_map(move |index| scope(executor, index, owner_of(index)))
}

pub(crate) fn scope<O>(executor: &Executor, index: u32, owner: Option<O>) -> Option<ScopeInfo<O>> {
    let table = executor.table.borrow();
    let (id, record) = (table.scope_at(index)?, &table.scopes.records[index as usize]);
    Some(ScopeInfo {
        id,
        parent: table.scope_at(record.parent),
        name: record.name,
        owner,
        paused: record.clocks.paused,
        pauses: record.pauses.saturating_add(u32::from(record.stun != NO_INDEX)),
        time_scale: record.scale * record.slowed,
        effective_time_scale: executor.time_scale_in(index),
        coroutines: record.coroutines as usize,
        members: record.members as usize,
    })
}
