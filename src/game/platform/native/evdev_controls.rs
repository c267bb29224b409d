//! Turns a Linux gamepad's events into the standard layout.

use std::collections::HashMap;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::game::input::PadState;
use crate::game::platform::resting_axis::RestingAxis;

/// The vendors whose drivers name the face buttons by position: Sony and Nintendo. The others follow the Xbox's
/// letters, which swaps north and west.
const POSITIONAL_VENDORS: [u16; 2] = [0x054c, 0x057e];

// Button indices in the standard layout of the Gamepad API, which `PadState::held` follows.
const WEST: u32 = 2;
const NORTH: u32 = 3;
const LEFT_TRIGGER: u32 = 6;
const RIGHT_TRIGGER: u32 = 7;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;
const BUTTONS: [KeyCode; 16] = [
    KeyCode::BTN_SOUTH,
    KeyCode::BTN_EAST,
    KeyCode::BTN_WEST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_TL,
    KeyCode::BTN_TR,
    KeyCode::BTN_TL2,
    KeyCode::BTN_TR2,
    KeyCode::BTN_SELECT,
    KeyCode::BTN_START,
    KeyCode::BTN_THUMBL,
    KeyCode::BTN_THUMBR,
    KeyCode::BTN_DPAD_UP,
    KeyCode::BTN_DPAD_DOWN,
    KeyCode::BTN_DPAD_LEFT,
    KeyCode::BTN_DPAD_RIGHT,
];

/// Most pads with no driver of their own have their buttons numbered up from `BTN_SOUTH`, which makes the kernel's
/// names wrong. These give the standard index of each number.
const NUMBERED: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const NUMBERED_AS_XBOX: &[u32] = &[0, 1, 2, 3, 4, 5, 8, 9, 10, 11];
const NUMBERED_AS_PLAYSTATION: &[u32] = &[2, 0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/// One pad's layout, and what is held on it.
#[derive(Default)]
pub struct Controls {
    /// The minimum and maximum of each axis that is used.
    ranges: Vec<(Axis, i32, i32)>,
    /// By axis code, once an axis has been read.
    resting: HashMap<u16, RestingAxis>,
    swap_north_and_west: bool,
    /// One of the `NUMBERED` lists, if the kernel's names don't hold.
    numbering: Option<&'static [u32]>,
    stick: [f32; 2],
    /// The buttons held by keys, and by axes. A trigger may be both, with a different threshold for each.
    held: [u32; 2],
    /// Pressed since the last poll, though perhaps let go again.
    tapped: u32,
}

impl Controls {
    pub fn of(device: &Device) -> Self {
        let axes = Vec::from_iter(device.get_absinfo().into_iter().flatten());
        let ranges = axes.iter().map(|(axis, info)| (*axis, info.minimum(), info.maximum())).collect();
        let keys: Vec<_> = device.supported_keys().into_iter().flat_map(|keys| keys.iter()).collect();
        let mut controls = Self::new(device.input_id().vendor(), &keys, ranges);
        // Events tell only of changes, so the first would be taken for where its axis rests.
        axes.iter().for_each(|(axis, info)| controls.move_axis(*axis, info.value()));
        controls
    }

    fn new(vendor: u16, keys: &[KeyCode], mut ranges: Vec<(Axis, i32, i32)>) -> Self {
        let has_rx = ranges.iter().any(|range| range.0 == Axis::ABS_RX);
        let run = (KeyCode::BTN_SOUTH.code()..).take_while(|&code| keys.contains(&KeyCode(code))).count();
        // A driver leaves out `BTN_C`, the third. Pads with 15 buttons or more are laid out to suit the kernel's names.
        let numbering = match run {
            10 | 11 if has_rx => Some(NUMBERED_AS_XBOX),
            3..=12 => Some(NUMBERED),
            13 | 14 => Some(NUMBERED_AS_PLAYSTATION),
            _ => None,
        };
        // On a pad without RX, or one whose triggers are numbered buttons, Z and RZ are the right stick.
        if !has_rx || keys.contains(&KeyCode::BTN_TRIGGER) || numbering.is_some_and(|list| list != NUMBERED_AS_XBOX) {
            ranges.retain(|range| range.0 != Axis::ABS_Z && range.0 != Axis::ABS_RZ);
        }
        Self { ranges, swap_north_and_west: !POSITIONAL_VENDORS.contains(&vendor), numbering, ..Self::default() }
    }

    pub fn apply(&mut self, event: InputEvent) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                if let Some(index) = self.button_index(key) {
                    self.set(Source::Key, index, value != 0);
                }
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.move_axis(axis, value),
            _ => {}
        }
    }

    fn button_index(&self, key: KeyCode) -> Option<u32> {
        // Plain USB pads and arcade sticks only number their buttons.
        let numbered = u32::from(key.code().wrapping_sub(KeyCode::BTN_TRIGGER.code()));
        if numbered < UP {
            return Some(numbered);
        }
        if let Some(numbering) = self.numbering {
            return numbering.get(usize::from(key.code().wrapping_sub(KeyCode::BTN_SOUTH.code()))).copied();
        }
        Some(match BUTTONS.iter().position(|&button| button == key)? as u32 {
            WEST if self.swap_north_and_west => NORTH,
            NORTH if self.swap_north_and_west => WEST,
            index => index,
        })
    }

    fn move_axis(&mut self, axis: Axis, value: i32) {
        let range = self.ranges.iter().find(|range| range.0 == axis && range.1 < range.2);
        let Some(&(_, min, max)) = range else { return };
        let fraction = (value as f32 - min as f32) / (max as f32 - min as f32);
        let is_trigger = [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS].contains(&axis);
        let reading = if is_trigger { fraction } else { fraction * 2.0 - 1.0 };
        let tilt = self.resting.entry(axis.0).or_default().read(reading.clamp(-1.0, 1.0), super::now());
        let mut hat = |negative, positive| {
            self.set(Source::Axis, negative, tilt < -0.5);
            self.set(Source::Axis, positive, tilt > 0.5);
        };
        match axis {
            Axis::ABS_HAT0X => hat(LEFT, RIGHT),
            Axis::ABS_HAT0Y => hat(UP, DOWN),
            Axis::ABS_X => self.stick[0] = tilt,
            Axis::ABS_Y => self.stick[1] = tilt,
            Axis::ABS_Z | Axis::ABS_BRAKE => self.set(Source::Axis, LEFT_TRIGGER, tilt > 0.5),
            Axis::ABS_RZ | Axis::ABS_GAS => self.set(Source::Axis, RIGHT_TRIGGER, tilt > 0.5),
            _ => {}
        }
    }

    fn set(&mut self, source: Source, index: u32, down: bool) {
        let bit = 1 << index;
        if down {
            self.tapped |= bit & !(self.held[0] | self.held[1]);
            self.held[source as usize] |= bit;
        } else {
            self.held[source as usize] &= !bit;
        }
    }

    pub fn take_state(&mut self) -> PadState {
        PadState { stick: self.stick, held: self.held[0] | self.held[1] | std::mem::take(&mut self.tapped) }
    }
}

