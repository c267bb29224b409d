//! The small creatures of the sea floor, and the vent.

use super::rig::{Rig, sides, sunk};
use crate::game::sim::Species;
use crate::game::view::{Pose, Sprite};
use std::f32::consts::{PI, TAU};

pub fn crab(rig: &mut Rig, body: Pose) {
    let body = body.turned(0.05 * rig.wave(7.0, 0.0));
    for (side, phase) in sides(body).into_iter().zip([0.0, PI]) {
        for leg in [0.0, 1.0, 2.0] {
            let step = 0.22 * rig.wave(14.0, phase + leg * 2.1);
            rig.part(Sprite::CrabLeg, side.joint(9.0 + leg * 1.6, -7.0 + leg * 4.6).turned(-0.7 + leg * 0.45 + step));
        }
        let raised = 0.12 * rig.wave(3.0, phase) - 0.6 * rig.animation.firing;
        rig.part(Sprite::CrabClaw, side.joint(9.0, 5.0).turned(raised));
    }
    rig.part(Sprite::CrabBody, body);
    for side in sides(body) {
        rig.angry_eye(side.joint(5.0, 2.6), 3.5, Species::Crab);
    }
}

pub fn starfish(rig: &mut Rig, body: Pose) {
    let spinning = body.turned(rig.animation.seconds * 1.3);
    for arm in 0..5 {
        let around = arm as f32 * TAU / 5.0;
        let reach = 1.0 + 0.06 * rig.wave(5.0, around * 2.0) + 0.1 * rig.animation.firing;
        rig.part(Sprite::StarfishArm, spinning.turned(around + 0.07 * rig.wave(4.0, around)).stretched(1.0, reach));
    }
    rig.part(Sprite::StarfishMiddle, body);
    for side in sides(body) {
        rig.eye(side.joint(3.5, -1.0), 2.9);
    }
}

pub fn clam(rig: &mut Rig, body: Pose) {
    let hinge = body.joint(0.0, -16.0);
    rig.part(Sprite::ClamBowl, hinge);
    for side in sides(body) {
        rig.eye(side.joint(6.0, 6.0), 3.8);
    }
    let open = 0.36 + 0.05 * rig.wave(2.5, 0.0) + 0.26 * rig.animation.firing;
    rig.part(Sprite::ClamLid, hinge.joint(0.0, -2.0).stretched(1.04, 1.0 - open));
}

pub fn isopod(rig: &mut Rig, body: Pose) {
    let body = rig.facing_velocity(body);
    let plates = [(-15.0, 0.82), (-9.0, 0.95), (-2.5, 1.02), (4.0, 1.02), (10.5, 0.94)];
    for side in sides(body) {
        for (y, width) in plates {
            rig.part(Sprite::IsopodLeg, side.joint(17.0 * width, y - 2.0).turned(0.4 * rig.wave(9.0, y * 0.3)));
        }
        rig.part(Sprite::IsopodFeeler, sunk(side, 0.6).joint(3.0, 23.0).turned(0.2 * rig.wave(3.0, 0.0)));
    }
    rig.part(Sprite::IsopodTail, body.joint(0.0, -20.0).turned(0.1 * rig.wave(3.0, 0.0)));
    for (y, width) in plates {
        rig.part(Sprite::IsopodPlate, body.joint(0.0, y).turned(0.04 * rig.wave(3.0, y * 0.1)).stretched(width, 1.0));
    }
    let head = body.joint(0.0, 16.0);
    rig.part(Sprite::IsopodHead, head);
    rig.part(Sprite::IsopodEyes, head.untinted());
    for side in sides(head) {
        rig.light(side.joint(9.0, 1.0), 13.0, 0.25 + 0.4 * rig.animation.darkness);
    }
}

pub fn vent(rig: &mut Rig, body: Pose) {
    rig.part(Sprite::Vent, body);
    rig.light(body.joint(0.0, -3.0), 13.0, 0.22 + 0.08 * rig.wave(3.0, 0.0) + 0.2 * rig.animation.darkness);
}
