//! Keys, mouse, touch and gamepad, turned into what the player means by them.
//!
//! Nothing here needs a window, so tests feed in the same events as the frame loop does.

mod action;
mod bindings;
mod devices;
mod event;
mod fingers;
mod key;
mod pad;
mod script;

pub use action::Action;
pub use bindings::{Bindings, Control, Rebound, SLOTS};
pub use devices::{Devices, Steering};
pub use event::{Device, DeviceEvent, Intent, Nav, Phase, Pointer, Press};
pub use fingers::Fingers;
pub use key::Key;
pub use pad::{PadButton, PadState};
