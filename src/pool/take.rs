//! Taking objects: reusing an idle entity, creating a new one, and recycling the oldest object of a full key.

use std::hint::black_box;

use hecs::{Entity, World};

use super::configure::create_idle;
use super::fill::{CopyTemplate, Fill, InPlace, Replace};
use super::host::{PanicGuard, PoolHost};
use super::key::Named;
use super::key_pool::{HookFlags, mark_taken};
use super::markers::{Live, Status, Tag};
use super::reconcile::reconcile;
use super::release::release;
use super::{ENTITIES_IN_CACHE, Handle, Key, KeyName, PREFETCH_BLOCK, Parts, PartsMut, Pool, PoolError, ReleaseReason};

const CHECKED_PARTS: &str = "a take checks the type of its parts first";

#[inline(always)]
pub(crate) fn take<T: Parts>(host: &mut impl PoolHost, key: impl KeyName, parts: T) -> Result<Handle, PoolError> {
    let key_index = host.pool().find_or_add(key, &parts)?;
    take_filled(host, key_index, Replace(parts), |_, _| {})
}

/// Like [`take`], and calls `adopt` before the take hooks. It is refused if there is nothing to adopt the object.
pub(crate) fn take_adopted<T: Parts, H: PoolHost>(
    host: &mut H,
    key: Key<T>,
    parts: T,
    adopt: Option<impl FnOnce(&mut H, Handle)>,
) -> Result<Handle, PoolError> {
    let key_index = host.pool().find_or_add(key, &parts)?;
    let adopt = adopt.ok_or_else(|| PoolError::ScopeEnded { key: host.pool().key_pools[key_index].name.clone() })?;
    take_filled(host, key_index, Replace(parts), adopt)
}

