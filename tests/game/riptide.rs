//! What the day's seed makes of Riptide.

use crate::scene::*;
use crate::trials;
use std::collections::HashSet;
use tidepool::game::content::{Day, Start, TWISTS};
use tidepool::game::platform::Date;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Difficulty, Input, PoolKey, Sim};

#[test]
fn any_seven_days_in_a_row_give_seven_twists_and_five_orders() {
    let days = (20_000..21_500).map(|day| Day::of(Date::from_unix_seconds(day * 86_400).seed()));
    let days = Vec::from_iter(days.map(|day| (day.twist.name, day.stages.map(|stage| stage.place))));
    for week in days.windows(7) {
        let (twists, orders): (HashSet<_>, HashSet<_>) = week.iter().copied().unzip();
        assert!(twists.len() == 7 && orders.len() >= 5, "{week:?}");
    }
    assert_eq!(HashSet::<_>::from_iter(days).len(), TWISTS.len() * 6);
}

#[test]
fn a_run_plays_its_days_twist_in_its_first_stage() {
    for seed in (1..=8).chain([u64::MAX]) {
        let (day, mut sim) = (Day::of(seed), trials::options(Start::Riptide, Difficulty::Easy, seed).simulation());
        sim.tick(STILL);
        assert_eq!((sim.twist(), sim.water().place), (Some(day.twist), day.stages[0].place));
    }
}

/// What can be seen after a graze, and a snap whose bubbles are chased upwards.
fn observed(twist: Option<&'static tidepool::game::sim::Twist>) -> String {
    let mut sim: Sim = scene(async move |stage| {
        twist.into_iter().for_each(|twist| stage.set_twist(twist));
        stage.begin_stage(Place::Shallows);
        stage.raise_tide();
        stage.fire(falling(15.0).warned());
        stage.wait(1.5).await;
        stage.fire(Volley::row(24, 10.0).from(START - vec2(0.0, 58.0)).speed(0.0));
    });
    hold(&mut sim, STILL, 95);
    sim.tick(SNAP);
    hold(&mut sim, Input::steering(-Vec2::Y), 30);
    let mut height = 0;
    sim.each_bubble(|body, _| height += body.pos.y as u32);
    format!("{:?}", (sim.player().charge, height, sim.water().darkness, sim.water().current, sim.tide()))
}

#[test]
fn no_two_twists_play_alike() {
    let seen = Vec::from_iter(TWISTS.iter().map(Some).chain([None]).map(observed));
    assert_eq!(HashSet::<_>::from_iter(&seen).len(), seen.len(), "{seen:#?}");
}

#[test]
fn a_beam_follows_its_warning_through_the_twists_current() {
    let mut sim = scene(async |stage| {
        stage.set_twist(TWISTS.iter().find(|twist| twist.current != 0.0).unwrap());
        stage.begin_stage(Place::Shallows);
        stage.wait(2.0).await;
        stage.beam(vec2(100.0, 10.0), DOWN);
    });
    hold(&mut sim, STILL, 240);
    assert!(live(&sim, PoolKey::Bullet) > 0);
    sim.each_bullet(|body, _, _| assert!((body.pos.x - 100.0).abs() < 0.1, "{body:?}"));
}
