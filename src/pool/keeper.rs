//! Whoever holds the pool and the world while a call runs.
//!
//! A hook gets the whole runtime by `&mut`, pool included, so the pool can't be borrowed across one. Its operations are
//! therefore functions of a keeper, which they ask for the pool afresh after every hook.

use hecs::{Entity, World};

use super::{Handle, Pool};

pub(crate) trait Keeper {
    fn parts(&mut self) -> (&mut Pool, &mut World);

    #[inline]
    fn pool(&mut self) -> &mut Pool {
        self.parts().0
    }

    fn on_create(&mut self, _shelf: usize, _entity: Entity) {}
    fn on_take(&mut self, _shelf: usize, _handle: Handle) {}
    fn on_release(&mut self, _shelf: usize, _handle: Handle, _note: u32) {}
    fn on_reconcile(&mut self) {}
}

/// A pool on its own, which has no hooks.
impl Keeper for (&mut Pool, &mut World) {
    #[inline]
    fn parts(&mut self) -> (&mut Pool, &mut World) {
        (self.0, self.1)
    }
}
