//! The finale, in three movements. Each ends when a cascade strikes the lit lure.
//!
//! 1. A flower opens round the lure, and threads grow from it like fuses, one of them to the player's side.
//! 2. The lure draws in all the light of the trench, in streams from every side.
//! 3. It lets it all out as a sun. When the rays have filled the field they stop, and wait for the last snap.
//!
//! On hard, the threads wheel round the lure, and the rays sway further.

use crate::game::sim::script::*;

/// Between a thread's beads, in px.
const SPACING: f32 = 17.0;
const BEAD_SECONDS: f32 = 0.05;
/// From the flower's opening until the last of the light is drawn in.
const HANGING_SECONDS: f32 = 3.8;
/// In px a second.
const STREAM_SPEED: f32 = 95.0;
const RAY_SPEED: f32 = 88.0;
/// Between a ray's rows.
const ROW_SECONDS: f32 = 0.17;

pub async fn last_light(mut boss: Actor) {
    let lure = boss.pos() + LURE_OFFSET;
    boss.set_darkness(1.0);
    boss.play("flower", move |mut boss| async move {
        boss.start("motes", move |boss| shed_motes(boss, lure));
        boss.start("blooms", move |boss| bloom(boss, lure));
        boss.wait(3.0).await;
        boss.light_lure(0).await;
        boss.wait(1.0).await;
    })
    .await;
    boss.play("streams", move |mut boss| async move {
        boss.start("inflow", move |boss| inflow(boss, lure));
        boss.start("flashes", move |boss| flashes(boss, lure));
        boss.wait(8.0).await;
        boss.light_lure(0).await;
        boss.wait(1.5).await;
    })
    .await;
    let full = boss.by_difficulty(700, 1150, 1150);
    // A hit, or a snap that undoes one, empties the field. The sun then comes again at its full width.
    for first_row in [0].into_iter().chain(std::iter::repeat(40)) {
        boss.set_darkness(0.2);
        boss.play("sun", move |mut boss| async move {
            boss.start("rays", move |boss| rays(boss, lure, first_row));
            boss.dazzle_until(full).await;
        })
        .await;
        boss.set_darkness(1.0);
        boss.hold_bullets().await;
        boss.play("stillness", move |mut boss| async move {
            boss.start("flashes", move |boss| flashes(boss, lure));
            boss.light_lure(full * 3 / 4).await;
        })
        .await;
        boss.clear_bullets().await;
    }
}

async fn bloom(mut boss: Actor, lure: Vec2) {
    let first = boss.random_sign();
    boss.start("flashes", move |boss| flashes(boss, lure));
    for side in [first, -first].into_iter().cycle() {
        for (count, hue, reach, early) in [(12, Orange, 42.0, 1.0), (24, Pink, 70.0, 0.5), (36, Red, 100.0, 0.0)] {
            let petals = Volley::ring(count).of(Petal, hue).from(lure).lobed(6, 0.14).stopping_at(reach);
            boss.fire_each(petals, "petal", move |petal| draw_in(petal, lure, HANGING_SECONDS - early, 0.0));
        }
        boss.start("threads", move |boss| grow_threads(boss, lure, side));
        boss.wait(HANGING_SECONDS + 4.0).await;
    }
}

/// A thin spiral, so that the water is never empty between blooms.
async fn shed_motes(mut boss: Actor, lure: Vec2) {
    for turn in 0.. {
        let motes = Volley::ring(boss.by_difficulty(4, 5, 6)).of(Bead, Pink).from(lure);
        boss.fire(motes.turned(turn as f32 * 0.45).speed(150.0).easing_to(80.0, 0.6));
        boss.wait(0.4).await;
    }
}

async fn flashes(mut boss: Actor, lure: Vec2) {
    loop {
        boss.wait(3.0).await;
        let flash = Volley::ring(boss.by_difficulty(9, 15, 21)).of(Orb, Pink).from(lure);
        boss.fire(flash.toward(angle_of(boss.player() - lure)).speed(130.0));
    }
}

/// Streams of stars come in from the field's edge, in dashes. Their sources circle it, which winds them into a spiral.
async fn inflow(mut boss: Actor, lure: Vec2) {
    let (streams, start, winding) = (boss.by_difficulty(7, 9, 10), boss.random(0.0, TAU), boss.random_sign());
    for row in 0.. {
        for stream in (0..streams).filter(|stream| (row + stream * 4) % 11 < 9) {
            let out = heading(start + stream as f32 * TAU / streams as f32 + winding * row as f32 * 0.022);
            let edge = vec2(
                if out.x < 0.0 { lure.x } else { WIDTH - lure.x },
                if out.y < 0.0 { lure.y } else { HEIGHT - lure.y },
            );
            let distance = ((edge + 10.0) / out.abs()).min_element();
            let look = if row % 3 == 0 { (Star, Gold) } else { (Petal, [Orange, Red][stream as usize % 2]) };
            let pair = Volley::row(if look.0 == Star { 1 } else { 2 }, 13.0).of(look.0, look.1);
            let pair = pair.from(lure + out * distance).toward(angle_of(-out)).speed(STREAM_SPEED);
            boss.fire_each(pair, "inflow", move |light| vanish_at(light, lure));
        }
        boss.wait(0.16).await;
    }
}

async fn vanish_at(mut light: Actor, lure: Vec2) {
    // Each wait covers about half of the way that is left.
    while let distance @ 14.0.. = light.pos().distance(lure) {
        light.wait(distance / (2.0 * STREAM_SPEED)).await;
    }
    light.despawn();
}

/// Rays that sway, and widen a strand at a time. The lanes between them never close.
async fn rays(mut boss: Actor, lure: Vec2, first_row: u32) {
    let (count, widest, sway) = boss.by_difficulty((10, 4, 0.08), (12, 5, 0.12), (14, 5, 0.17));
    let (step, side) = (TAU / count as f32, boss.random_sign());
    // The player starts in a lane.
    let lane = angle_of(boss.player() - lure) + step / 2.0;
    for row in first_row.. {
        let (along, strands) = ((row - first_row) as f32, (1 + row / 9).min(widest));
        let spread = step * 0.09 * (strands - 1) as f32 * (1.0 + 0.4 * sin(along * 0.7));
        let petals = Volley::fan(strands, spread).of(Petal, [Gold, Orange, Red, Pink][row as usize / 3 % 4]);
        for ray in 0..count {
            let angle = lane + ray as f32 * step + side * sway * sin(along * 0.3);
            boss.fire(petals.from(lure + heading(angle) * 20.0).toward(angle).speed(RAY_SPEED));
        }
        boss.wait(ROW_SECONDS).await;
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
