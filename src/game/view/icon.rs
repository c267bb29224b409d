//! The window's icon, baked from `assets/sprites/icon.svg`.

use macroquad::miniquad::conf::Icon;

/// The icon at the three sizes that window systems ask for.
pub fn window_icon() -> Icon {
    Icon {
        small: *include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/icon-16.rgba")),
        medium: *include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/icon-32.rgba")),
        big: *include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/icon-64.rgba")),
    }
}
