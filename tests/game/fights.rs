//! Boss fights, and the table of starts.

use crate::scene::*;
use crate::trials;
use std::collections::HashSet;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Event, Outcome, Place, PoolKey};

fn first_attack() -> RunOptions {
    let attack = Start::attacks().next().expect("there are attacks");
    RunOptions { invincible: true, ..trials::options(attack, Difficulty::Normal, 1) }
}

#[test]
fn every_start_has_its_own_name_and_is_found_by_it() {
    let names: HashSet<String> = Start::all().iter().map(Start::to_string).collect();
    assert_eq!(names.len(), Start::all().len());
    assert!(Start::attacks().count() >= 18);
    for start in Start::all() {
        assert_eq!(start.to_string().parse(), Ok(start));
    }
    assert!("reef".parse::<Start>().unwrap_err().contains("\"reef\""));
}

#[test]
fn an_attack_times_out_after_45_seconds_with_no_bonus() {
    let mut sim = first_attack().simulation();
    let events = hold(&mut sim, STILL, 4_000);
    assert!(events.contains(&Event::AttackTimedOut) && events.contains(&Event::TimerWarning { seconds_left: 1 }));
    assert_eq!((sim.outcome(), sim.tally().attacks_beaten), (Outcome::Won, 0));
    assert_eq!(sim.now(), 150 + 45 * 60 + 108);
}

#[test]
fn beating_an_attack_turns_every_bullet_and_draws_the_bubbles_in() {
    let sim = trials::play(&first_attack(), BotKind::Expert);
    assert_eq!((sim.outcome(), sim.tally().attacks_beaten, live(&sim, PoolKey::Bullet)), (Outcome::Won, 1, 0));
    sim.each_bubble(|_, bubble| assert_ne!(bubble.source, tidepool::game::sim::Source::Cancel));
}

#[test]
fn a_continue_starts_the_reached_stage_with_no_score() {
    let options = trials::options(Start::Story(Place::Kelp), Difficulty::Easy, 1);
    let mut run = Run::unrecorded(RunOptions { bot: Some(BotKind::Expert), invincible: true, ..options });
    while run.sim().water().place == Place::Kelp {
        run.tick(STILL);
    }
    let again = run.continued();
    assert_eq!((again.options().start, again.sim().tally().score), (Start::Story(Place::Trench), 0));
}

#[test]
fn a_practised_stage_ends_with_its_boss() {
    let options =
        RunOptions { invincible: true, ..trials::options(Start::Stage(Place::Shallows), Difficulty::Easy, 1) };
    let sim = trials::play(&options, BotKind::Novice);
    assert_eq!((sim.outcome(), sim.water().place), (Outcome::Won, Place::Shallows));
}
