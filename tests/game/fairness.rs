//! Nothing lethal comes without warning.

use crate::scene::*;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Event, PoolKey, Sim};

#[test]
fn nothing_fires_within_64_px_of_the_player() {
    let sim = scene(async |stage| {
        stage.fire(hanging(START + vec2(63.0, 0.0)));
        stage.fire(hanging(START + vec2(65.0, 0.0)));
    });
    assert_eq!(live(&sim, PoolKey::Bullet), 1);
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
        (0..500).for_each(|_| stage.raise_tide());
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
            assert!(ticks_to_a_touch(volley).is_none_or(|ticks| ticks >= 40), "at {speed}");
        }
    }
    assert_eq!(ticks_to_a_touch(falling(0.0).speed(143.0)), Some(40));
    assert_eq!(ticks_to_a_touch(falling(0.0).speed(300.0).warned()), Some(19));
}
