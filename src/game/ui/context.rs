//! What all the screens share.

use glam::Vec2;
use macroquad::math::Rect;

use super::debug_overlay::{DebugOverlay, OverlayMode};
use super::language_switch::LanguageSwitch;
use super::press_guard::PressGuard;
use super::toasts::Toasts;
use crate::game::audio::Audio;
use crate::game::content::{CLAWS, Start};
use crate::game::input::{Device, InputState};
use crate::game::locale::{Language, tr};
use crate::game::platform;
use crate::game::run::RunOptions;
use crate::game::sim::{Claw, Difficulty, Place, PoolConfig};
use crate::game::store::{InputScript, Milestone, Settings, Store};
use crate::game::view::{Layout, Needs, ViewOptions};

/// Menus are laid out in menu units. One unit is one logical pixel in a window of this size: a phone's width and a
/// small laptop's height.
const DESIGN_SIZE: Vec2 = Vec2::new(390.0, 660.0);
/// A short window scrolls its menus rather than shrink them past this scale, at which a row still fits a fingertip.
const MIN_SCALE: f32 = 0.85;
/// The least height, in menu units, in which a menu can still scroll.
const MIN_MENU_HEIGHT: f32 = 380.0;
/// How long the mouse cursor stays over a run after it last moved.
const CURSOR_SECONDS: f32 = 2.0;

/// Where a menu stands within the layout's place for menus.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuPlacement {
    /// In logical pixels from the window's left edge.
    pub center_x: f32,
    /// Whether that place is darkened behind it.
    pub dimmed: bool,
}

/// Passed to every screen, as `cx`.
pub struct Context {
    pub store: Store,
    pub audio: Audio,
    pub input: InputState,
    pub overlay: DebugOverlay,
    pub toasts: Toasts,
    pub clipboard: Clipboard,
    /// Plays in place of the player's controls.
    pub inputs: Option<InputScript>,
    /// The window's size in logical pixels, at least 1 by 1.
    pub window: Vec2,
    pub layout: Layout,
    pub menu_placement: MenuPlacement,
    pub guard: PressGuard,
    /// A mode that was chosen in a menu, and isn't on show yet because it would move that menu.
    pub overlay_to_come: Option<OverlayMode>,
    /// The clock for decorative animation. It stops while the window is out of focus.
    pub seconds: f32,
    /// Time since the last mouse event.
    pub mouse_idle_seconds: f32,
    pub muted: bool,
    /// The difficulty that menus offer first: the one last chosen, or that of the latest score, or else easy.
    pub difficulty: Difficulty,
    /// The trainer's settings, which last until the game closes.
    pub trainer: TrainerSettings,
    /// What the command line or the link asked for. It overrides the setting until the player chooses.
    pub language_asked_for: Option<Option<Language>>,
    system_language: Language,
    language_switch: LanguageSwitch,
    pools: PoolConfig,
    seed: Option<u64>,
}

impl Context {
    /// New runs use `pools`, and `seed` if there is one.
    pub fn new(store: Store, audio: Audio, device: Device, pools: PoolConfig, seed: Option<u64>) -> Self {
        let latest = store.scores().top_tens.latest().map(|key| key.difficulty);
        Self {
            muted: store.settings().muted,
            trainer: TrainerSettings::default(),
            difficulty: store.scores().last_difficulty.or(latest).unwrap_or(Difficulty::Easy),
            store,
            audio,
            input: InputState::new(device),
            overlay: DebugOverlay::default(),
            toasts: Toasts::default(),
            clipboard: Clipboard::default(),
            inputs: None,
            window: DESIGN_SIZE,
            layout: Layout::new(DESIGN_SIZE, Needs::default()),
            guard: PressGuard::default(),
            overlay_to_come: None,
            menu_placement: MenuPlacement::default(),
            seconds: 0.0,
            mouse_idle_seconds: f32::INFINITY,
            language_asked_for: None,
            system_language: platform::system_language(),
            language_switch: LanguageSwitch::default(),
            pools,
            seed,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// Changes the settings and saves them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.store.set_settings(settings);
    }

    /// Makes the menus offer `difficulty`, now and at the next launch.
    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
        self.store.set_last_difficulty(difficulty);
    }

    /// `None` follows the system.
    pub fn language_choice(&self) -> Option<Language> {
        self.language_asked_for.unwrap_or(self.settings().language)
    }

    pub fn language(&self) -> Language {
        self.language_choice().unwrap_or(self.system_language)
    }

