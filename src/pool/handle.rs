//! Handles, and the two components that mark an entity as pooled.

use std::fmt;
use std::num::NonZeroU64;

use hecs::Entity;

/// One life of a pooled object, from its take to its release.
///
/// The entity goes on to other lives; the handle goes stale, for good. Lives are numbered in 64 bits, so the numbers
/// never come round again. Handles sort in the order that they were taken, whichever entities they got.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let first = game.take(CRAB, (Hp(3),))?;
/// game.release(first)?;
/// let second = game.take(CRAB, (Hp(3),))?;
/// assert_eq!(first.entity(), second.entity());
/// assert!(first < second && !game.is_live(first));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    // Three whole words. Narrower fields are stored one by one and copied in pairs, which stalls the processor.
    pub(super) serial: u64,
    entity: NonZeroU64,
    key: u64,
}

impl Handle {
    #[inline(always)]
    pub(super) fn new(serial: u64, entity: Entity, key: u32) -> Self {
        Self { serial, entity: entity.to_bits(), key: key.into() }
    }

    #[inline(always)]
    pub(super) fn key(self) -> u32 {
        self.key as u32
    }

    /// The entity that this life was given. Once the life has ended, it is idle or something else.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert!(game.world().contains(crab.entity()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn entity(self) -> Entity {
        Entity::from_bits(self.entity.get()).unwrap_or(Entity::DANGLING)
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle(life {} on {:?})", self.serial, self.entity())
    }
}

/// The component that says whether a pooled entity is switched on.
///
/// Idle entities stay in the world, so a plain hecs query sees them too. Ask for this to tell them apart.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.release(crab)?;
/// let mut crabs = game.world().query::<(&Hp, &Live)>();
/// assert_eq!(crabs.iter().count(), 1);
/// assert_eq!(crabs.iter().filter(|(_, live)| live.get()).count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Live(
    /// 0 or 1. Unlike `bool`s, eight of these can be read as one word.
    pub(super) u8,
);

impl Live {
    /// Whether the entity is in use.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert!(game.world().get::<&Live>(crab.entity())?.get());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self) -> bool {
        self.0 != 0
    }
}

/// A pooled entity, live or idle, as a loop over every slot sees it.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.take(CRAB, (Hp(3),))?;
/// let mut total = 0;
/// game.each_slot::<&Hp>(|_, slot, hp| total += hp.0 * u32::from(slot.is_live()));
/// assert_eq!(total, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    live: bool,
    lives: u32,
    handle: Handle,
}

impl Slot {
    #[inline(always)]
    pub(super) fn new(entity: Entity, live: &Live, tag: &Tag) -> Self {
        Self { live: live.get(), lives: tag.lives, handle: tag.handle(entity) }
    }

    /// Whether the entity is in use.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release(crab)?;
    /// game.each_slot::<&Hp>(|_, slot, _| assert!(!slot.is_live()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_live(self) -> bool {
        self.live
    }

    /// How many times the entity has been taken. It stops counting at `u32::MAX`.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release(crab)?;
    /// game.take(CRAB, (Hp(3),))?;
    /// game.each_slot::<&Hp>(|_, slot, _| assert_eq!(slot.lives(), 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn lives(self) -> u32 {
        self.lives
    }

    /// The entity's present life; a stale handle if it is idle.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.each_slot::<&Hp>(|pass, slot, _| pass.release(slot.handle()));
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn handle(self) -> Handle {
        self.handle
    }
}

/// The pool's books on one entity.
///
/// They are a component, so they vanish with the entity: whatever hecs gives the same `Entity` to later has no tag, or
/// another one. [`Live`] is kept apart so that a hot loop reads one byte an object.
pub(crate) struct Tag {
    /// The number of the latest life, or 0 before the first.
    pub(super) serial: u64,
    pub(super) key: u32,
    pub(super) lives: u32,
    /// The runtime's note on this life: which coroutines it owns.
    pub(crate) note: u32,
    /// Which of the key's sets of components the entity was created with.
    pub(super) shape: u16,
    pub(super) stage: Stage,
}

pub(crate) const NO_NOTE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Idle,
    Live,
    /// Neither live nor in the idle queue, while a create or release hook runs.
    Held,
}

impl Tag {
    pub(super) fn new(key: u32, stage: Stage) -> Self {
        Self { serial: 0, key, lives: 0, note: NO_NOTE, shape: 0, stage }
    }

    #[inline(always)]
    pub(super) fn handle(&self, entity: Entity) -> Handle {
        Handle::new(self.serial, entity, self.key)
    }

    #[inline(always)]
    pub(super) fn is_at(&self, handle: Handle, stage: Stage) -> bool {
        self.serial == handle.serial && self.key == handle.key() && self.stage == stage
    }

    #[inline(always)]
    pub(crate) fn is_live(&self, handle: Handle) -> bool {
        self.is_at(handle, Stage::Live)
    }

    /// Whether the components are still this life's: it is live, or its release hook is running.
    #[inline(always)]
    pub(crate) fn is_readable(&self, handle: Handle) -> bool {
        self.is_at(handle, Stage::Live) || self.is_at(handle, Stage::Held)
    }

    #[inline(always)]
    pub(super) fn is_idle_under(&self, key: u32) -> bool {
        self.key == key && self.stage == Stage::Idle
    }
}
