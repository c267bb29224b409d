//! The midbosses and bosses.

use super::rig::{GLOW, Rig, sides, sunk};
use crate::game::sim::Species;
use crate::game::view::palette::mix;
use crate::game::view::{Pose, Sprite, ease};
use macroquad::prelude::{Color, vec2};
use std::array;
use std::f32::consts::{PI, TAU};

const ROD: Color = Color::from_hex(0x4a55a0);
const MORAY_SHADOW: Color = Color::from_hex(0x04142e);

pub fn pufferfish(rig: &mut Rig, body: Pose) {
    let puff = 0.03 * rig.wave(2.4, 0.0) + 0.1 * rig.animation.firing;
    let body = rig.leaning(body, 0.2).scaled(1.0 + puff);
    rig.part(Sprite::PufferFin, body.joint(0.0, -30.0).turned(-PI / 2.0 + 0.4 * rig.wave(6.0, 0.0)).scaled(1.25));
    for spike in 0..18 {
        let around = body.turned((spike as f32 + 0.5) * TAU / 18.0);
        rig.part(Sprite::PufferSpike, around.joint(0.0, -30.0).stretched(1.0, 0.85 + puff * 5.0));
    }
    for side in sides(body) {
        rig.part(Sprite::PufferFin, side.joint(30.0, 6.0).turned(0.2 + 0.4 * rig.wave(12.0, 0.0)));
    }
    rig.part(Sprite::PufferBody, body);
    rig.part(Sprite::PufferMouth, body.joint(0.0, 13.0).scaled(0.95 + puff * 3.0));
    for side in sides(body) {
        rig.angry_eye(side.joint(14.0, -4.0), 9.0, Species::Pufferfish);
    }
}

pub fn hermit_crab(rig: &mut Rig, body: Pose) {
    let body = rig.leaning(body, 0.1);
    for (side, phase) in sides(body).into_iter().zip([0.0, PI]) {
        for leg in [0.0, 1.0, 2.0] {
            let step = 0.14 * rig.wave(6.0, phase + leg * 2.1);
            rig.part(
                Sprite::HermitLeg,
                side.joint(31.0 - leg * 3.0, -2.0 + leg * 9.0).turned(-0.35 + leg * 0.3 + step),
            );
        }
    }
    rig.part(Sprite::HermitShell, body.joint(0.0, -4.0).turned(0.04 * rig.wave(3.0, 0.0)));
    // One claw is much the larger, as the shrimp's is.
    for (side, size) in sides(body).into_iter().zip([0.72, 1.0]) {
        let swing = 0.1 * rig.wave(2.0, size * 6.0) - 0.35 * rig.animation.firing;
        let claw = side.joint(14.0, 22.0).turned(swing - 0.1).scaled(size);
        rig.part(Sprite::HermitPincer, claw.joint(3.0, 20.0).turned(0.3 + 0.25 * rig.wave(4.0, size * 9.0)));
        rig.part(Sprite::HermitClaw, claw);
    }
    let head = body.joint(0.0, 21.0 + rig.wave(3.0, 1.0));
    rig.part(Sprite::HermitHead, head);
    for (side, phase) in sides(head).into_iter().zip([0.0, 2.0]) {
        let stalk = side.joint(6.0, -3.0).turned(0.12 * rig.wave(2.7, phase));
        rig.part(Sprite::HermitStalk, stalk);
        rig.angry_eye(stalk.joint(4.0, -13.0), 7.0, Species::HermitCrab);
    }
}

pub fn urchin(rig: &mut Rig, body: Pose) {
    let spinning = body.turned(rig.animation.seconds * 0.25);
    for (offset, length, depth) in [(0.5, 1.05, 0.8), (0.0, 0.55, 0.0)] {
        for spine in 0..20 {
            let around = (spine as f32 + offset) * TAU / 20.0;
            let root = spinning.turned(around).joint(0.0, -25.0).turned(0.13 * rig.wave(2.5, around * 3.0));
            let reach = length * (1.0 + 0.08 * rig.wave(3.0, around * 5.0) + 0.18 * rig.animation.firing);
            rig.part(Sprite::UrchinSpine, sunk(root.stretched(1.0, reach), depth));
        }
    }
    rig.part(Sprite::UrchinBody, spinning);
    rig.angry_eye(body.turned(0.38), 12.0, Species::Urchin);
}

