//! The snap and its cascade.

use crate::scene::*;
use tidepool::game::content::CLAWS;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Event, Forecaster, Input, PoolKey, Setup, Sim};

/// Bullets in a line up from the player, the first within the ring.
fn column(count: u32, spacing: f32) -> Sim {
    scene(async move |stage| {
        (0..count).for_each(|link| stage.fire(hanging(START - vec2(0.0, 70.0 + link as f32 * spacing))))
    })
}

fn snap_to_the_end(sim: &mut Sim) -> u32 {
    sim.tick(SNAP);
    hold_until(sim, STILL, |sim| sim.cascades()[0].ended.is_some());
    sim.cascades()[0].chain
}

#[test]
fn a_snap_runs_along_a_connected_pattern() {
    let mut sim = column(20, 20.0);
    assert_eq!(sim.forecast(&mut Forecaster::default()).chain, 20);
    assert_eq!(snap_to_the_end(&mut sim), 20);
    assert_eq!((live(&sim, PoolKey::Bullet), sim.player().charge), (0, 100.0));
}

#[test]
fn shrinking_blasts_fall_short_of_a_wide_gap() {
    // The ring takes one; blasts of 48, 45.6, 43.3 and 41.2 px each take another; 39.1 px is too short.
    let mut sim = column(10, 40.0);
    assert_eq!(sim.forecast(&mut Forecaster::default()).chain, 5);
    assert_eq!(snap_to_the_end(&mut sim), 5);
}

#[test]
fn bullets_fired_after_the_snap_are_spared() {
    let mut sim = scene(async |stage| {
        stage.fire(hanging(START - vec2(0.0, 80.0)));
        stage.wait(0.05).await;
        stage.fire(hanging(START - vec2(0.0, 85.0)));
    });
    assert_eq!(snap_to_the_end(&mut sim), 1);
    assert_eq!(live(&sim, PoolKey::Bullet), 1);
}

#[test]
fn a_caught_bubble_scores_ten_times_its_chain() {
    let mut sim = column(12, 20.0);
    snap_to_the_end(&mut sim);
    hold(&mut sim, Input::steering(-Vec2::Y), 110);
    assert_eq!((sim.tally().bubbles_caught, sim.tally().score, sim.player().charge), (12, 12 * 120, 115.0));
}

#[test]
fn an_empty_claw_says_so() {
    let mut sim = scene(async |_| ());
    assert_eq!(hold(&mut sim, SNAP, 3).iter().filter(|&&event| event == Event::SnapDenied).count(), 1);
    assert_eq!(sim.tally().snaps, 2);
}

#[test]
fn a_field_of_five_thousand_ends_within_four_seconds_and_gives_125_charge() {
    let mut sim = scene(async |stage| {
        (0..72).for_each(|row| stage.fire(Volley::row(72, 6.5).from(vec2(240.0, 6.0 + row as f32 * 6.5)).speed(0.0)));
    });
    assert!(snap_to_the_end(&mut sim) > 5_000);
    assert!(sim.ticks() <= 240);
    hold(&mut sim, Input::steering(-Vec2::Y), 110);
    assert_eq!(sim.player().charge, 225.0);
}

#[test]
fn the_needle_has_a_smaller_ring_and_longer_chains() {
    let chains = |first: f32| {
        CLAWS.map(|claw| {
            let mut sim = scene_with(Setup { claw, ..setup() }, async move |stage| {
                (0..12).for_each(|link| stage.fire(hanging(START - vec2(0.0, first + link as f32 * 40.0))))
            });
            snap_to_the_end(&mut sim)
        })
    };
    assert_eq!((chains(58.0), chains(80.0)), ([5, 9], [5, 0]));
}

/// Two clouds of 8 bullets, too far apart for a blast, and perhaps a creature between them.
fn two_clouds(between: Option<Species>) -> Sim {
    let mut sim = scene(async move |stage| {
        stage.fire(Volley::row(8, 10.0).from(START - vec2(0.0, 80.0)).speed(0.0));
        stage.fire(Volley::row(8, 10.0).from(START - vec2(0.0, 190.0)).speed(0.0));
        between.into_iter().for_each(|species| stage.spawn(species, START - vec2(0.0, 130.0), async |_| ()));
    });
    sim.tick(STILL);
    sim
}

#[test]
fn a_chain_jumps_a_gap_through_a_creature_that_it_kills() {
    // A jelly adds 4 links. An isopod outlives a chain of 8.
    for (between, chain, survivors) in [(None, 8, 0), (Some(Species::Jelly), 20, 0), (Some(Species::Isopod), 8, 1)] {
        let mut sim = two_clouds(between);
        assert_eq!(sim.forecast(&mut Forecaster::default()).chain, chain, "{between:?}");
        assert_eq!((snap_to_the_end(&mut sim), live(&sim, PoolKey::Enemy)), (chain, survivors), "{between:?}");
        assert_eq!(sim.tally().cascade_bubbles, chain);
    }
}
