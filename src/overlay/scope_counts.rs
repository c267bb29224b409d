//! How many scopes there are, and how many are paused or slowed.

use super::source::Source;
use crate::ScopeInfo;

const SCOPES_PER_FRAME: usize = 1500;

/// What a scope itself does to time, whatever the scopes around it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pace {
    Normal,
    Hurried,
    Slowed,
    Paused,
}

impl Pace {
    pub fn of<O>(scope: &ScopeInfo<O>) -> Self {
        match scope.time_scale {
            _ if scope.pauses > 0 => Self::Paused,
            1.0 => Self::Normal,
            ..1.0 => Self::Slowed,
            _ => Self::Hurried,
        }
    }
}

#[derive(Default)]
pub struct ScopeCounts {
    /// For each `Pace`, from the last complete scan.
    shown: [u64; 4],
    counting: [u64; 4],
    /// The scope index at which the scan in progress continues.
    next: Option<usize>,
}

impl ScopeCounts {
    pub fn total(&self) -> u64 {
        self.shown.iter().sum()
    }

    pub fn at(&self, pace: Pace) -> u64 {
        self.shown[pace as usize]
    }

    /// Makes the next call of `update` count everything at once.
    pub fn invalidate(&mut self) {
        *self = Self::default();
    }

    /// Counts the scopes. Thousands take several calls, so that no frame pays for them all.
    pub fn update(&mut self, source: &impl Source) {
        let (first, limit) = self.next.map_or((0, usize::MAX), |next| (next, SCOPES_PER_FRAME));
        let mut scopes = source.scopes_from(first);
        scopes.by_ref().take(limit).for_each(|scope| self.counting[Pace::of(&scope) as usize] += 1);
        let unread = scopes.next().map(|scope| scope.id.index());
        if unread.is_none() {
            self.shown = std::mem::take(&mut self.counting);
        }
        self.next = unread.or(Some(0));
    }
}
