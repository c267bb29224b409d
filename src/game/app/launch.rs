//! What the command line or the page asks the game to open with.

use std::path::PathBuf;

use crate::game::locale::{Language, tr};
use crate::game::run::RunOptions;
use crate::game::store::InputScript;
use crate::game::ui::OverlayMode;
use crate::game::view::Quality;

/// How the game starts.
#[derive(Clone)]
pub struct Launch {
    /// The run to open with. Runs started from the title use its pools too.
    pub run: RunOptions,
    /// Plays in place of the player's controls.
    pub inputs: Option<InputScript>,
    pub opening: Opening,
    /// `None` leaves it off, unless the first screen turns it on.
    pub overlay: Option<OverlayMode>,
    /// A language or `auto`, as it was typed. It overrides the setting.
    pub language: Option<String>,
    /// Start muted, whatever the settings say.
    pub muted: bool,
    /// Keep to `run.seed`, instead of picking a fresh seed for each run. After [`Opening::Run`], this lasts only
    /// until that run is left.
    pub seed_given: bool,
    /// Report each frame's status, for tests that watch from outside.
    pub probe: bool,
}

impl Launch {
    /// The choice that overrides the setting, in which `None` follows the system.
    pub fn language_choice(&self) -> Option<Option<Language>> {
        self.language.as_deref().map(Language::choice_or_english)
    }

    /// What to say if the language is unknown.
    pub fn language_problem(&self) -> Option<String> {
        let unknown = self.language.as_deref().filter(|typed| Language::choice(typed).is_none())?;
        Some(tr!("unknown-language", name = format!("{unknown:?}"), known = Language::choice_names()))
    }
}

/// The first thing on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Title,
    Run,
    /// One of `SCREEN_NAMES`. Those that belong to a run open over one.
    Screen(String),
}

/// The screenshots to take.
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
    pub quality: Quality,
}
