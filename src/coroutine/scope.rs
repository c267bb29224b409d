//! The calls on scopes that the scheduler and the runtime share, and what they accept as a scope.

use std::error::Error;
use std::fmt;
use std::panic::Location;

use super::clock::{self, Clock, Length};
use super::co::{self, Co};
use super::host::{self, Host};
use super::id::{NO_INDEX, Scope};
use super::info::Slow;
use super::table::{CoroutineTable, Parent};
use super::task::Task;
use super::timers::Action;

/// Anything that is a scope on the host `H`: a [`Scope`], and on a [`Runtime`](crate::Runtime) also a pooled object's
/// [`Handle`](crate::Handle) or a plain hecs `Entity`.
///
/// ```
/// # use tidepool::*;
/// fn stun(game: &mut Runtime, target: impl AsScope<Runtime>) {
///     game.pause_for(target, 2.0);
/// }
/// let mut game = Runtime::new(());
/// let player = game.world_mut().spawn(("player",));
/// stun(&mut game, player);
/// assert!(game.is_paused(player));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a scope of `{H}`",
    note = "pass a `Scope` by value; a `Runtime` also takes a `Handle` or an `Entity`"
)]
pub trait AsScope<H>: FindScope<H> {}

/// The private methods of [`AsScope`]. Other crates can't name this trait, so they can't implement that one.
pub trait FindScope<H>: Copy {
    /// The scope's index. `None` if it has ended, or if its record has not been needed yet.
    fn find(self, host: &H) -> Option<u32>;

    /// Like `find`, but makes the record if need be.
    fn find_or_make(self, host: &mut H) -> Option<u32>;

    /// Whether it has not ended.
    fn exists(self, host: &H) -> bool {
        self.find(host).is_some()
    }
}

impl<H: Host> AsScope<H> for Scope {}

impl<H: Host> FindScope<H> for Scope {
    #[inline]
    fn find(self, host: &H) -> Option<u32> {
        (host.shared().executor.scope_at(self.index) == Some(self)).then_some(self.index)
    }

    fn find_or_make(self, host: &mut H) -> Option<u32> {
        host.end_lost_scopes();
        self.find(host)
    }
}

/// Why nothing was started in a scope, or put in one.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let level = game.new_scope("level");
/// assert_eq!(game.put_in(level, level), Err(ScopeError::Cycle));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScopeError {
    /// The scope has ended, or its object was released or its entity despawned, or it belongs to another game.
    Ended,
    /// A scope can't be put inside itself, or inside one that is inside it.
    Cycle,
}

impl fmt::Display for ScopeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ended => "the scope has ended, or its object or entity is gone",
            Self::Cycle => "a scope can't be put inside itself",
        })
    }
}

impl Error for ScopeError {}

pub(crate) fn start_in<H: Host, F: Future + 'static>(
    host: &mut H,
    scope: impl AsScope<H>,
    name: &'static str,
    site: &'static Location<'static>,
    body: impl FnOnce(Co<H>) -> F,
) -> Result<Task<F::Output>, ScopeError> {
    let index = scope.find_or_make(host).ok_or(ScopeError::Ended)?;
    Ok(co::start(host, Parent::Scope(index), name, site, body))
}

pub(crate) fn restart_in<H: Host, F: Future + 'static>(
    host: &mut H,
    scope: impl AsScope<H>,
    name: &'static str,
    site: &'static Location<'static>,
    body: impl FnOnce(Co<H>) -> F,
) -> Result<Task<F::Output>, ScopeError> {
    if let Some(index) = scope.find(host) {
        host.shared().executor.table.borrow_mut().end_started_in(index, Some(name));
        host::drop_ended(host);
    }
    start_in(host, scope, name, site, body)
}

pub(crate) fn stop_scripts_in<H: Host>(host: &mut H, scope: impl AsScope<H>) -> bool {
    let Some(root) = scope.find(host) else { return scope.exists(host) };
    let (mut table, mut next) = (host.shared().executor.table.borrow_mut(), Some(root));
    while let Some(index) = next {
        table.end_started_in(index, None);
        next = table.scopes.next_within(root, index, true);
    }
    drop(table);
    host::drop_ended(host);
    true
}

pub(crate) fn put_in<H: Host>(host: &mut H, scope: impl AsScope<H>, member: impl AsScope<H>) -> Result<(), ScopeError> {
    let outer = scope.find_or_make(host).ok_or(ScopeError::Ended)?;
    let moved = change(host, member, |table, index| table.scopes.set_parent(index, outer)).ok_or(ScopeError::Ended)?;
    moved.then_some(()).ok_or(ScopeError::Cycle)
}

