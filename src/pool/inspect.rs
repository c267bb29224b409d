//! Reading a pool's keys, counts and entities.

use hecs::{Entity, World};

use super::key_pool::KeyPool;
use super::markers::{Live, Tag};
use super::{Handle, KeyName, KeyStats, Pool, PoolError, Settings, Slot};

/// One key, as [`Pool::keys`] lists it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct KeyInfo<'a> {
    /// Its name.
    pub name: &'a str,
    /// The name of the type of its parts.
    pub parts: &'static str,
    /// Its limits.
    pub settings: Settings,
    /// Its counts.
    pub stats: KeyStats,
}

impl KeyPool {
    fn info(&self) -> KeyInfo<'_> {
        KeyInfo {
            name: &self.name,
            parts: self.parts_name,
            settings: self.settings,
            stats: KeyStats { idle: self.idle.len(), ..self.stats },
        }
    }
}

impl Pool {
    /// Every key, in the order that they were registered.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = KeyInfo<'_>> {
        self.key_pools.iter().map(KeyPool::info)
    }

    /// A key's counts.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().stats(CRAB)?.live, 1);
    /// assert!(game.pool().stats("carb").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(&self, key: impl KeyName) -> Result<KeyStats, PoolError> {
        Ok(self.key_pools[self.find(key)?].info().stats)
    }

    /// A key's limits.
    pub fn settings(&self, key: impl KeyName) -> Result<Settings, PoolError> {
        Ok(self.key_pools[self.find(key)?].settings)
    }

    /// How many releases were given another pool's handle. Stale ones are counted by key, in [`KeyStats::stale`].
    pub fn foreign_releases(&self) -> u64 {
        self.foreign_releases
    }

    /// The name of the key that an object was taken from, even after its release. `None` for another pool's handle.
    pub fn name_of(&self, handle: Handle) -> Option<&str> {
        Some(&self.key_pools[self.index_of(handle.key_id())?].name)
    }

    /// Whether the handle is from this pool, and its object has not been released.
    pub fn is_live(&self, world: &World, handle: Handle) -> bool {
        self.index_of(handle.key_id()).is_some()
            && world.get::<&Tag>(handle.entity()).is_ok_and(|tag| tag.is_live(handle))
    }

    /// Calls `f` on a key's first `limit` entities, live or idle.
    ///
    /// They come in the world's order, which holds until one is despawned or changes its set of components.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.register(CRAB, Prefab::new((Hp(0),)).settings(Settings::default().prewarm(100)))?;
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// let mut strip = String::new();
    /// game.pool().slots(game.world(), CRAB, 4, |slot| strip.push(if slot.is_live() { '#' } else { '.' }))?;
    /// assert_eq!(strip, "#...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn slots(
        &self,
        world: &World,
        key: impl KeyName,
        limit: usize,
        mut f: impl FnMut(Slot),
    ) -> Result<(), PoolError> {
        let key_pool = &self.key_pools[self.find(key)?];
        // Stopping at the key's last entity saves reading the rest of the world.
        let mut left = limit.min(key_pool.stats.live + key_pool.idle.len());
        let mut query = world.query::<(Entity, &Live, &Tag)>();
        // One batch per archetype, so that an archetype without this key's parts is skipped after one row.
        for mut rows in query.iter_batched(u32::MAX).map(Iterator::peekable) {
            let Some(&(first, ..)) = rows.peek() else { continue };
            if left == 0 || !world.entity(first).is_ok_and(|found| key_pool.template.matches(found)) {
                continue;
            }
            for (entity, live, tag) in rows.filter(|(.., tag)| tag.key_id == key_pool.id).take(left) {
                f(Slot::new(entity, live, tag));
                left -= 1;
            }
        }
        Ok(())
    }
}
