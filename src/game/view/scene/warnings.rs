//! Warnings of an enemy's entry, a beam or a postponed bullet. They share the bullets' warm colours.

use super::context::DrawContext;
use crate::game::sim::{FIELD, Hue, Shape, Threat, Warning};
use crate::game::view::palette::{INK, TEXT, mix};
use crate::game::view::{Canvas, Pose, Sprite, bullets, ease};
use macroquad::prelude::{Color, Vec2};

/// How far inside the field a bullet's mark is kept, and how far from another. In px.
const MARK_MARGIN: f32 = 9.0;
const MARK_SPACING: f32 = 13.0;

pub(super) fn draw(canvas: &mut Canvas, cx: &DrawContext, warnings: &[Warning]) {
    let color = bullets::color(Hue::Orange, cx.options);
    // A volley's bullets start close together, and their marks would heap up into something solid.
    let mut marked: Vec<Vec2> = Vec::new();
    for warning in warnings {
        let (age, length) = (cx.age(warning.from), warning.until.saturating_sub(warning.from).max(1) as f32);
        let part = (age / length).min(1.0);
        match warning.threat {
            Threat::Entry => canvas.faded(age / 6.0, |canvas| draw_entry(canvas, warning.at, age, color)),
            Threat::Beam { angle } => {
                canvas.faded(age / 6.0, |canvas| draw_beam(canvas, warning.at, angle, age, part, color));
            }
            Threat::Bullet { shape, hue } => {
                let at = warning.at.clamp(Vec2::splat(MARK_MARGIN), FIELD - MARK_MARGIN);
                if marked.iter().all(|other| other.distance(at) > MARK_SPACING) {
                    marked.push(at);
                    draw_bullet_mark(canvas, at, shape, part, bullets::color(hue, cx.options));
                }
            }
        }
    }
}

/// A bullet's negative, a warm rim round a dark hole, which narrows and brightens until the bullet is fired.
fn draw_bullet_mark(canvas: &mut Canvas, at: Vec2, shape: Shape, part: f32, color: Color) {
    let radius = 3.0 + shape.width() * 0.12 + 2.5 * (1.0 - part);
    canvas.disc(at, radius + 2.2, INK.with_alpha(0.7));
    canvas.glow(at, radius * 3.0, color.with_alpha(0.12 + 0.2 * part));
    canvas.ring(at, radius, 2.1, mix(color, TEXT, 0.45).with_alpha(0.8 + 0.2 * part));
}

/// Arrows that march in from the nearest edge.
fn draw_entry(canvas: &mut Canvas, at: Vec2, age: f32, color: Color) {
    let at = at.clamp(Vec2::ZERO, FIELD);
    let edges = [(at.x, Vec2::X), (FIELD.x - at.x, -Vec2::X), (at.y, Vec2::Y), (FIELD.y - at.y, -Vec2::Y)];
    let inward = edges.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::X, |(_, inward)| inward);
    canvas.glow(at, 56.0, color.with_alpha(0.45));
    for arrow in 0..3 {
        let part = (age / 45.0 + arrow as f32 / 3.0).fract();
        let pose = Pose::at(at + inward * (4.0 + 42.0 * part)).turned(inward.to_angle());
        canvas.sprite(Sprite::Chevron, pose.tinted(color).faded(ease::window(part, 1.0, 0.25)));
    }
}

/// A band that narrows and brightens onto the beam's line.
fn draw_beam(canvas: &mut Canvas, from: Vec2, angle: f32, age: f32, part: f32, color: Color) {
    let along = Vec2::from_angle(angle);
    let to = from + along * FIELD.length() * ease::out(age / 14.0);
    canvas.line(from, to, 22.0 - 12.0 * part, color.with_alpha(0.1 + 0.16 * part));
    canvas.line(from, to, 1.0 + part, mix(color, TEXT, part * part * 0.7).with_alpha(0.55 + 0.4 * part));
    canvas.glow(from, 12.0 + 18.0 * part, color.with_alpha(0.5 * part));
}
