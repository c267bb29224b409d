//! The player: a pistol shrimp, with one great claw.

use super::rig::sides;
use crate::game::content::CLAWS;
use crate::game::sim::ClawLook;
use crate::game::view::palette::claw_color;
use crate::game::view::{Canvas, Pose, Sprite};
use macroquad::prelude::Color;
use std::f32::consts::PI;

/// How far the legs' swing advances for each px walked, in radians.
const STRIDE: f32 = 0.2;
/// The colour that the claw's sprites are drawn in.
const SHELL: Color = Color::from_hex(0x8df7e2);

/// The values that the shrimp's animation depends on.
#[derive(Clone, Copy, Debug)]
pub struct Shrimp {
    pub look: &'static ClawLook,
    pub seconds: f32,
    /// The distance walked, in px.
    pub walked: f32,
    /// From -1, walking left, to 1.
    pub lean: f32,
    /// How far the claw is open, from 0 to 1.
    pub cocked: f32,
    /// 1 as it snaps, falling to 0.
    pub recoil: f32,
    /// How brightly the claw glows, from 0 to 1.
    pub glow: f32,
}

impl Default for Shrimp {
    fn default() -> Self {
        Self { look: &CLAWS[0].look, seconds: 0.0, walked: 0.0, lean: 0.0, cocked: 0.0, recoil: 0.0, glow: 0.0 }
    }
}

impl Shrimp {
    /// The pose's position is the hitbox.
    pub fn draw(self, canvas: &mut Canvas, at: Pose) {
        let body = at.turned(self.lean * 0.16);
        for (side, phase) in sides(body).into_iter().zip([0.0, PI]) {
            for leg in [0.0, 1.0, 2.0] {
                let step = 0.36 * (self.walked * STRIDE + phase + leg * 2.1).sin();
                canvas.sprite(Sprite::ShrimpLeg, side.joint(5.0, -1.0 + leg * 3.6).turned(leg * 0.36 - 0.1 + step));
            }
            let sway = 0.12 * (self.seconds * 3.0 + phase * 0.6).sin();
            canvas.sprite(Sprite::ShrimpAntenna, side.joint(1.2, -12.0).turned(sway - 0.15));
        }

        let curl = self.lean * 0.13 + 0.05 * (self.walked * STRIDE * 0.5).sin();
        let first = body.joint(0.0, 5.5).turned(curl);
        let second = first.joint(0.0, 4.4).turned(curl).scaled(0.87);
        let third = second.joint(0.0, 4.4).turned(curl).scaled(0.85);
        canvas.sprite(Sprite::ShrimpTail, third.joint(0.0, 4.0).turned(curl).scaled(1.25));
        for segment in [third, second, first] {
            canvas.sprite(Sprite::ShrimpSegment, segment);
        }

        let nipper = body.joint(-5.5, -3.0).turned(0.1 * (self.seconds * 4.0).sin());
        canvas.sprite(Sprite::ShrimpNipper, nipper.recolored(SHELL, claw_color(self.look)));
        let claw = body.joint(6.0, -3.0 + 3.0 * self.recoil).turned(0.05).scaled(1.2 + 0.3 * self.recoil);
        self.draw_claw(canvas, claw);
        canvas.sprite(Sprite::ShrimpBody, body);
    }

    /// The claw alone, from its shoulder.
    fn draw_claw(self, canvas: &mut Canvas, claw: Pose) {
        let (color, slenderness) = (claw_color(self.look), self.look.slenderness);
        let claw = claw.stretched(slenderness.powf(-0.35), slenderness.powf(0.65));
        let light = claw.joint(7.0, -13.0).tinted(color).glowing();
        let claw = claw.recolored(SHELL, color);
        if self.glow > 0.0 {
            canvas.sprite(Sprite::Light, light.scaled(1.0 + 1.3 * self.glow).faded(0.35 + 0.65 * self.glow));
        }
        canvas.sprite(Sprite::ShrimpFinger, claw.joint(10.0, -14.5).turned(0.75 * self.cocked * (1.0 - self.recoil)));
        canvas.sprite(Sprite::ShrimpClaw, claw);
        if self.glow > 0.0 {
            canvas.sprite(Sprite::Light, light.scaled(0.9).faded(0.3 * self.glow));
        }
    }
}
