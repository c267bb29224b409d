//! The panel's UI state (switches, open tab, scrolling), and how keys and pointers change it.

use std::borrow::Cow;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use super::host::{Device, GameTime};
use super::mode::Mode;
use super::stats::Stats;
use super::words::Words;

/// The speeds that the slow-motion button cycles through.
pub const SPEEDS: [f32; 4] = [1.0, 0.5, 0.25, 0.1];
/// A pointer that has moved further than this, in layout units, is scrolling and not tapping.
const TAP_SLOP: f32 = 8.0;
const ROWS_PER_NOTCH: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Pools,
    Coroutines,
    Warnings,
    Prewarms,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Pools, Self::Coroutines, Self::Warnings, Self::Prewarms];
}

/// What a button or a shortcut does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pause,
    Step,
    Slow,
    Hitboxes,
    /// Selects the pool key at this index, or deselects it.
    Choose(usize),
    ChooseNext,
    Open(Pane),
    OpenNext,
    Copy,
    Fold,
    Compact,
    Close,
}

/// Keyboard shortcuts, in the order of their digits.
const SHORTCUTS: [(KeyCode, Action); 8] = [
    (KeyCode::Key1, Action::Pause),
    (KeyCode::Key2, Action::Step),
    (KeyCode::Key3, Action::Slow),
    (KeyCode::Key4, Action::Hitboxes),
    (KeyCode::Key5, Action::ChooseNext),
    (KeyCode::Key6, Action::OpenNext),
    (KeyCode::Key7, Action::Copy),
    (KeyCode::Key8, Action::Fold),
];

impl Action {
    /// Its label's id and English. `None` for those that have no button.
    fn message(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Pause => ("overlay-pause", "Pause"),
            Self::Step => ("overlay-step", "Step"),
            Self::Slow => ("overlay-slow", "Slow"),
            Self::Hitboxes => ("overlay-hitboxes", "Hitboxes"),
            Self::Open(Pane::Pools) => ("overlay-pools-tab", "Pools"),
            Self::Open(Pane::Coroutines) => ("overlay-coroutines-tab", "Coroutines"),
            Self::Open(Pane::Warnings) => ("overlay-warnings-tab", "Warnings"),
            Self::Open(Pane::Prewarms) => ("overlay-prewarms-tab", "Prewarms"),
            Self::Copy => ("overlay-copy", "Copy"),
            Self::Fold => ("overlay-fold", "Fold"),
            Self::Compact => ("overlay-to-compact", "Compact"),
            Self::Close => ("overlay-close", "Close"),
            Self::Choose(_) | Self::ChooseNext | Self::OpenNext => return None,
        })
    }

    /// The same in every language.
    pub fn name(self) -> Option<&'static str> {
        self.message().map(|(_, english)| english)
    }

    pub fn label(self, words: Words) -> Cow<'static, str> {
        self.message().map(|(id, english)| words.plain(id, english)).unwrap_or_default()
    }

    pub fn digit(self) -> Option<usize> {
        SHORTCUTS.iter().position(|&(_, action)| action == self).map(|index| index + 1)
    }
}

/// A list that shows whole rows only, so that none is ever cut off.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// The first row in view. It is fractional so that a slow drag adds up.
    pub first: f32,
    /// Where it was last laid out; `None` while it is hidden.
    pub area: Option<Rect>,
    pub row_height: f32,
    pub rows_in_view: usize,
}

/// A pointer that went down on the panel.
#[derive(Clone, Copy)]
struct Drag {
    start: Vec2,
    at: Vec2,
    /// The button that a release would press. Dragging cancels it.
    pending_tap: Option<Action>,
}

/// What the game has set, which outlasts a change of mode.
#[derive(Default)]
pub struct HostSettings {
    pub offers_controls: bool,
    pub device: Device,
    pub time: GameTime,
    pub time_warning: Option<String>,
}

#[derive(Default)]
pub struct UiState {
    pub host: HostSettings,
    /// Whether the time warning has been shown, so that Step and Slow now act.
    pub warned: bool,
    /// The mode that a button has asked for.
    pub next_mode: Option<Mode>,
    /// The button that a gamepad is on.
    pub highlight: Option<Action>,
    pub paused: bool,
    /// Single ticks that were requested and that the game hasn't taken yet.
    pub steps: u32,
    /// An index into [`SPEEDS`].
    pub speed_index: usize,
    pub hitboxes: bool,
    pub chosen: Option<String>,
    /// The chosen key should be scrolled into view.
    pub scroll_to_chosen: bool,
    pub pane: Pane,
    /// Whether the panel is too short to show the pools above the tabs, so that they get a tab of their own.
    pub pools_in_tab: bool,
    /// Whether the panel is collapsed to its buttons and totals.
    pub folded: bool,
    pub copy_requested: bool,
    pub copied: bool,
    /// Indexed by `Pane`.
    pub scrolls: [Scroll; 4],
    /// The panel's area at the last layout.
    pub card: Option<Rect>,
    /// The clickable areas of the last layout.
    pub buttons: Vec<(Rect, Action)>,
    drag: Option<Drag>,
}

