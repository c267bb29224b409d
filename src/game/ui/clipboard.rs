//! A screen's request to copy text, and what came of it.

/// A screen sets `Requested`, and the frame loop moves it on from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Clipboard {
    #[default]
    Idle,
    Requested(String),
    /// The browser has yet to answer.
    Pending,
    Copied,
    Refused,
}

impl Clipboard {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Requested(_) | Self::Pending => "pending",
            Self::Copied => "copied",
            Self::Refused => "refused",
        }
    }
}
