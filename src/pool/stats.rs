//! The counts that the pool keeps for each key.

use super::Settings;

/// One key, as [`Pool::keys`](crate::Pool::keys) lists it.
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

/// One key's counts, since it was registered.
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
    /// Objects taken.
    pub taken: u64,
    /// Takes that got an entity that had been taken before.
    pub reused: u64,
    /// Entities made, prewarmed ones included.
    pub created: u64,
    /// Entities made by a take, because none was idle.
    pub grown: u64,
    /// Takes refused at the cap.
    pub refused: u64,
    /// Objects released to make room at the cap.
    pub recycled: u64,
    /// Releases of a handle that was already stale.
    pub stale: u64,
    /// Objects that were despawned through hecs instead of being released, and so were not reused.
    pub despawned: u64,
}

impl KeyStats {
    /// A prewarm that would have kept the key from growing: its peak, plus a quarter for the runs not seen.
    pub fn suggested_prewarm(&self) -> usize {
        self.peak + self.peak / 4
    }
}
