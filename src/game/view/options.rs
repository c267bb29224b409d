//! The player's display and accessibility options.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewOptions {
    pub shake: bool,
    /// No flash around the field's edge, and fainter hit flashes.
    pub reduce_flashes: bool,
    pub dim_backdrop: bool,
    /// Bullets keep to oranges and yellows, and the kelp forest turns blue.
    pub colour_blind: bool,
    pub hitboxes: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self { shake: true, reduce_flashes: false, dim_backdrop: false, colour_blind: false, hitboxes: false }
    }
}
