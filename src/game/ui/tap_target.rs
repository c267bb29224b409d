//! The things on a screen that can be tapped or clicked, which tests find by label.

use macroquad::math::Rect;

/// Something that can be tapped or clicked.
#[derive(Clone, Debug, PartialEq)]
pub struct TapTarget {
    pub label: String,
    /// In the window's logical pixels.
    pub area: Rect,
    pub role: Role,
}

impl TapTarget {
    pub fn button(label: &str, area: Rect) -> Self {
        Self { label: label.into(), area, role: Role::Button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row { selected: bool },
    Button,
}
