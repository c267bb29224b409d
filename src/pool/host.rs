//! What the pool's operations need from their caller: the pool, the world, and a way to run hooks.
//!
//! A hook is given the whole runtime by `&mut`, pool included, so the pool can't stay borrowed while one runs. That is
//! why taking and releasing are free functions over a [`PoolHost`], and borrow the pool again after every hook.

use hecs::{Entity, World};

use super::{Handle, Pool};

/// Implemented by `Runtime`, and by a plain pool and world. `key_index` counts keys in order of registration.
pub(crate) trait PoolHost {
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World);

    #[inline]
    fn pool(&mut self) -> &mut Pool {
        self.pool_and_world().0
    }

    /// The pool has made an entity, whose id may have been another's. No user code has seen it yet.
    fn on_spawn(&mut self, _entity: Entity) {}
    fn on_create(&mut self, _key_index: usize, _entity: Entity) {}
    fn on_take(&mut self, _key_index: usize, _handle: Handle) {}
    fn on_release(&mut self, _key_index: usize, _handle: Handle, _coroutine_group: u32) {}
    fn on_reconcile(&mut self) {}
}

/// For code that is stored with a key, and so can't be generic over the host.
impl PoolHost for &mut dyn PoolHost {
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        (**self).pool_and_world()
    }

    fn on_spawn(&mut self, entity: Entity) {
        (**self).on_spawn(entity);
    }

    fn on_create(&mut self, key_index: usize, entity: Entity) {
        (**self).on_create(key_index, entity);
    }

    fn on_take(&mut self, key_index: usize, handle: Handle) {
        (**self).on_take(key_index, handle);
    }

    fn on_release(&mut self, key_index: usize, handle: Handle, coroutine_group: u32) {
        (**self).on_release(key_index, handle, coroutine_group);
    }

    fn on_reconcile(&mut self) {
        (**self).on_reconcile();
    }
}

/// Calls `undo` if a hook panics before [`finish`](Self::finish), since the caller then never gets its `work`.
pub(super) struct PanicGuard<'a, H: PoolHost, W> {
    pub host: &'a mut H,
    pub work: W,
    undo: Option<fn(&mut Pool, &mut World, &W)>,
}

impl<'a, H: PoolHost, W> PanicGuard<'a, H, W> {
    pub fn new(host: &'a mut H, work: W, undo: fn(&mut Pool, &mut World, &W)) -> Self {
        Self { host, work, undo: Some(undo) }
    }

    pub fn finish(mut self) {
        self.undo = None;
    }
}

impl<H: PoolHost, W> Drop for PanicGuard<'_, H, W> {
    fn drop(&mut self) {
        if let Some(undo) = self.undo {
            let (pool, world) = self.host.pool_and_world();
            undo(pool, world, &self.work);
        }
    }
}

/// A pool on its own, which has no hooks.
impl PoolHost for (&mut Pool, &mut World) {
    #[inline]
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        (self.0, self.1)
    }
}
