//! Gamepads on Linux, read from `/dev/input`.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::game::input::PadState;
use crate::game::platform::merge_pads::merge_pads;

const SCAN_PERIOD: Duration = Duration::from_secs(1);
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

/// Every gamepad that is plugged in, as one.
pub struct Pads {
    pads: Vec<(Device, Controls)>,
    new_devices: Receiver<Device>,
    /// Dropping this ends the scanning thread.
    _scanning: Sender<()>,
}

impl Pads {
    pub fn open() -> Self {
        let (found, new_devices) = mpsc::channel();
        let (scanning, stop) = mpsc::channel();
        // Opening and closing an input device can take longer than a frame.
        // Should the thread not start, the game goes on without pads.
        let _ = std::thread::Builder::new().name("gamepads".to_owned()).spawn(move || {
            let mut seen = HashSet::new();
            loop {
                scan(&mut seen, &found);
                if stop.recv_timeout(SCAN_PERIOD) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { pads: Vec::new(), new_devices, _scanning: scanning }
    }

    /// `None` with no pad, and once when any is unplugged.
    pub fn poll(&mut self) -> Option<PadState> {
        let new_devices = self.new_devices.try_iter();
        self.pads.extend(new_devices.map(|device| {
            let controls = Controls::of(&device);
            (device, controls)
        }));
        let before = self.pads.len();
        self.pads.retain_mut(|(device, controls)| match device.fetch_events() {
            Ok(events) => {
                events.for_each(|event| controls.apply(event));
                true
            }
            Err(error) => matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        });
        if self.pads.len() < before {
            return None;
        }
        merge_pads(self.pads.iter_mut().map(|(_, controls)| controls.take_state()))
    }
}

/// Opens the devices that are new since the last scan, and sends on those that are pads.
fn scan(seen: &mut HashSet<(PathBuf, u64)>, found: &Sender<Device>) {
    let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
    // A pad plugged in again gets its old path, but a new inode.
    let present: HashSet<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.ino())))
        .collect();
    seen.retain(|node| present.contains(node));
    for node in present {
        if seen.contains(&node) {
            continue;
        }
        // A failure is retried at the next scan: read permission is granted a moment after the device appears.
        let Ok(device) = Device::open(&node.0) else { continue };
        seen.insert(node);
        let is_pad = device
            .supported_keys()
            .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER));
        if is_pad && device.set_nonblocking(true).is_ok() {
            let _ = found.send(device);
        }
    }
}

/// One pad's events, turned into the standard layout.
#[derive(Default)]
struct Controls {
    /// The minimum and maximum of each axis that is used.
    ranges: Vec<(Axis, i32, i32)>,
    swap_north_and_west: bool,
    stick: [f32; 2],
    held: u32,
    /// Pressed since the last poll, though perhaps let go again.
    tapped: u32,
}

impl Controls {
    fn of(device: &Device) -> Self {
        let axes = device.get_absinfo().into_iter().flatten();
        let mut ranges: Vec<_> = axes.map(|(axis, info)| (axis, info.minimum(), info.maximum())).collect();
        // On a pad without RX, Z and RZ are the right stick and not the triggers.
        if !ranges.iter().any(|range| range.0 == Axis::ABS_RX) {
            ranges.retain(|range| range.0 != Axis::ABS_Z && range.0 != Axis::ABS_RZ);
        }
        let swap_north_and_west = !POSITIONAL_VENDORS.contains(&device.input_id().vendor());
        Self { ranges, swap_north_and_west, ..Self::default() }
    }

    fn apply(&mut self, event: InputEvent) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                if let Some(index) = self.button_index(key) {
                    self.set(index, value != 0);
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
        let tilt = (fraction * 2.0 - 1.0).clamp(-1.0, 1.0);
        let mut hat = |negative, positive| {
            self.set(negative, tilt < -0.5);
            self.set(positive, tilt > 0.5);
        };
        match axis {
            Axis::ABS_HAT0X => hat(LEFT, RIGHT),
            Axis::ABS_HAT0Y => hat(UP, DOWN),
            Axis::ABS_X => self.stick[0] = tilt,
            Axis::ABS_Y => self.stick[1] = tilt,
            Axis::ABS_Z | Axis::ABS_BRAKE => self.set(LEFT_TRIGGER, fraction > 0.5),
            Axis::ABS_RZ | Axis::ABS_GAS => self.set(RIGHT_TRIGGER, fraction > 0.5),
            _ => {}
        }
    }

    fn set(&mut self, index: u32, down: bool) {
        let bit = 1 << index;
        if down {
            self.tapped |= bit & !self.held;
            self.held |= bit;
        } else {
            self.held &= !bit;
        }
    }

    fn take_state(&mut self) -> PadState {
        PadState { stick: self.stick, held: self.held | std::mem::take(&mut self.tapped) }
    }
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
        Controls { ranges, swap_north_and_west: true, ..Controls::default() }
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
    fn a_tap_between_two_polls_counts_once() {
        let mut pad = xbox_pad();
        pad.apply(key(KeyCode::BTN_SOUTH, 1));
        pad.apply(key(KeyCode::BTN_SOUTH, 0));
        assert_eq!(pad.take_state().held, PadButton::South.bit());
        assert_eq!(pad.take_state().held, 0);
    }
}
