//! The small creatures that swim.

use super::puppet::{Puppet, sides};
use crate::game::sim::Species;
use crate::game::view::{Pose, Sprite};

pub fn minnow(puppet: &mut Puppet, body: Pose) {
    let body = fins(puppet, body);
    puppet.part(Sprite::MinnowBody, body);
    for side in sides(body) {
        puppet.eye(side.joint(3.9, 7.0), 2.6);
    }
}

pub fn lanternfish(puppet: &mut Puppet, body: Pose) {
    puppet.light(body, 30.0, 0.35 + 0.12 * puppet.wave(4.0, 0.0));
    let body = fins(puppet, body.scaled(1.1)).scaled(1.0 / 1.1);
    puppet.part(Sprite::LanternfishBody, body);
    puppet.part(Sprite::LanternfishLights, body.untinted());
    for side in sides(body) {
        puppet.eye(side.joint(4.6, 6.8), 3.3);
    }
}

/// Draws a small fish's tail and fins, and returns the pose of its wriggling body.
fn fins(puppet: &mut Puppet, body: Pose) -> Pose {
    let body = puppet.facing_course(body).turned(0.1 * puppet.wave(15.0, 0.0));
    puppet.part(Sprite::MinnowTail, body.joint(0.0, -9.5).turned(0.5 * puppet.wave(15.0, -1.4)));
    for side in sides(body) {
        puppet.part(Sprite::MinnowFin, side.joint(5.0, 2.0).turned(0.3 * puppet.wave(11.0, 0.0)));
    }
    body
}

pub fn jelly(puppet: &mut Puppet, body: Pose) {
    let squeeze = 0.08 * puppet.wave(4.0, 0.0) + 0.14 * puppet.life.effort;
    let body = puppet.leaning(body, 0.3);
    for (index, x) in [-11.0, 11.0, -6.5, 6.5, -2.5, 2.5].into_iter().enumerate() {
        let sprite = if index < 4 { Sprite::JellyTentacle } else { Sprite::JellyFrill };
        let sway = 0.2 * puppet.wave(3.0, x) - x * 0.02 * puppet.wave(4.0, -1.0);
        puppet.part(sprite, body.joint(x, 6.0).turned(sway).stretched(x.signum(), 1.0 + squeeze * 1.5));
    }
    puppet.light(body, 30.0, 0.3 * puppet.life.darkness);
    puppet.part(Sprite::JellyBell, body.stretched(1.0 - squeeze, 1.0 + squeeze));
    for side in sides(body) {
        puppet.eye(side.joint(5.2, -0.5), 3.2);
    }
}

pub fn seahorse(puppet: &mut Puppet, body: Pose) {
    // It is drawn from the side, with its snout towards the player.
    let facing = if puppet.life.gaze.x > 0.0 { -1.0 } else { 1.0 };
    let body = body.stretched(facing, 1.0).turned(0.08 * puppet.wave(2.6, 0.0) + 0.25 * puppet.life.effort);
    puppet.part(Sprite::SeahorseFin, body.joint(7.5, 3.0).stretched(0.8 + 0.25 * puppet.wave(24.0, 0.0), 1.0));
    puppet.part(Sprite::SeahorseBody, body);
    puppet.part(Sprite::SeahorseTail, body.joint(3.6, 12.0).turned(0.25 * puppet.wave(2.6, 1.0)));
    puppet.glare(body.joint(0.0, -11.5), 3.4, Species::Seahorse);
}

pub fn ray(puppet: &mut Puppet, body: Pose) {
    let body = puppet.facing_course(body);
    puppet.part(Sprite::RayTail, body.joint(0.0, -19.0).turned(0.25 * puppet.wave(4.0, -2.0)));
    for side in sides(body) {
        let wing = side.joint(4.0, 0.0).turned(0.1 * puppet.wave(4.0, 1.2));
        puppet.part(Sprite::RayWing, wing.stretched(0.9 + 0.14 * puppet.wave(4.0, 0.0), 1.0));
    }
    puppet.part(Sprite::RayBody, body);
    for side in sides(body) {
        puppet.glare(side.joint(5.4, 8.5), 3.4, Species::Ray);
    }
}

pub fn nautilus(puppet: &mut Puppet, body: Pose) {
    let body = puppet.leaning(body, 0.25).turned(0.12 * puppet.wave(2.2, 0.0));
    puppet.part(Sprite::NautilusShell, body.joint(0.0, -2.0));
    for spread in [-2.0, 2.0, -1.0, 1.0, 0.0] {
        let fan = -spread * (0.26 + 0.2 * puppet.life.effort) + 0.2 * puppet.wave(6.0, spread * 1.3);
        puppet.part(Sprite::SmallArm, body.joint(spread * 3.4, 14.0).turned(fan).scaled(0.9));
    }
    puppet.part(Sprite::NautilusHood, body.joint(0.0, 10.0));
    for side in sides(body) {
        puppet.eye(side.joint(6.0, 12.0), 3.4);
    }
}

pub fn squid(puppet: &mut Puppet, body: Pose) {
    let jet = 0.07 * puppet.wave(5.0, 0.0) + 0.12 * puppet.life.effort;
    let body = puppet.leaning(body, 0.5).stretched(1.0 - jet, 1.0 + jet);
    for side in sides(body) {
        puppet.part(Sprite::SquidClub, side.joint(5.0, 11.0).turned(-0.25 + 0.2 * puppet.wave(5.0, -1.0)).scaled(0.85));
        puppet.part(Sprite::SquidFin, side.joint(1.0, -17.0).stretched(0.9 + 0.15 * puppet.wave(9.0, 0.0), 1.0));
    }
    for spread in [-1.5, 1.5, -0.5, 0.5] {
        let fan = -spread * 0.12 + 0.15 * puppet.wave(7.0, spread * 2.0);
        puppet.part(Sprite::SmallArm, body.joint(spread * 2.8, 13.0).turned(fan).stretched(spread.signum(), 1.0));
    }
    puppet.light(body, 32.0, 0.2 * puppet.life.darkness);
    puppet.part(Sprite::SquidMantle, body);
    for side in sides(body) {
        puppet.glare(side.joint(5.4, 9.0), 3.9, Species::Squid);
    }
}
