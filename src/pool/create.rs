//! Registering a key, applying its settings, and making the entities that they call for.

use std::rc::Rc;

use hecs::{Entity, World};

use super::host::PoolHost;
use super::idle_store::EMPTY_SET;
use super::key::display_name;
use super::tag::{KeyId, Tag, Unborn};
use super::template::Template;
use super::{HookFlags, KeyName, Pool, PoolError, Settings};
use crate::panics::FirstPanic;

/// Adds a key or replaces its prefab, and returns its index. [`set_settings`] then prewarms it.
pub(crate) fn set_template(
    pool: &mut Pool,
    key: impl KeyName,
    template: Rc<dyn Template>,
    hooks: HookFlags,
    settings: Settings,
) -> Result<usize, PoolError> {
    check(key, settings)?;
    let key_index = pool.add(key, template.parts_type(), &template.component_types())?;
    pool.keys[key_index].set_template(template, hooks, pool.serial);
    Ok(key_index)
}

fn check(key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    if settings.capped_prewarm() > Settings::MAX_PREWARM {
        return Err(PoolError::PrewarmTooLarge { key: display_name(&key).into() });
    }
    Ok(())
}

pub(crate) fn set_settings(host: &mut impl PoolHost, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    host.settle_fully();
    let pool = host.pool();
    let key_index = pool.find(key)?;
    let key = &mut pool.keys[key_index];
    check(&key.name, settings)?;
    key.settings = settings;
    key.destroy_idle(settings.idle_limit());
    let (id, count) = (key.id, key.prewarm_shortfall());
    if count == 0 {
        return Ok(());
    }
    key.needs_room = true;
    key.slots.all.reserve(count);
    if key.hooks.create {
        prewarm_with_hooks(host, id, count);
        return Ok(());
    }
    for _ in 0..count {
        let entity = key.template.as_ref().filter(|template| template.has_buffers()).map(|template| {
            pool.builder.clear();
            template.add_to(&mut pool.builder);
            key.store.world.spawn(pool.builder.add(Tag::BLANK).build())
        });
        key.slots.add(entity.unwrap_or(Entity::DANGLING), EMPTY_SET);
        key.stats.created += 1;
    }
    Ok(())
}

/// `on_create` expects its entity in the game's world. So each is made there and moved out, all under one entity id,
/// whose generation is then put back: later spawns get the entities that they would have got with no prewarm.
fn prewarm_with_hooks(host: &mut impl PoolHost, id: KeyId, count: usize) {
    let world = host.pool_and_world().1;
    let next = world.spawn((Unborn,));
    world.despawn(next).ok();
    // A far generation, so that an entity that a hook stores is stale afterwards. hecs doesn't promise this layout.
    let far = Entity::from_bits(next.to_bits().get() ^ 1 << 63).filter(|far| far.id() == next.id());
    set_free_generation(world, far.unwrap_or(next));

    let mut panic = FirstPanic::default();
    panic.catch(|| {
        // The count is fixed beforehand, or a hook that despawns would make this endless.
        for _ in 0..count {
            let pool = host.pool();
            let Some(key_index) = pool.index_of(id).filter(|&index| pool.keys[index].prewarm_shortfall() > 0) else {
                break;
            };
            pool.keys[key_index].stats.created += 1;
            let Some((entity, created_set)) = spawn_unborn(host, key_index) else { continue };
            let (pool, world) = host.pool_and_world();
            let key = &mut pool.keys[key_index];
            if let Some(idle) = key.store.move_in(world, entity, created_set, true, &mut pool.builder) {
                key.slots.add(idle, created_set);
            }
        }
    });
    set_free_generation(host.pool_and_world().1, next);
    panic.resume();
}

/// If the id of `entity` is free, has its next spawn give exactly `entity`.
fn set_free_generation(world: &mut World, entity: Entity) {
    world.flush();
    let free = Vec::from_iter(world.freelist().map(|free| if free.id() == entity.id() { entity } else { free }));
    world.set_freelist(&free);
}

/// Spawns a copy of the template and runs `on_create`. Returns it and the number of the set that the hooks added, or
/// `None` if they despawned it.
pub(super) fn spawn_unborn(host: &mut (impl PoolHost + ?Sized), key_index: usize) -> Option<(Entity, u8)> {
    let (pool, world) = host.pool_and_world();
    let id = pool.keys[key_index].id;
    pool.builder.clear();
    pool.keys[key_index].template.as_ref()?.add_to(&mut pool.builder);
    let entity = world.spawn(pool.builder.add(Unborn).build());

    let mut panic = FirstPanic::default();
    let finished = panic.catch(|| host.on_create(key_index, entity)) && panic.catch(|| host.settle());
    let (pool, world) = host.pool_and_world();
    if !finished && world.satisfies::<&Unborn>(entity) {
        world.despawn(entity).ok();
    }
    panic.resume();
    let found = world.entity(entity).ok().filter(|found| found.has::<Unborn>())?;
    Some((entity, pool.key_mut(id)?.store.number_created_set(found)))
}
