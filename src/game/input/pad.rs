//! A gamepad's buttons and stick.

use glam::Vec2;

use super::key::same_name;

/// How much of a stick's travel counts as centred, unless the player says otherwise. Most drift by less than 15%.
pub const DEFAULT_DEAD_ZONE_PERCENT: u8 = 20;
/// The fraction of its travel that gives top speed. Many sticks never quite reach 1.
const FULL_TILT: f32 = 0.9;

/// A button, by its place on the W3C standard gamepad, in that standard's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// Every button, in the order of their bits.
    #[rustfmt::skip]
    pub const ALL: [PadButton; 16] = [
        Self::South, Self::East, Self::West, Self::North,
        Self::LeftBumper, Self::RightBumper, Self::LeftTrigger, Self::RightTrigger,
        Self::Select, Self::Start, Self::LeftStick, Self::RightStick,
        Self::Up, Self::Down, Self::Left, Self::Right,
    ];

    /// Its bit in [`PadState::held`].
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Its name on screen and in `settings.toml`, as printed on an Xbox pad.
    pub fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 16] = [
            "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS",
            "Up", "Down", "Left", "Right",
        ];
        NAMES[self as usize]
    }

    /// The button with this name, whatever its letter case and spacing.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| same_name(button.name(), name))
    }
}

/// What a gamepad reports, before any dead zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// The left stick, from -1 to 1, with y pointing down.
    pub stick: [f32; 2],
    /// The [`PadButton::bit`] of each button that is down.
    pub held: u32,
}

impl PadState {
    /// Whether `button` is down.
    pub fn holds(self, button: PadButton) -> bool {
        self.held & button.bit() != 0
    }

    /// The stick as a fraction of top speed. The dead zone is round, so that every direction is possible, and speed
    /// rises from zero at its edge.
    pub fn tilt(self, dead_zone_percent: u8) -> Vec2 {
        let dead_zone = f32::from(dead_zone_percent) / 100.0;
        let stick = Vec2::from(self.stick);
        let travel = stick.length();
        if !travel.is_finite() || travel <= dead_zone {
            return Vec2::ZERO;
        }
        stick / travel * ((travel - dead_zone) / (FULL_TILT - dead_zone)).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tilt(x: f32, y: f32) -> Vec2 {
        PadState { stick: [x, y], held: 0 }.tilt(DEFAULT_DEAD_ZONE_PERCENT)
    }

    #[test]
    fn a_resting_or_broken_stick_stands_still() {
        assert_eq!(tilt(0.12, -0.12), Vec2::ZERO);
        assert_eq!(tilt(f32::NAN, 1.0), Vec2::ZERO);
        assert_eq!(tilt(f32::INFINITY, 0.0), Vec2::ZERO);
    }

    #[test]
    fn speed_rises_smoothly_to_the_top() {
        assert!(tilt(0.21, 0.0).x < 0.02);
        assert!((tilt(0.55, 0.0).x - 0.5).abs() < 1e-5);
        assert!((tilt(1.0, 1.0).length() - 1.0).abs() < 1e-5);
    }

    #[test]
    fn names_and_bits_follow_the_standard_order() {
        for (index, button) in PadButton::ALL.into_iter().enumerate() {
            assert_eq!(button.bit(), 1 << index);
            assert_eq!(PadButton::from_name(&button.name().to_lowercase()), Some(button));
        }
    }
}
