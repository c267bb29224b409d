//! What taking and releasing need from their caller: the pool, the world, and a way to run hooks.
//!
//! A hook is given the whole runtime by `&mut`, pool included, so the pool can't stay borrowed while one runs. That is
//! why these operations are free functions over a [`PoolHost`], and look their key up again after every hook.

use hecs::{Entity, World};

use super::{Handle, Pool};

/// Implemented by `Runtime`, and by a plain pool and world. `key_index` counts keys in order of registration.
pub(crate) trait PoolHost {
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World);

    #[inline]
    fn pool(&mut self) -> &mut Pool {
        self.pool_and_world().0
    }

    /// Ends the lives that other code has despawned. Every operation begins with it.
    fn settle(&mut self);

    /// Like `settle`, for when a key is about to grow or refuse, and can afford to look at the world.
    fn settle_fully(&mut self) {
        self.settle();
    }

    /// Whether a coroutine, delay or scope must end with this entity.
    #[inline]
    fn has_dependants(&self, _entity: Entity) -> bool {
        false
    }

    /// The world, for code that may despawn anything.
    fn lend_world(&mut self) -> &mut World {
        self.pool_and_world().1
    }

    /// Despawns an entity that isn't pooled.
    fn despawn_plain(&mut self, entity: Entity) {
        self.lend_world().despawn(entity).ok();
    }

    fn on_create(&mut self, _key_index: usize, _entity: Entity) {}
    fn on_take(&mut self, _key_index: usize, _handle: Handle) {}
    /// Ends an object's dependants, and runs the release hooks of `key_index`, if one is given.
    fn on_release(&mut self, _key_index: Option<usize>, _handle: Handle) {}
}

/// A pool on its own, which has no hooks.
impl PoolHost for (&mut Pool, &mut World) {
    #[inline]
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        (self.0, self.1)
    }

    #[inline]
    fn settle(&mut self) {
        if !self.0.lost.is_empty() {
            self.settle_fully();
        }
    }

    fn settle_fully(&mut self) {
        self.0.collect_lost(self.1, &mut |_| {});
    }
}
