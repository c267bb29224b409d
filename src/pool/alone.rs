//! The pool's calls for a game that keeps its own world.

use hecs::World;

use super::shelf::Hooked;
use super::{Batch, Handle, Key, KeyName, Parts, Pool, PoolError, Settings, Stale, releasing, taking, upkeep};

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
        upkeep::check_settings(key, settings)?;
        self.add(key, template, Hooked::default())?;
        self.set_settings(world, key, settings)
    }

    /// Begins a life with exactly these `parts`, on the entity that has been idle longest, or else a new one.
    ///
    /// A key's first take registers it with default settings.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take(&mut world, CRAB, (Hp(3),))?;
    /// assert_eq!(pool.stats(CRAB)?.live, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn take<T: Parts>(&mut self, world: &mut World, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        taking::take(&mut (self, world), key, parts)
    }

    /// [`take`](Self::take) by a name that is only known at run time. It hashes the name on every call.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let name = String::from("crab");
    /// pool.take_named(&mut world, &name, (Hp(3),))?;
    /// assert_eq!(pool.stats(&name)?.live, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_named<T: Parts>(&mut self, world: &mut World, name: &str, parts: T) -> Result<Handle, PoolError> {
        taking::take(&mut (self, world), name, parts)
    }

    /// Takes many objects at once, several times faster than one by one.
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
        let refused = taking::take_batch(&mut (&mut *self, world), key, batch)?;
        Ok(self.last_batch(refused))
    }

    /// Ends a life, and switches its entity off until it is taken again.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.release(&mut world, crab)?;
    /// assert_eq!(pool.stats(CRAB)?.idle, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn release(&mut self, world: &mut World, handle: Handle) -> Result<(), Stale> {
        releasing::release(&mut (self, world), handle)
    }

    /// Releases many objects at once, of any keys. Returns how many of the handles were stale.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// assert_eq!(pool.release_batch(&mut world, &[crab, crab]), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn release_batch(&mut self, world: &mut World, handles: &[Handle]) -> usize {
        releasing::release_batch(&mut (self, world), handles)
    }

    /// Releases all of a key's objects, in the order that they were taken. Returns how many there were.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take(&mut world, CRAB, (Hp(3),))?;
    /// assert_eq!(pool.release_key(&mut world, CRAB)?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn release_key(&mut self, world: &mut World, key: impl KeyName) -> Result<usize, PoolError> {
        let shelf = self.find(key)?;
        Ok(releasing::release_every(&mut (self, world), Some(shelf)))
    }

    /// Releases every object, in the order that they were taken. Returns how many there were.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take(&mut world, CRAB, (Hp(3),))?;
    /// assert_eq!(pool.release_all(&mut world), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn release_all(&mut self, world: &mut World) -> usize {
        releasing::release_every(&mut (self, world), None)
    }

    /// Changes a key's limits, prewarming or despawning idle entities at once to meet them.
    ///
    /// Live objects above a lowered cap stay until they are released or recycled.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.set_settings(&mut world, CRAB, Settings::default().prewarm(10))?;
    /// assert_eq!(pool.stats(CRAB)?.idle, 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_settings(&mut self, world: &mut World, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
        upkeep::set_settings(&mut (self, world), key, settings)
    }

    /// Despawns a key's idle entities down to `keep`, the longest idle first. Returns how many went.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.release(&mut world, crab)?;
    /// assert_eq!(pool.trim(&mut world, CRAB, 0)?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trim(&mut self, world: &mut World, key: impl KeyName, keep: usize) -> Result<usize, PoolError> {
        let shelf = self.find(key)?;
        Ok(self.shelves[shelf].trim(world, keep))
    }

    /// Makes the counts true again after other code has despawned pooled entities or cleared the world.
    ///
    /// The pool is safe without it: it never hands out or writes to an entity that is no longer its own.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// world.despawn(crab.entity())?;
    /// pool.reconcile(&mut world);
    /// assert_eq!(pool.stats(CRAB)?.live, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reconcile(&mut self, world: &mut World) {
        upkeep::reconcile(&mut (self, world));
    }
}
