//! The small creatures that swim.

use super::rig::{Rig, sides, sunk};
use crate::game::sim::Species;
use crate::game::view::{Pose, Sprite};

pub fn minnow(rig: &mut Rig, body: Pose) {
    let body = fins(rig, body);
    rig.part(Sprite::MinnowBody, body);
    for side in sides(body) {
        rig.eye(side.joint(3.9, 7.0), 2.6);
    }
}

pub fn lanternfish(rig: &mut Rig, body: Pose) {
    rig.light(body, 30.0, 0.35 + 0.12 * rig.wave(4.0, 0.0));
    let body = fins(rig, body.scaled(1.1)).scaled(1.0 / 1.1);
    rig.part(Sprite::LanternfishBody, body);
    rig.part(Sprite::LanternfishLights, body.untinted());
    for side in sides(body) {
        rig.eye(side.joint(4.6, 6.8), 3.3);
    }
}

/// Draws a small fish's tail and fins, and returns the pose of its wriggling body.
fn fins(rig: &mut Rig, body: Pose) -> Pose {
    let body = rig.facing_velocity(body).turned(0.1 * rig.wave(15.0, 0.0));
    rig.part(Sprite::MinnowTail, body.joint(0.0, -9.5).turned(0.5 * rig.wave(15.0, -1.4)));
    for side in sides(body) {
        rig.part(Sprite::MinnowFin, side.joint(5.0, 2.0).turned(0.3 * rig.wave(11.0, 0.0)));
    }
    body
}

pub fn jelly(rig: &mut Rig, body: Pose) {
    let squeeze = 0.08 * rig.wave(4.0, 0.0) + 0.14 * rig.animation.firing;
    let body = rig.leaning(body, 0.3);
    for (index, x) in [-11.0, 11.0, -6.5, 6.5, -2.5, 2.5].into_iter().enumerate() {
        let sprite = if index < 4 { Sprite::JellyTentacle } else { Sprite::JellyFrill };
        let sway = 0.2 * rig.wave(3.0, x) - x * 0.02 * rig.wave(4.0, -1.0);
        rig.part(sprite, sunk(body, 0.6).joint(x, 6.0).turned(sway).stretched(x.signum(), 1.0 + squeeze * 1.5));
    }
    rig.light(body, 30.0, 0.3 * rig.animation.darkness);
    rig.part(Sprite::JellyBell, body.stretched(1.0 - squeeze, 1.0 + squeeze));
    for side in sides(body) {
        rig.eye(side.joint(5.2, -0.5), 3.2);
    }
}

pub fn seahorse(rig: &mut Rig, body: Pose) {
    // It is drawn from the side, with its snout towards the player.
    let facing = if rig.animation.gaze.x > 0.0 { -1.0 } else { 1.0 };
    let body = body.stretched(facing, 1.0).turned(0.08 * rig.wave(2.6, 0.0) + 0.25 * rig.animation.firing);
    rig.part(Sprite::SeahorseFin, body.joint(7.5, 3.0).stretched(0.8 + 0.25 * rig.wave(24.0, 0.0), 1.0));
    rig.part(Sprite::SeahorseBody, body);
    rig.part(Sprite::SeahorseTail, body.joint(3.6, 12.0).turned(0.25 * rig.wave(2.6, 1.0)));
    rig.angry_eye(body.joint(0.0, -11.5), 3.4, Species::Seahorse);
}

pub fn ray(rig: &mut Rig, body: Pose) {
    let body = rig.facing_velocity(body);
    rig.part(Sprite::RayTail, sunk(body, 0.7).joint(0.0, -19.0).turned(0.25 * rig.wave(4.0, -2.0)));
    for side in sides(body) {
        let wing = side.joint(4.0, 0.0).turned(0.1 * rig.wave(4.0, 1.2));
        rig.part(Sprite::RayWing, wing.stretched(0.9 + 0.14 * rig.wave(4.0, 0.0), 1.0));
    }
    rig.part(Sprite::RayBody, body);
    for side in sides(body) {
        rig.angry_eye(side.joint(5.4, 8.5), 3.4, Species::Ray);
    }
}

pub fn nautilus(rig: &mut Rig, body: Pose) {
    let body = rig.leaning(body, 0.25).turned(0.12 * rig.wave(2.2, 0.0));
    rig.part(Sprite::NautilusShell, body.joint(0.0, -2.0));
    for spread in [-2.0, 2.0, -1.0, 1.0, 0.0] {
        let fan = -spread * (0.26 + 0.2 * rig.animation.firing) + 0.2 * rig.wave(6.0, spread * 1.3);
        rig.part(Sprite::SmallArm, body.joint(spread * 3.4, 14.0).turned(fan).scaled(0.9));
    }
    rig.part(Sprite::NautilusHood, body.joint(0.0, 10.0));
    for side in sides(body) {
        rig.eye(side.joint(6.0, 12.0), 3.4);
    }
}

pub fn squid(rig: &mut Rig, body: Pose) {
    let jet = 0.07 * rig.wave(5.0, 0.0) + 0.12 * rig.animation.firing;
    let body = rig.leaning(body, 0.5).stretched(1.0 - jet, 1.0 + jet);
    for side in sides(body) {
        rig.part(
            Sprite::SquidClub,
            sunk(side, 0.6).joint(5.0, 11.0).turned(-0.25 + 0.2 * rig.wave(5.0, -1.0)).scaled(0.85),
        );
        rig.part(Sprite::SquidFin, side.joint(1.0, -17.0).stretched(0.9 + 0.15 * rig.wave(9.0, 0.0), 1.0));
    }
    for spread in [-1.5, 1.5, -0.5, 0.5] {
        let fan = -spread * 0.12 + 0.15 * rig.wave(7.0, spread * 2.0);
        rig.part(Sprite::SmallArm, body.joint(spread * 2.8, 13.0).turned(fan).stretched(spread.signum(), 1.0));
    }
    rig.light(body, 32.0, 0.2 * rig.animation.darkness);
    rig.part(Sprite::SquidMantle, body);
    for side in sides(body) {
        rig.angry_eye(side.joint(5.4, 9.0), 3.9, Species::Squid);
    }
}
