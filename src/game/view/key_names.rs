//! The names of the player's controls.

/// What prompts and the HUD show for each control, on the device in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyNames {
    pub movement: String,
    pub fire: String,
    pub focus: String,
    pub snap: String,
}
