//! The things that a key or button can be bound to.

/// Something the player can ask for with a key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Snap,
    Focus,
    Pause,
    Restart,
    Rewind,
    Overlay,
    Mute,
    Fullscreen,
}

impl Action {
    /// Every action, in the order that the controls screen lists them.
    pub const ALL: [Action; 13] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Fire,
        Self::Snap,
        Self::Focus,
        Self::Pause,
        Self::Restart,
        Self::Rewind,
        Self::Overlay,
        Self::Mute,
        Self::Fullscreen,
    ];

    /// Its name in `settings.toml`.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// Its name on screen.
    pub fn label(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Up => ("up", "Up"),
            Self::Down => ("down", "Down"),
            Self::Left => ("left", "Left"),
            Self::Right => ("right", "Right"),
            Self::Fire => ("fire", "Fire"),
            Self::Snap => ("snap", "Snap"),
            Self::Focus => ("focus", "Focus"),
            Self::Pause => ("pause", "Pause"),
            Self::Restart => ("restart", "Restart"),
            Self::Rewind => ("rewind", "Rewind"),
            Self::Overlay => ("overlay", "Overlay"),
            Self::Mute => ("mute", "Mute"),
            Self::Fullscreen => ("fullscreen", "Full screen"),
        }
    }
}
