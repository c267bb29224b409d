//! Moving, shooting, grazing and being hit.

use crate::scene::*;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Difficulty, Event, Input, Outcome, PoolKey, Setup, Sim};

#[test]
fn diagonals_are_no_faster_and_focus_is_slow() {
    for (steering, focus, speed) in
        [(vec2(1.0, 0.0), false, 4.5), (vec2(-1.0, -1.0), false, 4.5), (vec2(1.0, 1.0), true, 2.0)]
    {
        let mut sim = scene(async |_| ());
        sim.tick(Input { focus, ..Input::steering(steering) });
        assert!((sim.player().body.step().length() - speed).abs() < 1e-3);
    }
}

#[test]
fn wild_steering_stays_in_the_field() {
    let mut sim = scene(async |_| ());
    hold(&mut sim, Input::steering(vec2(f32::NAN, f32::INFINITY)), 5);
    hold(&mut sim, Input { x: i8::MIN, y: i8::MAX, ..STILL }, 200);
    assert_eq!(sim.player().body.pos, vec2(12.0, 628.0));
}

#[test]
fn a_bullet_grazes_once() {
    let mut sim = scene(async |stage| stage.fire(falling(15.0)));
    hold(&mut sim, STILL, 100);
    assert_eq!((sim.tally().grazes, sim.tally().hits, sim.player().charge), (1, 0, 204.0));
}

#[test]
fn grazes_charge_at_most_24_a_second() {
    let mut sim = scene(async |stage| stage.fire(falling(15.0).layers(20, 0.1)));
    hold(&mut sim, STILL, 58);
    assert_eq!((sim.tally().grazes, sim.player().charge), (20, 224.0));
}

#[test]
fn a_fast_bullet_cannot_tunnel_through_the_player() {
    let mut sim = scene(async |stage| stage.fire(falling(0.0).speed(1_750.0).warned()));
    hold(&mut sim, STILL, 40);
    assert_eq!(sim.tally().hits, 1);
}

/// Whether a snap in this tick after a touch undoes it.
fn undone(difficulty: Difficulty, snap_after: u32) -> bool {
    let mut sim = scene_with(Setup { difficulty, ..setup() }, async |stage| stage.fire(falling(0.0)));
    hold_until(&mut sim, STILL, |sim| sim.player().undo_ticks.is_some());
    let touched = sim.now();
    hold_until(&mut sim, STILL, |sim| sim.now() == touched + snap_after - 1);
    sim.tick(SNAP);
    hold(&mut sim, STILL, 60);
    assert_eq!(sim.tally().best_chain, 0, "an undoing snap scores no chain");
    sim.tally().hits == 0
}

#[test]
fn a_quick_snap_undoes_a_hit() {
    // In the first case the snap is pressed while time is frozen.
    assert!(undone(Difficulty::Normal, 1) && undone(Difficulty::Normal, 18) && !undone(Difficulty::Normal, 19));
    assert!(undone(Difficulty::Easy, 19) && undone(Difficulty::Hard, 12) && !undone(Difficulty::Hard, 13));
}

#[test]
fn on_easy_the_claw_undoes_hits_by_itself_while_it_has_charge() {
    let mut sim = scene_with(Setup { difficulty: Difficulty::Easy, ..setup() }, rain);
    hold_until(&mut sim, STILL, |sim| sim.tally().hits == 1);
    assert_eq!((sim.tally().snaps, sim.player().lives), (2, 4));
}

async fn rain(stage: &mut Actor) {
    loop {
        stage.fire(falling(0.0));
        stage.wait(1.0).await;
    }
}

#[test]
fn the_last_life_loses_the_run_and_stops_it() {
    let mut sim = scene(rain);
    let events = hold(&mut sim, STILL, 2_000);
    assert_eq!((sim.outcome(), sim.tally().hits), (Outcome::Lost, 3));
    assert_eq!(events.iter().filter(|&&event| event == Event::Lost).count(), 1);
    assert!(sim.ticks() < 2_000);
}

#[test]
fn invincible_hits_are_counted_and_cost_nothing() {
    let mut sim = scene_with(Setup { invincible: true, ..setup() }, rain);
    hold_until(&mut sim, STILL, |sim| sim.tally().hits == 10);
    assert_eq!((sim.player().lives, sim.outcome()), (3, Outcome::Running));
}

#[test]
fn kills_leave_pearls_that_raise_the_shot() {
    let mut sim = scene(async |stage| {
        for _ in 0..30 {
            stage.spawn(Species::Minnow, START - vec2(0.0, 60.0), async |_| ());
            stage.wait(0.5).await;
        }
    });
    let events = hold(&mut sim, FIRE, 1_200);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::EnemyKilled { .. })).count(), 30);
    assert_eq!((sim.player().pearls, sim.player().shot_level), (30, 2));
}

#[test]
fn vents_charge_only_the_first_snap() {
    let mut sim = scene(async |stage| {
        loop {
            stage.spawn_vent(START.x);
            stage.wait(1.0).await;
        }
    });
    hold(&mut sim, SNAP, 2);
    hold(&mut sim, STILL, 2_400);
    assert!(sim.tally().bubbles_caught > 100);
    assert_eq!(sim.player().charge, 100.0);
}

#[test]
fn a_current_carries_bullets() {
    let mut sim = scene(async |stage| {
        stage.set_current(30.0, 30.0);
        stage.fire(hanging(vec2(100.0, 100.0)));
    });
    hold(&mut sim, STILL, 300);
    assert_eq!(live(&sim, PoolKey::Bullet), 1);
    sim.each_bullet(|body, _, _| assert_eq!(body.step(), vec2(0.5, 0.0)));
}

#[test]
fn footprints_go_back_after_a_second_and_a_half() {
    let mut sim: Sim = scene_with(Setup { place: Place::Aquarium, ..setup() }, async |_| ());
    hold_until(&mut sim, Input::steering(Vec2::X), |sim| live(sim, PoolKey::Footprint) == 1);
    let before_it = sim.ticks() - 1;
    hold_until(&mut sim, STILL, |sim| live(sim, PoolKey::Footprint) == 0);
    assert_eq!(sim.ticks() - before_it, 90);
}
