//! What the user has set, and how keys and pointers change it.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use super::watch::Watch;

/// The speeds that the slow-motion button goes round, with their labels.
pub const SPEEDS: [(f32, &str); 4] = [(1.0, "Slow"), (0.5, "50%"), (0.25, "25%"), (0.1, "10%")];
/// A pointer that has moved further than this, in units, is scrolling and not tapping.
const TAP_SLACK: f32 = 8.0;
const ROWS_A_NOTCH: f32 = 2.0;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Pause,
    Step,
    Slow,
    Hitboxes,
    /// The key at this place in the pool's list.
    Choose(usize),
    ChooseNext,
    Open(Pane),
    OpenNext,
    Copy,
    Fold,
}

/// The keys, in the order of the digits that press them.
const SHORTCUTS: [(KeyCode, Act); 8] = [
    (KeyCode::Key1, Act::Pause),
    (KeyCode::Key2, Act::Step),
    (KeyCode::Key3, Act::Slow),
    (KeyCode::Key4, Act::Hitboxes),
    (KeyCode::Key5, Act::ChooseNext),
    (KeyCode::Key6, Act::OpenNext),
    (KeyCode::Key7, Act::Copy),
    (KeyCode::Key8, Act::Fold),
];

impl Act {
    pub fn digit(self) -> Option<usize> {
        SHORTCUTS.iter().position(|&(_, act)| act == self).map(|place| place + 1)
    }
}

/// A list that shows whole rows only, so that none is ever cut off.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// The first row in view. The fraction carries a slow drag along.
    pub first: f32,
    /// Where it was last laid out; `None` while it is hidden.
    pub area: Option<Rect>,
    pub row_height: f32,
    pub rows_in_view: usize,
}

/// A pointer that went down on the panel.
#[derive(Clone, Copy)]
struct Grip {
    began: Vec2,
    at: Vec2,
    tap: Option<Act>,
}

#[derive(Default)]
pub struct Desk {
    pub offers_controls: bool,
    pub paused: bool,
    pub steps: u32,
    /// A place in [`SPEEDS`].
    pub slowness: usize,
    pub hitboxes: bool,
    pub chosen: Option<String>,
    /// The chosen key should be scrolled into view.
    pub seeks_chosen: bool,
    pub pane: Pane,
    /// Whether the panel is too small to show the pools above another pane.
    pub cramped: bool,
    /// Whether it is folded up to its buttons and totals, to show what it covered.
    pub folded: bool,
    pub copy_wanted: bool,
    pub copied: bool,
    /// By pane.
    pub scrolls: [Scroll; 4],
    /// What the last layout covered, and what in it can be tapped.
    pub card: Option<Rect>,
    pub buttons: Vec<(Rect, Act)>,
    grip: Option<Grip>,
}

impl Desk {
    /// Lets go of everything that reaches into the game, since its switches are going out of sight.
    pub fn stand_down(&mut self) {
        *self = Self { offers_controls: self.offers_controls, pane: self.pane, ..Self::default() };
    }

    /// The pane under the tabs.
    pub fn tabbed_pane(&self) -> Pane {
        if self.pane == Pane::Pools && !self.cramped { Pane::Coroutines } else { self.pane }
    }

    pub fn key(&mut self, key: KeyCode, keys: &[Watch]) -> bool {
        let pages = match key {
            KeyCode::PageUp => -1.0,
            KeyCode::PageDown => 1.0,
            _ => return SHORTCUTS.iter().any(|&(known, act)| known == key && self.act(act, keys)),
        };
        let scroll = &mut self.scrolls[self.tabbed_pane() as usize];
        scroll.first += pages * scroll.rows_in_view.saturating_sub(1).max(1) as f32;
        true
    }

    pub fn press(&mut self, at: Vec2) -> bool {
        let tap = self.buttons.iter().find(|(area, _)| area.contains(at)).map(|&(_, act)| act);
        self.grip = self.card.filter(|card| card.contains(at)).map(|_| Grip { began: at, at, tap });
        self.grip.is_some()
    }

    pub fn drag(&mut self, to: Vec2) -> bool {
        let Some(mut grip) = self.grip.filter(|_| to.is_finite()) else { return false };
        if let Some(scroll) = self.scroll_at(grip.began) {
            scroll.first -= (to.y - grip.at.y) / scroll.row_height;
        }
        grip.tap.take_if(|_| to.distance(grip.began) > TAP_SLACK);
        self.grip = Some(Grip { at: to, ..grip });
        true
    }

    pub fn release(&mut self, keys: &[Watch]) -> bool {
        let Some(grip) = self.grip.take() else { return false };
        grip.tap.into_iter().for_each(|act| _ = self.act(act, keys));
        true
    }

    pub fn wheel(&mut self, at: Vec2, notches: f32) -> bool {
        let scroll = self.scroll_at(at).filter(|_| notches.is_finite());
        scroll.map(|scroll| scroll.first -= notches.clamp(-100.0, 100.0) * ROWS_A_NOTCH).is_some()
    }

    fn scroll_at(&mut self, at: Vec2) -> Option<&mut Scroll> {
        self.scrolls.iter_mut().find(|scroll| scroll.area.is_some_and(|area| area.contains(at)))
    }

    /// Says whether there is such a control.
    fn act(&mut self, act: Act, keys: &[Watch]) -> bool {
        let name = |place: usize| keys.get(place).map(|key| key.name.clone());
        match act {
            Act::Pause | Act::Step | Act::Slow | Act::Hitboxes if !self.offers_controls => return false,
            Act::Pause => (self.paused, self.steps) = (!self.paused, 0),
            Act::Step => (self.paused, self.steps) = (true, self.steps.saturating_add(1)),
            Act::Slow => self.slowness = (self.slowness + 1) % SPEEDS.len(),
            Act::Hitboxes => self.hitboxes ^= true,
            Act::Choose(place) => self.chosen = name(place).filter(|name| self.chosen.as_ref() != Some(name)),
            Act::ChooseNext => {
                let place = keys.iter().position(|key| self.chosen.as_ref() == Some(&key.name));
                (self.chosen, self.seeks_chosen) = (name(place.map_or(0, |place| place + 1)), true);
            }
            Act::Open(pane) => self.open(pane),
            Act::OpenNext => self.open(Pane::ALL[(self.tabbed_pane() as usize + 1) % Pane::ALL.len()]),
            Act::Copy => {
                self.open(Pane::Prewarms);
                (self.copy_wanted, self.copied) = (true, true);
            }
            Act::Fold => self.folded ^= true,
        }
        true
    }

    fn open(&mut self, pane: Pane) {
        (self.pane, self.folded, self.copied) = (pane, false, false);
    }
}