impl UiState {
    /// Resets everything that affects the game. Otherwise a hidden panel could leave it paused with no button in sight.
    pub fn reset(&mut self) {
        *self = Self { host: std::mem::take(&mut self.host), pane: self.pane, ..Self::default() };
    }

    /// Whether a pointer is down on the panel.
    pub fn is_pressed(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether this control would do something now.
    pub fn offers(&self, action: Action) -> bool {
        let HostSettings { offers_controls, time, .. } = self.host;
        match action {
            Action::Pause | Action::Slow => offers_controls && time == GameTime::Running,
            Action::Step => offers_controls && time != GameTime::Over,
            Action::Hitboxes => offers_controls,
            _ => true,
        }
    }

    pub fn move_highlight(&mut self, forwards: bool) -> bool {
        let count = self.buttons.len();
        let current = self.buttons.iter().position(|&(_, action)| Some(action) == self.highlight);
        let next = current.map_or(0, |index| (index + if forwards { 1 } else { count - 1 }) % count);
        self.highlight = self.buttons.get(next).map(|&(_, action)| action);
        true
    }

    /// The pane under the tabs.
    pub fn tabbed_pane(&self) -> Pane {
        if self.pane == Pane::Pools && !self.pools_in_tab { Pane::Coroutines } else { self.pane }
    }

    pub fn on_key(&mut self, key: KeyCode, stats: &Stats) -> bool {
        let pages = match key {
            KeyCode::PageUp => -1.0,
            KeyCode::PageDown => 1.0,
            _ => return SHORTCUTS.iter().any(|&(known, action)| known == key && self.perform(action, stats)),
        };
        let scroll = &mut self.scrolls[self.tabbed_pane() as usize];
        scroll.first += pages * scroll.rows_in_view.saturating_sub(1).max(1) as f32;
        true
    }

    pub fn on_press(&mut self, at: Vec2) -> bool {
        let pending_tap = self.buttons.iter().find(|(area, _)| area.contains(at)).map(|&(_, action)| action);
        self.drag = self.card.filter(|card| card.contains(at)).map(|_| Drag { start: at, at, pending_tap });
        self.drag.is_some()
    }

    pub fn on_drag(&mut self, to: Vec2) -> bool {
        let Some(mut drag) = self.drag.filter(|_| to.is_finite()) else { return false };
        if let Some(scroll) = self.scroll_at(drag.start) {
            scroll.first -= (to.y - drag.at.y) / scroll.row_height;
        }
        drag.pending_tap.take_if(|_| to.distance(drag.start) > TAP_SLOP);
        self.drag = Some(Drag { at: to, ..drag });
        true
    }

    pub fn on_release(&mut self, stats: &Stats) -> bool {
        let Some(drag) = self.drag.take() else { return false };
        drag.pending_tap.into_iter().for_each(|action| _ = self.perform(action, stats));
        true
    }

    pub fn on_wheel(&mut self, at: Vec2, notches: f32) -> bool {
        let scroll = self.scroll_at(at).filter(|_| notches.is_finite());
        scroll.map(|scroll| scroll.first -= notches.clamp(-100.0, 100.0) * ROWS_PER_NOTCH).is_some()
    }

    fn scroll_at(&mut self, at: Vec2) -> Option<&mut Scroll> {
        self.scrolls.iter_mut().find(|scroll| scroll.area.is_some_and(|area| area.contains(at)))
    }

    /// Returns false if the game doesn't offer this control.
    pub fn perform(&mut self, action: Action, stats: &Stats) -> bool {
        let name = |index: usize| stats.keys.get(index).map(|key| key.name.clone());
        match action {
            _ if !self.offers(action) => return false,
            Action::Step | Action::Slow if self.host.time_warning.is_some() && !self.warned => self.warned = true,
            Action::Pause => (self.paused, self.steps) = (!self.paused, 0),
            Action::Step => {
                self.paused |= self.host.time == GameTime::Running;
                self.steps = self.steps.saturating_add(1);
            }
            Action::Slow => self.speed_index = (self.speed_index + 1) % SPEEDS.len(),
            Action::Hitboxes => self.hitboxes ^= true,
            Action::Choose(index) => self.chosen = name(index).filter(|name| self.chosen.as_ref() != Some(name)),
            Action::ChooseNext => {
                let next = stats.row_of(self.chosen.as_deref()).map_or(0, |row| row + 1);
                (self.chosen, self.scroll_to_chosen) = (stats.order.get(next).and_then(|&index| name(index)), true);
            }
            Action::Open(pane) => self.open(pane),
            Action::OpenNext => self.open(Pane::ALL[(self.tabbed_pane() as usize + 1) % Pane::ALL.len()]),
            Action::Copy => {
                self.open(Pane::Prewarms);
                (self.copy_requested, self.copied) = (true, true);
            }
            Action::Fold => self.folded ^= true,
            Action::Compact => self.next_mode = Some(Mode::Compact),
            Action::Close => self.next_mode = Some(Mode::Off),
        }
        true
    }

    fn open(&mut self, pane: Pane) {
        (self.pane, self.folded, self.copied) = (pane, false, false);
    }
}
