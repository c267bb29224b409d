//! The player: a pistol shrimp with lives, a charge for snaps, and a shot level.

use super::field::WIDTH;
use super::objects::Body;
use glam::{Vec2, vec2};

/// How near the field's edge the player can come, in px.
pub const WALL: f32 = 12.0;
pub const SNAP_COST: f32 = 100.0;
pub const MAX_CHARGE: f32 = 300.0;
pub const MAX_SHOT_LEVEL: u8 = 4;
/// What the claw holds as a run begins, and as each attack does.
pub(crate) const STARTING_CHARGE: f32 = 2.0 * SNAP_COST;

const START: Vec2 = vec2(WIDTH / 2.0, 540.0);
/// The pearls at which each shot level begins.
pub(crate) const LEVEL_PEARLS: [u32; MAX_SHOT_LEVEL as usize] = [0, 30, 110, 260];

#[derive(Clone, Debug)]
pub struct Player {
    pub body: Body,
    pub focused: bool,
    pub firing: bool,
    pub lives: u32,
    pub charge: f32,
    pub shot_level: u8,
    pub pearls: u32,
    /// Ticks for which nothing can hurt.
    pub invulnerable_ticks: u32,
    /// Ticks for which the claw can neither snap nor fire.
    pub jammed_ticks: u32,
    /// It takes the next touch in the player's place.
    pub shield: bool,
    /// After a touch, the ticks left in which a snap undoes it.
    pub undo_ticks: Option<u32>,
    /// Over the floor, in px. It wraps after an even number of strides, to stay exact.
    pub walked: f32,
    pub last_snap: Option<u32>,
    /// Ticks until the next volley.
    pub(crate) reload: u32,
    /// The charge that grazes have given in this second.
    pub(crate) graze_charge: f32,
}

impl Player {
    pub(crate) fn new(shot_level: u8, lives: u32) -> Self {
        let shot_level = shot_level.clamp(1, MAX_SHOT_LEVEL);
        Self {
            body: Body::at(START),
            focused: false,
            firing: false,
            lives,
            charge: STARTING_CHARGE,
            shot_level,
            pearls: LEVEL_PEARLS[usize::from(shot_level) - 1],
            invulnerable_ticks: 0,
            jammed_ticks: 0,
            shield: false,
            undo_ticks: None,
            walked: 0.0,
            last_snap: None,
            reload: 0,
            graze_charge: 0.0,
        }
    }

    /// The snaps that the claw could make now.
    pub fn snaps(&self) -> u32 {
        if self.jammed_ticks > 0 { 0 } else { (self.charge / SNAP_COST) as u32 }
    }

    /// The way to the next shot level, from 0 to 1; 1 at the top level.
    pub fn level_progress(&self) -> f32 {
        let level = usize::from(self.shot_level);
        let floor = LEVEL_PEARLS[level - 1];
        LEVEL_PEARLS.get(level).map_or(1.0, |next| (self.pearls - floor) as f32 / (next - floor) as f32)
    }
}
