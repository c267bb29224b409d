//! Keeps presses that were meant for one screen from acting on the next.

use glam::Vec2;

use crate::game::input::{Action, Intent, Phase};

/// Fire, Snap and taps act on a new screen only once they have been left alone for this long.
const QUIET_SECONDS: f32 = 0.7;
/// An offer ignores every menu key for at least this long, which is about the time that it takes to notice one.
const OFFER_SECONDS: f32 = 0.4;
/// A press this soon after the click that changed the screen, and this near to it, is the rest of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 30.0;

/// A change of screen.
#[derive(Clone, Copy)]
pub struct Transition {
    /// The input that caused it, if any did.
    pub cause: Option<Intent>,
    pub from_play: bool,
    pub to_offer: bool,
}

#[derive(Default)]
pub struct PressGuard {
    /// How much longer the playing keys count as being played with.
    playing_seconds: f32,
    guard: Option<(Transition, f32)>,
    /// Where the click that changed the screen was, and how much longer a second one may follow.
    click: Option<(Vec2, f32)>,
}

impl PressGuard {
    pub fn screen_changed(&mut self, transition: Transition) {
        let seconds = match transition {
            Transition { to_offer: true, cause: None | Some(Intent::Pointer(_)), .. } => QUIET_SECONDS,
            Transition { to_offer: true, .. } => self.playing_seconds.max(OFFER_SECONDS),
            Transition { from_play: true, .. } => self.playing_seconds,
            _ => 0.0,
        };
        self.guard = (seconds > 0.0).then_some((transition, seconds));
        if let Some(Intent::Pointer(pointer)) = transition.cause {
            self.click = Some((pointer.at, DOUBLE_CLICK_SECONDS));
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let has_run_out = |left: &mut f32| {
            *left -= seconds;
            *left <= 0.0
        };
        self.playing_seconds = (self.playing_seconds - seconds).max(0.0);
        self.guard.take_if(|(_, left)| has_run_out(left));
        self.click.take_if(|(_, left)| has_run_out(left));
    }

    /// Whether the top screen is being kept from some presses, wherever they are.
    pub fn is_guarding(&self) -> bool {
        self.guard.is_some()
    }

    /// Whether every press would be let through.
    pub fn is_open(&self) -> bool {
        self.guard.is_none() && self.click.is_none()
    }

    /// Whether `intent` may reach the top screen. Call it for every intent.
    pub fn admits(&mut self, intent: Intent) -> bool {
        let pressed_at = pressed_at(intent);
        if let Some(((click, left), at)) = self.click.as_mut().zip(pressed_at)
            && click.distance(at) < DOUBLE_CLICK_DISTANCE
        {
            *left = DOUBLE_CLICK_SECONDS;
            self.guard.iter_mut().for_each(|(_, left)| *left = QUIET_SECONDS);
            return false;
        }
        let is_playing_key = matches!(intent.action(), Some(Action::Fire | Action::Snap));
        if is_playing_key {
            self.playing_seconds = QUIET_SECONDS;
        }
        let Some((transition, left)) = &mut self.guard else { return true };
        if is_playing_key || pressed_at.is_some() {
            *left = QUIET_SECONDS;
            return false;
        }
        !(transition.to_offer && intent.nav().is_some())
    }

    /// Call it for an intent that the game took as play, such as a finger that steers or snaps.
    pub fn note_play(&mut self, intent: Intent) {
        if pressed_at(intent).is_some() {
            self.playing_seconds = QUIET_SECONDS;
        }
    }
}

fn pressed_at(intent: Intent) -> Option<Vec2> {
    match intent {
        Intent::Pointer(pointer) if pointer.phase == Phase::Down => Some(pointer.at),
        _ => None,
    }
}