#[inline(always)]
pub(crate) fn take_in_place<T: Parts>(
    host: &mut impl PoolHost,
    key: Key<T>,
    reset: impl FnOnce(PartsMut<'_, T>),
) -> Result<Handle, PoolError> {
    let pool = host.pool();
    let key_index = match pool.last_taken {
        Some((hash, key_index)) if hash == key.hash() && pool.key_pools[key_index].has_parts::<T>() => key_index,
        _ => pool.find_typed::<T>(key)?,
    };
    pool.last_taken = Some((key.hash(), key_index));
    take_filled::<T, _>(host, key_index, InPlace(reset), |_, _| {})
}

pub(crate) fn take_template(host: &mut impl PoolHost, key: impl KeyName) -> Result<Handle, PoolError> {
    let pool = host.pool();
    let key_index = pool.find(key).map_err(|error| pool.explain(error))?;
    let take = pool.key_pools[key_index].take_template;
    take(host, key_index)
}

pub(super) fn take_template_of<T: Parts>(mut host: &mut dyn PoolHost, key_index: usize) -> Result<Handle, PoolError> {
    take_filled::<T, _>(&mut host, key_index, CopyTemplate, |_, _| {})
}

#[inline(always)]
fn take_filled<T: Parts, H: PoolHost>(
    host: &mut H,
    key_index: usize,
    fill: impl Fill<T>,
    before_hooks: impl FnOnce(&mut H, Handle),
) -> Result<Handle, PoolError> {
    let Some(entity) = take_without_hooks(host, key_index, fill) else {
        return Err(PoolError::Full { key: host.pool().key_pools[key_index].name.clone() });
    };
    let handle = host.pool().latest_handle(key_index, entity);
    before_hooks(host, handle);
    if host.pool().key_pools[key_index].hooks.take {
        run_take_hooks(host, key_index, entity);
    }
    Ok(handle)
}

#[inline(never)]
fn run_take_hooks(host: &mut impl PoolHost, key_index: usize, entity: Entity) {
    let handle = host.pool().latest_handle(key_index, entity);
    let guard = PanicGuard::new(host, handle, |pool, _, &handle| pool.abandoned.push(handle));
    guard.host.on_take(key_index, handle);
    guard.finish();
}

/// Takes one object without running its take hooks. `None` if the key is full.
///
/// These functions return an entity, which fits in a register. A handle would be copied through memory, and reading it
/// back would wait for the writes to the parts, which usually miss the cache.
#[inline(always)]
pub(super) fn take_without_hooks<T: Parts>(
    host: &mut impl PoolHost,
    key_index: usize,
    fill: impl Fill<T>,
) -> Option<Entity> {
    if host.pool().key_pools[key_index].is_full() {
        make_room(host, key_index)?;
    }
    let (pool, world) = host.pool_and_world();
    match pool.reuse(world, key_index, fill) {
        Ok(entity) => Some(entity),
        Err(fill) => grow(host, key_index, fill),
    }
}

/// Recycles the oldest objects of a full key, if its settings allow. `None` if it is still full.
#[cold]
fn make_room(host: &mut impl PoolHost, key_index: usize) -> Option<()> {
    let key_pool = &host.pool().key_pools[key_index];
    let limit = key_pool.settings.live_limit();
    if key_pool.settings.recycles() && limit > 0 {
        // The count is fixed beforehand, or a release hook that takes again would make this endless.
        for _ in limit..=key_pool.stats.live {
            let (pool, world) = host.pool_and_world();
            let key_pool = &mut pool.key_pools[key_index];
            if !key_pool.is_full() {
                break;
            }
            let Some(oldest) = key_pool.oldest(world) else {
                // The objects that are counted as live were all despawned by other code.
                reconcile(host);
                break;
            };
            key_pool.stats.recycled += 1;
            release(host, oldest, ReleaseReason::Recycled).ok();
        }
    }
    let key_pool = &mut host.pool().key_pools[key_index];
    key_pool.stats.refused += u64::from(key_pool.is_full());
    (!key_pool.is_full()).then_some(())
}

/// Takes an object on a new entity. `None` if a create hook filled the key meanwhile.
#[inline(never)]
fn grow<T: Parts>(host: &mut impl PoolHost, key_index: usize, mut fill: impl Fill<T>) -> Option<Entity> {
    if host.pool().key_pools[key_index].hooks.create {
        // Create from the template and then overwrite it, so that a first take gives the same as a reuse.
        create_idle(host, key_index, true);
        let (pool, world) = host.pool_and_world();
        let key_pool = &mut pool.key_pools[key_index];
        if key_pool.is_full() {
            key_pool.stats.refused += 1;
            key_pool.trim(world, key_pool.settings.idle_limit());
            return None;
        }
        let reused = pool.reuse(world, key_index, fill);
        let key_pool = &mut pool.key_pools[key_index];
        key_pool.trim(world, key_pool.settings.idle_limit());
        match reused {
            Ok(entity) => return Some(entity),
            Err(unused) => fill = unused,
        }
    }
    let (pool, world) = host.pool_and_world();
    let entity = pool.spawn_live(world, key_index, fill);
    host.on_spawn(entity);
    Some(entity)
}

impl Pool {
    /// The handle of the object that has just been taken.
    #[inline(always)]
    pub(super) fn latest_handle(&self, key_index: usize, entity: Entity) -> Handle {
        Handle::new(self.serial, entity, self.key_pools[key_index].id)
    }

    /// The index of a key, which is registered if this is its first use.
    #[inline]
    pub(super) fn find_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let key_index = match self.last_taken {
            Some((hash, key_index)) if hash == key.hash() => key_index,
            _ => self.look_up_or_add(key, parts)?,
        };
        if self.key_pools[key_index].has_parts::<T>() { Ok(key_index) } else { Err(self.wrong_parts::<T>(key_index)) }
    }

    fn look_up_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let key_index = match self.by_hash.get(&key.hash()) {
            Some(&key_index) => key_index,
            None if self.strict => self.find(key)?,
            None => self.add(key, parts.clone(), HookFlags::default())?,
        };
        self.last_taken = Some((key.hash(), key_index));
        Ok(key_index)
    }

    /// Fills the longest idle entity, or hands `fill` back if there is none.
    #[inline(always)]
    fn reuse<T: Parts, F: Fill<T>>(&mut self, world: &mut World, key_index: usize, mut fill: F) -> Result<Entity, F> {
        if self.key_pools[key_index].stats.taken.is_multiple_of(PREFETCH_BLOCK as u64) {
            self.prefetch_idle(world, key_index);
        }
        let key_pool = &mut self.key_pools[key_index];
        let entity = loop {
            let Some(idle) = key_pool.idle.pop_front() else { return Err(fill) };
            if key_pool.component_sets.is_unchanged::<T>(world, idle.entity, idle.component_set) {
                let template = key_pool.template.downcast_mut::<T>().expect(CHECKED_PARTS);
                let unused = template.query.with(
                    world,
                    idle.entity,
                    #[inline(always)]
                    |found| match found {
                        Some((tag, live, targets)) if tag.is_idle_in(key_pool.id) => {
                            // In this order, a panic in user code leaves the entity idle.
                            fill.write(&template.parts, targets);
                            mark_taken(tag, live, &mut key_pool.stats, &mut self.serial);
                            None
                        }
                        _ => Some(fill),
                    },
                );
                let Some(unused) = unused else { break idle.entity };
                fill = unused;
            }
            key_pool.discard(world, idle.entity);
        };
        key_pool.record_take(world, self.serial, entity);
        Ok(entity)
    }

    /// Reads the tags of the entities that the next takes will get. In a loop that only reads, the cache misses overlap.
    #[inline(never)]
    fn prefetch_idle(&mut self, world: &mut World, key_index: usize) {
        let key_pool = &self.key_pools[key_index];
        if key_pool.entities.len() > ENTITIES_IN_CACHE {
            let mut view = self.release_query.view_mut(world);
            let next = key_pool.idle.iter().take(PREFETCH_BLOCK);
            black_box(
                next.filter(|idle| {
                    view.get_mut(idle.entity)
                        .is_some_and(|(tag, live)| tag.is_idle_in(key_pool.id) & live.is_some_and(|live| !live.get()))
                })
                .count(),
            );
        }
    }

    fn spawn_live<T: Parts>(&mut self, world: &mut World, key_index: usize, fill: impl Fill<T>) -> Entity {
        let key_pool = &mut self.key_pools[key_index];
        let parts = fill.make(&key_pool.template.downcast_mut::<T>().expect(CHECKED_PARTS).parts);
        let (mut tag, mut live) = (Tag::new(key_pool.id, Status::Idle), Live(0));
        mark_taken(&mut tag, &mut live, &mut key_pool.stats, &mut self.serial);
        let entity = parts.spawn_with(world, tag, live);
        key_pool.count_created(world, entity, true);
        // Without a create hook there is only one set, whose index is the 0 that the tag already has.
        key_pool.component_sets.find_or_add(world, entity);
        key_pool.record_take(world, self.serial, entity);
        entity
    }
}
