//! A hit is kind, and never pays.

use crate::scene::*;
use crate::search::{self, MOST_WITH_A_HIT};
use crate::trials;
use tidepool::game::content::Start;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{AttackOutcome, Difficulty, Event, Input, Medal, Outcome, PoolKey, Sim};
use tidepool::game::store::InputScript;

fn maelstrom_with(inputs: &str, difficulty: Difficulty, seed: u64) -> Sim {
    let inputs = InputScript::parse("inputs", inputs).unwrap();
    let mut sim = trials::options("trench/maelstrom".parse().unwrap(), difficulty, seed).simulation();
    while sim.outcome() == Outcome::Running {
        sim.tick(inputs.at(sim.ticks()));
    }
    sim
}

#[test]
fn ramming_the_boss_as_it_enters_wins_no_bonus() {
    for seed in 1..=5 {
        let sim = maelstrom_with(include_str!("routes/rams-the-boss.txt"), Difficulty::Normal, seed);
        let result = sim.attacks()[0];
        assert!(result.hits > 0 && result.hits == sim.tally().hits && result.medal() <= Medal::Bronze, "{result:?}");
    }
}

#[test]
fn snapping_twice_without_looking_does_not_beat_maelstrom() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().flat_map(|it| (1..=20).map(move |seed| (it, seed))) {
        let sim = maelstrom_with(include_str!("routes/never-looks.txt"), difficulty, seed);
        assert_ne!(sim.attacks()[0].outcome, AttackOutcome::Beaten, "{difficulty:?}, seed {seed}");
    }
}

#[test]
fn no_route_that_a_short_search_finds_gains_by_a_hit() {
    for attack in Start::attacks() {
        let found = search::best_routes(&trials::options(attack, Difficulty::Normal, 1), 2);
        assert!(found.hit.score > 0 && found.share_with_a_hit() <= MOST_WITH_A_HIT, "{attack}: {found:?}");
        assert_eq!(found.stray_hits, 0, "{attack}");
    }
}

/// Hit once, with bubbles afloat and one snap left.
fn just_hit() -> Sim {
    let mut sim = scene(async |stage| {
        stage.fire(Volley::row(5, 10.0).from(START - vec2(0.0, 90.0)).speed(0.0));
        stage.wait(1.0).await;
        stage.fire(hanging(vec2(50.0, 50.0)));
        loop {
            stage.fire(falling(0.0));
            stage.wait(1.0).await;
        }
    });
    sim.tick(SNAP);
    hold_until(&mut sim, STILL, |sim| sim.player().undo_ticks.is_some());
    assert_eq!(live(&sim, PoolKey::Bubble), 5);
    hold_until(&mut sim, STILL, |sim| sim.tally().hits == 1);
    sim
}

#[test]
fn a_hit_costs_a_life_and_the_bubbles_and_gives_no_charge() {
    let sim = just_hit();
    assert_eq!((sim.player().lives, live(&sim, PoolKey::Bubble), live(&sim, PoolKey::Bullet)), (2, 0, 0));
    assert!(sim.player().charge < 110.0);
}

#[test]
fn the_claw_is_jammed_for_as_long_as_a_hit_leaves_the_player_safe() {
    let mut sim = just_hit();
    hold(&mut sim, SNAP, 179);
    assert_eq!((sim.tally().snaps, sim.player().invulnerable_ticks), (1, 1));
    sim.tick(SNAP);
    assert_eq!(sim.tally().snaps, 2);
}

#[test]
fn a_hit_leaves_a_shield_that_takes_one_touch() {
    let mut sim = just_hit();
    hold_until(&mut sim, STILL, |sim| sim.events().iter().any(|it| matches!(it, Event::HitUndone { .. })));
    assert_eq!((sim.tally().hits, sim.tally().snaps, sim.player().shield), (1, 1, false));
    hold_until(&mut sim, STILL, |sim| sim.tally().hits == 2);
}

#[test]
fn a_snap_that_undoes_a_hit_earns_no_charge() {
    let mut sim = scene(async |stage| {
        stage.fire(falling(0.0));
        stage.fire(Volley::row(9, 5.0).from(START - vec2(0.0, 70.0)).speed(0.0));
    });
    hold_until(&mut sim, STILL, |sim| sim.player().undo_ticks.is_some());
    hold(&mut sim, SNAP, 1);
    hold(&mut sim, STILL, 20);
    let charge = sim.player().charge;
    hold(&mut sim, Input::steering(-Vec2::Y), 40);
    assert_eq!((sim.tally().bubbles_caught, sim.player().charge), (10, charge));
}
