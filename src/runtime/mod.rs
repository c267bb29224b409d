//! The world, the pool and the scheduler as one value, which systems, hooks and coroutines all reach by `&mut`.

mod lifetimes;
mod owners;
mod pass;
mod prefab;
mod time_scales;

use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use hecs::{Bundle, Component, DynamicBundle, Entity, Query, QueryShared, Ref, World};

use crate::coroutine::host::{self, Host, Lendable, Shared};
use crate::coroutine::{info, scheduler_methods};
use crate::pool::{NamesObject, PoolHost, State, create, release, take};
use crate::{
    AsObject, AsScope, Batch, Commands, CoroutineInfo, Event, Handle, Key, KeyName, Listener, Others, Parts, PartsMut,
    Pool, PoolError, ReleaseReason, Row, ScopeInfo, Settings, Stale,
};
pub use owners::Owner;
use owners::Owners;
use pass::Call;
pub use pass::Pass;
use prefab::Hooks;
pub use prefab::Prefab;
pub use time_scales::TimeScales;

/// A hecs world, an entity pool, a coroutine scheduler and the game's own state `S`.
///
/// Systems take it by `&mut`, hooks are given it, and coroutines borrow it through [`Co::with`](crate::Co::with).
/// Dropping it stops every coroutine, and runs no hooks.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let mut game = Runtime::new(());
/// game.start("nest", |mut co| async move {
///     co.wait(1.0).await;
///     co.with(|game| game.take(CRAB, (Hp(3),))).unwrap();
/// });
/// game.tick(1.0);
/// assert_eq!(game.pool().stats(CRAB)?.live, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Runtime<S: 'static = ()>(
    /// `None` in the placeholder that is left while this is lent to its coroutines.
    Option<Box<Inner<S>>>,
);

struct Inner<S: 'static> {
    shared: Rc<Shared<Runtime<S>>>,
    /// Dropped before the world, so that the objects there have nobody to report to.
    pool: Pool,
    world: World,
    /// By key index; `None` for a key that was never registered.
    hooks: Vec<Option<Rc<Hooks<S>>>>,
    owners: Owners,
    state: S,
}

const NEVER_A_PLACEHOLDER: &str = "user code never sees a placeholder runtime";

impl<S> Runtime<S> {
    /// A runtime with an empty world, at frame 0.
    pub fn new(state: S) -> Self {
        Self::with_world(World::new(), state)
    }

    /// A runtime around a game's existing world. Its entities stay as they are, and aren't pooled.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut world = hecs::World::new();
    /// let rock = world.spawn((3_u32,));
    /// let mut game = Runtime::with_world(world, 0);
    /// let (world, total) = game.world_and_state_mut();
    /// *total += *world.query_one_mut::<&u32>(rock).unwrap();
    /// assert_eq!(*game.state(), 3);
    /// ```
    pub fn with_world(world: World, state: S) -> Self {
        let pool = Pool::new();
        let owners = Owners::new(&pool);
        Self(Some(Box::new(Inner { shared: Shared::new(), world, pool, hooks: Vec::new(), owners, state })))
    }

    /// The game's own state.
    #[inline]
    pub fn state(&self) -> &S {
        &self.inner().state
    }

    /// The game's own state, to change.
    #[inline]
    pub fn state_mut(&mut self) -> &mut S {
        &mut self.inner_mut().state
    }

    /// The world. Live objects are ordinary entities in it, and idle ones aren't there.
    #[inline]
    pub fn world(&self) -> &World {
        &self.inner().world
    }

    /// The world, to change. Despawning an object here ends its life, though with no release hook and no reuse.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let rock = game.world_mut().spawn(("not pooled",));
    /// assert!(game.world().contains(rock));
    /// ```
    #[inline]
    pub fn world_mut(&mut self) -> &mut World {
        self.world_and_state_mut().0
    }

    /// The world and the game's own state together, for a system that takes both.
    #[inline]
    pub fn world_and_state_mut(&mut self) -> (&mut World, &mut S) {
        let inner = self.inner_mut();
        inner.shared.executor.host_changed.set(true);
        (&mut inner.world, &mut inner.state)
    }

