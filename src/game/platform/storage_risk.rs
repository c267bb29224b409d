//! Storage that takes every write, and yet won't last.

use crate::game::locale::tr;

/// When the browser will forget what the game has saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageRisk {
    /// WebKit, in another site's frame.
    WhenClosed,
    /// WebKit, unless the site is installed.
    AfterAWeekAway,
}

impl StorageRisk {
    /// What the player is told.
    pub fn notice(self) -> &'static str {
        match self {
            Self::WhenClosed => tr("storage-until-closed"),
            Self::AfterAWeekAway => tr("storage-for-a-week"),
        }
    }
}
