//! Keeps presses that were meant for one screen from acting on the next.
//!
//! A new screen may wait a moment, which it shows, and which no press makes longer. Presses that go on beyond it are
//! taken, so a menu keeps its drastic rows away from them.

use glam::Vec2;

use crate::game::input::{Action, Intent, Nav, Phase, Pointer};

/// The wait of an offer that comes up by itself, and of one that the player asked for.
const SUDDEN_OFFER_SECONDS: f32 = 1.0;
const OFFER_SECONDS: f32 = 0.4;
/// A menu that interrupts Fire, Snap or tapping ignores those for this long.
const INTERRUPTION_SECONDS: f32 = 0.7;
/// A press this soon after the click that changed the screen, and this near to it, is the rest of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 30.0;
/// A press of play goes on for as long as it is repeated this often, and a tap this near.
const RHYTHM_SECONDS: f32 = 1.5;
const RHYTHM_DISTANCE: f32 = 60.0;
/// A pointer that stays down longer than this is steering.
const MAX_TAP_SECONDS: f32 = 0.4;

/// A change of screen.
#[derive(Clone, Copy)]
pub struct Transition {
    /// The input that caused it, if any did.
    pub cause: Option<Intent>,
    pub from_play: bool,
    pub to_offer: bool,
}

#[derive(Clone, Copy)]
struct Wait {
    seconds: f32,
    is_offer: bool,
}

/// Each time is the seconds left.
#[derive(Default)]
pub struct PressGuard {
    wait: Option<(Wait, f32)>,
    /// Where the click that changed the screen was.
    click: Option<(Vec2, f32)>,
    /// The presses of play that are still going on: keys by their meaning in a menu, and taps by their place.
    keys: Vec<(Option<Nav>, f32)>,
    taps: Vec<(Vec2, f32)>,
    /// Pointers that will join `taps` if they lift soon.
    down: Vec<(Pointer, f32)>,
}

impl PressGuard {
    pub fn screen_changed(&mut self, Transition { cause, from_play, to_offer }: Transition) {
        let was_pressing = !(self.keys.is_empty() && self.taps.is_empty());
        let seconds = match (to_offer, cause) {
            (true, None) => Some(SUDDEN_OFFER_SECONDS),
            (true, Some(_)) => Some(OFFER_SECONDS),
            (false, _) => (from_play && was_pressing).then_some(INTERRUPTION_SECONDS),
        };
        self.wait = seconds.map(|seconds| (Wait { seconds, is_offer: to_offer }, seconds));
        if let Some(Intent::Pointer(pointer)) = cause {
            self.click = Some((pointer.at, DOUBLE_CLICK_SECONDS));
            self.down.clear();
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let goes_on = |left: &mut f32| {
            *left -= seconds;
            *left > 0.0
        };
        self.wait.take_if(|(_, left)| !goes_on(left));
        self.click.take_if(|(_, left)| !goes_on(left));
        self.keys.retain_mut(|(_, left)| goes_on(left));
        self.taps.retain_mut(|(_, left)| goes_on(left));
        self.down.retain_mut(|(_, left)| goes_on(left));
    }

    /// The share of the top screen's wait that is still to come, if it is waiting.
    pub fn wait_left(&self) -> Option<f32> {
        self.wait.map(|(wait, left)| left / wait.seconds)
    }

    /// Whether every press would be let through.
    pub fn is_open(&self) -> bool {
        self.wait.is_none() && self.click.is_none()
    }

    /// Whether the player is still pressing a key of play that has this meaning in a menu.
    pub fn is_still_pressing(&self, meaning: Nav) -> bool {
        self.keys.iter().any(|&(nav, _)| nav == Some(meaning))
    }

    /// Where the player is still tapping as in play, in logical pixels.
    pub fn tapped_places(&self) -> Vec<Vec2> {
        self.taps.iter().map(|&(at, _)| at).collect()
    }

    /// Call it for every intent.
    pub fn note(&mut self, intent: Intent, in_play: bool) {
        match intent {
            Intent::Press(press) if is_playing_key(intent) => {
                let goes_on = self.keys.extract_if(.., |(nav, _)| *nav == press.nav).count() > 0;
                self.keys.extend((in_play || goes_on).then_some((press.nav, RHYTHM_SECONDS)));
            }
            Intent::Pointer(pointer) if pointer.phase == Phase::Down => {
                let goes_on = self.taps.iter().any(|(at, _)| at.distance(pointer.at) < RHYTHM_DISTANCE);
                self.down.extend((in_play || goes_on).then_some((pointer, MAX_TAP_SECONDS)));
            }
            Intent::Pointer(pointer) if pointer.phase == Phase::Up => {
                let lifted = self.down.extract_if(.., |(down, _)| down.finger == pointer.finger).last();
                let tap = lifted.filter(|(down, _)| down.at.distance(pointer.at) < DOUBLE_CLICK_DISTANCE);
                self.taps.extend(tap.map(|(down, _)| (down.at, RHYTHM_SECONDS)));
            }
            _ => {}
        }
    }

    /// Whether `intent` may reach the top screen.
    pub fn admits(&self, intent: Intent) -> bool {
        match (intent, self.wait) {
            (Intent::Pointer(Pointer { phase: Phase::Down, at, .. }), wait) => {
                wait.is_none() && self.click.is_none_or(|(click, _)| click.distance(at) >= DOUBLE_CLICK_DISTANCE)
            }
            (_, Some((wait, _))) => !(is_playing_key(intent) || (wait.is_offer && intent.nav().is_some())),
            (_, None) => true,
        }
    }
}

fn is_playing_key(intent: Intent) -> bool {
    matches!(intent.action(), Some(Action::Fire | Action::Snap | Action::Focus))
}
