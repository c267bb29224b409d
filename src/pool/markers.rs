//! The two components that every pooled entity has, besides its parts.

use hecs::Entity;

use super::handle::Handle;
use super::reason::ReleaseReason;

/// The component that says whether a pooled entity is in use or idle.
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
    /// The id of its key, or 0 while it is idle. So a loop finds one key's live objects from this column alone.
    pub(super) u32,
);

impl Live {
    /// Whether the entity is in use.
    #[inline]
    pub fn get(&self) -> bool {
        self.0 != 0
    }
}

/// The pool's record of one entity.
///
/// It is a component so that it disappears with the entity: if hecs reuses the `Entity`, the pool can tell that it is
/// no longer its own. [`Live`] is a separate component so that a loop reads little of an idle entity.
// Aligned, so that none spans two cache lines.
#[repr(align(32))]
pub(crate) struct Tag {
    /// The serial in the handle of its latest take, or 0 before the first.
    pub(super) serial: u64,
    /// The entity that holds this tag, which a loop over columns has no other way to learn.
    pub(super) entity: Entity,
    pub(super) key_id: u32,
    /// How many times it has been taken.
    pub(super) lives: u32,
    /// The object's scope or delay, or [`NO_GROUP`]. The runtime sets it.
    pub(crate) coroutine_group: u32,
    /// Which of the key's `ComponentSets` the entity was created with.
    pub(super) component_set: u16,
    pub(super) status: Status,
    /// Why its life ended. It is set only while the release hooks run.
    pub(super) reason: ReleaseReason,
}

pub(crate) const NO_GROUP: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Idle,
    Live,
    /// Neither live nor in the idle queue, because its create or release hooks have yet to finish.
    InHook,
}

impl Tag {
    pub(super) fn new(key_id: u32, status: Status) -> Self {
        let (entity, reason) = (Entity::DANGLING, ReleaseReason::Call);
        Self { serial: 0, entity, key_id, lives: 0, coroutine_group: NO_GROUP, component_set: 0, status, reason }
    }

    #[inline(always)]
    pub(crate) fn handle(&self, entity: Entity) -> Handle {
        Handle::new(self.serial, entity, self.key_id)
    }

    #[inline(always)]
    pub(super) fn has_status(&self, handle: Handle, status: Status) -> bool {
        self.serial == handle.serial && self.key_id == handle.key_id() && self.status == status
    }

    #[inline(always)]
    pub(crate) fn is_live(&self, handle: Handle) -> bool {
        self.has_status(handle, Status::Live)
    }

    /// Whether the components still belong to `handle`: it is live, or its release hooks are running.
    #[inline(always)]
    pub(crate) fn is_readable(&self, handle: Handle) -> bool {
        self.has_status(handle, Status::Live) || self.has_status(handle, Status::InHook)
    }

    #[inline(always)]
    pub(super) fn is_idle_in(&self, key_id: u32) -> bool {
        self.key_id == key_id && self.status == Status::Idle
    }
}
