//! Loops over pooled entities. All go through `for_each`, which hecs makes faster than `for`.

use hecs::{Entity, Query, QueryShared, World};

use super::handle::{Live, Tag};
use super::releasing::release_batch;
use super::{Handle, Pool, Slot};

impl Pool {
    /// Calls `f` on every live object that has the components of `Q`, whatever its key, in no set order.
    ///
    /// If two pools share a world, their loops see each other's objects.
    #[inline]
    pub fn each<Q: Query + QueryShared>(&self, world: &World, mut f: impl FnMut(Handle, Q::Item<'_>)) {
        world.query::<(Entity, &Live, &Tag, Q)>().iter().for_each(|(entity, live, tag, item)| {
            if live.0 {
                f(tag.handle(entity), item);
            }
        });
    }

    /// Like [`each`](Self::each), but may write, and releases the objects for which `f` returns `false`.
    ///
    /// They are released when the loop ends, in the order that they were taken.
    #[inline]
    pub fn retain<Q: Query>(&mut self, world: &mut World, mut f: impl FnMut(Handle, Q::Item<'_>) -> bool) {
        let mut ended = self.borrow_list();
        self.each_slot::<Q>(world, |slot, item| {
            if slot.is_live() && !f(slot.handle(), item) {
                ended.push(slot.handle());
            }
        });
        ended.sort_unstable();
        release_batch(&mut (&mut *self, world), &ended);
        self.return_list(ended);
    }

    /// Calls `f` on every pooled entity that has the components of `Q`, idle ones too.
    ///
    /// This is for hot paths: with no branch on [`Slot::is_live`], the compiler can vectorise the loop. Writing to an
    /// idle entity's parts does no harm, since its next take writes them all.
    #[inline]
    pub fn each_slot<Q: Query>(&self, world: &mut World, mut f: impl FnMut(Slot, Q::Item<'_>)) {
        let slots = world.query_mut::<(Entity, &Live, &Tag, Q)>().into_iter();
        slots.for_each(|(entity, live, tag, item)| f(Slot::new(entity, live, tag), item));
    }
}
