//! The two ways to name an object: its handle, and its entity.

use std::fmt;

use hecs::Entity;

use super::tag::KeyId;

/// Refers to a pooled object for one *life*: from the take that returned the handle to the release.
///
/// Unlike an `Entity`, it stays stale even after `World::clear`, and handles sort in the order that they were taken.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let first = game.take(CRAB, (Hp(3),))?;
/// assert_eq!(game.handle(first.entity()), Some(first));
/// game.release(first)?;
/// let second = game.take(CRAB, (Hp(3),))?;
/// assert!(first < second && !game.is_live(first) && !game.world().contains(first.entity()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    /// Counts its pool's takes, from 1.
    pub(crate) serial: u64,
    pub(super) entity: Entity,
    pub(super) key: KeyId,
}

impl Handle {
    /// A handle that is stale in every pool, for a template's field that has no object to name yet.
    pub const DANGLING: Self = Self { serial: 0, entity: Entity::DANGLING, key: KeyId::NONE };

    /// The object's entity. It is despawned when the life ends.
    #[inline]
    pub fn entity(self) -> Entity {
        self.entity
    }
}

/// [`Handle::DANGLING`].
impl Default for Handle {
    fn default() -> Self {
        Self::DANGLING
    }
}

impl From<Handle> for Entity {
    fn from(handle: Handle) -> Self {
        handle.entity
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle(life {} on {:?})", self.serial, self.entity)
    }
}

/// A [`Handle`] or a hecs `Entity`. The entity needn't be pooled: releasing a plain one despawns it.
#[diagnostic::on_unimplemented(message = "`{Self}` names no object", note = "pass a `Handle` or an `Entity`, by value")]
pub trait AsObject: NamesObject {}

/// The private methods of [`AsObject`]. Other crates can't name this trait, so they can't implement that one.
pub trait NamesObject: Copy {
    fn to_entity(self) -> Entity;
    /// The life that the entity must be in, if it matters.
    fn to_handle(self) -> Option<Handle>;
}

impl AsObject for Handle {}

impl NamesObject for Handle {
    #[inline]
    fn to_entity(self) -> Entity {
        self.entity
    }

    #[inline]
    fn to_handle(self) -> Option<Handle> {
        Some(self)
    }
}

impl AsObject for Entity {}

impl NamesObject for Entity {
    #[inline]
    fn to_entity(self) -> Entity {
        self
    }

    #[inline]
    fn to_handle(self) -> Option<Handle> {
        None
    }
}
