//! A string-keyed entity pool over hecs.
//!
//! To the game's world, a take is a spawn and a release is a despawn. A live object has one private component, its
//! [`Tag`]. An idle entity is a slot in its key's queue, and what it keeps is in a world of that key's own.

// Plain data.
mod bundles;
mod census;
mod error;
mod handle;
mod key;
mod parts;
mod settings;
mod stats;
mod tag;

// What is stored for each key.
mod idle_store;
mod key_pool;
mod slots;
mod template;

// The operations, which the runtime shares.
mod commands;
pub(crate) mod create;
mod host;
mod loops;
pub(crate) mod release;
pub(crate) mod take;

use std::any::{TypeId, type_name};
use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use hecs::{Bundle, DynamicBundle, Entity, EntityBuilder, Query, QueryShared, World};

pub(crate) use census::Census;
pub use commands::Commands;
pub use error::{PoolError, Stale};
pub(crate) use handle::NamesObject;
pub use handle::{AsObject, Handle};
pub(crate) use host::PoolHost;
use key::Named;
pub use key::{Key, KeyName};
pub(crate) use key_pool::HookFlags;
use key_pool::KeyPool;
use loops::LoopState;
pub use loops::{Others, Row};
pub use parts::{Parts, PartsMut};
pub use settings::{Settings, WhenFull};
use slots::Queue;
pub use slots::ReleaseReason;
pub(crate) use slots::State;
pub use stats::{KeyInfo, KeyStats};
pub(crate) use tag::{KeyId, Lost, LostList};
use tag::{Tag, Unborn};
pub use take::Batch;
use template::PartsType;
pub(crate) use template::{Factory, Template};

/// Keeps released entities out of the world, and hands them out again by key.
///
/// Use it directly if your game keeps its own [`World`], and pass the same one to every call.
/// [`Runtime`](crate::Runtime) adds hooks, delayed release and coroutines, and its methods have the examples.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let (mut world, mut pool) = (hecs::World::new(), Pool::new());
/// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
/// pool.release(&mut world, crab)?;
/// assert_eq!((world.len(), pool.stats(CRAB)?.idle), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pool {
    /// In order of registration. A key's position here is its *index*.
    keys: Vec<KeyPool>,
    /// The index of each key, by the hash of its name.
    by_hash: HashMap<u64, usize, key::Prehashed>,
    /// The same by its id, sorted.
    by_id: Vec<(KeyId, u32)>,
    /// Whether a take refuses an unregistered key.
    strict: bool,
    /// The serial of the latest handle.
    serial: u64,
    foreign_releases: u64,
    /// How many of its objects are in the world, and how many of those have been released and await their hooks.
    in_world: usize,
    ending: usize,
    pub(crate) lost: Arc<LostList>,
    census: Census<Tag>,
    /// How many release hooks are on the stack, and the objects that wait for them to return.
    hook_depth: usize,
    too_deep: VecDeque<(Handle, bool)>,
    loops: LoopState,
    builder: EntityBuilder,
    /// Reused lists of handles. There can be several, since a hook may begin one batch inside another.
    spare_lists: Vec<Vec<Handle>>,
}

impl Pool {
    /// A pool with no keys.
    pub fn new() -> Self {
        Self {
            keys: Vec::new(),
            by_hash: HashMap::default(),
            by_id: Vec::new(),
            strict: false,
            serial: 0,
            foreign_releases: 0,
            in_world: 0,
            ending: 0,
            lost: Arc::default(),
            census: Census::new(),
            hook_depth: 0,
            too_deep: VecDeque::new(),
            loops: LoopState::default(),
            builder: EntityBuilder::new(),
            spare_lists: Vec::new(),
        }
    }

