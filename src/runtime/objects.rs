//! Taking, reading and releasing the runtime's pooled objects.

use hecs::{Component, Query, Ref};

use super::Runtime;
use crate::pool::{Tag, batch, configure, reconcile, release, take};
use crate::{Batch, Handle, Key, KeyName, Parts, PartsMut, Pool, PoolError, ReleaseReason, Settings, Stale};

impl<S> Runtime<S> {
    /// Takes an object with exactly these `parts`. It reuses the entity that has been idle longest, or else makes one.
    ///
    /// A key's first take registers it with default settings, unless keys are [strict](Self::set_strict).
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().stats(CRAB)?.live, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn take<T: Parts>(&mut self, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        take::take(self, key, parts)
    }

    /// [`take`](Self::take) by a name that is only known at run time. It hashes the name on every call.
    pub fn take_named<T: Parts>(&mut self, name: &str, parts: T) -> Result<Handle, PoolError> {
        take::take(self, name, parts)
    }

    /// Takes a copy of a registered key's template. It needs only the name, so that can come from a level file.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.register(CRAB, Prefab::new((Hp(3),)))?;
    /// let crab = game.take_template("crab")?;
    /// assert_eq!(game.get::<Hp>(crab).unwrap().0, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_template(&mut self, key: impl KeyName) -> Result<Handle, PoolError> {
        take::take_template(self, key)
    }

    /// Takes an object of a registered key, and lets `reset` rewrite its parts, so that their buffers are kept.
    ///
    /// `reset` gets the parts **as the last life left them**, or the template on a new entity, so it must set every
    /// field. It runs before the take hooks, and not at all if the take is refused.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// const LABEL: Key<(String,)> = Key::new("label");
    /// game.register(LABEL, Prefab::new((String::new(),)))?;
    /// let label = game.take_in_place(LABEL, |(text,)| "+100".clone_into(text))?;
    /// assert_eq!(*game.get::<String>(label).unwrap(), "+100");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn take_in_place<T: Parts>(
        &mut self,
        key: Key<T>,
        reset: impl FnOnce(PartsMut<'_, T>),
    ) -> Result<Handle, PoolError> {
        take::take_in_place(self, key, reset)
    }

    /// Makes a take of an unregistered key an error that lists the nearest names. See [`Pool::set_strict`].
    pub fn set_strict(&mut self, strict: bool) {
        self.inner_mut().pool.set_strict(strict);
    }

    /// Takes many objects at once. That saves a little on each, since the key and its columns are looked up once.
    ///
    /// Take hooks run after all are written.
    pub fn take_batch<T: Parts>(
        &mut self,
        key: Key<T>,
        batch: impl IntoIterator<Item = T>,
    ) -> Result<Batch<'_>, PoolError> {
        let refused = batch::take_batch(self, key, batch)?;
        Ok(self.pool().last_batch(refused))
    }

    /// Releases an object: stops its coroutines, runs its release hooks, and leaves its entity idle for reuse.
    #[inline]
    pub fn release(&mut self, handle: Handle) -> Result<(), Stale> {
        release::release(self, handle, ReleaseReason::Call)
    }

    /// Why an object is being released, for its release hooks to ask. `None` at any other time.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// let mut game = Runtime::new(0);
    /// let prefab = Prefab::new((Hp(3),)).on_release(|game, crab| {
    ///     if game.release_reason(crab) == Some(ReleaseReason::Call) {
    ///         *game.state_mut() += 100;
    ///     }
    /// });
    /// game.register(CRAB, prefab)?;
    /// game.take_template(CRAB)?;
    /// game.release_all();
    /// assert_eq!(*game.state(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn release_reason(&self, handle: Handle) -> Option<ReleaseReason> {
        Pool::release_reason(self.world(), handle)
    }

    /// Releases many objects at once, of any keys, and then runs their hooks. Returns how many handles were stale.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.release_batch(&[crab, crab]), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn release_batch(&mut self, handles: &[Handle]) -> usize {
        release::release_batch(self, handles, ReleaseReason::Call)
    }

    /// Releases all of a key's objects, in the order that they were taken. Returns how many there were.
    pub fn release_key(&mut self, key: impl KeyName) -> Result<usize, PoolError> {
        let key_index = self.pool().find(key)?;
        Ok(release::release_every(self, Some(key_index)))
    }

    /// Releases every object, in the order that they were taken. Returns how many there were.
    pub fn release_all(&mut self) -> usize {
        release::release_every(self, None)
    }

    /// Whether the handle is from this runtime, and its object has not been released.
    #[inline]
    pub fn is_live(&self, handle: Handle) -> bool {
        self.pool().is_live(self.world(), handle)
    }

    /// One of an object's components; `None` if it has no such component, or the handle is stale.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.get::<Hp>(crab).unwrap().0, 3);
    /// game.release(crab)?;
    /// assert!(game.get::<Hp>(crab).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If one of the object's parts is asked for as hecs would spell it: `get::<&Hp>` for `get::<Hp>`.
    #[inline]
    #[track_caller]
    pub fn get<C: Component>(&self, handle: Handle) -> Option<Ref<'_, C>> {
        self.pool().refuse_query::<C>(self.world(), handle);
        let entity = self.world().entity(handle.entity()).ok()?;
        if entity.get::<&Tag>()?.is_readable(handle) { entity.get::<&C>() } else { None }
    }

    /// One of an object's components, to change. It panics as [`get`](Self::get) does.
    #[inline]
    #[track_caller]
    pub fn get_mut<C: Component>(&mut self, handle: Handle) -> Option<&mut C> {
        self.pool().refuse_query::<C>(self.world(), handle);
        self.query_one::<&mut C>(handle)
    }

    /// Several of an object's components at once, by a hecs query.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let eel = game.take_named("eel", (Hp(3), true))?;
    /// let (hp, &hungry) = game.query_one::<(&mut Hp, &bool)>(eel).unwrap();
    /// assert!(hp.0 == 3 && hungry);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn query_one<Q: Query>(&mut self, handle: Handle) -> Option<Q::Item<'_>> {
        let (tag, item) = self.world_mut().query_one_mut::<(&Tag, Q)>(handle.entity()).ok()?;
        tag.is_readable(handle).then_some(item)
    }

    /// Changes a key's limits, prewarming or despawning idle entities at once to meet them.
    ///
    /// Live objects above a lowered cap stay until they are released or recycled.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// game.set_settings(CRAB, Settings::default().prewarm(10))?;
    /// assert_eq!(game.pool().stats(CRAB)?.idle, 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_settings(&mut self, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
        configure::set_settings(self, key, settings)
    }

    /// Despawns a key's idle entities down to `keep`, the longest idle first. Returns how many were despawned.
    pub fn trim(&mut self, key: impl KeyName, keep: usize) -> Result<usize, PoolError> {
        let inner = self.inner_mut();
        inner.pool.trim(&mut inner.world, key, keep)
    }

    /// Corrects the counts after other code has despawned pooled entities or cleared the world, and stops the
    /// coroutines that those objects owned. No release hook runs, since their components are gone.
    ///
    /// It also recovers from a hook that panicked. The objects of a take that never returned become idle, again with no
    /// release hook.
    ///
    /// The pool is safe without it: it never hands out or writes to an entity that is no longer its own.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.world_mut().despawn(crab.entity())?;
    /// game.reconcile();
    /// assert_eq!(game.pool().stats(CRAB)?.live, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reconcile(&mut self) {
        reconcile::reconcile(self);
    }
}
