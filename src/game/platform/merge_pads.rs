//! Lets any of several gamepads play.

use crate::game::input::PadState;

/// Merges several pads into one: every button that is held, and the stick that is pushed furthest.
pub fn merge_pads(pads: impl Iterator<Item = PadState>) -> Option<PadState> {
    let push = |pad: &PadState| pad.stick[0].abs() + pad.stick[1].abs();
    pads.reduce(|a, b| PadState { stick: if push(&b) > push(&a) { b.stick } else { a.stick }, held: a.held | b.held })
}
