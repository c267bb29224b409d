//! Releasing objects.
//!
//! A release has two steps: [`mark_released`], and then [`finish_release`], which runs user code. An object with no
//! hooks or coroutines normally needs only the first.

use std::hint::black_box;

use hecs::{Entity, World};

use super::host::PoolHost;
use super::key_pool::{IdleEntity, KeyPool};
use super::markers::{Live, NO_GROUP, Status, Tag};
use super::{ENTITIES_IN_CACHE, Handle, PREFETCH_BLOCK, Pool, ReleaseReason, Stale};

/// [`Live`] is optional, so that an object can be released even if user code has removed it.
pub(super) type ReleaseQuery = (&'static mut Tag, Option<&'static mut Live>);

#[inline]
pub(crate) fn release(host: &mut impl PoolHost, handle: Handle, reason: ReleaseReason) -> Result<(), Stale> {
    release_without(host, handle, reason, None)
}

/// Like [`release`], for when `ended_group` has ended already. An object that had only that can take the short way.
#[inline(always)]
pub(crate) fn release_without(
    host: &mut impl PoolHost,
    handle: Handle,
    reason: ReleaseReason,
    ended_group: Option<u32>,
) -> Result<(), Stale> {
    let (pool, world) = host.pool_and_world();
    let Some(key_pool) = pool.key_pools.get_mut(handle.key_id().wrapping_sub(pool.first_key_id) as usize) else {
        pool.foreign_releases += u64::from(handle != Handle::DANGLING);
        return Err(Stale);
    };
    let status = pool.release_query.with(
        world,
        handle.entity(),
        #[inline(always)]
        |mut found| {
            if let Some((tag, _)) = &mut found
                && Some(tag.coroutine_group) == ended_group
            {
                tag.coroutine_group = NO_GROUP;
            }
            mark_released(key_pool, handle, found, reason, true)
        },
    );
    if status? == Status::InHook {
        finish_release(host, handle);
    }
    Ok(())
}

/// Marks all of `handles` as released, and then runs their hooks. Returns how many were stale.
pub(crate) fn release_batch(host: &mut impl PoolHost, handles: &[Handle], reason: ReleaseReason) -> usize {
    if handles.is_empty() {
        return 0;
    }
    let (pool, world) = host.pool_and_world();
    let mut unfinished = pool.borrow_list();
    let mut stale = 0;
    let prefetches = world.len() as usize > ENTITIES_IN_CACHE;
    let mut view = pool.release_query.view_mut(world);
    for (at, &handle) in handles.iter().enumerate() {
        if prefetches && at.is_multiple_of(PREFETCH_BLOCK) {
            // Prefetch: in a loop that only reads, the cache misses overlap.
            let block = handles[at..].iter().take(PREFETCH_BLOCK);
            black_box(
                block
                    .filter(|handle| view.get_mut(handle.entity()).is_some_and(|(tag, _)| tag.is_live(**handle)))
                    .count(),
            );
        }
        let Some(key_pool) = pool.key_pools.get_mut(handle.key_id().wrapping_sub(pool.first_key_id) as usize) else {
            pool.foreign_releases += u64::from(handle != Handle::DANGLING);
            stale += 1;
            continue;
        };
        // Once one needs the second step, the rest wait too, so that all join the idle queue in the order given.
        match mark_released(key_pool, handle, view.get_mut(handle.entity()), reason, unfinished.is_empty()) {
            Ok(Status::InHook) => unfinished.push(handle),
            Ok(_) => {}
            Err(Stale) => stale += 1,
        }
    }
    for &handle in &unfinished {
        finish_release(host, handle);
    }
    host.pool().return_list(unfinished);
    stale
}

/// Releases the live objects of one key, or of all keys, in order of taking. Returns how many there were.
pub(crate) fn release_every(host: &mut impl PoolHost, key_index: Option<usize>) -> usize {
    let (pool, world) = host.pool_and_world();
    let mut handles = pool.borrow_list();
    match key_index {
        Some(key_index) => pool.key_pools[key_index].list_live(world, &mut handles),
        None => pool.list_live(world, &mut handles),
    }
    release_batch(host, &handles, ReleaseReason::Bulk);
    let released = handles.len();
    host.pool().return_list(handles);
    released
}

