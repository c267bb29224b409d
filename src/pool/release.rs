//! Releasing objects.
//!
//! An object with hooks or dependants goes in two steps. [`begin`] makes it stale, and [`finish`] runs the user's code
//! and then despawns it. Any other goes at once.

use hecs::{Entity, QueryOneError, World};

use super::host::PoolHost;
use super::slots::{Queue, State};
use super::tag::{Tag, Unborn};
use super::{AsObject, Handle, Pool, ReleaseReason, Stale};
use crate::panics::FirstPanic;

/// How deep release hooks may nest, when each releases another object. Deeper ones wait for the hook before them to
/// return, so that a chain of any length fits wasm's 1 MB stack.
const MAX_HOOK_DEPTH: usize = 32;

enum Rest {
    Nothing,
    Object(Handle),
    Plain(Entity),
}

#[inline]
pub(crate) fn release(
    host: &mut (impl PoolHost + ?Sized),
    object: impl AsObject,
    reason: ReleaseReason,
) -> Result<(), Stale> {
    host.settle();
    match begin(host, object, reason, true)? {
        Rest::Nothing => {}
        Rest::Object(handle) => finish(host, &[handle], true),
        Rest::Plain(entity) => host.despawn_plain(entity),
    }
    Ok(())
}

/// Makes all of `objects` stale, and then runs their hooks. Returns how many were stale already.
pub(crate) fn release_batch(
    host: &mut (impl PoolHost + ?Sized),
    objects: &[impl AsObject],
    reason: ReleaseReason,
) -> usize {
    if objects.is_empty() {
        return 0;
    }
    host.settle();
    // Loads hecs's records of them in a loop that does nothing else, so that the cache misses overlap.
    let world = &*host.pool_and_world().1;
    std::hint::black_box(objects.iter().filter(|object| world.contains(object.to_entity())).count());
    let (mut ending, mut stale, mut objects) = (host.pool().borrow_list(), 0, objects.iter());
    let mut panic = FirstPanic::default();
    while !panic.catch(|| {
        for &object in &mut objects {
            // Once one needs the second step, the rest wait too, so that all are despawned in the order given.
            match begin(host, object, reason, ending.is_empty()) {
                Ok(Rest::Nothing) => {}
                Ok(Rest::Object(handle)) => ending.push(handle),
                Ok(Rest::Plain(entity)) => host.despawn_plain(entity),
                Err(Stale) => stale += 1,
            }
        }
    }) {}
    if !ending.is_empty() {
        panic.catch(|| finish(host, &ending, true));
    }
    host.pool().return_list(ending);
    panic.resume();
    stale
}

/// Releases what a loop chose to, in order of taking, and gives the list back.
#[inline]
pub(crate) fn release_sorted(host: &mut impl PoolHost, mut handles: Vec<Handle>) {
    handles.sort_unstable_by_key(|handle| handle.serial);
    release_batch(host, &handles, ReleaseReason::Call);
    host.pool().return_list(handles);
}

/// Releases the live objects of one key, or of all keys, in order of taking. Returns how many there were.
pub(crate) fn release_every(host: &mut impl PoolHost, key_index: Option<usize>) -> usize {
    let (pool, world) = host.pool_and_world();
    let mut handles = pool.borrow_list();
    for key in key_index.map_or(&pool.keys[..], |index| &pool.keys[index..=index]) {
        handles.extend(key.slots.iter(Queue::Live).filter_map(|(index, _)| key.handle_at(world, index)));
    }
    handles.sort_unstable();
    release_batch(host, &handles, ReleaseReason::Bulk);
    let released = handles.len();
    host.pool().return_list(handles);
    released
}

/// Ends the lives of a take that panicked. No release hook runs, since the take hooks may not have.
pub(super) fn abandon(host: &mut (impl PoolHost + ?Sized), handles: &[Handle]) {
    host.settle();
    for &handle in handles {
        let (pool, world) = host.pool_and_world();
        if pool.is_live(world, handle) && begin(host, handle, ReleaseReason::Call, false).is_ok() {
            finish(host, &[handle], false);
        }
    }
}

#[inline]
fn begin(
    host: &mut (impl PoolHost + ?Sized),
    object: impl AsObject,
    reason: ReleaseReason,
    may_end_now: bool,
) -> Result<Rest, Stale> {
    let entity = object.to_entity();
    let may_end_now = may_end_now && !host.has_dependants(entity);
    let (pool, world) = host.pool_and_world();
    let tag = match world.query_one_mut::<&mut Tag>(entity) {
        Ok(tag) => tag,
        Err(QueryOneError::Unsatisfied) => return not_pooled(pool, world, object),
        Err(QueryOneError::NoSuchEntity) => return Err(pool.count_stale(object.to_handle())),
    };
    let (handle, slot) = (tag.handle(entity), tag.slot);
    let Some(key_index) = pool.key_of_life(tag, object) else { return not_pooled(pool, world, object) };
    if tag.is_ending() {
        return Err(pool.count_stale(Some(handle)));
    }
    let key = &mut pool.keys[key_index];
    if may_end_now && !key.hooks.release {
        tag.silence();
        pool.in_world -= 1;
        key.end_life(world, slot, handle, &mut pool.builder);
        return Ok(Rest::Nothing);
    }
    tag.set_ending();
    key.slots.set_state(slot, State::Ending(reason));
    pool.ending += 1;
    Ok(Rest::Object(handle))
}

#[cold]
fn not_pooled(pool: &mut Pool, world: &World, object: impl AsObject) -> Result<Rest, Stale> {
    match object.to_handle() {
        None if !world.satisfies::<&Unborn>(object.to_entity()) => Ok(Rest::Plain(object.to_entity())),
        handle => Err(pool.count_stale(handle)),
    }
}

#[inline(never)]
fn finish(host: &mut (impl PoolHost + ?Sized), handles: &[Handle], with_hooks: bool) {
    let pool = host.pool();
    let depth = pool.hook_depth;
    if depth >= MAX_HOOK_DEPTH {
        return pool.too_deep.extend(handles.iter().map(|&handle| (handle, with_hooks)));
    }
    pool.hook_depth = depth + 1;
    let mut panic = FirstPanic::default();
    for &handle in handles {
        let mut next = Some((handle, with_hooks));
        while let Some((handle, with_hooks)) = next {
            // An earlier hook may have despawned it, and then there is nothing for its own to read.
            panic.catch(|| host.settle());
            let (pool, world) = host.pool_and_world();
            if let Some((key_index, _)) = pool.find_life(world, handle) {
                panic.catch(|| host.on_release(with_hooks.then_some(key_index), handle));
                panic.catch(|| despawn(host, handle));
            }
            next = host.pool().too_deep.pop_front();
        }
    }
    host.pool().hook_depth = depth;
    panic.resume();
}

fn despawn(host: &mut (impl PoolHost + ?Sized), handle: Handle) {
    let (pool, world) = host.pool_and_world();
    if let Ok(tag) = world.query_one_mut::<&mut Tag>(handle.entity)
        && let Some(key_index) = pool.key_of_life(tag, handle)
    {
        let slot = tag.slot;
        tag.silence();
        pool.in_world -= 1;
        pool.ending -= 1;
        pool.keys[key_index].end_life(world, slot, handle, &mut pool.builder);
    }
}
