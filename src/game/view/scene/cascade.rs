//! A cascade: the snap's ring, the blasts that it sets off, and the running total.

use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::locale::tr;
use crate::game::sim::{BlastKind, Cascade, Claw, Place, PoolKey, Source, WIDTH};
use crate::game::view::palette::{ACCENT, MUTED, TEXT, claw_color, mix};
use crate::game::view::{Canvas, Pose, Quality, Sprite, Style, ease, grouped};
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::TAU;

/// The ring's afterglow outlasts the ring itself. In ticks.
const RING_TICKS: f32 = 12.0;
const AFTERGLOW_TICKS: f32 = 34.0;
/// Beyond this many blasts at once, more outlines would only be a tangle.
const MAX_BLASTS: usize = 260;
/// In a larger crowd of bubbles only some glow, which lights the water as well.
const MAX_GLOWS: usize = 400;
const BUBBLE_GLOW: Color = Color::from_hex(0x1a6cf0);
const NEW_BUBBLE_GLOW: Color = Color::from_hex(0x14b8ff);
/// A total stays this long after its last change, in ticks.
const TOTAL_TICKS: f32 = 110.0;

/// Draws a blue glow under each bubble that was a bullet. It is alpha-blended and not additive, so that a dense cascade
/// can't saturate to white.
pub(super) fn draw_bubble_glow(canvas: &mut Canvas, cx: &DrawContext) {
    // The Aquarium has no such bubbles, and too many others to search through.
    if cx.sea.place == Place::Aquarium || canvas.quality == Quality::Low {
        return;
    }
    let stride = cx.sim.pool_stats(PoolKey::Bubble).live.div_ceil(MAX_GLOWS).next_power_of_two() as u64;
    cx.sim.each_bubble(|body, bubble| {
        if matches!(bubble.source, Source::Cascade(_) | Source::Cancel) && bubble.serial.is_multiple_of(stride) {
            let flare = ease::decay(cx.age(bubble.born), 50.0);
            let pose = Pose::at(body.interpolated(cx.blend)).scaled(bubble.radius / 7.0 * (1.2 + 1.3 * flare));
            canvas
                .sprite(Sprite::Light, pose.tinted(mix(BUBBLE_GLOW, NEW_BUBBLE_GLOW, flare)).faded(0.45 + 0.4 * flare));
        }
    });
}

pub(super) fn draw_blasts(canvas: &mut Canvas, cx: &DrawContext) {
    for cascade in cx.sim.cascades() {
        draw_ring(canvas, cascade.origin, cx.sim.claw(), cx.age(cascade.began));
    }
    let blasts = cx.sim.blasts();
    let share = MAX_BLASTS as f32 / blasts.len().max(1) as f32;
    // The more blasts there are, the fainter each is.
    let dimming = (40.0 / blasts.len().max(40) as f32).sqrt().max(0.45);
    for blast in blasts {
        let part = blast.progress(cx.now);
        if blast.kind == BlastKind::Flood {
            draw_flood(canvas, blast.at, blast.radius(cx.now), part);
        }
        let BlastKind::Link(generation) = blast.kind else { continue };
        // Chosen by position, so that the same ones are drawn from frame to frame.
        if !(0.0..1.0).contains(&part) || (blast.at.x * 7.31 + blast.at.y * 3.17).rem_euclid(1.0) > share {
            continue;
        }
        let (left, color) = (1.0 - part, generation_color(generation));
        canvas.ring(
            blast.at,
            blast.radius(cx.now),
            0.7 + 1.5 * left * left,
            color.with_alpha(0.85 * dimming * left * left.sqrt()),
        );
        let glint = Pose::at(blast.at).turned(part * 0.8).scaled(1.8 * dimming * ease::decay(part, 0.5));
        canvas.sprite(Sprite::Sparkle, glint.tinted(mix(color, TEXT, 0.6)).glowing());
    }
}

/// The wave that the lure bursts in. `part` runs from 0 to 1.
fn draw_flood(canvas: &mut Canvas, at: Vec2, radius: f32, part: f32) {
    let left = (1.0 - part).clamp(0.0, 1.0);
    canvas.halo(at, radius - 14.0, 22.0, ACCENT.with_alpha(0.55 * left));
    canvas.ring(at, radius, 2.0 + 6.0 * left, TEXT.with_alpha(left.sqrt()));
}

