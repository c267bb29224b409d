//! Taking objects: reusing an idle entity, creating a new one, and recycling the oldest object of a full key.

use std::hint::black_box;

use hecs::World;

use super::components::{Live, Status, Tag};
use super::host::PoolHost;
use super::key_pool::{HookFlags, IdleEntity, is_live, mark_taken};
use super::prewarm::create_idle;
use super::reconcile::reconcile;
use super::release::release;
use super::{Handle, Key, KeyName, PREFETCH_BLOCK, Parts, Pool, PoolError};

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
pub(crate) fn take<T: Parts>(host: &mut impl PoolHost, key: impl KeyName, parts: T) -> Result<Handle, PoolError> {
    let key_index = host.pool().find_or_add(key, &parts)?;
    let Some(handle) = take_without_hooks(host, key_index, parts) else {
        return Err(PoolError::Full { key: host.pool().key_pools[key_index].name.clone() });
    };
    if host.pool().key_pools[key_index].hooks.take {
        host.on_take(key_index, handle);
    }
    Ok(handle)
}

/// Returns how many were refused. The handles are left for [`Pool::last_batch`].
pub(crate) fn take_batch<T: Parts>(
    host: &mut impl PoolHost,
    key: Key<T>,
    batch: impl IntoIterator<Item = T>,
) -> Result<usize, PoolError> {
    let mut batch = batch.into_iter();
    let Some(first) = batch.next() else {
        // Clears the list that `last_batch` reads.
        let empty = host.pool().borrow_list();
        host.pool().return_list(empty);
        return Ok(0);
    };
    let key_index = host.pool().find_or_add(key, &first)?;
    let mut handles = host.pool().borrow_list();
    let (mut hooks_run, mut refused) = (0, 0);

    let mut next = Some(first);
    while let Some(parts) = next {
        let (pool, world) = host.pool_and_world();
        let Some(parts) = pool.reuse_many(world, key_index, parts, &mut batch, &mut handles) else { break };
        // A batch larger than the cap recycles its own first objects, so run their take hooks before that.
        let key_pool = &mut pool.key_pools[key_index];
        if key_pool.is_full()
            && key_pool.oldest(world).is_some_and(|oldest| handles[hooks_run..].binary_search(&oldest).is_ok())
        {
            run_take_hooks(host, key_index, &handles[hooks_run..]);
            hooks_run = handles.len();
        }
        match take_without_hooks(host, key_index, parts) {
            Some(handle) => handles.push(handle),
            None => refused += 1,
        }
        next = batch.next();
    }
    run_take_hooks(host, key_index, &handles[hooks_run..]);
    host.pool().return_list(handles);
    Ok(refused)
}

/// Runs the take hooks of each object that an earlier hook hasn't released.
fn run_take_hooks(host: &mut impl PoolHost, key_index: usize, handles: &[Handle]) {
    if host.pool().key_pools[key_index].hooks.take {
        for &handle in handles {
            if is_live(host.pool_and_world().1, handle) {
                host.on_take(key_index, handle);
            }
        }
    }
}

/// Takes one object without running its take hooks. `None` if the key is full.
#[inline]
fn take_without_hooks<T: Parts>(host: &mut impl PoolHost, key_index: usize, parts: T) -> Option<Handle> {
    if host.pool().key_pools[key_index].is_full() {
        make_room(host, key_index)?;
    }
    let (pool, world) = host.pool_and_world();
    match pool.reuse(world, key_index, parts) {
        Ok(handle) => Some(handle),
        Err(parts) => grow(host, key_index, parts),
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
            release(host, oldest).ok();
        }
    }
    let key_pool = &mut host.pool().key_pools[key_index];
    key_pool.stats.refused += u64::from(key_pool.is_full());
    (!key_pool.is_full()).then_some(())
}

/// Takes an object on a new entity. `None` if a create hook filled the key meanwhile.
fn grow<T: Parts>(host: &mut impl PoolHost, key_index: usize, mut parts: T) -> Option<Handle> {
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
        let reused = pool.reuse(world, key_index, parts);
        let key_pool = &mut pool.key_pools[key_index];
        key_pool.trim(world, key_pool.settings.idle_limit());
        match reused {
            Ok(handle) => return Some(handle),
            Err(unused) => parts = unused,
        }
    }
    let (pool, world) = host.pool_and_world();
    Some(pool.spawn_live(world, key_index, parts))
}

