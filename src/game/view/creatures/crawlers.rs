//! The small creatures of the sea floor, and the vent.

use super::puppet::{Puppet, sides};
use crate::game::sim::Species;
use crate::game::view::{Pose, Sprite};
use std::f32::consts::{PI, TAU};

pub fn crab(puppet: &mut Puppet, body: Pose) {
    let body = body.turned(0.05 * puppet.wave(7.0, 0.0));
    for (side, phase) in sides(body).into_iter().zip([0.0, PI]) {
        for leg in [0.0, 1.0, 2.0] {
            let step = 0.22 * puppet.wave(14.0, phase + leg * 2.1);
            puppet
                .part(Sprite::CrabLeg, side.joint(9.0 + leg * 1.6, -7.0 + leg * 4.6).turned(-0.7 + leg * 0.45 + step));
        }
        let raised = 0.12 * puppet.wave(3.0, phase) - 0.6 * puppet.life.effort;
        puppet.part(Sprite::CrabClaw, side.joint(9.0, 5.0).turned(raised));
    }
    puppet.part(Sprite::CrabBody, body);
    for side in sides(body) {
        puppet.glare(side.joint(5.0, 2.6), 3.5, Species::Crab);
    }
}

pub fn starfish(puppet: &mut Puppet, body: Pose) {
    let spinning = body.turned(puppet.life.seconds * 1.3);
    for arm in 0..5 {
        let around = arm as f32 * TAU / 5.0;
        let reach = 1.0 + 0.06 * puppet.wave(5.0, around * 2.0) + 0.1 * puppet.life.effort;
        puppet
            .part(Sprite::StarfishArm, spinning.turned(around + 0.07 * puppet.wave(4.0, around)).stretched(1.0, reach));
    }
    puppet.part(Sprite::StarfishMiddle, body);
    for side in sides(body) {
        puppet.eye(side.joint(3.5, -1.0), 2.9);
    }
}

pub fn clam(puppet: &mut Puppet, body: Pose) {
    let hinge = body.joint(0.0, -16.0);
    puppet.part(Sprite::ClamBowl, hinge);
    for side in sides(body) {
        puppet.eye(side.joint(6.0, 6.0), 3.8);
    }
    let open = 0.36 + 0.05 * puppet.wave(2.5, 0.0) + 0.26 * puppet.life.effort;
    puppet.part(Sprite::ClamLid, hinge.joint(0.0, -2.0).stretched(1.04, 1.0 - open));
}

pub fn isopod(puppet: &mut Puppet, body: Pose) {
    let body = puppet.facing_course(body);
    let plates = [(-15.0, 0.82), (-9.0, 0.95), (-2.5, 1.02), (4.0, 1.02), (10.5, 0.94)];
    for side in sides(body) {
        for (y, width) in plates {
            puppet.part(Sprite::IsopodLeg, side.joint(17.0 * width, y - 2.0).turned(0.4 * puppet.wave(9.0, y * 0.3)));
        }
        puppet.part(Sprite::IsopodFeeler, side.joint(3.0, 23.0).turned(0.2 * puppet.wave(3.0, 0.0)));
    }
    puppet.part(Sprite::IsopodTail, body.joint(0.0, -20.0).turned(0.1 * puppet.wave(3.0, 0.0)));
    for (y, width) in plates {
        puppet.part(
            Sprite::IsopodPlate,
            body.joint(0.0, y).turned(0.04 * puppet.wave(3.0, y * 0.1)).stretched(width, 1.0),
        );
    }
    let head = body.joint(0.0, 16.0);
    puppet.part(Sprite::IsopodHead, head);
    puppet.part(Sprite::IsopodEyes, head.untinted());
    for side in sides(head) {
        puppet.light(side.joint(9.0, 1.0), 13.0, 0.25 + 0.4 * puppet.life.darkness);
    }
}

pub fn vent(puppet: &mut Puppet, body: Pose) {
    puppet.part(Sprite::Vent, body);
    puppet.light(body.joint(0.0, -3.0), 13.0, 0.22 + 0.08 * puppet.wave(3.0, 0.0) + 0.2 * puppet.life.darkness);
}
