//! The rig that creatures are drawn with: their animation state, and shared parts such as eyes and lights.

use super::skin::skin;
use crate::game::sim::Species;
use crate::game::view::palette::mix;
use crate::game::view::{Canvas, Pose, Sprite};
use macroquad::prelude::{Color, Vec2, WHITE};
use std::f32::consts::FRAC_PI_2;

/// The colour of bioluminescence.
pub const GLOW: Color = Color::from_hex(0x6cffe6);
/// What is left of a colour far below the plane of play.
const DEEP: Color = Color::new(0.36, 0.55, 0.8, 1.0);
/// The radius that the eye's sprites are drawn at.
const EYE_RADIUS: f32 = 8.0;

/// The values that a creature's animation depends on.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub seconds: f32,
    /// In px a tick.
    pub velocity: Vec2,
    /// The unit vector towards the player.
    pub gaze: Vec2,
    /// 1 when it has just fired, falling to 0.
    pub firing: f32,
    /// From 0 to 1: how much its eyes and lights stand out.
    pub darkness: f32,
    /// Where the Angler lowers its lure to, and how far it has got, from 0 to 1.
    pub lowered_lure: (Vec2, f32),
}

impl Default for Animation {
    fn default() -> Self {
        Self {
            seconds: 0.0,
            velocity: Vec2::ZERO,
            gaze: Vec2::Y,
            firing: 0.0,
            darkness: 0.0,
            lowered_lure: (Vec2::ZERO, 0.0),
        }
    }
}

pub struct Rig<'a> {
    pub canvas: &'a mut Canvas,
    pub animation: Animation,
}

/// A pose and its mirror image.
pub fn sides(pose: Pose) -> [Pose; 2] {
    [pose, pose.stretched(-1.0, 1.0)]
}

/// Sinks a part that has no hitbox below the plane of play, so that it doesn't look solid. `depth` is from 0 to 1.
pub fn sunk(pose: Pose, depth: f32) -> Pose {
    pose.tinted(mix(WHITE, DEEP, depth)).faded(1.0 - 0.68 * depth)
}

impl Rig<'_> {
    pub fn part(&mut self, sprite: Sprite, pose: Pose) {
        self.canvas.sprite(sprite, pose);
    }

    /// A sine of the creature's time, at `rate` radians a second.
    pub fn wave(&self, rate: f32, phase: f32) -> f32 {
        (self.animation.seconds * rate + phase).sin()
    }

    /// Turns a creature to face the way it moves. Its sprites face down, as it does at rest.
    pub fn facing_velocity(&self, body: Pose) -> Pose {
        body.turned((self.animation.velocity + Vec2::Y * 0.25).to_angle() - FRAC_PI_2)
    }

    /// Tilts it into a sideways move, by at most `max_angle` radians.
    pub fn leaning(&self, body: Pose, max_angle: f32) -> Pose {
        body.turned((self.animation.velocity.x * 0.5).clamp(-1.0, 1.0) * max_angle)
    }

    /// An eye that follows the player, blinks, and shines in the dark.
    pub fn eye(&mut self, socket: Pose, radius: f32) {
        let blink = ((self.animation.seconds * 0.29 + 0.5).fract() * 24.0 - 1.0).abs().clamp(0.15, 1.0);
        let eye = socket.untinted().upright().scaled(radius / EYE_RADIUS);
        self.light(eye, EYE_RADIUS * 3.2, self.animation.darkness * 0.6);
        let eye = eye.stretched(1.0, blink);
        self.part(Sprite::EyeWhite, eye);
        self.part(Sprite::EyePupil, eye.joint(self.animation.gaze.x * 2.7, self.animation.gaze.y * 2.7));
    }

    /// An eye under a scowling lid. It is drawn for the right side: mirror `socket` for the left.
    pub fn angry_eye(&mut self, socket: Pose, radius: f32, species: Species) {
        self.eye(socket, radius);
        let lid = socket.scaled(radius / EYE_RADIUS).turned(-0.38 - 0.15 * self.animation.firing);
        self.part(Sprite::EyeLid, lid.joint(0.0, -1.6).stretched(0.98, 0.85).dyed(skin(species)));
    }

    pub fn light(&mut self, at: Pose, radius: f32, strength: f32) {
        if strength > 0.01 {
            self.part(Sprite::Light, at.untinted().scaled(radius / 16.0).tinted(GLOW).faded(strength).glowing());
        }
    }
}
