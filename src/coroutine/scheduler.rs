//! The scheduler on its own, with no world or pool.

use std::convert::Infallible;
use std::fmt;
use std::rc::Rc;

use super::host::{self, Host, Lendable, Shared};
use super::info::{self, CoroutineInfo, ScopeInfo};
use super::scheduler_methods::scheduler_methods;
use super::scope::AsScope;

/// Runs coroutines over a state `S`, one tick at a time, on one thread.
///
/// [`Runtime`](crate::Runtime) has the same methods, plus a world and a pool. Dropping either stops all its coroutines.
///
/// ```
/// # use tidepool::*;
/// let mut scheduler = Scheduler::new(0);
/// scheduler.start("count", |mut co| async move {
///     loop {
///         co.with(|scheduler| *scheduler.state_mut() += 1);
///         co.next_frame().await;
///     }
/// });
/// scheduler.tick(1.0 / 60.0);
/// assert_eq!(*scheduler.state(), 2);
/// ```
pub struct Scheduler<S: 'static = ()>(
    /// `None` in the placeholder that is left while this is lent to its coroutines.
    Option<Box<Inner<S>>>,
);

struct Inner<S: 'static> {
    shared: Rc<Shared<Scheduler<S>>>,
    state: S,
}

const NEVER_A_PLACEHOLDER: &str = "user code never sees a placeholder scheduler";

impl<S> Scheduler<S> {
    /// A scheduler with no coroutines, at frame 0.
    pub fn new(state: S) -> Self {
        Self(Some(Box::new(Inner { shared: Shared::new(), state })))
    }

    /// The game's own state.
    #[inline]
    pub fn state(&self) -> &S {
        &self.0.as_ref().expect(NEVER_A_PLACEHOLDER).state
    }

    /// The game's own state, to change.
    #[inline]
    pub fn state_mut(&mut self) -> &mut S {
        &mut self.0.as_mut().expect(NEVER_A_PLACEHOLDER).state
    }

    scheduler_methods!();

    /// Every running coroutine, in no set order. With no pool, none has an owner.
    pub fn coroutines(&self) -> impl Iterator<Item = CoroutineInfo<Infallible>> {
        info::coroutines(&self.shared().executor, 0, |_| None, |_| None)
    }

    /// Every scope, in no set order. With no pool or world, none has an owner.
    pub fn scopes(&self) -> impl Iterator<Item = ScopeInfo<Infallible>> {
        info::scopes(&self.shared().executor, 0, |_| None)
    }

    /// A snapshot of one scope; `None` if it has ended.
    pub fn scope_info(&self, scope: impl AsScope<Self>) -> Option<ScopeInfo<Infallible>> {
        info::scope(&self.shared().executor, scope.find(self)?, None)
    }

    /// Ends a scope, and every scope and coroutine inside it. Returns whether it had not ended already.
    pub fn end(&mut self, scope: impl AsScope<Self>) -> bool {
        let Some(index) = scope.find(self) else { return false };
        self.shared().executor.end_scope(index, |_| {});
        host::drop_ended(self);
        true
    }
}

impl<S> Host for Scheduler<S> {}

impl<S> Lendable for Scheduler<S> {
    #[inline]
    fn shared(&self) -> &Rc<Shared<Self>> {
        &self.0.as_ref().expect(NEVER_A_PLACEHOLDER).shared
    }

    #[inline]
    fn placeholder() -> Self {
        Self(None)
    }

    #[inline]
    fn is_placeholder(&self) -> bool {
        self.0.is_none()
    }
}

impl<S> Drop for Scheduler<S> {
    #[inline]
    fn drop(&mut self) {
        if !self.is_placeholder() {
            host::close(self);
        }
    }
}

impl<S: Default> Default for Scheduler<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: fmt::Debug> fmt::Debug for Scheduler<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scheduler").field("state", self.state()).field("coroutines", &self.coroutine_stats()).finish()
    }
}
