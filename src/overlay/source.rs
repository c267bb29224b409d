//! What the overlay reads: a runtime, or a world, a pool and a scheduler that a game holds apart.

use hecs::World;

use crate::coroutine::host::Lendable;
use crate::coroutine::info;
use crate::{CoroutineInfo, CoroutineStats, Handle, Owner, Pool, Runtime, Scheduler, Scope, ScopeInfo};

pub trait Source {
    fn world(&self) -> &World;
    fn pool(&self) -> &Pool;
    fn frame(&self) -> u64;
    fn time(&self) -> f64;
    fn coroutine_stats(&self) -> CoroutineStats;
    /// The coroutines whose index is at least `first`.
    fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>>;
    /// The scopes whose index is at least `first`, without their owners.
    fn scopes_from(&self, first: usize) -> impl Iterator<Item = ScopeInfo<()>>;
    /// `scope` must not have ended.
    fn scope_info(&self, scope: Scope) -> Option<ScopeInfo<Owner>>;
}

impl<S> Source for Runtime<S> {
    fn world(&self) -> &World {
        self.world()
    }

    fn pool(&self) -> &Pool {
        self.pool()
    }

    fn frame(&self) -> u64 {
        self.frame()
    }

    fn time(&self) -> f64 {
        self.time()
    }

    fn coroutine_stats(&self) -> CoroutineStats {
        self.coroutine_stats()
    }

    fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        self.coroutines_from(first)
    }

    fn scopes_from(&self, first: usize) -> impl Iterator<Item = ScopeInfo<()>> {
        info::scopes(&self.shared().executor, first, |_| None)
    }

    fn scope_info(&self, scope: Scope) -> Option<ScopeInfo<Owner>> {
        self.scope_info(scope)
    }
}

pub struct Standalone<'a, S: 'static> {
    pub world: &'a World,
    pub pool: &'a Pool,
    pub scheduler: &'a Scheduler<S>,
}

impl<S> Source for Standalone<'_, S> {
    fn world(&self) -> &World {
        self.world
    }

    fn pool(&self) -> &Pool {
        self.pool
    }

    fn frame(&self) -> u64 {
        self.scheduler.frame()
    }

    fn time(&self) -> f64 {
        self.scheduler.time()
    }

    fn coroutine_stats(&self) -> CoroutineStats {
        self.scheduler.coroutine_stats()
    }

    fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        info::coroutines(&self.scheduler.shared().executor, first, |_| None, |_| None)
    }

    fn scopes_from(&self, first: usize) -> impl Iterator<Item = ScopeInfo<()>> {
        info::scopes(&self.scheduler.shared().executor, first, |_| None)
    }

    fn scope_info(&self, scope: Scope) -> Option<ScopeInfo<Owner>> {
        info::scope(&self.scheduler.shared().executor, scope.index() as u32, None)
    }
}
