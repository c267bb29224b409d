//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::game::input::PadState;
use crate::game::platform::merge_pads::merge_pads;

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
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// `None` with no pad, and once when any is unplugged.
    pub fn poll(&mut self) -> Option<PadState> {
        let gilrs = self.0.as_mut()?;
        // A press and release between two polls still counts.
        let mut tapped = 0;
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(pressed, _) => tapped |= bits(|button| button == pressed),
                EventType::Disconnected => return None,
                _ => {}
            }
        }
        merge_pads(gilrs.gamepads().map(|(_, pad)| PadState {
            stick: [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)],
            held: tapped | bits(|button| pad.is_pressed(button)),
        }))
    }
}

fn bits(is_down: impl Fn(Button) -> bool) -> u32 {
    (0..).zip(BUTTONS).map(|(index, button)| u32::from(is_down(button)) << index).sum()
}
