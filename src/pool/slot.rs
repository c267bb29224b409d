//! What a loop over both live and idle entities is told about each.

use hecs::Entity;

use super::handle::Handle;
use super::markers::{Live, Tag};

/// A pooled entity, live or idle, as [`Runtime::each_slot`](crate::Runtime::each_slot) and
/// [`Pool::slots`](crate::Pool::slots) report it.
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
    #[inline]
    pub fn is_live(self) -> bool {
        self.live
    }

    /// How many times the entity has been taken. It stops counting at `u32::MAX`.
    #[inline]
    pub fn lives(self) -> u32 {
        self.lives
    }

    /// The handle to the object on this entity. It is stale if the entity is idle.
    #[inline]
    pub fn handle(self) -> Handle {
        self.handle
    }
}
