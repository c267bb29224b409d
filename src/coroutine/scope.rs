//! The calls on scopes that the scheduler and the runtime share, and what they accept as a scope.

use std::error::Error;
use std::fmt;
use std::panic::Location;

use super::clock::{self, Clock};
use super::co::{self, Co};
use super::executor::Executor;
use super::host::{self, Host};
use super::id::{CoroutineId, NO_INDEX, Scope};
use super::lending::Loan;
use super::record::{Flags, Origin};
use super::scope_table::{ScopeRecord, ScopeTable};
use super::task::Task;
use super::tree::Parent;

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

impl<H: Host> Co<H> {
    /// The scope that this coroutine runs in. A child runs in its parent's.
    pub fn scope(&self) -> Option<Scope> {
        let executor = &self.shared.executor;
        executor.scope_at(executor.current_scope()).filter(|_| !executor.current_is_stopped())
    }

    /// Like [`Runtime::start_in`](crate::Runtime::start_in): starts a coroutine that ends with `scope`, and not with
    /// this one.
    #[track_caller]
    pub fn start_in<F: Future + 'static>(
        &self,
        scope: impl AsScope<H>,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Result<Task<F::Output>, ScopeError> {
        let site = Location::caller();
        self.shared.with(|host| start_in(host, scope, name, site, body))
    }
}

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

pub(crate) fn put_in<H: Host>(host: &mut H, scope: impl AsScope<H>, member: impl AsScope<H>) -> Result<(), ScopeError> {
    let scope = scope.find_or_make(host).ok_or(ScopeError::Ended)?;
    let member = member.find_or_make(host).ok_or(ScopeError::Ended)?;
    let moved = change_scope(host, member, |scopes| scopes.set_parent(member, scope));
    moved.then_some(()).ok_or(ScopeError::Cycle)
}

pub(crate) fn take_out<H: Host>(host: &mut H, member: impl AsScope<H>) -> bool {
    host.end_lost_scopes();
    let Some(index) = member.find(host) else { return member.exists(host) };
    change_scope(host, index, |scopes| scopes.set_parent(index, NO_INDEX))
}

/// Makes a change that may alter how time runs in the scope at `index`.
fn change_scope<R>(host: &impl Host, index: u32, change: impl FnOnce(&mut ScopeTable) -> R) -> R {
    let executor = &host.shared().executor;
    let mut table = executor.table.borrow_mut();
    let result = change(&mut table.scopes);
    table.retime(index, &executor.clocks, &|label, rate| host.scope_retimed(label, rate));
    executor.scopes_timed.set(table.scopes.timed);
    result
}

/// Edits a scope's pauses or time scale. Returns whether it has not ended.
fn edit<H: Host>(host: &mut H, scope: impl AsScope<H>, edit: impl FnOnce(&mut ScopeRecord)) -> bool {
    let Some(index) = scope.find_or_make(host) else { return false };
    change_scope(host, index, |scopes| edit(&mut scopes.records[index as usize]));
    true
}

pub(crate) fn pause<H: Host>(host: &mut H, scope: impl AsScope<H>) -> bool {
    edit(host, scope, |record| record.pauses = record.pauses.saturating_add(1))
}

pub(crate) fn resume<H: Host>(host: &mut H, scope: impl AsScope<H>) -> bool {
    edit(host, scope, |record| {
        if record.pauses > record.timed_pauses {
            record.pauses -= 1;
        } else {
            (record.pauses, record.timed_pauses) = (0, 0);
            record.timed_pause_epoch = record.timed_pause_epoch.wrapping_add(1);
        }
    })
}

pub(crate) fn set_time_scale<H: Host>(host: &mut H, scope: impl AsScope<H>, scale: f32) -> bool {
    edit(host, scope, |record| record.scale = clock::clamp_scale(scale))
}

pub(crate) fn time_scale<H: Host>(host: &H, scope: impl AsScope<H>) -> f32 {
    host.shared().executor.time_scale_in(scope.find(host).unwrap_or(NO_INDEX))
}

pub(crate) fn is_paused<H: Host>(host: &H, scope: impl AsScope<H>) -> bool {
    scope.find(host).is_some_and(|index| host.shared().executor.table.borrow().scopes.clocks[index as usize].paused)
}

