//! Taking many objects at once.

use std::hint::black_box;
use std::mem;

use hecs::World;

use super::fill::Replace;
use super::host::{PanicGuard, PoolHost};
use super::key_pool::{IdleEntity, is_live, mark_taken};
use super::take::take_without_hooks;
use super::{Handle, Key, PREFETCH_BLOCK, Parts, Pool, PoolError};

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
    let handles = host.pool().borrow_list();
    let mut guard = PanicGuard::new(host, handles, |pool, _, handles| pool.abandoned.extend(handles));
    let (host, handles) = (&mut *guard.host, &mut guard.work);
    let (mut hooks_run, mut refused) = (0, 0);

    let mut next = Some(first);
    while let Some(parts) = next {
        let (pool, world) = host.pool_and_world();
        let Some(parts) = pool.reuse_many(world, key_index, parts, &mut batch, handles) else { break };
        // A batch larger than the cap recycles its own first objects, so run their take hooks before that.
        let key_pool = &mut pool.key_pools[key_index];
        if key_pool.is_full()
            && key_pool.oldest(world).is_some_and(|oldest| handles[hooks_run..].binary_search(&oldest).is_ok())
        {
            run_take_hooks(host, key_index, &handles[hooks_run..]);
            hooks_run = handles.len();
        }
        match take_without_hooks(host, key_index, Replace(parts)) {
            Some(entity) => handles.push(host.pool().latest_handle(key_index, entity)),
            None => refused += 1,
        }
        next = batch.next();
    }
    run_take_hooks(host, key_index, &handles[hooks_run..]);
    host.pool().return_list(mem::take(handles));
    guard.finish();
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

impl Pool {
    pub(crate) fn last_batch(&self, refused: usize) -> Batch<'_> {
        Batch { handles: self.spare_lists.last().map_or(&[], Vec::as_slice), refused }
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
}