impl Pool {
    pub(crate) fn last_batch(&self, refused: usize) -> Batch<'_> {
        Batch { handles: self.spare_lists.last().map_or(&[], Vec::as_slice), refused }
    }

    /// The index of a key, which is registered if this is its first use.
    #[inline]
    fn find_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let key_index = match self.last_taken {
            Some((hash, key_index)) if hash == key.hash() => key_index,
            _ => self.look_up_or_add(key, parts)?,
        };
        if self.key_pools[key_index].has_parts::<T>() { Ok(key_index) } else { Err(self.wrong_parts::<T>(key_index)) }
    }

    fn look_up_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let key_index = match self.by_hash.get(&key.hash()) {
            Some(&key_index) => key_index,
            None => self.add(key, parts.clone(), HookFlags::default())?,
        };
        self.last_taken = Some((key.hash(), key_index));
        Ok(key_index)
    }

    /// Writes `parts` to the longest idle entity, or hands them back if there is none.
    #[inline]
    fn reuse<T: Parts>(&mut self, world: &mut World, key_index: usize, parts: T) -> Result<Handle, T> {
        let key_pool = &mut self.key_pools[key_index];
        let entity = loop {
            let Some(idle) = key_pool.idle.pop_front() else { return Err(parts) };
            if key_pool.component_sets.is_unchanged::<T>(world, idle.entity, idle.component_set)
                && let Some(template) = key_pool.template.downcast_mut::<T>()
                && let Some((tag, live, targets)) = template.query.view_mut(world).get_mut(idle.entity)
                && tag.is_idle_in(key_pool.id)
            {
                mark_taken(tag, live, &mut key_pool.stats, &mut self.serial);
                parts.write(targets);
                break idle.entity;
            }
            key_pool.discard(world, idle.entity);
        };
        let handle = Handle::new(self.serial, entity, key_pool.id);
        key_pool.record_takes(world, &[handle]);
        Ok(handle)
    }

    /// Reuses idle entities for `first` and then the `rest`, through one hecs view. Stops at the first parts that need
    /// the slow path, and returns them.
    fn reuse_many<T: Parts>(
        &mut self,
        world: &mut World,
        key_index: usize,
        first: T,
        rest: &mut impl Iterator<Item = T>,
        handles: &mut Vec<Handle>,
    ) -> Option<T> {
        let key_pool = &mut self.key_pools[key_index];
        if key_pool.idle.is_empty() {
            return Some(first);
        }
        let (Some(live_column), Some(template)) =
            (key_pool.component_sets.first_live_column(world), key_pool.template.downcast_mut::<T>())
        else {
            return Some(first);
        };
        let (key_id, limit, first_new) = (key_pool.id, key_pool.settings.live_limit(), handles.len());
        let mut view = template.query.view_mut(world);
        let mut parts = first;
        let unwritten = loop {
            if (handles.len() - first_new).is_multiple_of(PREFETCH_BLOCK) {
                // Prefetch: in a loop that only reads, the cache misses overlap.
                let block = key_pool.idle.iter().take(PREFETCH_BLOCK.min(rest.size_hint().1.unwrap_or(usize::MAX)));
                black_box(
                    block
                        .filter(|idle| view.get_mut(idle.entity).is_some_and(|(tag, ..)| tag.is_idle_in(key_id)))
                        .count(),
                );
            }
            if key_pool.stats.live < limit
                && let Some(&IdleEntity { entity, component_set: 0 }) = key_pool.idle.front()
                && let Some((tag, live, targets)) = view.get_mut(entity)
                && live_column.contains(&std::ptr::from_ref(live))
                && tag.is_idle_in(key_id)
            {
                key_pool.idle.pop_front();
                mark_taken(tag, live, &mut key_pool.stats, &mut self.serial);
                handles.push(Handle::new(self.serial, entity, key_id));
                parts.write(targets);
            } else {
                break Some(parts);
            }
            match rest.next() {
                Some(next) => parts = next,
                None => break None,
            }
        };
        key_pool.record_takes(world, &handles[first_new..]);
        unwritten
    }

    fn spawn_live<T: Parts>(&mut self, world: &mut World, key_index: usize, parts: T) -> Handle {
        let key_pool = &mut self.key_pools[key_index];
        key_pool.count_created(true);
        let (mut tag, mut live) = (Tag::new(key_pool.id, Status::Idle), Live(0));
        mark_taken(&mut tag, &mut live, &mut key_pool.stats, &mut self.serial);
        let entity = parts.spawn_with(world, tag, live);
        // Without a create hook there is only one set, whose index is the 0 that the tag already has.
        key_pool.component_sets.find_or_add(world, entity);
        let handle = Handle::new(self.serial, entity, key_pool.id);
        key_pool.record_takes(world, &[handle]);
        handle
    }
}