    /// The pool, for its keys and counts.
    #[inline]
    pub fn pool(&self) -> &Pool {
        &self.inner().pool
    }

    /// Adds a key, and prewarms it. A key with no template, settings or hooks needn't be registered.
    ///
    /// Registering a key again replaces its prefab, for hot reload. Its idle entities are made anew. Its live objects
    /// stay as they are, and meet the new release hooks.
    pub fn register<T>(&mut self, key: Key<T>, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        self.set_prefab(key, prefab)
    }

    /// [`register`](Self::register) by a name that is only known at run time. Returns its typed key.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let key = game.register_named(&format!("crab {}", 2), Prefab::new((Hp(0),)))?;
    /// let crab = game.take(key, (Hp(3),))?;
    /// assert_eq!(game.pool().name_of(crab), Some("crab 2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn register_named<T>(&mut self, name: &str, prefab: Prefab<T, S>) -> Result<Key<T>, PoolError> {
        self.set_prefab(name, prefab)?;
        Ok(Key::hashed_from(name))
    }

    /// Makes a take of an unregistered key an error that lists the nearest names. Use it when names come from a file.
    pub fn set_strict(&mut self, strict: bool) {
        self.inner_mut().pool.set_strict(strict);
    }

    /// Changes a key's limits, making or destroying idle entities at once to meet them.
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
        create::set_settings(self, key, settings)
    }

    /// Destroys a key's idle entities down to `keep`, the longest idle first, and frees their memory. Returns how many.
    pub fn trim(&mut self, key: impl KeyName, keep: usize) -> Result<usize, PoolError> {
        self.settle();
        let (pool, world) = self.pool_and_world();
        pool.trim(world, key, keep)
    }

    /// Spawns an object with these `parts`, on the entity that has been idle longest, or else on a new one.
    ///
    /// A key's first take adds it with default settings, unless keys are [strict](Self::set_strict).
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().stats(CRAB)?.live, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn take<T: Bundle + 'static>(&mut self, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        take::take(self, key, parts, |_, _| {})
    }

    /// [`take`](Self::take) by a name that is only known at run time, of any bundle or builder. It is slower.
    pub fn take_named(&mut self, name: &str, parts: impl DynamicBundle) -> Result<Handle, PoolError> {
        take::take_named(self, name, parts)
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

    /// Takes many objects at once. Their take hooks run after all are spawned.
    pub fn take_batch<T: Bundle + 'static>(
        &mut self,
        key: Key<T>,
        batch: impl IntoIterator<Item = T>,
    ) -> Result<Batch<'_>, PoolError> {
        let refused = take::take_batch(self, key, batch)?;
        Ok(self.pool().last_batch(refused))
    }

    /// [`take`](Self::take)s an object that pauses, slows and ends with `scope`. Its hooks and behaviours find it there.
    ///
    /// If the scope has ended, nothing is taken. If the take itself ends it, by recycling or in a hook, the new object
    /// goes with it, and the handle is stale.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let level = game.new_scope("level");
    /// let crab = game.take_in(level, CRAB, (Hp(3),))?;
    /// game.pause(level);
    /// assert!(game.is_paused(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_in<T: Bundle + 'static>(
        &mut self,
        scope: impl AsScope<Self>,
        key: Key<T>,
        parts: T,
    ) -> Result<Handle, PoolError> {
        let Some(scope) = scope.find_or_make(self).and_then(|index| self.shared().executor.scope_at(index)) else {
            return Err(PoolError::ScopeEnded { key: self.pool().key_name(key) });
        };
        let mut adopted = false;
        let object = take::take(self, key, parts, |game, object| adopted = game.put_in(scope, object).is_ok())?;
        if !adopted && self.is_live(object) {
            release::release(self, object, ReleaseReason::Scope).ok();
        }
        Ok(object)
    }

    /// Stops an object's coroutines, runs its release hooks, despawns it, and keeps its entity for reuse.
    #[inline]
    pub fn release(&mut self, object: impl AsObject) -> Result<(), Stale> {
        release::release(self, object, ReleaseReason::Call)
    }

    /// Releases an object after `seconds` of scaled time, unless it has been released by then.
    ///
    /// The delay slows, pauses and ends with the object,
    /// and of two delays the earlier wins. Zero, less or NaN releases at once.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release_after(crab, 2.0)?;
    /// game.tick(1.5);
    /// assert!(game.is_live(crab));
    /// game.tick(0.5);
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn release_after(&mut self, object: impl AsObject, seconds: f32) -> Result<(), Stale> {
        self.settle();
        let (pool, world) = self.pool_and_world();
        let owner = pool.live_handle(world, object).map(Owner::Object).or_else(|| lifetimes::live_owner(self, object));
        let Some(owner) = owner.filter(|_| seconds > 0.0) else {
            // A stale handle comes here too, to be counted and refused.
            return release::release(self, object, ReleaseReason::Delay);
        };
        if let Owner::Entity(_) = owner {
            // Only a scope would notice its despawn.
            lifetimes::find_or_make_scope(self, owner);
        }
        let (inner, entity) = (self.inner_mut(), owner.entity());
        let (pending, scope) = (inner.delay_of(entity), inner.owners.dependants(entity).scope);
        let timer =
            inner.shared.executor.set_delay(pending, scope, entity.to_bits().get(), seconds, Location::caller());
        inner.owners.set_delay(entity, timer);
        Ok(())
    }

    /// The seconds until an object's [`release_after`](Self::release_after), in its own time; `None` if none is pending.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release_after(crab, 2.0)?;
    /// game.tick(1.5);
    /// assert_eq!(game.time_to_release(crab), Some(0.5));
    /// assert!(game.cancel_release(crab));
    /// assert_eq!(game.time_to_release(crab), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn time_to_release(&self, object: impl AsObject) -> Option<f32> {
        self.shared().executor.delay_left(lifetimes::find_delay(self, object)?)
    }

    /// Calls off an object's [`release_after`](Self::release_after). Returns whether one was pending.
    pub fn cancel_release(&mut self, object: impl AsObject) -> bool {
        lifetimes::find_delay(self, object).is_some_and(|delay| self.stop(delay))
    }

    /// Releases many objects at once, of any keys, and then runs their hooks. Returns how many were stale.
    pub fn release_batch(&mut self, objects: &[impl AsObject]) -> usize {
        release::release_batch(self, objects, ReleaseReason::Call)
    }

    /// Releases all of a key's objects, in the order that they were taken. Returns how many there were.
    pub fn release_key(&mut self, key: impl KeyName) -> Result<usize, PoolError> {
        self.settle();
        let key_index = self.pool().find(key)?;
        Ok(release::release_every(self, Some(key_index)))
    }

    /// Releases every object, in the order that they were taken. Returns how many there were.
    pub fn release_all(&mut self) -> usize {
        self.settle();
        release::release_every(self, None)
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
    pub fn release_reason(&self, object: impl AsObject) -> Option<ReleaseReason> {
        match self.pool().find_life(self.world(), object)? {
            (_, State::Ending(reason)) => Some(reason),
            _ => None,
        }
    }

    /// Makes the queued takes and releases, in order. All are made even if one fails, and the first error is returned.
    pub fn apply(&mut self, commands: &mut Commands) -> Result<(), PoolError> {
        commands.run(self)
    }

    /// Whether an object has not been released. A plain entity is live until it is despawned.
    #[inline]
    pub fn is_live(&self, object: impl AsObject) -> bool {
        self.pool().is_live(self.world(), object)
    }

    /// The handle to the live object on an entity; `None` if the entity is gone, or isn't pooled.
    #[inline]
    pub fn handle(&self, entity: Entity) -> Option<Handle> {
        self.pool().handle(self.world(), entity)
    }

    /// The name of the key that an object was taken from; `None` for an entity that is gone, or isn't pooled.
    pub fn name_of(&self, object: impl AsObject) -> Option<&str> {
        self.pool().name_of(object.to_handle().or_else(|| self.handle(object.to_entity()))?)
    }

    /// One of an object's components, by its own type: `Hp`, not `&Hp`. `None` if it has none, or is gone.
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
    #[inline]
    pub fn get<C: Component>(&self, object: impl AsObject) -> Option<Ref<'_, C>> {
        Others { pool: self.pool(), world: self.world() }.get(object)
    }

    /// One of an object's components, to change.
    #[inline]
    pub fn get_mut<C: Component>(&mut self, object: impl AsObject) -> Option<&mut C> {
        self.query_one::<&mut C>(object)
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
    pub fn query_one<Q: Query>(&mut self, object: impl AsObject) -> Option<Q::Item<'_>> {
        Pool::query_one::<Q>(&mut self.inner_mut().world, object)
    }

    /// Calls `f` on every live object of one key, in no set order, with a `&mut` to each of its parts.
    ///
    /// An object that has lost one of its parts is skipped. A key that hasn't been taken yet has no objects.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.each_of(CRAB, |pass, crab, (hp,)| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     if hp.0 == 0 {
    ///         pass.release(crab.handle());
    ///     }
    /// });
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If the key has no such parts, or if keys are [strict](Self::set_strict) and it isn't registered.
    #[inline]
    #[track_caller]
    pub fn each_of<T: Parts>(&mut self, key: Key<T>, mut f: impl FnMut(&mut Pass<'_, S>, Row<'_>, PartsMut<'_, T>)) {
        let mut pass = self.begin_pass();
        pass.others.each_of(key, |row, parts| f(&mut pass, row, parts));
        let Pass { released, deferred, .. } = pass;
        self.end_pass(released, deferred);
    }

    /// Calls `f` on every live object that has the components of `Q`, whatever its key.
    ///
    /// It only reads, so such loops can nest.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// let mut total = 0;
    /// game.each::<&Hp>(|_, hp| total += hp.0);
    /// assert_eq!(total, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each<Q: Query + QueryShared>(&self, f: impl FnMut(Handle, Q::Item<'_>)) {
        self.pool().each::<Q>(self.world(), f);
    }

    /// Like [`each`](Self::each), but may write, and gives `f` a [`Pass`] for the state and for releasing.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.each_mut::<&mut Hp>(|pass, handle, hp| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     if hp.0 == 0 {
    ///         pass.release(handle);
    ///     }
    /// });
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each_mut<Q: Query>(&mut self, mut f: impl FnMut(&mut Pass<'_, S>, Handle, Q::Item<'_>)) {
        let mut pass = self.begin_pass();
        pass.others.each::<Q>(|handle, item| f(&mut pass, handle, item));
        let Pass { released, deferred, .. } = pass;
        self.end_pass(released, deferred);
    }

    scheduler_methods!();

    /// Ends a scope and all inside it. Returns whether it had not ended already.
    ///
    /// Their coroutines are stopped. Then their objects are released with [`ReleaseReason::Scope`], inner ones first,
    /// and their plain entities are despawned. That includes `scope` itself, if it is an object or an entity.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let level = game.new_scope("level");
    /// let crab = game.take_in(level, CRAB, (Hp(3),))?;
    /// game.end(level);
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&mut self, scope: impl AsScope<Self>) -> bool {
        let Some(index) = scope.find_or_make(self) else { return false };
        lifetimes::end_scope(self, index, |_| {});
        true
    }

    /// Listens to an event in one of an object's or entity's components. `None` if it is gone or has no such component.
    ///
    /// The listener is told that the sender is gone when that life ends, after its release hooks, even if the event
    /// has clones elsewhere.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// #[derive(Clone)]
    /// struct Shell { hit: Event<u32> }
    /// let crab = game.take_named("crab", (Shell { hit: Event::new() },))?;
    /// let hits = game.listen(crab, |shell: &Shell| &shell.hit).unwrap();
    /// game.release(crab)?;
    /// assert!(hits.is_closed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn listen<C: Component, T: 'static>(
        &mut self,
        object: impl AsObject,
        event: impl FnOnce(&C) -> &Event<T>,
    ) -> Option<Listener<T>> {
        self.settle();
        let owner = lifetimes::live_owner(self, object)?;
        let listener = event(&*self.get::<C>(owner)?).listen();
        let index = lifetimes::find_or_make_scope(self, owner);
        self.inner_mut().owners.add_listener(index, listener.closer());
        Some(listener)
    }

    /// For a system to read each object's time scale, so that a stun or a slow affects movement too.
    #[inline]
    pub fn time_scales(&self) -> TimeScales {
        self.inner().owners.time_scales.clone()
    }

    /// Every running coroutine, in no set order.
    pub fn coroutines(&self) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        self.coroutines_from(0)
    }

    /// Every scope, in no set order. An object or entity is listed once something has used it as a scope.
    pub fn scopes(&self) -> impl Iterator<Item = ScopeInfo<Owner>> {
        info::scopes(&self.shared().executor, 0, |index| self.owner_of(index))
    }

    /// A snapshot of one scope; `None` if it has ended, or is an object or entity that has not been used as one.
    pub fn scope_info(&self, scope: impl AsScope<Self>) -> Option<ScopeInfo<Owner>> {
        let index = scope.find(self)?;
        info::scope(&self.shared().executor, index, self.owner_of(index))
    }

    /// The running coroutines whose [`index`](crate::CoroutineId::index) is at least `first`.
    pub(crate) fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        let of_delay = |token| self.handle(Entity::from_bits(token)?);
        info::coroutines(&self.shared().executor, first, of_delay, |index| self.owner_of(index)?.to_handle())
    }

    fn owner_of(&self, scope_index: u32) -> Option<Owner> {
        Some(self.inner().owners.scope(scope_index)?.0)
    }

    fn set_prefab<T>(&mut self, key: impl KeyName, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        let Prefab { template, settings, hooks, .. } = prefab;
        let inner = self.inner_mut();
        let key_index = create::set_template(&mut inner.pool, key, template, hooks.flags(), settings)?;
        *owners::grown_to(&mut inner.hooks, key_index) = Some(Rc::new(hooks));
        self.set_settings(key, settings)
    }

    #[inline]
    fn begin_pass(&mut self) -> Pass<'_, S> {
        self.settle();
        let Inner { pool, world, state, .. } = self.inner_mut();
        let released = pool.borrow_list();
        Pass { state, others: Others { pool, world }, released, deferred: Vec::new() }
    }

    fn end_pass(&mut self, released: Vec<Handle>, deferred: Vec<Call<S>>) {
        release::release_sorted(self, released);
        deferred.into_iter().for_each(|call| call(self));
    }

    #[inline]
    fn inner(&self) -> &Inner<S> {
        self.0.as_ref().expect(NEVER_A_PLACEHOLDER)
    }

    #[inline]
    fn inner_mut(&mut self) -> &mut Inner<S> {
        self.0.as_mut().expect(NEVER_A_PLACEHOLDER)
    }

    fn hooks(&self, key_index: usize) -> Option<Rc<Hooks<S>>> {
        self.inner().hooks.get(key_index)?.clone()
    }
}

