//! The handle to a pooled object.

use std::fmt;
use std::num::NonZeroU64;

use hecs::Entity;

/// Refers to a pooled object for one *life*: from the take that returned the handle to the release.
///
/// After the release the entity is reused, and the handle is stale for good: lives are numbered in 64 bits, so no
/// number repeats. Handles sort in the order that they were taken, whichever entities they got.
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
    // Three whole words: narrower fields would be stored one by one and then copied in pairs, which stalls the CPU.
    pub(super) serial: u64,
    /// The entity's bits: its generation, and then its id.
    entity: u64,
    /// The key's id, with [`NOT_ZERO`] set.
    key_id: NonZeroU64,
}

/// Keeps an `Option<Handle>` as small as a handle.
const NOT_ZERO: NonZeroU64 = NonZeroU64::new(1 << 32).unwrap();

impl Handle {
    /// A handle that is stale in every pool, for a template's field that has no object to name yet.
    ///
    /// ```
    /// # use tidepool::*;
    /// assert!(!Runtime::new(()).is_live(Handle::DANGLING));
    /// ```
    pub const DANGLING: Self = Self { serial: 0, entity: Entity::DANGLING.to_bits().get(), key_id: NOT_ZERO };

    #[inline(always)]
    pub(super) fn new(serial: u64, entity: Entity, key_id: u32) -> Self {
        Self { serial, entity: entity.to_bits().get(), key_id: NOT_ZERO | u64::from(key_id) }
    }

    /// The same handle, with its entity's id taken from `id`, which must equal it.
    #[inline(always)]
    pub(super) fn with_entity_id(self, id: u32) -> Self {
        Self { entity: self.entity >> 32 << 32 | u64::from(id), ..self }
    }

    #[inline(always)]
    pub(crate) fn entity_id(self) -> u32 {
        self.entity as u32
    }

    #[inline(always)]
    pub(super) fn key_id(self) -> u32 {
        self.key_id.get() as u32
    }

    /// The entity that the object was given. After the release, it may be idle, reused or despawned.
    #[inline]
    pub fn entity(self) -> Entity {
        Entity::from_bits(self.entity).unwrap_or(Entity::DANGLING)
    }
}

/// [`Handle::DANGLING`].
impl Default for Handle {
    fn default() -> Self {
        Self::DANGLING
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle(life {} on {:?})", self.serial, self.entity())
    }
}
