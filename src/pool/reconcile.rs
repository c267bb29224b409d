//! Rebuilding the pool's counts and queues from the world, after other code has despawned pooled entities.

use std::collections::HashSet;

use hecs::{Entity, World};

use super::Pool;
use super::host::PoolHost;
use super::key_pool::{IdleEntity, KeyPool};
use super::markers::{Status, Tag};
use super::release::ReleaseQuery;

pub(crate) fn reconcile(host: &mut impl PoolHost) {
    let (pool, world) = host.pool_and_world();
    pool.end_abandoned(world);
    let mut queued = HashSet::new();
    for key_pool in &mut pool.key_pools {
        key_pool.idle.retain(|idle| {
            world.query_one_mut::<&Tag>(idle.entity).is_ok_and(|tag| tag.is_idle_in(key_pool.id))
                && queued.insert(idle.entity)
        });
        key_pool.stats.live = 0;
        key_pool.entities.clear();
    }
    for (entity, tag) in world.query_mut::<(Entity, &mut Tag)>() {
        let Some(key_index) = pool.index_of(tag.key_id) else { continue };
        let key_pool = &mut pool.key_pools[key_index];
        key_pool.entities.push(entity);
        tag.entity = entity;
        if tag.status == Status::Live {
            key_pool.stats.live += 1;
        } else if !queued.contains(&entity) {
            // A panic kept the entity from reaching the idle queue.
            tag.status = Status::Idle;
            key_pool.idle.push_back(IdleEntity { entity, component_set: tag.component_set });
        }
    }
    for key_pool in &mut pool.key_pools {
        key_pool.trim(world, key_pool.settings.idle_limit());
        key_pool.rebuild_take_order(world);
    }
    host.on_reconcile();
}

impl Pool {
    /// Marks as idle the objects whose take panicked.
    fn end_abandoned(&mut self, world: &mut World) {
        for handle in self.abandoned.drain(..) {
            if let Ok((tag, live)) = world.query_one_mut::<ReleaseQuery>(handle.entity())
                && tag.is_live(handle)
            {
                tag.status = Status::Idle;
                live.into_iter().for_each(|live| live.0 = 0);
            }
        }
    }
}

impl KeyPool {
    pub(super) fn rebuild_take_order(&mut self, world: &mut World) {
        let mut live = Vec::new();
        if self.settings.recycles() {
            self.list_live(world, &mut live);
        }
        self.take_order = live.into();
    }
}