pub(crate) fn take_out<H: Host>(host: &mut H, member: impl AsScope<H>) -> bool {
    host.end_lost_scopes();
    if member.find(host).is_none() {
        return member.exists(host);
    }
    change(host, member, |table, index| table.scopes.set_parent(index, NO_INDEX)).is_some()
}

/// Makes a change that may alter how time runs in a scope. `None` if it has ended.
fn change<H: Host, R>(
    host: &mut H,
    scope: impl AsScope<H>,
    change: impl FnOnce(&mut CoroutineTable, u32) -> R,
) -> Option<R> {
    let index = scope.find_or_make(host)?;
    let executor = &host.shared().executor;
    let mut table = executor.table.borrow_mut();
    let result = change(&mut table, index);
    table.retime(index, &executor.clocks, &|label, rate| host.scope_retimed(label, rate));
    Some(result)
}

pub(crate) fn add_pauses<H: Host>(host: &mut H, scope: impl AsScope<H>, count: i32) -> bool {
    let add = |table: &mut CoroutineTable, index: u32| {
        let pauses = &mut table.scopes.records[index as usize].pauses;
        *pauses = pauses.saturating_add_signed(count);
    };
    change(host, scope, add).is_some()
}

pub(crate) fn set_time_scale<H: Host>(host: &mut H, scope: impl AsScope<H>, scale: f32) -> bool {
    change(host, scope, |table, index| table.scopes.records[index as usize].scale = clock::clamp_scale(scale)).is_some()
}

/// A stun, or with a `scale`, a slow.
pub(crate) fn hinder<H: Host>(host: &mut H, scope: impl AsScope<H>, scale: Option<f32>, seconds: f32) -> bool {
    let Some(index) = scope.find_or_make(host) else { return false };
    let executor = host.shared().executor.clone();
    let (clocks, now, length) =
        (&executor.clocks, executor.read_clock(index, Clock::Outer).0, Length::seconds(seconds));
    let set_timer = |table: &mut CoroutineTable, index: u32| {
        if let Some(scale) = scale.map(clock::clamp_scale) {
            table.insert_timer(index, Clock::Outer, now, length, Action::EndSlow { scale });
            return table.scopes.multiply_slows(index);
        }
        // Only the stun that ends last matters.
        let stun = table.scopes.records[index as usize].stun;
        match table.scopes.timers.get(stun) {
            Some(timer) if table.scopes.time_left(timer, clocks) >= length.after(0) => return,
            Some(_) => table.scopes.remove_timer(stun),
            None => {}
        }
        table.scopes.records[index as usize].stun =
            table.insert_timer(index, Clock::Outer, now, length, Action::EndStun);
    };
    length.units == 0 || change(host, scope, set_timer).is_some()
}

pub(crate) fn end_stun<H: Host>(host: &mut H, scope: impl AsScope<H>) -> bool {
    let end = |table: &mut CoroutineTable, index: u32| {
        let stun = std::mem::replace(&mut table.scopes.records[index as usize].stun, NO_INDEX);
        table.scopes.remove_timer(stun);
    };
    host.end_lost_scopes();
    stun_left(host, scope).is_some() && change(host, scope, end).is_some()
}

pub(crate) fn stun_left<H: Host>(host: &H, scope: impl AsScope<H>) -> Option<f32> {
    let (index, executor) = (scope.find(host)?, &host.shared().executor);
    let scopes = &executor.table.borrow().scopes;
    let timer = scopes.timers.get(scopes.records[index as usize].stun)?;
    Some(clock::seconds(scopes.time_left(timer, &executor.clocks)) as f32)
}

pub(crate) fn slows<H: Host>(host: &H, scope: impl AsScope<H>) -> Vec<Slow> {
    let (index, executor) = (scope.find(host), &host.shared().executor);
    let scopes = &executor.table.borrow().scopes;
    let slow =
        |(scale, timer)| Slow { scale, seconds_left: clock::seconds(scopes.time_left(timer, &executor.clocks)) as f32 };
    let mut slows = Vec::from_iter(index.into_iter().flat_map(|index| scopes.slows(index)).map(slow));
    slows.reverse();
    slows
}

pub(crate) fn time_scale<H: Host>(host: &H, scope: impl AsScope<H>) -> f32 {
    host.shared().executor.time_scale_in(scope.find(host).unwrap_or(NO_INDEX))
}

pub(crate) fn is_paused<H: Host>(host: &H, scope: impl AsScope<H>) -> bool {
    scope.find(host).is_some_and(|index| host.shared().executor.table.borrow().scopes.clocks(index).paused)
}
