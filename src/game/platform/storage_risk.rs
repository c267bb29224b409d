//! Storage that takes every write, and yet won't last.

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
            Self::WhenClosed => "On this site, your browser forgets scores and settings when you close it.",
            Self::AfterAWeekAway => {
                "Your browser forgets scores after a week away. Play from the Home Screen or Dock to keep them."
            }
        }
    }
}
