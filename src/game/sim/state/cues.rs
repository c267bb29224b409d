//! What the script tells the player: tutorial prompts, and warnings of what is coming.

use super::objects::{Hue, Shape};
use glam::Vec2;

/// The bubbles that the lesson on the chase asks for.
pub const CHASE_GOAL: u32 = 40;

/// A lesson. The view words it, since only the view knows the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Move and fire.
    Move,
    /// Pass close to bullets to charge the claw.
    Graze,
    /// Get near enough to the bullets for a snap to reach them.
    Approach,
    /// Snap, now that it would make a chain.
    Snap,
    /// Catch [`CHASE_GOAL`] of a cascade's bubbles before they surface.
    Chase,
    /// Hold focus for fine steps.
    Focus,
    /// In the finale, only a cascade that reaches the lure does harm.
    Lure,
    /// The claw is jammed while the finale fills the field.
    Dazzled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    /// Enemies are about to come in at this point of the field's side or bottom.
    Entry,
    /// A stream of fast bullets is about to run from this point, along the angle and out of the field.
    Beam { angle: f32 },
    /// A bullet is about to be fired from this point, which may be just outside the field.
    Bullet { shape: Shape, hue: Hue },
}

/// Shown from `from` until `until`, when the threat arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub threat: Threat,
    pub at: Vec2,
    pub from: u32,
    pub until: u32,
}
