//! The things that a key or button can be bound to.

use crate::game::locale::tr;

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
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Fire => "fire",
            Self::Snap => "snap",
            Self::Focus => "focus",
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Rewind => "rewind",
            Self::Overlay => "overlay",
            Self::Mute => "mute",
            Self::Fullscreen => "fullscreen",
        }
    }

    /// The id of the message that names it on screen.
    pub fn message(self) -> &'static str {
        if self == Self::Fullscreen { "full-screen" } else { self.name() }
    }

    pub fn label(self) -> &'static str {
        tr(self.message())
    }
}
