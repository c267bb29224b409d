//! Nothing lethal comes without warning.

use crate::scene::*;
use crate::trials;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Difficulty, Event, Input, PoolKey, Sim};

#[test]
fn a_volley_fired_on_top_of_the_player_is_marked_for_40_ticks_and_then_comes_whole() {
    let mut sim = scene(async |stage| stage.fire(Volley::ring(30).from(START + vec2(20.0, 0.0))));
    hold(&mut sim, STILL, 39);
    assert_eq!((live(&sim, PoolKey::Bullet), sim.warnings().len()), (0, 30));
    sim.tick(STILL);
    assert_eq!((live(&sim, PoolKey::Bullet), sim.warnings().len()), (30, 0));
}

#[test]
fn a_postponed_bullet_keeps_its_script() {
    let mut sim = scene(async |stage| {
        stage.fire_each(hanging(START + vec2(30.0, 0.0)), "leave", async |mut bullet| bullet.redirect(RIGHT, 60.0));
    });
    hold(&mut sim, STILL, 41);
    assert_eq!(live(&sim, PoolKey::Bullet), 1);
    sim.each_bullet(|body, _, _| assert_eq!(body.step(), Vec2::X));
}

#[test]
fn under_a_bosss_chin_it_fires_its_whole_pattern_and_hits() {
    let after_walking = |ticks_up| {
        let options = trials::options("trench/maelstrom".parse().unwrap(), Difficulty::Hard, 1);
        let mut sim = RunOptions { invincible: true, ..options }.simulation();
        hold(&mut sim, Input::steering(-Vec2::Y), ticks_up);
        hold_until(&mut sim, Input { focus: true, ..STILL }, |sim| sim.now() == 400);
        let marked = sim.warnings().len() as u64;
        (sim.pool_stats(PoolKey::Bullet).taken + marked, sim.tally().hits)
    };
    let ((far, _), (near, hits)) = (after_walking(0), after_walking(80));
    assert!(far > 500 && near == far && hits > 0, "{far} bullets from afar, {near} and {hits} hits under its chin");
}

#[test]
fn an_enemy_neither_fires_nor_hurts_for_its_first_40_ticks() {
    let mut sim = scene(async |stage| {
        stage.spawn(Species::Jelly, START, async |_| ());
        stage.spawn(Species::Jelly, vec2(100.0, 100.0), async |mut jelly| {
            loop {
                jelly.fire(Volley::single());
                jelly.wait(0.0).await;
            }
        });
    });
    let threatened = |sim: &Sim| (live(sim, PoolKey::Bullet) > 0, sim.player().undo_ticks.is_some());
    hold(&mut sim, STILL, 40);
    assert_eq!(threatened(&sim), (false, false));
    sim.tick(STILL);
    assert_eq!(threatened(&sim), (true, true));
}

#[test]
fn a_beam_is_warned_for_40_ticks_however_fast_the_tide() {
    let mut sim = scene(async |stage| {
        (0..500).for_each(|_| _ = stage.raise_tide());
        stage.beam(vec2(100.0, 100.0), DOWN);
    });
    assert_eq!(sim.warnings().len(), 1);
    hold_until(&mut sim, STILL, |sim| live(sim, PoolKey::Bullet) > 0);
    assert_eq!((sim.ticks(), sim.warnings().len()), (40, 0));
}

#[test]
fn no_bullet_reaches_a_standing_player_in_under_40_ticks() {
    let ticks_to_a_touch = |volley: Volley| {
        let mut sim = scene(async move |stage| stage.fire(volley));
        (1..200).find(|_| hold(&mut sim, STILL, 1).contains(&Event::Touched { at: START }))
    };
    for speed in (60..400).step_by(7).map(|speed| speed as f32) {
        let straight = falling(0.0).speed(speed);
        for volley in [straight, straight.easing_to(300.0, 0.5), straight.easing_to(60.0, 0.5)] {
            assert!(ticks_to_a_touch(volley).is_some_and(|ticks| ticks >= 40), "at {speed}");
        }
    }
    assert_eq!(ticks_to_a_touch(falling(0.0).speed(143.0)), Some(40));
    assert_eq!(ticks_to_a_touch(falling(0.0).speed(300.0).warned()), Some(19));
}
