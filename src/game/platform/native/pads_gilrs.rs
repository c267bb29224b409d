//! Gamepads on Windows and macOS.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use crate::game::input::PadState;
use crate::game::platform::merge_pads::merge_pads;
use crate::game::platform::resting_axis::RestingAxis;

/// In the order of the Gamepad API's standard layout, which `PadState::held` follows.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

/// Every gamepad that is plugged in, as one.
pub struct Pads {
    gilrs: Option<Gilrs>,
    resting: HashMap<(GamepadId, Axis), RestingAxis>,
}

impl Pads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), resting: HashMap::new() }
    }

    /// `None` with no pad, and once when any is unplugged.
    pub fn poll(&mut self) -> Option<PadState> {
        let gilrs = self.gilrs.as_mut()?;
        // A press and release between two polls still counts.
        let mut tapped = 0;
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(pressed, _) => tapped |= bits(|button| button == pressed),
                EventType::Disconnected => {
                    self.resting.retain(|&(id, _), _| id != event.id);
                    return None;
                }
                _ => {}
            }
        }
        merge_pads(gilrs.gamepads().map(|(id, pad)| {
            // An axis has no data until its first event.
            let [x, y] = [Axis::LeftStickX, Axis::LeftStickY].map(|axis| {
                let resting = self.resting.entry((id, axis)).or_default();
                pad.axis_data(axis).map_or(0.0, |data| resting.read(data.value(), super::now()))
            });
            PadState { stick: [x, -y], held: tapped | bits(|button| pad.is_pressed(button)) }
        }))
    }
}

fn bits(is_down: impl Fn(Button) -> bool) -> u32 {
    (0..).zip(BUTTONS).map(|(index, button)| u32::from(is_down(button)) << index).sum()
}