    /// Adds a key or replaces its template, and prewarms it.
    pub fn register<T: Bundle + Clone + 'static>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        template: T,
        settings: Settings,
    ) -> Result<(), PoolError> {
        create::set_template(self, key, Factory::cloning(template), HookFlags::default(), settings)?;
        self.set_settings(world, key, settings)
    }

    /// [`register`](Self::register) by a name that is only known at run time. Returns its typed key.
    pub fn register_named<T: Bundle + Clone + 'static>(
        &mut self,
        world: &mut World,
        name: &str,
        template: T,
        settings: Settings,
    ) -> Result<Key<T>, PoolError> {
        create::set_template(self, name, Factory::cloning(template), HookFlags::default(), settings)?;
        self.set_settings(world, name, settings).map(|()| Key::hashed_from(name))
    }

    /// Makes a take of an unregistered key an error that lists the nearest names. Use it when names come from a file.
    pub fn set_strict(&mut self, strict: bool) {
        self.strict = strict;
    }

    /// Changes a key's limits, making or destroying idle entities at once to meet them.
    ///
    /// Live objects above a lowered cap stay until they are released or recycled.
    pub fn set_settings(&mut self, world: &mut World, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
        create::set_settings(&mut (self, world), key, settings)
    }

    /// Destroys a key's idle entities down to `keep`, the longest idle first, and frees their memory. Returns how many.
    pub fn trim(&mut self, world: &mut World, key: impl KeyName, keep: usize) -> Result<usize, PoolError> {
        // Slots are about to be numbered again, so each must be known to be in the world.
        self.collect_lost(world, &mut |_| {});
        let key_index = self.find(key)?;
        let destroyed = self.keys[key_index].destroy_idle(keep);
        self.keys[key_index].shrink(world);
        (self.spare_lists, self.loops) = Default::default();
        Ok(destroyed)
    }

    /// Spawns an object with these `parts`, on the entity that has been idle longest, or else on a new one.
    #[inline]
    pub fn take<T: Bundle + 'static>(&mut self, world: &mut World, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        take::take(&mut (self, world), key, parts, |_, _| {})
    }

    /// [`take`](Self::take) by a name that is only known at run time, of any bundle or builder.
    pub fn take_named(
        &mut self,
        world: &mut World,
        name: &str,
        parts: impl DynamicBundle,
    ) -> Result<Handle, PoolError> {
        take::take_named(&mut (self, world), name, parts)
    }

    /// Takes a copy of a registered key's template.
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

    /// Takes many objects at once.
    pub fn take_batch<T: Bundle + 'static>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        batch: impl IntoIterator<Item = T>,
    ) -> Result<Batch<'_>, PoolError> {
        let refused = take::take_batch(&mut (&mut *self, world), key, batch)?;
        Ok(self.last_batch(refused))
    }

    /// Despawns an object, and keeps its entity for reuse.
    #[inline]
    pub fn release(&mut self, world: &mut World, object: impl AsObject) -> Result<(), Stale> {
        release::release(&mut (self, world), object, ReleaseReason::Call)
    }

    /// Releases many objects at once, of any keys. Returns how many of them were stale.
    pub fn release_batch(&mut self, world: &mut World, objects: &[impl AsObject]) -> usize {
        release::release_batch(&mut (self, world), objects, ReleaseReason::Call)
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

    /// Makes the queued takes and releases, in order. All are made even if one fails, and the first error is returned.
    pub fn apply(&mut self, world: &mut World, commands: &mut Commands) -> Result<(), PoolError> {
        commands.run(&mut (self, world))
    }

    /// Calls `f` on every live object that has the components of `Q`, whatever its key.
    #[inline]
    pub fn each<Q: Query + QueryShared>(&self, world: &World, f: impl FnMut(Handle, Q::Item<'_>)) {
        Others { pool: self, world }.each::<Q>(f);
    }

    /// Like [`each`](Self::each), but may write, and releases the objects for which `f` returns `false`.
    ///
    /// They are released when the loop ends, in the order that they were taken.
    #[inline]
    pub fn retain<Q: Query>(&mut self, world: &mut World, mut f: impl FnMut(Handle, Q::Item<'_>) -> bool) {
        let mut ended = self.borrow_list();
        Others { pool: self, world }.each::<Q>(|handle, item| {
            if !f(handle, item) {
                ended.push(handle);
            }
        });
        release::release_sorted(&mut (self, world), ended);
    }

    /// [`Runtime::each_of`](crate::Runtime::each_of) for a pool on its own. It releases the objects for which `f`
    /// returns `false`.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.retain_of(&mut world, CRAB, |_others, _row, (hp,)| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     hp.0 > 0
    /// });
    /// assert!(!pool.is_live(&world, crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn retain_of<T: Parts>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        mut f: impl FnMut(Others<'_>, Row<'_>, PartsMut<'_, T>) -> bool,
    ) {
        let mut ended = self.borrow_list();
        let others = Others { pool: self, world };
        others.each_of(key, |row, parts| {
            if !f(others, row, parts) {
                ended.push(row.handle());
            }
        });
        release::release_sorted(&mut (self, world), ended);
    }

    /// Whether an object has not been released. A plain entity is live until it is despawned.
    pub fn is_live(&self, world: &World, object: impl AsObject) -> bool {
        match self.find_life(world, object) {
            Some((_, state)) => state.is_live(),
            None => object.to_handle().is_none() && world.satisfies::<hecs::Without<(), &Unborn>>(object.to_entity()),
        }
    }

    /// The handle to the live object on an entity; `None` if the entity is gone, or isn't from this pool.
    pub fn handle(&self, world: &World, entity: Entity) -> Option<Handle> {
        let tag = world.get::<&Tag>(entity).ok()?;
        self.key_of_life(&tag, entity).filter(|_| !tag.is_ending()).map(|_| tag.handle(entity))
    }

    /// The name of the key that an object was taken from, even after its release. `None` for another pool's handle.
    pub fn name_of(&self, handle: Handle) -> Option<&str> {
        Some(&self.keys[self.index_of(handle.key)?].name)
    }

    /// The typed key for a registered name, so that hot code needn't hash the name again.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32);
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take_named(&mut world, "crab", (Hp(3),))?;
    /// let key = pool.key::<(Hp,)>("crab")?;
    /// pool.take(&mut world, key, (Hp(5),))?;
    /// assert_eq!(pool.stats("crab")?.live, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key<T: 'static>(&self, name: &str) -> Result<Key<T>, PoolError> {
        let key = &self.keys[self.find(name)?];
        if key.parts.accepts(Some(TypeId::of::<T>())) {
            Ok(Key::hashed_from(name))
        } else {
            Err(key.unexpected(type_name::<T>()))
        }
    }

    /// Every key, in the order that they were registered.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = KeyInfo<'_>> {
        self.keys.iter().map(|key| KeyInfo {
            name: &key.name,
            parts: key.parts.name,
            settings: key.settings,
            stats: self.stats_of(key),
        })
    }

    /// A key's counts.
    pub fn stats(&self, key: impl KeyName) -> Result<KeyStats, PoolError> {
        Ok(self.stats_of(&self.keys[self.find(key)?]))
    }

    /// A key's limits.
    pub fn settings(&self, key: impl KeyName) -> Result<Settings, PoolError> {
        Ok(self.keys[self.find(key)?].settings)
    }

    /// How many releases were given another pool's handle. Stale ones are counted by key, in [`KeyStats::stale`].
    pub fn foreign_releases(&self) -> u64 {
        self.foreign_releases
    }

    #[inline]
    pub(crate) fn query_one<Q: Query>(world: &mut World, object: impl AsObject) -> Option<Q::Item<'_>> {
        let Some(handle) = object.to_handle() else { return world.query_one_mut::<Q>(object.to_entity()).ok() };
        let (tag, item) = world.query_one_mut::<(&Tag, Q)>(handle.entity).ok()?;
        (tag.handle(handle.entity) == handle).then_some(item)
    }

    /// Like [`handle`](Self::handle), but quicker, since it needs no borrow.
    #[inline]
    pub(crate) fn live_handle(&self, world: &mut World, object: impl AsObject) -> Option<Handle> {
        let tag = world.query_one_mut::<&Tag>(object.to_entity()).ok()?;
        self.key_of_life(tag, object).filter(|_| !tag.is_ending()).map(|_| tag.handle(object.to_entity()))
    }

    /// A key's name, for an error.
    pub(crate) fn key_name(&self, key: impl KeyName) -> Arc<str> {
        self.by_hash.get(&key.hash()).map_or_else(|| key::display_name(&key).into(), |&at| self.keys[at].name.clone())
    }

    fn stats_of(&self, key: &KeyPool) -> KeyStats {
        let is_live = |serial, index| key.slot_of(index, serial).is_some_and(|slot| slot.state.is_live());
        let despawned = self.lost.count(|serial, lost| lost.key == key.id && is_live(serial, lost.index));
        let (live, despawned) = (key.live() - despawned, key.stats.despawned + despawned as u64);
        KeyStats { live, idle: key.idle(), despawned, ..key.stats }
    }

    /// The state of each of a key's entities, and a number that changes when it is taken. They keep their order.
    #[cfg(feature = "overlay")]
    pub(crate) fn entities(&self, key: &str) -> impl Iterator<Item = (State, u16)> {
        let slots = self.find(key).map_or(&[][..], |index| &self.keys[index].slots.all);
        slots.iter().filter(|slot| slot.state != State::Vacant).map(|slot| (slot.state, slot.life))
    }

    /// The index of a key that exists.
    #[inline]
    pub(crate) fn find(&self, key: impl KeyName) -> Result<usize, PoolError> {
        self.by_hash.get(&key.hash()).copied().ok_or_else(|| self.not_registered(key))
    }

    #[cold]
    fn not_registered(&self, key: impl KeyName) -> PoolError {
        PoolError::not_registered(key::display_name(&key), self.keys.iter().map(|key| &key.name))
    }

    #[inline]
    fn find_template(&self, key: impl KeyName) -> Result<(usize, Rc<dyn Template>), PoolError> {
        let key_index = self.find(key)?;
        let key = &self.keys[key_index];
        Ok((key_index, key.template.clone().ok_or_else(|| PoolError::NoTemplate { key: key.name.clone() })?))
    }

    /// The index of a key that these parts are to be taken from. The key is added if this is its first use.
    #[inline]
    fn find_or_add(&mut self, key: impl KeyName, parts: &impl DynamicBundle) -> Result<usize, PoolError> {
        let given = PartsType::of(parts);
        match self.by_hash.get(&key.hash()) {
            Some(&index) if self.keys[index].parts.accepts(given.id) => Ok(index),
            Some(&index) => Err(self.keys[index].unexpected(given.name)),
            None if self.strict => Err(self.not_registered(key)),
            None => parts.with_ids(|types| self.add(key, given, types)),
        }
    }

    /// The index of a key, which is added with default settings if it is new. `types` is sorted.
    #[cold]
    fn add(&mut self, key: impl KeyName, parts: PartsType, types: &[TypeId]) -> Result<usize, PoolError> {
        if types.array_windows().any(|[a, b]| a == b) {
            return Err(PoolError::RepeatedComponent { key: key::display_name(&key).into() });
        }
        if let Some(&key_index) = self.by_hash.get(&key.hash()) {
            return Ok(key_index);
        }
        let name = key.name().ok_or_else(|| self.not_registered(key))?;
        let (key_index, id) = (self.keys.len(), KeyId::register(&self.lost));
        self.keys.push(KeyPool::new(name.into(), id, parts, types.to_vec()));
        self.by_hash.insert(key.hash(), key_index);
        self.by_id.insert(self.by_id.partition_point(|&(other, _)| other < id), (id, key_index as u32));
        Ok(key_index)
    }

    /// The index of the key with this id; `None` if it is another pool's.
    #[inline]
    fn index_of(&self, id: KeyId) -> Option<usize> {
        Some(self.by_id[self.by_id.binary_search_by_key(&id, |&(id, _)| id).ok()?].1 as usize)
    }

    fn key_mut(&mut self, id: KeyId) -> Option<&mut KeyPool> {
        self.index_of(id).map(|index| &mut self.keys[index])
    }

    /// `None` if it has no objects yet. A loop may name only some of a key's parts.
    #[inline]
    #[track_caller]
    fn key_to_loop_over<T: Parts>(&self, key: Key<T>) -> Option<&KeyPool> {
        let Some(key) = self.by_hash.get(&key.hash()).map(|&index| &self.keys[index]) else {
            assert!(!self.strict, "{}", self.not_registered(key));
            return None;
        };
        let has_all = |types: &[TypeId]| types.iter().all(|ty| key.store.parts().contains(ty));
        let accepted = key.parts.accepts(Some(TypeId::of::<T>())) || T::with_static_ids(has_all);
        assert!(accepted, "{}", key.unexpected(type_name::<T>()));
        Some(key)
    }

    /// The index of a tag's key, if the tag is `object`'s and this pool counts that life.
    #[inline]
    fn key_of_life(&self, tag: &Tag, object: impl AsObject) -> Option<usize> {
        let (entity, key_index) = (object.to_entity(), self.index_of(tag.key())?);
        let is_counted = self.keys[key_index].slot_of(tag.slot, tag.serial)?.entity == entity;
        (is_counted && object.to_handle().is_none_or(|handle| handle == tag.handle(entity))).then_some(key_index)
    }

    /// The index of an object's key, and its state, while it is in the world.
    pub(crate) fn find_life(&self, world: &World, object: impl AsObject) -> Option<(usize, State)> {
        let tag = world.get::<&Tag>(object.to_entity()).ok()?;
        let key_index = self.key_of_life(&tag, object)?;
        Some((key_index, self.keys[key_index].slots.all[tag.slot as usize].state))
    }

    /// Whether the next take from their key would recycle one of these objects, which are sorted.
    fn recycles_one_of(&self, world: &World, handles: &[Handle]) -> bool {
        let key = handles.first().and_then(|handle| self.index_of(handle.key)).map(|index| &self.keys[index]);
        let oldest = key.filter(|key| key.is_full() && key.settings.recycles()).and_then(|key| key.oldest(world));
        oldest.is_some_and(|oldest| handles.binary_search(&oldest).is_ok())
    }

    #[cold]
    fn count_stale(&mut self, handle: Option<Handle>) -> Stale {
        if let Some(handle) = handle.filter(|&handle| handle != Handle::DANGLING) {
            match self.key_mut(handle.key) {
                Some(key) => key.stats.stale += 1,
                None => self.foreign_releases += 1,
            }
        }
        Stale
    }

    /// Ends the lives whose entities other code has taken out of the world, and calls `ended` with each entity.
    #[inline]
    pub(crate) fn collect_lost(&mut self, world: &mut World, ended: &mut dyn FnMut(Entity)) {
        if !self.lost.is_empty() {
            self.collect_despawned(ended);
        }
        if !self.census.matches(world, self.in_world) {
            self.collect_moved(world, ended);
        }
    }

    fn collect_despawned(&mut self, ended: &mut dyn FnMut(Entity)) {
        self.lost.clone().drain(|serial, lost| {
            let key_index = self.index_of(lost.key);
            if let Some(key_index) = key_index.filter(|&index| self.keys[index].slot_of(lost.index, serial).is_some()) {
                ended(self.vacate(key_index, lost.index));
            }
        });
    }

    #[cold]
    fn collect_moved(&mut self, world: &mut World, ended: &mut dyn FnMut(Entity)) {
        for key_index in 0..self.keys.len() {
            let key = &self.keys[key_index];
            let slots = key.slots.iter(Queue::Live).chain(key.slots.iter(Queue::Ending)).map(|(index, _)| index);
            for index in Vec::from_iter(slots.filter(|&index| key.handle_at(world, index).is_none())) {
                ended(self.vacate(key_index, index));
            }
        }
        // One that has come back after its life ended is a plain entity now.
        let is_over = |entity, tag: &Tag| self.index_of(tag.key()).is_some() && self.key_of_life(tag, entity).is_none();
        let tags = world.query_mut::<(Entity, &Tag)>().into_iter();
        for entity in Vec::from_iter(tags.filter(|&(entity, tag)| is_over(entity, tag)).map(|(entity, _)| entity)) {
            world.remove_one::<Tag>(entity).into_iter().for_each(|mut tag| tag.silence());
        }
        self.census.accept(world, self.in_world);
    }

    fn vacate(&mut self, key_index: usize, index: u32) -> Entity {
        let key = &mut self.keys[key_index];
        let was_live = key.slots.all[index as usize].state.is_live();
        key.stats.despawned += u64::from(was_live);
        self.in_world -= 1;
        self.ending -= usize::from(!was_live);
        key.slots.set_state(index, State::Vacant).entity
    }

    pub(crate) fn last_batch(&self, refused: usize) -> Batch<'_> {
        Batch { handles: self.spare_lists.last().map_or(&[], Vec::as_slice), refused }
    }

    /// An empty list. Give it back with [`return_list`](Self::return_list), so that its storage is reused.
    #[inline]
    pub(crate) fn borrow_list(&mut self) -> Vec<Handle> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        list
    }

    #[inline]
    pub(crate) fn return_list(&mut self, list: Vec<Handle>) {
        self.spare_lists.push(list);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.keys.iter().for_each(|key| key.id.unregister());
    }
}

impl Default for Pool {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.keys()).finish()
    }
}
