//! The ids of coroutines and scopes.

/// An index that points at nothing.
pub(super) const NO_INDEX: u32 = u32::MAX;

const DELAY: u32 = 1 << 31;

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
    /// The coroutine's slot in the table, or with [`DELAY`] set, a delay's timer. Both are reused.
    pub(super) slot: u32,
    /// Tells one scheduler's ids from another's.
    pub(super) scheduler_id: u32,
}

impl CoroutineId {
    pub(super) const NONE: Self = Self { serial: 0, slot: NO_INDEX, scheduler_id: 0 };

    /// A small number that no other running coroutine of its scheduler has, for indexing a table. Numbers are reused.
    #[inline]
    pub fn index(self) -> usize {
        self.slot.rotate_left(1) as usize
    }

    #[inline]
    pub(super) fn of_delay(serial: u64, timer: u32, scheduler_id: u32) -> Self {
        Self { serial, slot: DELAY | timer, scheduler_id }
    }

    #[inline]
    pub(super) fn delay_timer(self) -> Option<u32> {
        (self.slot & DELAY != 0).then_some(self.slot ^ DELAY)
    }
}

/// Identifies one scope: something that owns coroutines, objects and other scopes, and can be paused, slowed or ended.
///
/// An id is never reused. Ids sort in the order that the scopes were made.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let level: Scope = game.new_scope("level");
/// let waves = game.start_in(level, "waves", |co| async move { co.wait(60.0).await })?;
/// game.end(level);
/// assert!(!waves.is_running());
/// # Ok::<(), ScopeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scope {
    pub(crate) serial: u64,
    pub(super) index: u32,
    pub(super) scheduler_id: u32,
}

/// [`Scope::DANGLING`].
impl Default for Scope {
    fn default() -> Self {
        Self::DANGLING
    }
}

impl Scope {
    /// A scope that has ended in every game, for a field that has no scope to name yet.
    ///
    /// ```
    /// # use tidepool::*;
    /// assert!(Runtime::new(()).has_ended(Scope::DANGLING));
    /// ```
    pub const DANGLING: Self = Self { serial: 0, index: NO_INDEX, scheduler_id: 0 };

    /// A small number that no other current scope of its scheduler has, for indexing a table. Numbers are reused.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }
}
