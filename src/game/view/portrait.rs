//! Single creatures, bullets and pickups, drawn at a point, for menus and the HUD.

use super::bullets::{self, BulletSprite};
use super::creatures::{self, Animation, Shrimp};
use super::{Canvas, Pose, Sprite, ViewOptions};
use crate::game::sim::{Claw, Hue, Shape, Species};
use macroquad::prelude::Vec2;

/// The player, walking. It is about 60 px long at a scale of 1.
pub fn shrimp(canvas: &mut Canvas, at: Vec2, scale: f32, seconds: f32) {
    Shrimp { seconds, walked: seconds * 50.0, ..Shrimp::default() }.draw(canvas, Pose::at(at).scaled(scale));
}

/// The same, with this claw held open.
pub fn shrimp_with_claw(canvas: &mut Canvas, claw: &'static Claw, at: Vec2, scale: f32, seconds: f32) {
    let shrimp = Shrimp { look: &claw.look, seconds, walked: seconds * 50.0, cocked: 1.0, ..Shrimp::default() };
    shrimp.draw(canvas, Pose::at(at).scaled(scale));
}

pub fn creature(canvas: &mut Canvas, species: Species, at: Vec2, scale: f32, seconds: f32) {
    let animation = Animation { seconds, ..Animation::default() };
    canvas.transformed(at, scale, |canvas| creatures::draw(canvas, species, Pose::at(Vec2::ZERO), animation));
}

pub fn bullet(canvas: &mut Canvas, shape: Shape, hue: Hue, at: Vec2, scale: f32, options: &ViewOptions) {
    let bullet = BulletSprite { shape, hue, at: Vec2::ZERO, heading: Vec2::Y, age: 17.5 };
    canvas.transformed(at, scale, |canvas| bullets::draw(canvas, [bullet].iter(), options));
}

pub fn bubble(canvas: &mut Canvas, at: Vec2, scale: f32) {
    canvas.sprite(Sprite::Bubble, Pose::at(at).scaled(scale));
}

pub fn pearl(canvas: &mut Canvas, at: Vec2, scale: f32) {
    canvas.sprite(Sprite::Pearl, Pose::at(at).scaled(scale));
}