/// The joints of a body that trails up from `head` in slow curves, each facing the one before.
fn trail<const JOINTS: usize>(rig: &Rig, head: Pose, spacing: f32, swing: f32, rate: f32) -> [Pose; JOINTS] {
    let (mut joint, mut heading) = (head, 0.0);
    array::from_fn(|index| {
        let along = index as f32 * spacing;
        let drag = (rig.animation.velocity.x * -0.15).clamp(-0.4, 0.4);
        let wanted = (swing * rig.wave(rate, along * -0.024) + drag) * (along / 45.0).min(1.0);
        joint = joint.turned(wanted - heading).joint(0.0, -spacing);
        heading = wanted;
        joint
    })
}

pub fn moray(rig: &mut Rig, body: Pose) {
    const JOINTS: usize = 64;
    let head = rig.leaning(body, -0.25).turned(0.06 * rig.wave(1.3, 1.0));
    let joints: [Pose; JOINTS] = trail(rig, head.joint(0.0, -18.0), 5.5, 1.3, 1.3);
    // Only the head has a hitbox, so the neck dives at once, and the body is a blurred shadow far below.
    let girth =
        |index: usize| 0.9 + 0.4 * ease::decay(index as f32, 22.0) - 0.8 * (index as f32 / JOINTS as f32).powi(3);
    for (index, joint) in joints.into_iter().enumerate().rev() {
        let blur = joint.untinted().scaled(2.4 * girth(index));
        rig.part(Sprite::Light, blur.tinted(MORAY_SHADOW).faded(0.2));
    }
    for (index, joint) in joints.into_iter().enumerate().rev() {
        let (segment, near) = (joint.stretched(girth(index), 1.0), ease::decay(index as f32, 12.0));
        // Four segments overlap at any point, so each is fainter than the body looks.
        rig.part(Sprite::MoraySegment, sunk(segment, 0.55 * (1.0 - near)).faded(0.13 + 0.87 * near));
        if index % 3 == 0 {
            let spots = segment.stretched(if index % 2 == 0 { 1.0 } else { -1.0 }, 1.0);
            rig.part(Sprite::MoraySpots, sunk(spots, 0.8).faded(0.5));
        }
    }
    let gape = 13.0 + 3.0 * rig.wave(2.2, 0.0) + 7.0 * rig.animation.firing;
    rig.part(Sprite::MorayJaw, head.joint(0.0, gape - 2.0));
    let skull = head.joint(0.0, -6.0).stretched(1.05, 0.9);
    rig.part(Sprite::MorayHead, skull);
    for side in sides(skull) {
        rig.angry_eye(side.joint(16.0, 3.0), 7.0, Species::Moray);
    }
}

