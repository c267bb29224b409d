//! Nothing lethal comes without warning.

use crate::scene::*;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{PoolKey, Sim};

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
    let threatened = |sim: &Sim| (live(sim, PoolKey::Bullet) > 0, sim.player().struck.is_some());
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
