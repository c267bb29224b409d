//! Why an object was released.

use hecs::World;

use super::markers::{Status, Tag};
use super::{Handle, Pool};

/// Why a life ended, as a release hook learns from [`Runtime::release_reason`](crate::Runtime::release_reason).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReleaseReason {
    /// A call named the object: `release`, `release_batch`, or a release from a loop.
    Call,
    /// Its `release_after` delay ran out.
    Delay,
    /// It was the oldest object of a full key, and a take needed the room.
    Recycled,
    /// `release_key` or `release_all` cleared it away.
    Bulk,
    /// The scope that owned it ended.
    Scope,
}

impl Pool {
    pub(crate) fn release_reason(world: &World, handle: Handle) -> Option<ReleaseReason> {
        let tag = world.get::<&Tag>(handle.entity()).ok()?;
        tag.has_status(handle, Status::InHook).then_some(tag.reason)
    }
}
