//! The methods that change a [`Pool`] used on its own, by a game that keeps its own world.

use hecs::World;

use super::key_pool::HookFlags;
use super::{
    Batch, Handle, Key, KeyName, Parts, PartsMut, Pool, PoolError, ReleaseReason, Settings, Stale, batch, configure,
    reconcile, release, take,
};

impl Pool {
    /// Adds a key, and prewarms it with copies of `template`.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.register(&mut world, CRAB, (Hp(0),), Settings::default().prewarm(8))?;
    /// assert_eq!(world.len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn register<T: Parts>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        template: T,
        settings: Settings,
    ) -> Result<(), PoolError> {
        self.add_key(world, key, template, settings)
    }

    /// [`register`](Self::register) by a name that is only known at run time. Returns its typed key.
    pub fn register_named<T: Parts>(
        &mut self,
        world: &mut World,
        name: &str,
        template: T,
        settings: Settings,
    ) -> Result<Key<T>, PoolError> {
        self.add_key(world, name, template, settings)?;
        Ok(Key::hashed_from(name))
    }

    fn add_key<T: Parts>(
        &mut self,
        world: &mut World,
        key: impl KeyName,
        template: T,
        settings: Settings,
    ) -> Result<(), PoolError> {
        configure::check_settings(key, settings)?;
        self.add(key, template, HookFlags::default())?;
        self.set_settings(world, key, settings)
    }

    /// Takes an object with exactly these `parts`. It reuses the entity that has been idle longest, or else makes one.
    ///
    /// A key's first take registers it with default settings, unless the pool is [strict](Self::set_strict).
    #[inline]
    pub fn take<T: Parts>(&mut self, world: &mut World, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        take::take(&mut (self, world), key, parts)
    }

    /// [`take`](Self::take) by a name that is only known at run time. It hashes the name on every call.
    pub fn take_named<T: Parts>(&mut self, world: &mut World, name: &str, parts: T) -> Result<Handle, PoolError> {
        take::take(&mut (self, world), name, parts)
    }

    /// Takes a copy of a registered key's template. See [`Runtime::take_template`](crate::Runtime::take_template).
    pub fn take_template(&mut self, world: &mut World, key: impl KeyName) -> Result<Handle, PoolError> {
        take::take_template(&mut (self, world), key)
    }

    /// Takes an object whose parts `reset` rewrites. See [`Runtime::take_in_place`](crate::Runtime::take_in_place).
    #[inline]
    pub fn take_in_place<T: Parts>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        reset: impl FnOnce(PartsMut<'_, T>),
    ) -> Result<Handle, PoolError> {
        take::take_in_place(&mut (self, world), key, reset)
    }

    /// Takes many objects at once. That saves a little on each, since the key and its columns are looked up once.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let batch = pool.take_batch(&mut world, CRAB, (1..=12).map(|hp| (Hp(hp),)))?;
    /// assert_eq!(batch.handles.len(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_batch<T: Parts>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        batch: impl IntoIterator<Item = T>,
    ) -> Result<Batch<'_>, PoolError> {
        let refused = batch::take_batch(&mut (&mut *self, world), key, batch)?;
        Ok(self.last_batch(refused))
    }

    /// Releases an object. Its entity stays in the world, idle, until it is taken again.
    #[inline]
    pub fn release(&mut self, world: &mut World, handle: Handle) -> Result<(), Stale> {
        release::release(&mut (self, world), handle, ReleaseReason::Call)
    }

    /// Releases many objects at once, of any keys. Returns how many of the handles were stale.
    pub fn release_batch(&mut self, world: &mut World, handles: &[Handle]) -> usize {
        release::release_batch(&mut (self, world), handles, ReleaseReason::Call)
    }

    /// Releases all of a key's objects, in the order that they were taken. Returns how many there were.
    pub fn release_key(&mut self, world: &mut World, key: impl KeyName) -> Result<usize, PoolError> {
        let key_index = self.find(key)?;
        Ok(release::release_every(&mut (self, world), Some(key_index)))
    }

    /// Releases every object, in the order that they were taken. Returns how many there were.
    pub fn release_all(&mut self, world: &mut World) -> usize {
        release::release_every(&mut (self, world), None)
    }

    /// Changes a key's limits, prewarming or despawning idle entities at once to meet them.
    ///
    /// Live objects above a lowered cap stay until they are released or recycled.
    pub fn set_settings(&mut self, world: &mut World, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
        configure::set_settings(&mut (self, world), key, settings)
    }

    /// Despawns a key's idle entities down to `keep`, the longest idle first. Returns how many were despawned.
    pub fn trim(&mut self, world: &mut World, key: impl KeyName, keep: usize) -> Result<usize, PoolError> {
        let key_index = self.find(key)?;
        Ok(self.key_pools[key_index].trim(world, keep))
    }

    /// Corrects the counts after other code has despawned pooled entities or cleared the world.
    ///
    /// The pool is safe without it: it never hands out or writes to an entity that is no longer its own.
    pub fn reconcile(&mut self, world: &mut World) {
        reconcile::reconcile(&mut (self, world));
    }
}
