//! Reaching other objects from inside a loop.

use std::any::type_name;
use std::fmt;

use hecs::{Component, EntityRef, Ref, RefMut, World};

use super::markers::Tag;
use super::{Handle, Key, Parts, PartsMut, Pool, Row};

/// The other objects, as a loop's closure sees them: for homing on a target, or for splash damage.
///
/// A loop over one key holds the parts of that key, and of any key with exactly the same components. Everything else
/// can be read and written. Asking for what a loop holds panics, and names the component.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// const DART: Key<(Handle,)> = Key::new("dart");
/// let mut game = Runtime::new(());
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.take(DART, (crab,))?;
/// game.each_of(DART, |pass, dart, (target,)| match pass.others.get_mut::<Hp>(*target) {
///     Some(mut hp) => hp.0 -= 1,
///     None => pass.release(dart.handle()),
/// });
/// assert_eq!(game.get::<Hp>(crab).unwrap().0, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Others<'a> {
    pool: &'a Pool,
    world: &'a World,
}

impl<'a> Others<'a> {
    #[inline]
    pub(crate) fn new(pool: &'a Pool, world: &'a World) -> Self {
        Self { pool, world }
    }

    /// Whether the handle's object is live. One that the loop has released stays live until the loop ends.
    pub fn is_live(self, handle: Handle) -> bool {
        self.pool.is_live(self.world, handle)
    }

    /// One of an object's components; `None` if it has no such component, or the handle is stale.
    #[track_caller]
    pub fn get<C: Component>(self, handle: Handle) -> Option<Ref<'a, C>> {
        self.entity_with::<C>(handle)?.get::<&C>()
    }

    /// One of an object's components, to change.
    #[track_caller]
    pub fn get_mut<C: Component>(self, handle: Handle) -> Option<RefMut<'a, C>> {
        self.entity_with::<C>(handle)?.get::<&mut C>()
    }

    /// Calls `f` on every live object of another key, as [`Runtime::each_of`](crate::Runtime::each_of) does.
    #[inline]
    #[track_caller]
    pub fn each_of<T: Parts>(self, key: Key<T>, f: impl FnMut(Row<'_>, PartsMut<'_, T>)) {
        self.pool.each_of(self.world, key, f);
    }

    /// The world, for entities that aren't pooled.
    pub fn world(self) -> &'a World {
        self.world
    }

    #[track_caller]
    fn entity_with<C: Component>(self, handle: Handle) -> Option<EntityRef<'a>> {
        self.pool.refuse_query::<C>(self.world, handle);
        let entity = self.world.entity(handle.entity()).ok()?;
        let tag = entity.get::<&Tag>().filter(|tag| tag.is_readable(handle))?;
        self.pool.refuse_conflict(&tag, self.pool.name_of(handle)?, &|part| part == type_name::<C>());
        Some(entity)
    }
}

impl fmt::Debug for Others<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Others").finish_non_exhaustive()
    }
}
