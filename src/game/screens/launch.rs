//! What the command line or the page asks the game to open with.

use std::path::PathBuf;
use std::str::FromStr;

use crate::game::run::RunOptions;

/// The names that [`Opening::Screen`] takes.
#[rustfmt::skip]
pub const SCREEN_NAMES: [&str; 14] = [
    "title", "difficulty", "help", "options", "controls", "scores", "credits", "trainer", "practice",
    "pause", "continue", "results", "ending", "replay",
];

/// How the game starts.
#[derive(Clone)]
pub struct Launch {
    /// The run to open with. Its pools, and its seed if given, also serve runs begun from the title.
    pub run: RunOptions,
    pub opening: Opening,
    pub overlay: OverlayMode,
    /// Start muted, whatever the settings say.
    pub muted: bool,
    /// Keep to `run.seed`, instead of picking a fresh seed for each run.
    pub seed_given: bool,
    /// Report each frame's status, for tests that watch from outside.
    pub probe: bool,
}

/// The first thing on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Title,
    Run,
    /// One of [`SCREEN_NAMES`]. Those that belong to a run open over one.
    Screen(String),
}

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

    /// The mode after this one, round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl FromStr for OverlayMode {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mode = Self::ALL.into_iter().find(|mode| mode.name() == name);
        mode.ok_or_else(|| format!("there is no overlay mode {name:?}; try off, compact or full"))
    }
}

/// Pictures to take with the real renderer.
#[derive(Clone, Debug)]
pub struct Capture {
    /// With several frames, `OUT.png` becomes `OUT-0001.png` and so on.
    pub path: PathBuf,
    /// The tick of the first frame.
    pub ticks: u64,
    /// In pixels.
    pub size: (u32, u32),
    pub frames: u32,
    /// Ticks from one frame to the next.
    pub every: u32,
    /// Draw as for a touch screen.
    pub touch: bool,
}
