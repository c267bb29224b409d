//! Keys, mouse, touch and gamepad.
