//! The finale. A flower of light opens round the lure, and threads grow from it like fuses, one of them to the
//! player's side. Snap on a thread before the lure draws all of the light back in, a ring at a time.
//!
//! On hard, the threads wheel round the lure.

use crate::game::sim::script::*;

/// Between a thread's beads, in px.
const SPACING: f32 = 17.0;
const BEAD_SECONDS: f32 = 0.05;
/// From the flower's opening until the last of the light is drawn in.
const HANGING_SECONDS: f32 = 3.8;

pub async fn last_light(mut boss: Actor) {
    let (lure, first) = (boss.pos() + LURE_OFFSET, boss.random_sign());
    for side in [first, -first].into_iter().cycle() {
        boss.set_darkness(1.0);
        for (count, hue, reach, early) in [(12, Orange, 42.0, 1.6), (24, Pink, 70.0, 0.8), (36, Red, 100.0, 0.0)] {
            let petals = Volley::ring(count).of(Petal, hue).from(lure).lobed(6, 0.14).stopping_at(reach);
            boss.fire_each(petals, "petal", move |petal| draw_in(petal, lure, HANGING_SECONDS - early, 0.0));
        }
        boss.start("threads", move |boss| grow_threads(boss, lure, side));
        boss.wait(HANGING_SECONDS + 1.8).await;
        boss.set_darkness(0.3);
        let flash = Volley::ring(boss.by_difficulty(9, 15, 21)).of(Orb, Pink).from(lure);
        boss.fire(flash.toward(angle_of(boss.player() - lure)).speed(150.0));
        boss.wait(1.8).await;
    }
}

async fn grow_threads(mut boss: Actor, lure: Vec2, side: f32) {
    let (threads, to_player) = (boss.by_difficulty(4, 5, 5), boss.player() - lure);
    let length = to_player.length().clamp(240.0, 400.0);
    let wheeling = if boss.on_hard() { side * 0.16 } else { 0.0 };
    for bead in 2..=(length / SPACING) as u32 {
        let (radius, hanging) = (bead as f32 * SPACING, HANGING_SECONDS - bead as f32 * BEAD_SECONDS);
        // Each thread is a spiral. The first would meet the player if it didn't end 40 px to one side.
        let turn = angle_of(to_player) + side * (0.8 * (radius / length - 1.0) - 40.0 / length);
        for thread in 0..threads {
            let at = lure + heading(turn + thread as f32 * TAU / threads as f32) * radius;
            let light = Volley::single().of(if bead % 3 == 0 { Star } else { Bead }, Gold).from(at).speed(0.0);
            boss.fire_each(light, "light", move |light| draw_in(light, lure, hanging, wheeling));
        }
        boss.wait(BEAD_SECONDS).await;
    }
}

/// Hangs, or wheels round the lure at `wheeling` radians a second, and then is drawn into it.
async fn draw_in(mut light: Actor, lure: Vec2, hanging: f32, wheeling: f32) {
    const STEPS: u32 = 10;
    for _ in 0..STEPS {
        if wheeling != 0.0 {
            let arm = light.pos() - lure;
            light.redirect(angle_of(arm.perp()), arm.length() * wheeling);
        }
        light.wait(hanging / STEPS as f32).await;
    }
    let mut speed = 0.0_f32;
    while light.pos().distance(lure) > 12.0 {
        speed = (speed + 14.0).min(260.0);
        light.redirect(angle_of(lure - light.pos()), speed);
        light.wait(0.05).await;
    }
    light.despawn();
}
