//! What all the screens share.

use glam::Vec2;

use super::inspector::Inspector;
use super::launch::Launch;
use super::screen::Staging;
use super::toasts::Toasts;
use super::trainer::Practice;
use crate::game::audio::Audio;
use crate::game::content::Start;
use crate::game::input::{Device, Devices};
use crate::game::platform;
use crate::game::run::RunOptions;
use crate::game::sim::{Difficulty, PoolPlan};
use crate::game::store::{Settings, Store};
use crate::game::view::{Layout, Look};

/// The window for which one unit of a menu is one pixel: a phone's width and a small laptop's height.
const DESIGN_SIZE: Vec2 = Vec2::new(390.0, 660.0);
/// A low window scrolls its menus rather than shrink them past this, where a row is still a fingertip high.
const SMALLEST_SCALE: f32 = 0.85;
/// The fewest units of height in which a menu can still scroll.
const LOWEST_DESIGN_HEIGHT: f32 = 380.0;

pub struct Context {
    pub store: Store,
    pub audio: Audio,
    pub devices: Devices,
    pub inspector: Inspector,
    pub toasts: Toasts,
    /// The window's size in logical pixels, at least 1 by 1.
    pub window: Vec2,
    pub layout: Layout,
    pub staging: Staging,
    /// Time for decoration, which stands still while the player is away.
    pub seconds: f32,
    /// How long the mouse has lain still.
    pub mouse_idle_seconds: f32,
    pub muted: bool,
    /// The difficulty that menus offer first.
    pub difficulty: Difficulty,
    /// The trainer's settings, which last until the game closes.
    pub practice: Practice,
    pools: PoolPlan,
    seed: Option<u64>,
}

impl Context {
    pub fn new(launch: &Launch, store: Store, audio: Audio, device: Device) -> Self {
        Self {
            muted: launch.muted || store.settings().muted,
            practice: Practice::default(),
            store,
            audio,
            devices: Devices::new(device),
            inspector: Inspector::new(launch.overlay),
            toasts: Toasts::default(),
            window: DESIGN_SIZE,
            layout: Layout::new(DESIGN_SIZE, device == Device::Touch),
            staging: Staging::default(),
            seconds: 0.0,
            mouse_idle_seconds: f32::INFINITY,
            difficulty: launch.run.difficulty,
            pools: launch.run.pools,
            seed: launch.seed_given.then_some(launch.run.seed),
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

    pub fn toggle_mute(&mut self) {
        let muted = !self.muted;
        self.muted = muted;
        self.change_settings(|settings| settings.muted = muted);
    }

    pub fn device(&self) -> Device {
        self.devices.device()
    }

    /// How the settings want a field drawn.
    pub fn look(&self) -> Look {
        let settings = self.settings();
        Look {
            shake: settings.shake,
            reduce_flashes: settings.reduce_flashes,
            dim_backdrop: settings.dim_backdrop,
            colour_blind: settings.colour_blind,
            hitboxes: self.inspector.shows_hitboxes(),
        }
    }

    /// Logical pixels to one unit of a menu.
    pub fn scale(&self) -> f32 {
        let fit = self.window / DESIGN_SIZE;
        fit.x.min(fit.y.max(SMALLEST_SCALE)).min(self.window.y / LOWEST_DESIGN_HEIGHT)
    }

    /// The window's size in a menu's units.
    pub fn space(&self) -> Vec2 {
        self.window / self.scale()
    }

    /// A person's run from `start`, at the difficulty last chosen.
    pub fn run_from(&self, start: Start) -> RunOptions {
        let defaults = RunOptions::new(self.pools);
        RunOptions { start, difficulty: self.difficulty, seed: self.seed_for(start), ..defaults }
    }

    /// The seed of a new run: the one asked for, the date's for the endless mode, or else a fresh one.
    pub fn seed_for(&self, start: Start) -> u64 {
        self.seed.unwrap_or_else(|| match start {
            Start::Riptide => platform::today().seed(),
            _ => platform::fresh_seed(),
        })
    }
}
