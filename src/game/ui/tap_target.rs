//! The things on a screen that can be tapped or clicked, which tests find by name.

use macroquad::math::Rect;

/// Something that can be tapped or clicked.
#[derive(Clone, Debug, PartialEq)]
pub struct TapTarget {
    /// The same in every language.
    pub name: String,
    /// In the window's logical pixels.
    pub area: Rect,
    pub role: Role,
}

impl TapTarget {
    pub fn button(name: &str, area: Rect) -> Self {
        Self { name: name.into(), area, role: Role::Button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row { selected: bool },
    Button,
}
