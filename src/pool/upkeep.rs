//! Registering keys, changing their settings, and putting the books right.

use std::collections::HashSet;
use std::sync::Arc;

use hecs::{Entity, World};

use super::handle::{Stage, Tag};
use super::keeper::Keeper;
use super::key::label;
use super::shelf::{Hooked, Idle, Shelf};
use super::taking::create_idle;
use super::{KeyName, Parts, Pool, PoolError, Settings};

pub(crate) fn check_settings(key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    if settings.held_prewarm() > Settings::MAX_PREWARM {
        return Err(PoolError::PrewarmTooLarge { key: label(&key).into() });
    }
    Ok(())
}

pub(crate) fn set_settings(keeper: &mut impl Keeper, key: impl KeyName, settings: Settings) -> Result<(), PoolError> {
    let (pool, world) = keeper.parts();
    let shelf = pool.find(key)?;
    check_settings(&pool.shelves[shelf].name, settings)?;
    let old = std::mem::replace(&mut pool.shelves[shelf].settings, settings);
    if old.recycles() != settings.recycles() {
        pool.relist_ages(world, shelf);
    }
    pool.shelves[shelf].trim(world, settings.idle_limit());

    // Counted beforehand, so that a create hook that despawns can't keep this going for ever.
    for _ in 0..pool.shelves[shelf].short_of_prewarm() {
        if keeper.pool().shelves[shelf].short_of_prewarm() > 0 {
            create_idle(keeper, shelf, false);
        }
    }
    Ok(())
}

pub(crate) fn reconcile(keeper: &mut impl Keeper) {
    let (pool, world) = keeper.parts();
    for shelf in 0..pool.shelves.len() {
        pool.shelves[shelf].recount(world);
        pool.relist_ages(world, shelf);
    }
    keeper.on_reconcile();
}

impl Shelf {
    fn short_of_prewarm(&self) -> usize {
        let wanted = self.settings.prewarm.min(self.settings.live_limit()).saturating_sub(self.stats.live);
        wanted.min(self.settings.idle_limit()).saturating_sub(self.idle.len())
    }

    fn recount(&mut self, world: &mut World) {
        let mut queued = HashSet::new();
        self.idle.retain(|idle| {
            world.query_one_mut::<&Tag>(idle.entity).is_ok_and(|tag| tag.is_idle_under(self.key))
                && queued.insert(idle.entity)
        });
        self.stats.live = 0;
        for (entity, tag) in world.query_mut::<(Entity, &mut Tag)>().into_iter().filter(|(_, tag)| tag.key == self.key)
        {
            if tag.stage == Stage::Live {
                self.stats.live += 1;
            } else if !queued.contains(&entity) {
                // Left behind by a hook that panicked.
                tag.stage = Stage::Idle;
                self.idle.push_back(Idle { entity, shape: tag.shape });
            }
        }
        self.trim(world, self.settings.idle_limit());
    }
}

impl Pool {
    /// Gives a new key a shelf, with default settings.
    #[cold]
    pub(crate) fn add<T: Parts>(&mut self, key: impl KeyName, template: T, hooks: Hooked) -> Result<usize, PoolError> {
        if let Some(&shelf) = self.by_hash.get(&key.hash()) {
            return Err(PoolError::AlreadyRegistered { key: self.shelves[shelf].name.clone() });
        }
        let name: Arc<str> = key.name().ok_or_else(|| PoolError::UnknownKey { key: label(&key).into() })?.into();
        if T::repeats_a_type() {
            return Err(PoolError::RepeatedComponent { key: name });
        }
        let shelf = self.shelves.len();
        self.shelves.push(Shelf::new(name, self.first_key.wrapping_add(shelf as u32), template, hooks));
        self.by_hash.insert(key.hash(), shelf);
        Ok(shelf)
    }

    fn relist_ages(&mut self, world: &mut World, shelf: usize) {
        let mut live = Vec::new();
        if self.shelves[shelf].settings.recycles() {
            self.list_live(world, Some(shelf), &mut live);
        }
        self.shelves[shelf].ages = live.into();
    }
}