enum Source {
    Key,
    Axis,
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;
    use crate::game::input::PadButton;

    fn xbox_pad() -> Controls {
        let ranges = vec![
            (Axis::ABS_X, -32768, 32767),
            (Axis::ABS_Y, 0, 255),
            (Axis::ABS_HAT0Y, -1, 1),
            (Axis::ABS_RZ, 0, 1023),
        ];
        let mut pad = Controls { ranges, swap_north_and_west: true, ..Controls::default() };
        for (axis, rest) in [(Axis::ABS_X, 0), (Axis::ABS_Y, 128), (Axis::ABS_HAT0Y, 0), (Axis::ABS_RZ, 0)] {
            pad.move_axis(axis, rest);
        }
        pad
    }

    fn key(key: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.code(), value)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    #[test]
    fn sticks_are_scaled_by_their_own_range() {
        let mut pad = xbox_pad();
        pad.apply(axis(Axis::ABS_X, -32768));
        pad.apply(axis(Axis::ABS_Y, 255));
        assert_eq!(pad.take_state().stick, [-1.0, 1.0]);
    }

    #[test]
    fn pedals_that_tremble_at_rest_are_no_input() {
        let mut pedals = Controls::new(0, &[], vec![(Axis::ABS_Y, 0, 255), (Axis::ABS_GAS, 0, 255)]);
        for value in [255, 253, 255] {
            pedals.apply(axis(Axis::ABS_Y, value));
            pedals.apply(axis(Axis::ABS_GAS, value));
            assert_eq!(pedals.take_state(), PadState::default());
        }
    }

    #[test]
    fn events_land_on_the_standard_layout() {
        for (event, button) in [
            (key(KeyCode::BTN_SOUTH, 1), PadButton::South),
            (key(KeyCode::BTN_NORTH, 1), PadButton::West),
            (key(KeyCode::BTN_START, 1), PadButton::Start),
            (key(KeyCode::BTN_THUMB, 1), PadButton::East),
            (axis(Axis::ABS_HAT0Y, -1), PadButton::Up),
            (axis(Axis::ABS_RZ, 900), PadButton::RightTrigger),
        ] {
            let mut pad = xbox_pad();
            pad.apply(event);
            assert_eq!(pad.take_state().held, button.bit(), "{event:?}");
        }
    }

    #[test]
    fn a_pad_with_no_driver_has_its_buttons_numbered() {
        for (count, axes, expected) in [
            (10, &[Axis::ABS_RX][..], "A B X Y LB RB Select Start LS RS"),
            (12, &[], "A B X Y LB RB LT RT Select Start LS RS"),
            (13, &[], "X A B Y LB RB LT RT Select Start LS RS -"),
            (15, &[], "A B - X Y - LB RB LT RT Select Start - LS RS"),
        ] {
            let keys: Vec<_> = (KeyCode::BTN_SOUTH.code()..).take(count).map(KeyCode).collect();
            let pad = Controls::new(0, &keys, axes.iter().map(|&axis| (axis, 0, 255)).collect());
            let name = |&key| pad.button_index(key).map_or("-", |index| PadButton::ALL[index as usize].name());
            assert_eq!(keys.iter().map(name).collect::<Vec<_>>().join(" "), expected);
        }
    }

    #[test]
    fn a_trigger_that_is_both_a_key_and_an_axis_is_one_press() {
        let mut pad = Controls::new(0x054c, &[], vec![(Axis::ABS_RX, 0, 255), (Axis::ABS_RZ, 0, 255)]);
        let pull = [40, 200, 40].map(|value| axis(Axis::ABS_RZ, value));
        for event in [key(KeyCode::BTN_TR2, 1)].into_iter().chain(pull) {
            pad.apply(event);
            assert_eq!(pad.take_state().held, PadButton::RightTrigger.bit(), "{event:?}");
        }
        pad.apply(key(KeyCode::BTN_TR2, 0));
        assert_eq!(pad.take_state().held, 0);
    }

    #[test]
    fn a_tap_between_two_polls_counts_once() {
        let mut pad = xbox_pad();
        pad.apply(key(KeyCode::BTN_SOUTH, 1));
        pad.apply(key(KeyCode::BTN_SOUTH, 0));
        assert_eq!(pad.take_state().held, PadButton::South.bit());
        assert_eq!(pad.take_state().held, 0);
    }
}