pub fn siphonophore(rig: &mut Rig, body: Pose) {
    const JOINTS: usize = 20;
    let head = rig.leaning(body, -0.2);
    for (spread, lean) in [(-1.0, 1.1), (1.0, -1.1)] {
        let joints: [Pose; JOINTS] = trail(rig, head.joint(spread * 8.0, -8.0).turned(-lean), 12.0, 0.62 * spread, 0.9);
        for (index, joint) in joints.into_iter().enumerate().rev() {
            // Only the float has a hitbox, so the chains dwindle into the deep.
            let (size, pulse) = (0.85 - index as f32 * 0.028, rig.wave(3.5, index as f32 * -0.6).max(0.0));
            let joint = sunk(joint.untinted(), 1.0).faded(1.7 - index as f32 * 0.055);
            let sway = 0.25 * rig.wave(1.7, index as f32);
            rig.part(Sprite::SiphonThread, joint.upright().turned(sway).scaled(size).faded(0.4 + 0.3 * pulse));
            rig.part(Sprite::SiphonBud, joint.scaled(size * (1.1 + 0.25 * pulse)).faded(0.7 + 0.3 * pulse));
            rig.part(Sprite::Light, joint.scaled(1.6 * size).faded(0.2 + 0.4 * pulse).glowing());
        }
    }
    for spread in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        let sway = -spread * 0.15 + 0.2 * rig.wave(2.2, spread);
        let root = sunk(head, 0.9).joint(spread * 8.0, 22.0);
        rig.part(Sprite::JellyFrill, root.turned(sway).scaled(1.5 - 0.15 * spread.abs()));
    }
    for side in sides(head) {
        for bell in [0.0, 1.0, 2.0] {
            let squeeze = 0.12 * rig.wave(5.0, bell * -1.2) + 0.15 * rig.animation.firing;
            let root = side.joint(6.0 + bell * 7.0, -16.0 + bell * 13.0).turned(0.65 + bell * 0.5);
            rig.part(Sprite::SiphonBell, root.stretched(1.0 - squeeze, 1.0 + squeeze));
        }
    }
    rig.part(Sprite::SiphonFloat, head);
    rig.light(head.joint(0.0, -8.0), 46.0, 0.4 + 0.15 * rig.wave(3.5, 0.6));
    rig.eye(head.joint(0.0, -6.0), 4.5);
    for side in sides(head) {
        rig.angry_eye(side.joint(9.0, 7.0), 6.0, Species::Siphonophore);
    }
}

pub fn anglerfish(rig: &mut Rig, body: Pose) {
    let body = rig.leaning(body, 0.12).joint(0.0, 2.0 * rig.wave(1.4, 0.0) - 4.0);
    rig.part(Sprite::AnglerFin, body.joint(0.0, -46.0).turned(-PI / 2.0 + 0.3 * rig.wave(2.6, 0.0)).scaled(1.2));
    for side in sides(body) {
        rig.part(Sprite::AnglerFin, side.joint(47.0, 2.0).turned(0.3 * rig.wave(3.4, 0.0)));
    }
    rig.part(Sprite::AnglerBody, body);
    let gape = 19.0 + 2.5 * rig.wave(1.9, 0.0) + 5.0 * rig.animation.firing;
    rig.part(Sprite::AnglerJaw, body.joint(0.0, gape));
    rig.part(Sprite::AnglerLights, body.untinted());
    for side in sides(body) {
        rig.angry_eye(side.joint(22.0, -14.0), 8.5, Species::Anglerfish);
    }

    angler_lure(rig, body);
}

/// The rod arches out from the brow, and the lure hangs from its end. In the finale it reaches round the cheek.
fn angler_lure(rig: &mut Rig, body: Pose) {
    let (swing, (target, lowered)) = (rig.wave(1.1, 0.0), rig.animation.lowered_lure);
    let at = |x: f32, y: f32| body.joint(x, y).position();
    // It swings out on the way down, so as not to cross the face.
    let tip = at(swing * 44.0, -54.0).lerp(target, lowered) + vec2(70.0 * (lowered * PI).sin(), 0.0);
    let points = [
        at(0.0, -30.0),
        at(swing * 15.0, -85.0).lerp(at(40.0 + 6.0 * swing, -130.0), lowered),
        at(swing * 29.0, -94.0).lerp(at(170.0 + 10.0 * swing, 10.0), lowered),
        tip,
    ];
    let on_curve = |part: f32| {
        let [a, b, c] = array::from_fn(|index| points[index].lerp(points[index + 1], part));
        a.lerp(b, part).lerp(b.lerp(c, part), part)
    };
    const STEPS: usize = 24;
    for step in 0..STEPS {
        let [from, to] = [step, step + 1].map(|step| step as f32 / STEPS as f32);
        rig.canvas.line(on_curve(from), on_curve(to), 3.2 - 2.0 * from, mix(ROD, GLOW, from * from * lowered));
    }
    let lure = body.untinted().shifted(tip - body.position());
    rig.light(lure, 84.0 + 30.0 * lowered, 0.55 + 0.1 * rig.wave(3.0, 0.0));
    rig.part(Sprite::AnglerLure, lure.scaled(1.0 + 0.9 * lowered));
}
