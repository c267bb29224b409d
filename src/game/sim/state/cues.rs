//! What the script tells the player: tutorial prompts, and warnings of what is coming.

use glam::Vec2;

/// A lesson of the first stage. The view words it, since only the view knows the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Move and fire.
    Move,
    /// Pass close to bullets to charge the claw.
    Graze,
    /// Snap, now that the bullets have joined up.
    Snap,
    /// Catch the bubbles before they surface.
    Chase,
    /// Hold focus for fine steps.
    Focus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    /// Enemies are about to come in at this point of the field's side or bottom.
    Entry,
    /// A stream of fast bullets is about to run from this point, along the angle and out of the field.
    Beam { angle: f32 },
}

/// Shown from `from` until `until`, when the threat arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub threat: Threat,
    pub at: Vec2,
    pub from: u32,
    pub until: u32,
}
