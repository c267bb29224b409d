//! Taking objects: reusing an idle entity, making a new one, and recycling the oldest object of a full key.

use std::any::{Any, type_name};
use std::mem;
use std::rc::Rc;

use hecs::{Bundle, DynamicBundle, Entity, EntityBuilder, World};

use super::bundles::Tagged;
use super::host::PoolHost;
use super::idle_store::EMPTY_SET;
use super::key_pool::KeyPool;
use super::slots::Queue;
use super::tag::{KeyId, Tag, Unborn};
use super::template::Factory;
use super::{Handle, Key, KeyName, Parts, PartsMut, PoolError, ReleaseReason, create, release};
use crate::panics::FirstPanic;

/// The outcome of taking many objects at once.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.register(CRAB, Prefab::new((Hp(0),)).settings(Settings::default().max_live(8)))?;
/// let batch = game.take_batch(CRAB, (0..10).map(|hp| (Hp(hp),)))?;
/// assert_eq!((batch.handles.len(), batch.refused), (8, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "some of the batch may have been refused"]
#[non_exhaustive]
pub struct Batch<'a> {
    /// The objects that were taken, in the order given.
    pub handles: &'a [Handle],
    /// How many objects there was no room for.
    pub refused: usize,
}

#[inline]
pub(crate) fn take<T: Bundle + 'static, H: PoolHost + ?Sized>(
    host: &mut H,
    key: impl KeyName,
    parts: T,
    before_hooks: impl FnOnce(&mut H, Handle),
) -> Result<Handle, PoolError> {
    host.settle();
    let key_index = host.pool().find_or_add(key, &parts)?;
    take_with_hooks(host, key_index, |spawner| spawner.spawn(parts), before_hooks)
}

pub(crate) fn take_named(host: &mut impl PoolHost, name: &str, parts: impl DynamicBundle) -> Result<Handle, PoolError> {
    host.settle();
    let key_index = host.pool().find_or_add(name, &parts)?;
    take_with_hooks(host, key_index, |spawner| spawner.build(|builder| _ = builder.add_bundle(parts)), |_, _| {})
}

pub(crate) fn take_template(host: &mut (impl PoolHost + ?Sized), key: impl KeyName) -> Result<Handle, PoolError> {
    host.settle();
    let (key_index, template) = host.pool().find_template(key)?;
    take_with_hooks(host, key_index, |spawner| template.spawn(spawner), |_, _| {})
}

pub(crate) fn take_in_place<T: Parts>(
    host: &mut impl PoolHost,
    key: Key<T>,
    reset: impl FnOnce(PartsMut<'_, T>),
) -> Result<Handle, PoolError> {
    host.settle();
    let (key_index, template) = host.pool().find_template(key)?;
    let key = &mut host.pool().keys[key_index];
    let factory = (template as Rc<dyn Any>).downcast::<Factory<T>>().map_err(|_| key.unexpected(type_name::<T>()))?;
    if !key.keeps_parts {
        key.begin_keeping_parts();
    }
    take_with_hooks(host, key_index, |spawner| spawner.reset(&factory, reset), |_, _| {})
}

/// Returns how many were refused. The handles are left for [`Pool::last_batch`](super::Pool::last_batch).
pub(crate) fn take_batch<T: Bundle + 'static>(
    host: &mut impl PoolHost,
    key: Key<T>,
    batch: impl IntoIterator<Item = T>,
) -> Result<usize, PoolError> {
    let (mut handles, mut hooked, mut refused, mut error) = (host.pool().borrow_list(), 0, 0, None);
    let mut panic = FirstPanic::default();
    let finished = panic.catch(|| {
        for parts in batch {
            // A batch larger than the cap recycles its own first objects, so run their take hooks before that.
            let (pool, world) = host.pool_and_world();
            if pool.recycles_one_of(world, &handles[hooked..]) {
                run_hooks(host, &handles[mem::replace(&mut hooked, handles.len())..]);
            }
            host.settle();
            let key_index = host.pool().find_or_add(key, &parts);
            match key_index.and_then(|index| take_without_hooks(host, index, |spawner| spawner.spawn(parts))) {
                Ok((handle, _)) => handles.push(handle),
                Err(PoolError::Full { .. }) => refused += 1,
                Err(other) => return error = Some(other),
            }
        }
    }) && panic.catch(|| run_hooks(host, &handles[hooked..]));
    if !finished {
        panic.catch(|| release::abandon(host, &handles));
    }
    host.pool().return_list(handles);
    panic.resume();
    error.map_or(Ok(refused), Err)
}

