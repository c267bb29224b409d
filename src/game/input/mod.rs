//! Keys, mouse, touch and gamepad, turned into what the player means by them.
//!
//! Nothing here needs a window, so tests feed in the same events as the frame loop does.

mod action;
mod binding_table;
mod bindings;
mod drag;
mod event;
mod key;
mod keyboard_layouts;
mod letter_keys;
mod pad;
mod state;

pub use action::Action;
pub use binding_table::{RebindOutcome, SLOTS};
pub use bindings::{Bindings, Control};
pub use drag::DragSteering;
pub use event::{Device, DeviceEvent, Intent, Nav, Phase, Pointer, Press};
pub use key::Key;
pub use letter_keys::LetterKeys;
pub use pad::{DEFAULT_DEAD_ZONE_PERCENT, PadButton, PadState};
pub use state::{InputState, Steering};