impl<S> Host for Runtime<S> {}

impl<S> Lendable for Runtime<S> {
    #[inline]
    fn shared(&self) -> &Rc<Shared<Self>> {
        &self.inner().shared
    }

    #[inline]
    fn placeholder() -> Self {
        Self(None)
    }

    #[inline]
    fn is_placeholder(&self) -> bool {
        self.0.is_none()
    }

    fn delay_over(&mut self, token: u64) {
        if let Some(entity) = Entity::from_bits(token) {
            self.inner_mut().owners.take_delay(entity);
            release::release(self, entity, ReleaseReason::Delay).ok();
        }
    }

    fn scope_retimed(&self, entity_id: u32, rate: f32) {
        self.inner().owners.time_scales.set_rate(entity_id, rate);
    }

    fn game_retimed(&self, scale: f32) {
        self.inner().owners.time_scales.set_game_scale(scale);
    }

    #[inline]
    fn end_lost_scopes(&mut self) {
        self.settle();
    }
}

impl<S> Drop for Runtime<S> {
    #[inline]
    fn drop(&mut self) {
        if !self.is_placeholder() {
            host::close(self);
        }
    }
}

impl<S: Default> Default for Runtime<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: fmt::Debug> fmt::Debug for Runtime<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Runtime");
        fields.field("state", self.state()).field("pool", self.pool()).field("coroutines", &self.coroutine_stats());
        fields.finish()
    }
}
