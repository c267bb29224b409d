//! The overlay's modes, as the command line and the menus name them.

use std::str::FromStr;

use crate::game::locale::tr;
use crate::overlay::Mode;

/// How much of the overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OverlayMode {
    #[default]
    Off,
    Compact,
    Full,
}

impl OverlayMode {
    pub const ALL: [Self; 3] = [Self::Off, Self::Compact, Self::Full];

    pub fn name(self) -> &'static str {
        ["off", "compact", "full"][self as usize]
    }

    /// Its name on screen.
    pub fn label(self) -> &'static str {
        tr(["overlay.off", "overlay.compact", "overlay.full"][self as usize])
    }

    /// The mode after this one, round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl From<OverlayMode> for Mode {
    fn from(mode: OverlayMode) -> Self {
        [Self::Off, Self::Compact, Self::Full][mode as usize]
    }
}

impl FromStr for OverlayMode {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mode = Self::ALL.into_iter().find(|mode| mode.name() == name);
        mode.ok_or_else(|| format!("there is no overlay mode {name:?}; try off, compact or full"))
    }
}
