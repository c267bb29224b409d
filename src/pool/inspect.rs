//! Reading a pool's keys and counts.

use hecs::{Entity, World};

use super::handle::{Live, Tag};
use super::shelf::Shelf;
use super::{Handle, KeyName, Pool, PoolError, Settings, Slot};

/// One key's counts, from when it was registered.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.release(crab)?;
/// game.take(CRAB, (Hp(3),))?;
/// let stats = game.pool().stats(CRAB)?;
/// assert_eq!((stats.taken, stats.reused, stats.created), (2, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyStats {
    /// Objects in use now.
    pub live: usize,
    /// Entities waiting to be taken.
    pub idle: usize,
    /// The most objects ever live at once.
    pub peak: usize,
    /// Lives begun.
    pub taken: u64,
    /// Lives that were an entity's second or later.
    pub reused: u64,
    /// Entities made, prewarmed ones included.
    pub created: u64,
    /// Entities made by a take, because none was idle.
    pub grown: u64,
    /// Takes refused at the cap.
    pub refused: u64,
    /// Lives ended to make room at the cap.
    pub recycled: u64,
    /// Releases of a life that had already ended.
    pub stale: u64,
}

impl KeyStats {
    /// A prewarm that would have kept the key from growing: its peak, plus a quarter for the runs not seen.
    pub fn suggested_prewarm(&self) -> usize {
        self.peak + self.peak / 4
    }
}

/// One key, as [`Pool::keys`] lists it.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.take(CRAB, (Hp(3),))?;
/// for KeyInfo { name, stats, .. } in game.pool().keys() {
///     assert_eq!((name, stats.live), ("crab", 1));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct KeyInfo<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its limits.
    pub settings: Settings,
    /// Its counts.
    pub stats: KeyStats,
}

impl Shelf {
    fn info(&self) -> KeyInfo<'_> {
        KeyInfo { name: &self.name, settings: self.settings, stats: KeyStats { idle: self.idle.len(), ..self.stats } }
    }
}

impl Pool {
    /// Every key, in the order that they were registered.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// let names: Vec<_> = game.pool().keys().map(|key| key.name).collect();
    /// assert_eq!(names, ["crab"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keys(&self) -> impl ExactSizeIterator<Item = KeyInfo<'_>> {
        self.shelves.iter().map(Shelf::info)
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
        Ok(self.shelves[self.find(key)?].info().stats)
    }

    /// A key's limits.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().settings(CRAB)?, Settings::default());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settings(&self, key: impl KeyName) -> Result<Settings, PoolError> {
        Ok(self.shelves[self.find(key)?].settings)
    }

    /// How many releases were given another pool's handle. Stale ones are counted by key, in [`KeyStats::stale`].
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let stranger = Runtime::new(()).take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.release(stranger), Err(Stale));
    /// assert_eq!(game.pool().foreign_releases(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foreign_releases(&self) -> u64 {
        self.foreign
    }

    /// The name of the key that a life, ended or not, was taken from; `None` for another pool's.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().name_of(crab), Some("crab"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name_of(&self, handle: Handle) -> Option<&str> {
        Some(&self.shelves[self.shelf_of(handle.key())?].name)
    }

    /// Whether a life of this pool is still going.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// assert!(pool.is_live(&world, crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_live(&self, world: &World, handle: Handle) -> bool {
        self.shelf_of(handle.key()).is_some() && world.get::<&Tag>(handle.entity()).is_ok_and(|tag| tag.is_live(handle))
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
        let books = &self.shelves[self.find(key)?];
        // Stopping at the key's last entity saves reading the rest of the world.
        let mut left = limit.min(books.stats.live + books.idle.len());
        let mut query = world.query::<(Entity, &Live, &Tag)>();
        // One batch an archetype, so that another key's is passed over after one row.
        for mut rows in query.iter_batched(u32::MAX).map(Iterator::peekable) {
            let Some(&(first, ..)) = rows.peek() else { continue };
            if left == 0 || !world.entity(first).is_ok_and(|found| books.mould.fits(found)) {
                continue;
            }
            for (entity, live, tag) in rows.filter(|(.., tag)| tag.key == books.key).take(left) {
                f(Slot::new(entity, live, tag));
                left -= 1;
            }
        }
        Ok(())
    }
}
