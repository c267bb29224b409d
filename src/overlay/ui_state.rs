//! The panel's UI state (switches, open tab, scrolling), and how keys and pointers change it.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use super::key_tracker::KeyTracker;

/// The speeds that the slow-motion button cycles through, with their labels.
pub const SPEEDS: [(f32, &str); 4] = [(1.0, "Slow"), (0.5, "50%"), (0.25, "25%"), (0.1, "10%")];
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

#[derive(Default)]
pub struct UiState {
    pub offers_controls: bool,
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
        *self = Self { offers_controls: self.offers_controls, pane: self.pane, ..Self::default() };
    }

    /// The pane under the tabs.
    pub fn tabbed_pane(&self) -> Pane {
        if self.pane == Pane::Pools && !self.pools_in_tab { Pane::Coroutines } else { self.pane }
    }

    pub fn on_key(&mut self, key: KeyCode, keys: &[KeyTracker]) -> bool {
        let pages = match key {
            KeyCode::PageUp => -1.0,
            KeyCode::PageDown => 1.0,
            _ => return SHORTCUTS.iter().any(|&(known, action)| known == key && self.perform(action, keys)),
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

    pub fn on_release(&mut self, keys: &[KeyTracker]) -> bool {
        let Some(drag) = self.drag.take() else { return false };
        drag.pending_tap.into_iter().for_each(|action| _ = self.perform(action, keys));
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
    fn perform(&mut self, action: Action, keys: &[KeyTracker]) -> bool {
        let name = |index: usize| keys.get(index).map(|key| key.name.clone());
        match action {
            Action::Pause | Action::Step | Action::Slow | Action::Hitboxes if !self.offers_controls => return false,
            Action::Pause => (self.paused, self.steps) = (!self.paused, 0),
            Action::Step => (self.paused, self.steps) = (true, self.steps.saturating_add(1)),
            Action::Slow => self.speed_index = (self.speed_index + 1) % SPEEDS.len(),
            Action::Hitboxes => self.hitboxes ^= true,
            Action::Choose(index) => self.chosen = name(index).filter(|name| self.chosen.as_ref() != Some(name)),
            Action::ChooseNext => {
                let index = keys.iter().position(|key| self.chosen.as_ref() == Some(&key.name));
                (self.chosen, self.scroll_to_chosen) = (name(index.map_or(0, |index| index + 1)), true);
            }
            Action::Open(pane) => self.open(pane),
            Action::OpenNext => self.open(Pane::ALL[(self.tabbed_pane() as usize + 1) % Pane::ALL.len()]),
            Action::Copy => {
                self.open(Pane::Prewarms);
                (self.copy_requested, self.copied) = (true, true);
            }
            Action::Fold => self.folded ^= true,
        }
        true
    }

    fn open(&mut self, pane: Pane) {
        (self.pane, self.folded, self.copied) = (pane, false, false);
    }
}