#[track_caller]
pub(crate) fn pause_for<H: Host>(host: &mut H, scope: impl AsScope<H>, seconds: f32) -> bool {
    /// Resumes the scope however its coroutine ends, so that stopping scripts can't leave it paused for good.
    struct Pause<H: Host> {
        co: Co<H>,
        scope: Scope,
        epoch: u32,
    }

    impl<H: Host> Drop for Pause<H> {
        fn drop(&mut self) {
            let lift = |record: &mut ScopeRecord| {
                if record.timed_pause_epoch == self.epoch {
                    (record.pauses, record.timed_pauses) = (record.pauses - 1, record.timed_pauses - 1);
                }
            };
            self.co.with(|host| edit(host, self.scope, lift));
        }
    }

    let Some(index) = scope.find_or_make(host) else { return false };
    let table = host.shared().executor.table.borrow();
    let (scope, outer) = (table.scope_at(index), table.scope_at(table.scopes.records[index as usize].parent));
    drop(table);
    if let Some(scope) = scope.filter(|_| seconds > 0.0) {
        let epoch = change_scope(host, index, |scopes| {
            let record = &mut scopes.records[index as usize];
            (record.pauses, record.timed_pauses) = (record.pauses.saturating_add(1), record.timed_pauses + 1);
            record.timed_pause_epoch
        });
        let parent = outer.map_or(Parent::None, |outer| Parent::Scope(outer.index));
        // Nothing awaits it, so it is started without a `Task`.
        let loan = Loan::new(host);
        let (id, _) = loan.shared.executor.register(parent, "pause_for", Location::caller(), NO_INDEX);
        loan.shared.executor.start(id, true, || {
            let pause = Pause { co: Co { shared: loan.shared.clone() }, scope, epoch };
            async move {
                let pause = pause;
                pause.co.wait(seconds).await;
            }
        });
    }
    true
}

pub(crate) fn stop_scripts_in<H: Host>(host: &mut H, scope: impl AsScope<H>) -> bool {
    let Some(index) = scope.find(host) else { return scope.exists(host) };
    host.shared().executor.table.borrow_mut().end_scripts_in(index);
    host::drop_ended(host);
    true
}

impl Executor {
    pub(crate) fn add_scope(&self, name: &'static str, label: Option<u32>) -> Scope {
        let mut table = self.table.borrow_mut();
        let index = table.scopes.insert(name, label);
        Scope { serial: table.scopes.records[index as usize].serial, index, scheduler_id: table.scheduler_id }
    }

    #[inline]
    pub(crate) fn scope_at(&self, index: u32) -> Option<Scope> {
        self.table.borrow().scope_at(index)
    }

    /// Ends a scope and all inside it, and calls `ended` with the index of each. The caller must then drop the futures.
    pub(crate) fn end_scope(&self, index: u32, ended: impl FnMut(u32)) {
        self.table.borrow_mut().end_scope(index, ended);
    }

    /// Starts a coroutine that is only a timer, with no future. After `seconds`, the host's `delay_over` is called.
    #[inline(always)]
    pub(crate) fn start_delay(
        &self,
        scope: Option<u32>,
        name: &'static str,
        site: &'static Location<'static>,
        seconds: f32,
    ) -> CoroutineId {
        let mut table = self.table.borrow_mut();
        let mut now = self.clocks.now(Clock::Scaled);
        let id = table.insert(Flags::DELAY, Origin { name, site, started_at: now });
        if let Some(scope) = scope {
            table.attach(Parent::Scope(scope), id.index);
            now = table.scopes.time_in(scope, Clock::Scaled, now);
        }
        match clock::wait_length(seconds) as u64 {
            0 => table.queue_for_next_tick(id),
            length => table.set_timer(id.index, Clock::Scaled, now.saturating_add(length)),
        }
        id
    }

    /// Moves a delay that is in no scope into one that has only just been made, and so keeps the same time.
    pub(crate) fn adopt_delay(&self, id: CoroutineId, scope: u32) {
        let mut table = self.table.borrow_mut();
        if table.is_running(id) {
            table.attach(Parent::Scope(scope), id.index);
        }
    }
}
