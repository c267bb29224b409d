//! A key's limits.

/// How many objects a key may have, and what happens at the limit.
///
/// The default makes entities as they are needed and keeps them all.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let settings = Settings::default().prewarm(100).max_live(8);
/// game.register(CRAB, Prefab::new((Hp(0),)).settings(settings))?;
/// assert_eq!(game.pool().stats(CRAB)?.idle, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Entities to make in advance. It is capped by both `max_live` and `max_idle`.
    pub prewarm: usize,
    /// The most objects live at once. With 0, every take is refused.
    pub max_live: Option<usize>,
    /// What a take does at `max_live`.
    pub when_full: WhenFull,
    /// The most idle entities kept; a release past that destroys the entity. With 0, nothing is reused.
    pub max_idle: Option<usize>,
}

/// What a take does when its key already has [`max_live`](Settings::max_live) objects.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let settings = Settings::default().max_live(1).when_full(WhenFull::RecycleOldest);
/// game.register(CRAB, Prefab::new((Hp(0),)).settings(settings))?;
/// let old = game.take(CRAB, (Hp(3),))?;
/// let new = game.take(CRAB, (Hp(3),))?;
/// assert!(!game.is_live(old) && game.is_live(new));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WhenFull {
    /// Fail with [`PoolError::Full`](crate::PoolError::Full).
    #[default]
    Refuse,
    /// Release the object that has been live longest, to make room.
    RecycleOldest,
}

impl Settings {
    /// The largest prewarm accepted, so that a typo in a settings file is an error instead of a hang.
    pub const MAX_PREWARM: usize = 1 << 24;

    /// Sets [`prewarm`](#structfield.prewarm).
    #[must_use]
    pub const fn prewarm(mut self, entities: usize) -> Self {
        self.prewarm = entities;
        self
    }

    /// Sets [`max_live`](#structfield.max_live).
    #[must_use]
    pub const fn max_live(mut self, objects: usize) -> Self {
        self.max_live = Some(objects);
        self
    }

    /// Sets [`when_full`](#structfield.when_full).
    #[must_use]
    pub const fn when_full(mut self, policy: WhenFull) -> Self {
        self.when_full = policy;
        self
    }

    /// Sets [`max_idle`](#structfield.max_idle).
    #[must_use]
    pub const fn max_idle(mut self, entities: usize) -> Self {
        self.max_idle = Some(entities);
        self
    }

    #[inline]
    pub(super) fn live_limit(&self) -> usize {
        self.max_live.unwrap_or(usize::MAX)
    }

    #[inline]
    pub(super) fn idle_limit(&self) -> usize {
        self.max_idle.unwrap_or(usize::MAX)
    }

    #[inline]
    pub(super) fn recycles(&self) -> bool {
        self.when_full == WhenFull::RecycleOldest && self.max_live.is_some_and(|most| most > 0)
    }

    pub(super) fn capped_prewarm(&self) -> usize {
        self.prewarm.min(self.live_limit()).min(self.idle_limit())
    }
}
