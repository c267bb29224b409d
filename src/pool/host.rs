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

    fn on_create(&mut self, _key_index: usize, _entity: Entity) {}
    fn on_take(&mut self, _key_index: usize, _handle: Handle) {}
    fn on_release(&mut self, _key_index: usize, _handle: Handle, _coroutine_group: u32) {}
    fn on_reconcile(&mut self) {}
}

/// A pool on its own, which has no hooks.
impl PoolHost for (&mut Pool, &mut World) {
    #[inline]
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        (self.0, self.1)
    }
}
