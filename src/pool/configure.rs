//! Applying a key's settings, and creating the idle entities that they call for.

use super::host::{PanicGuard, PoolHost};
use super::key::display_name;
use super::key_pool::{IdleEntity, KeyPool};
use super::markers::{Status, Tag};
use super::{Handle, KeyName, PoolError, Settings};

pub(crate) fn check_settings(key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    if settings.capped_prewarm() > Settings::MAX_PREWARM {
        return Err(PoolError::PrewarmTooLarge { key: display_name(&key).into() });
    }
    Ok(())
}

pub(crate) fn set_settings(host: &mut impl PoolHost, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    let (pool, world) = host.pool_and_world();
    let key_index = pool.find(key)?;
    check_settings(&pool.key_pools[key_index].name, settings)?;
    let old = std::mem::replace(&mut pool.key_pools[key_index].settings, settings);
    if old.recycles() != settings.recycles() {
        pool.key_pools[key_index].rebuild_take_order(world);
    }
    pool.key_pools[key_index].trim(world, settings.idle_limit());

    // The count is fixed beforehand, or a create hook that despawns would make this endless.
    for _ in 0..pool.key_pools[key_index].prewarm_shortfall() {
        if host.pool().key_pools[key_index].prewarm_shortfall() > 0 {
            create_idle(host, key_index, false);
        }
    }
    Ok(())
}

/// Makes an idle entity from the key's template. `grown` says that a take needs it, and not a prewarm.
pub(super) fn create_idle(host: &mut impl PoolHost, key_index: usize, grown: bool) {
    let (pool, world) = host.pool_and_world();
    let key_pool = &mut pool.key_pools[key_index];
    let key_id = key_pool.id;
    let entity = key_pool.template.spawn(world, Tag::new(key_id, Status::InHook));
    key_pool.count_created(world, entity, grown);
    host.on_spawn(entity);
    if host.pool().key_pools[key_index].hooks.create {
        // An entity that its hooks left half made must never be handed out.
        let guard = PanicGuard::new(host, entity, |_, world, &entity| _ = world.despawn(entity));
        guard.host.on_create(key_index, entity);
        guard.finish();
    }

    let (pool, world) = host.pool_and_world();
    let key_pool = &mut pool.key_pools[key_index];
    let component_set = key_pool.component_sets.find_or_add(world, entity);
    if let Ok(tag) = world.query_one_mut::<&mut Tag>(entity)
        && tag.has_status(Handle::new(0, entity, key_id), Status::InHook)
    {
        (tag.status, tag.component_set) = (Status::Idle, component_set);
        key_pool.idle.push_back(IdleEntity { entity, component_set });
    }
}

impl KeyPool {
    /// How many more idle entities it takes to reach the prewarm, within the limits.
    fn prewarm_shortfall(&self) -> usize {
        let wanted = self.settings.prewarm.min(self.settings.live_limit()).saturating_sub(self.stats.live);
        wanted.min(self.settings.idle_limit()).saturating_sub(self.idle.len())
    }
}