    /// Makes [`Self::language`] current, once its font is there. Returns whether the words may have changed.
    pub fn apply_language(&mut self) -> bool {
        self.language_switch.update(self.language(), platform::font_file, &mut self.overlay, &mut self.toasts)
    }

    /// Whether the font of [`Self::language`] is still on its way.
    pub fn is_loading_language(&self) -> bool {
        self.language_switch.is_loading()
    }

    pub fn choose_language(&mut self, choice: Option<Language>) {
        if self.language_asked_for.take().is_some() {
            platform::forget_link_language();
        }
        self.change_settings(|settings| settings.language = choice);
    }

    pub fn toggle_mute(&mut self) {
        let muted = !self.muted;
        self.muted = muted;
        self.change_settings(|settings| settings.muted = muted);
    }

    /// The overlay's mode as menus show it.
    pub fn overlay_choice(&self) -> OverlayMode {
        self.overlay_to_come.unwrap_or(self.overlay.mode())
    }

    /// Changes the overlay's mode, as the player asked.
    pub fn choose_overlay(&mut self, mode: OverlayMode) {
        self.overlay_to_come = None;
        self.overlay.choose_mode(mode, self.device());
        if mode == OverlayMode::Full && self.device() == Device::Pad {
            self.toasts.feedback(tr("pad-works-overlay"));
        }
    }

    pub fn device(&self) -> Device {
        self.input.device()
    }

    /// Whether the mouse cursor should still show over a run.
    pub fn mouse_moved_recently(&self) -> bool {
        self.mouse_idle_seconds < CURSOR_SECONDS
    }

    /// The drawing options that the settings and the overlay ask for.
    pub fn view_options(&self) -> ViewOptions {
        let settings = self.settings();
        ViewOptions {
            shake: settings.shake,
            reduce_flashes: settings.reduce_flashes,
            dim_backdrop: settings.dim_backdrop,
            colour_blind: settings.colour_blind,
            hitboxes: self.overlay.shows_hitboxes(),
        }
    }

    /// Logical pixels per menu unit.
    pub fn menu_scale(&self) -> f32 {
        let size = self.layout.menus.size().max(Vec2::ONE);
        let fit = size / DESIGN_SIZE;
        fit.x.min(fit.y.max(MIN_SCALE)).min(size.y / MIN_MENU_HEIGHT)
    }

    /// The layout's place for menus, in menu units. Notices take some of its bottom.
    pub fn menu_area(&self) -> Rect {
        let (area, scale) = (self.layout.menus, self.menu_scale());
        Rect::new(area.x / scale, area.y / scale, area.w / scale, area.h / scale)
    }

    /// Where notices begin under a menu, in menu units.
    pub fn menu_bottom(&self) -> f32 {
        self.layout.notices.y / self.menu_scale()
    }

    /// Whether the player has earned the choice of claws.
    pub fn can_choose_claw(&self) -> bool {
        self.store.has_reached(Milestone::StoryCleared)
    }

    /// The claw for runs that start from a menu.
    pub fn claw(&self) -> &'static Claw {
        if self.can_choose_claw() { self.settings().claw } else { CLAWS[0] }
    }

    /// The options for a player's run from `start`, with the difficulty and claw last chosen.
    pub fn run_options(&self, start: Start) -> RunOptions {
        let defaults = RunOptions::new(self.pools);
        RunOptions { start, difficulty: self.difficulty, claw: self.claw(), seed: self.seed_for(start), ..defaults }
    }

    /// New runs no longer use the seed or the inputs that were asked for.
    pub fn forget_launch(&mut self) {
        (self.seed, self.inputs) = (None, None);
    }

    /// The seed of a new run: the one asked for, the date's for Riptide, or else a fresh one.
    pub fn seed_for(&self, start: Start) -> u64 {
        self.seed.unwrap_or_else(|| match start {
            Start::Riptide => platform::today().seed(),
            _ => platform::fresh_seed(),
        })
    }
}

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

/// The trainer's settings.
pub struct TrainerSettings {
    pub start: Start,
    /// `None` is the level that a run usually has by then.
    pub shot_level: Option<u8>,
    pub invincible: bool,
    /// In percent. `None` is the game's own speed, from the options.
    pub speed: Option<u8>,
}

impl Default for TrainerSettings {
    fn default() -> Self {
        Self { start: Start::Stage(Place::Shallows), shot_level: None, invincible: false, speed: None }
    }
}