/// Marks an object as released. Returns `Idle` if its entity went straight to the idle queue, or `InHook` if the caller
/// must call [`finish_release`].
#[inline(always)]
fn mark_released(
    key_pool: &mut KeyPool,
    handle: Handle,
    found: Option<(&mut Tag, Option<&mut Live>)>,
    reason: ReleaseReason,
    may_queue: bool,
) -> Result<Status, Stale> {
    let Some((tag, live)) = found.filter(|(tag, _)| tag.is_live(handle)) else {
        key_pool.stats.stale += 1;
        return Err(Stale);
    };
    if let Some(live) = live {
        live.0 = 0;
    }
    key_pool.stats.live = key_pool.stats.live.saturating_sub(1);
    if may_queue
        && tag.coroutine_group == NO_GROUP
        && !key_pool.hooks.release
        && key_pool.idle.len() < key_pool.settings.idle_limit()
    {
        tag.status = Status::Idle;
        key_pool.idle.push_back(IdleEntity { entity: handle.entity(), component_set: tag.component_set });
        Ok(Status::Idle)
    } else {
        (tag.status, tag.reason) = (Status::InHook, reason);
        Ok(Status::InHook)
    }
}

/// Stops a released object's coroutines and runs its hooks, and only then queues or despawns its entity.
fn finish_release(host: &mut impl PoolHost, handle: Handle) {
    let (pool, world) = host.pool_and_world();
    let key_index = handle.key_id().wrapping_sub(pool.first_key_id) as usize;
    let coroutine_group = tag_in_hook(world, handle).map_or(NO_GROUP, |tag| tag.coroutine_group);
    if coroutine_group != NO_GROUP || pool.key_pools[key_index].hooks.release {
        host.on_release(key_index, handle, coroutine_group);
    }

    let (pool, world) = host.pool_and_world();
    let (Some(key_pool), Some(tag)) = (pool.key_pools.get_mut(key_index), tag_in_hook(world, handle)) else { return };
    if key_pool.idle.len() < key_pool.settings.idle_limit() {
        tag.status = Status::Idle;
        key_pool.idle.push_back(IdleEntity { entity: handle.entity(), component_set: tag.component_set });
    } else {
        world.despawn(handle.entity()).ok();
    }
}

fn tag_in_hook(world: &mut World, handle: Handle) -> Option<&mut Tag> {
    world.query_one_mut::<&mut Tag>(handle.entity()).ok().filter(|tag| tag.has_status(handle, Status::InHook))
}

impl Pool {
    /// Loads what releasing these objects reads into the CPU cache. In a loop that only reads, the misses overlap.
    pub(crate) fn prefetch_tags(&mut self, world: &mut World, handles: impl Iterator<Item = Handle>) {
        if world.len() as usize <= ENTITIES_IN_CACHE {
            return;
        }
        // Each step in a loop of its own, since it needs the result of the one before.
        let mut entities = [Entity::DANGLING; PREFETCH_BLOCK];
        let count = entities.iter_mut().zip(handles).fold(0, |count, (entity, handle)| {
            *entity = handle.entity();
            count + 1
        });
        black_box(entities[..count].iter().filter(|&&entity| world.contains(entity)).count());
        let mut view = self.release_query.view_mut(world);
        let read = |&entity| view.get_mut(entity).map_or(0, |(tag, live)| tag.lives ^ live.map_or(0, |live| live.0));
        black_box(entities[..count].iter().map(read).fold(0, u32::wrapping_add));
    }

    /// Calls `f` with the tag of a live object.
    #[inline(always)]
    pub(crate) fn with_live_tag<R>(
        &mut self,
        world: &mut World,
        handle: Handle,
        f: impl FnOnce(&mut Tag) -> R,
    ) -> Option<R> {
        self.release_query.with(
            world,
            handle.entity(),
            #[inline(always)]
            |found| found.filter(|(tag, _)| tag.is_live(handle)).map(|(tag, _)| f(tag)),
        )
    }

    /// Fills `handles` with the live objects of all keys, in order of taking.
    fn list_live(&self, world: &mut World, handles: &mut Vec<Handle>) {
        for (entity, tag) in world.query_mut::<(Entity, &Tag)>() {
            if tag.status == Status::Live && self.index_of(tag.key_id).is_some() {
                handles.push(tag.handle(entity));
            }
        }
        handles.sort_unstable_by_key(|handle| handle.serial);
    }
}
