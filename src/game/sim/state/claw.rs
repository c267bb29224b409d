//! A claw: all the numbers that make one way of playing.

use super::player::MAX_SHOT_LEVEL;

/// Lengths are in px, and speeds in px a tick.
#[derive(Debug, PartialEq)]
pub struct Claw {
    /// As `--claw` takes it.
    pub name: &'static str,
    pub look: ClawLook,
    pub walk_speed: f32,
    pub focus_speed: f32,
    /// The snap's own reach.
    pub ring_radius: f32,
    /// The reach of the first bullets' blasts.
    pub blast_radius: f32,
    /// The share of its radius that a blast passes on to the next. Nearer to 1 makes longer chains.
    pub blast_retention: f32,
    /// Each link hurts a boss a little less than the last. A chain this long does half of the most that one can.
    pub half_damage_chain: u32,
    pub gun: Gun,
}

/// How the view draws a claw and its shots.
#[derive(Debug, PartialEq)]
pub struct ClawLook {
    /// As `0xRRGGBB`. It should be cool, since warm colours mean danger.
    pub colour: u32,
    /// Length over width, against the drawing's own.
    pub slenderness: f32,
}

#[derive(Debug, PartialEq)]
pub struct Gun {
    pub reload_ticks: u32,
    pub speed: f32,
    /// At each shot level: the shots in a volley, and each one's damage.
    pub levels: [(u8, u32); MAX_SHOT_LEVEL as usize],
    pub unfocused: Spread,
    pub focused: Spread,
}

/// Between a volley's neighbouring shots.
#[derive(Debug, PartialEq)]
pub struct Spread {
    pub gap: f32,
    pub angle: f32,
}
