//! Rebuilding the pool's counts and queues from the world, after other code has despawned pooled entities.

use std::collections::HashSet;

use hecs::{Entity, World};

use super::Pool;
use super::components::{Status, Tag};
use super::host::PoolHost;
use super::key_pool::{IdleEntity, KeyPool};

pub(crate) fn reconcile(host: &mut impl PoolHost) {
    let (pool, world) = host.pool_and_world();
    for key_index in 0..pool.key_pools.len() {
        pool.key_pools[key_index].recount(world);
        pool.rebuild_take_order(world, key_index);
    }
    host.on_reconcile();
}

impl KeyPool {
    fn recount(&mut self, world: &mut World) {
        let mut queued = HashSet::new();
        self.idle.retain(|idle| {
            world.query_one_mut::<&Tag>(idle.entity).is_ok_and(|tag| tag.is_idle_in(self.id))
                && queued.insert(idle.entity)
        });
        self.stats.live = 0;
        for (entity, tag) in
            world.query_mut::<(Entity, &mut Tag)>().into_iter().filter(|(_, tag)| tag.key_id == self.id)
        {
            if tag.status == Status::Live {
                self.stats.live += 1;
            } else if !queued.contains(&entity) {
                // A hook panicked before the entity reached the idle queue.
                tag.status = Status::Idle;
                self.idle.push_back(IdleEntity { entity, component_set: tag.component_set });
            }
        }
        self.trim(world, self.settings.idle_limit());
    }
}

impl Pool {
    pub(super) fn rebuild_take_order(&mut self, world: &mut World, key_index: usize) {
        let mut live = Vec::new();
        if self.key_pools[key_index].settings.recycles() {
            self.list_live(world, Some(key_index), &mut live);
        }
        self.key_pools[key_index].take_order = live.into();
    }
}