/// Blasts go from mint through sky blue to violet as the cascade spreads.
fn generation_color(generation: u8) -> Color {
    let part = f32::from(generation) / 5.0;
    mix(mix(Color::from_hex(0x9cffe8), Color::from_hex(0x6fd0ff), part), Color::from_hex(0xbfa8ff), part - 1.0)
}

fn draw_ring(canvas: &mut Canvas, origin: Vec2, claw: &Claw, age: f32) {
    if age >= AFTERGLOW_TICKS {
        return;
    }
    let (reached, left) = (1.0 - ease::decay(age, RING_TICKS), 1.0 - age / AFTERGLOW_TICKS);
    let color = claw_color(&claw.look);
    let radius = claw.ring_radius * reached + (age - RING_TICKS).max(0.0) * 0.5;
    canvas.halo(origin, radius * 0.9, 20.0, color.with_alpha(0.6 * left * left));
    canvas.ring(origin, radius, 0.8 + 4.5 * left * left, TEXT.with_alpha(left));
    canvas.ring(origin, radius * (0.5 + 0.4 * (1.0 - left)), 1.2, color.with_alpha(0.7 * left));
    for ray in 0..16 {
        let out = Vec2::from_angle((ray as f32 + 0.5) * TAU / 16.0) * if ray % 2 == 0 { 1.35 } else { 1.15 };
        canvas.streak(
            origin + out * radius,
            origin + out * radius * (1.0 - 0.5 * left),
            2.2 * left,
            TEXT.with_alpha(left * left),
        );
    }
    canvas.sprite(Sprite::Sparkle, Pose::at(origin).scaled(5.0 * ease::decay(age, 12.0)).turned(age * 0.04).glowing());
}

/// Only the latest chain has a total, so that no two can be mistaken for each other.
pub(super) fn draw_total(canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
    let latest = cx.sim.cascades().iter().rfind(|cascade| cascade.chain > 0);
    let Some(cascade) = latest.filter(|cascade| cx.age(cascade.last_change) < TOTAL_TICKS) else { return };
    // Beside the snap, towards the middle: the cascade itself usually runs upwards, and the player after it.
    let aside = if cascade.origin.x < WIDTH / 2.0 { 135.0 } else { -135.0 };
    let wanted = vec2(cascade.origin.x + aside, (cascade.origin.y + 30.0).clamp(240.0, 545.0));
    let width = if cascade.chain < 1_000 { 164.0 } else { 204.0 };
    let Some(middle) = space.claim_nearest(around(wanted, width, 84.0)) else { return };
    let at = middle - vec2(0.0, 10.0);
    let fade = ((TOTAL_TICKS - cx.age(cascade.last_change)) / 24.0).min(1.0);
    let near_player = (at.distance(cx.player()) / 60.0 - 0.4).clamp(0.3, 1.0);
    canvas.faded(fade * near_player, |canvas| canvas.transformed(at, 1.0, |canvas| draw_figures(canvas, cx, cascade)));
}

fn draw_figures(canvas: &mut Canvas, cx: &DrawContext, cascade: &Cascade) {
    let beat = ease::decay(cx.age(cascade.last_change), 10.0);
    let growing = if cascade.ended.is_none() { beat } else { 0.0 };
    let size = (20.0_f32 + 2.1 * (cascade.chain as f32).sqrt()).min(56.0) * (1.0 + 0.1 * growing);
    let color = if cascade.scoring { TEXT } else { MUTED };
    canvas.text(&format!("×{}", cascade.chain), Vec2::ZERO, Style::new(size, color).bold().centered().shadowed());
    let below = vec2(0.0, size * 0.5 + 10.0);
    let small = Style::new(13.0, if cascade.is_late() { MUTED } else { ACCENT }).bold().centered().shadowed();
    match (cascade.scoring, cascade.points) {
        (false, _) => canvas.text(tr("note-no-score"), below, small.colored(color).spaced(0.16)),
        (true, 0) => canvas.text(tr("hud-chain"), below, small.spaced(0.24)),
        (true, points) => canvas.text(&format!("+{}", grouped(points)), below, small.sized(17.0 + 2.0 * beat)),
    };
}