#[inline]
fn take_with_hooks<H: PoolHost + ?Sized>(
    host: &mut H,
    key_index: usize,
    fill: impl FnOnce(Spawner<'_>) -> Entity,
    before_hooks: impl FnOnce(&mut H, Handle),
) -> Result<Handle, PoolError> {
    let (handle, has_hooks) = take_without_hooks(host, key_index, fill)?;
    before_hooks(host, handle);
    if has_hooks {
        run_hooks_or_abandon(host, handle);
    }
    Ok(handle)
}

/// If a hook panics, the caller never gets the handle, so nobody could release the object.
fn run_hooks_or_abandon(host: &mut (impl PoolHost + ?Sized), handle: Handle) {
    let mut panic = FirstPanic::default();
    if !panic.catch(|| run_hooks(host, &[handle])) {
        panic.catch(|| release::abandon(host, &[handle]));
    }
    panic.resume();
}

/// Runs the take hooks of each object that an earlier hook hasn't released.
fn run_hooks(host: &mut (impl PoolHost + ?Sized), handles: &[Handle]) {
    for &handle in handles {
        let (pool, world) = host.pool_and_world();
        if let Some(key_index) = pool.index_of(handle.key)
            && pool.keys[key_index].hooks.take
            && pool.is_live(world, handle)
        {
            host.on_take(key_index, handle);
        }
    }
}

/// Also returns whether the key has take hooks.
#[inline]
fn take_without_hooks(
    host: &mut (impl PoolHost + ?Sized),
    key_index: usize,
    fill: impl FnOnce(Spawner<'_>) -> Entity,
) -> Result<(Handle, bool), PoolError> {
    let key = &host.pool().keys[key_index];
    let Place { key_index, slot, unborn } = match key.slots.first(Queue::Idle) {
        Some(slot) if !key.is_full() => Place { key_index, slot, unborn: None },
        _ => make_place(host, key_index)?,
    };
    let (pool, world) = host.pool_and_world();
    let (key, serial) = (&mut pool.keys[key_index], pool.serial + 1);
    pool.serial = serial;
    let entity = fill(Spawner { world, key, builder: &mut pool.builder, slot, serial, unborn });
    key.begin_life(slot, entity, serial);
    pool.in_world += 1;
    Ok((Handle { serial, entity, key: key.id }, key.hooks.take))
}

/// The idle slot that a take will fill.
struct Place {
    key_index: usize,
    slot: u32,
    /// Its entity, if `on_create` has only just run, and it is in the game's world already.
    unborn: Option<Entity>,
}

/// Recycles or grows, for a key that is full or has nothing idle.
#[inline(never)]
fn make_place(host: &mut (impl PoolHost + ?Sized), key_index: usize) -> Result<Place, PoolError> {
    let key = &host.pool().keys[key_index];
    let (id, name) = (key.id, key.name.clone());
    // Only if a hook has replaced the whole runtime.
    let gone = || PoolError::NotRegistered { key: name.clone(), nearest: Vec::new() };
    host.settle_fully();
    recycle(host, id);

    let pool = host.pool();
    let key_index = pool.index_of(id).ok_or_else(gone)?;
    let key = &mut pool.keys[key_index];
    if key.is_full() {
        return Err(key.refuse());
    }
    if let Some(slot) = key.slots.first(Queue::Idle) {
        return Ok(Place { key_index, slot, unborn: None });
    }
    key.stats.created += 1;
    key.stats.grown += 1;
    let unborn = if key.hooks.create { create::spawn_unborn(host, key_index) } else { None };

    let (pool, world) = host.pool_and_world();
    let key_index = pool.index_of(id).ok_or_else(gone)?;
    let key = &mut pool.keys[key_index];
    if key.is_full() {
        unborn.into_iter().for_each(|(entity, _)| _ = world.despawn(entity));
        return Err(key.refuse());
    }
    let slot = key.slots.add(Entity::DANGLING, unborn.map_or(EMPTY_SET, |(_, created_set)| created_set));
    Ok(Place { key_index, slot, unborn: unborn.map(|(entity, _)| entity) })
}

/// Releases the oldest objects of a full key, if its settings allow.
fn recycle(host: &mut (impl PoolHost + ?Sized), id: KeyId) {
    let Some(key) = host.pool().key_mut(id).filter(|key| key.settings.recycles()) else { return };
    // The count is fixed beforehand, or a release hook that takes again would make this endless.
    for _ in key.settings.live_limit()..=key.live() {
        let (pool, world) = host.pool_and_world();
        let Some(key) = pool.key_mut(id).filter(|key| key.is_full()) else { return };
        let Some(oldest) = key.oldest(world) else { return };
        key.stats.recycled += 1;
        release::release(host, oldest, ReleaseReason::Recycled).ok();
        host.settle();
    }
}

/// Puts one object into the game's world, with whatever its idle entity kept.
pub(crate) struct Spawner<'a> {
    world: &'a mut World,
    key: &'a mut KeyPool,
    builder: &'a mut EntityBuilder,
    slot: u32,
    serial: u64,
    unborn: Option<Entity>,
}

impl Spawner<'_> {
    #[inline]
    fn tag(&self) -> Tag {
        Tag::new(self.serial, self.key.id, self.slot)
    }

    /// Where the idle entity's components are, in the key's own world.
    #[inline]
    fn stored(&self) -> Option<Entity> {
        Some(self.key.slots.all[self.slot as usize].entity).filter(|&entity| entity != Entity::DANGLING)
    }

    /// Makes room in the game's world for every idle entity. The prewarm can't: it would create the archetype early,
    /// and that would change the order of queries.
    #[inline]
    fn make_room<T: Bundle + 'static>(&mut self) {
        if self.key.needs_room && !self.key.hooks.create {
            self.key.needs_room = false;
            self.world.reserve::<Tagged<T>>(self.key.idle() as u32);
        }
    }

    #[inline]
    pub fn spawn<T: Bundle + 'static>(mut self, parts: T) -> Entity {
        self.make_room::<T>();
        if self.stored().is_some() || self.unborn.is_some() {
            return self.build(|builder| _ = builder.add_bundle(parts));
        }
        let entity = self.world.spawn(Tagged(parts, self.tag()));
        self.finish(entity)
    }

    #[inline(never)]
    pub fn build(mut self, add_parts: impl FnOnce(&mut EntityBuilder)) -> Entity {
        self.builder.clear();
        if let Some(stored) = self.stored() {
            self.key.store.move_created_out(stored, self.builder);
        }
        add_parts(self.builder);
        let tag = self.tag();
        let bundle = self.builder.add(tag).build();
        let entity = match self.unborn {
            None => self.world.spawn(bundle),
            Some(entity) => {
                self.world.insert(entity, bundle).ok();
                self.world.remove_one::<Unborn>(entity).ok();
                self.unborn = None;
                entity
            }
        };
        self.finish(entity)
    }

    fn reset<T: Parts>(mut self, factory: &Factory<T>, reset: impl FnOnce(PartsMut<'_, T>)) -> Entity {
        self.make_room::<T>();
        if let Some(entity) = self.unborn.filter(|&entity| self.world.satisfies::<T::MutRefs>(entity)) {
            self.world.query_one_mut::<T::MutRefs>(entity).map(reset).ok();
            return self.build(|_| {});
        }
        let stored = self.stored().unwrap_or(Entity::DANGLING);
        let Ok((parts, tag)) = self.key.store.world.query_one_mut::<(T::MutRefs, &mut Tag)>(stored) else {
            let mut parts = factory.make();
            reset(parts.as_mut_refs());
            return self.spawn(parts);
        };
        reset(parts);
        *tag = Tag::new(self.serial, self.key.id, self.slot);
        let entity = self.world.spawn(self.key.store.world.take(stored).expect("it has just been reset"));
        self.finish(entity)
    }

    #[inline]
    fn finish(self, entity: Entity) -> Entity {
        mem::forget(self);
        entity
    }
}

/// Reached only if the user's code has panicked, which may have left the entity half made.
impl Drop for Spawner<'_> {
    fn drop(&mut self) {
        self.key.destroy(self.slot);
        self.unborn.into_iter().for_each(|entity| _ = self.world.despawn(entity));
    }
}
