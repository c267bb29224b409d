//! The id of a coroutine.

/// An index that points at nothing.
pub(super) const NO_INDEX: u32 = u32::MAX;

/// Identifies one coroutine, to stop it or ask whether it is running.
///
/// An id is never reused, since coroutines are numbered in 64 bits. Ids sort in the order of starting.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let id = game.start("nap", |co| async move { co.wait(1.0).await }).id();
/// assert!(game.stop(id));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CoroutineId {
    /// Counts starts, from 1.
    pub(super) serial: u64,
    /// The coroutine's slot in the table. Slots are reused.
    pub(super) index: u32,
    /// Tells one scheduler's ids from another's.
    pub(super) scheduler_id: u32,
}

impl CoroutineId {
    pub(super) const NONE: Self = Self { serial: 0, index: NO_INDEX, scheduler_id: 0 };

    /// A small number that no other running coroutine of its scheduler has, for indexing a table. Numbers are reused.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }
}
