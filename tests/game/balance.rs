//! A quick sample of the sweeps that `./build.sh balance` runs in full.

use crate::trials;
use tidepool::game::bot::{BotKind, PlayStyle};
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Outcome, Place, PoolKey};

#[test]
fn the_idle_bot_loses_in_the_shallows() {
    for difficulty in Difficulty::ALL {
        let sim = trials::play(&trials::options(Start::default(), difficulty, 1), BotKind::Idle);
        assert_eq!((sim.outcome(), sim.water().place), (Outcome::Lost, Place::Shallows));
    }
}

#[test]
fn the_expert_clears_the_shallows_with_a_long_chain_and_by_chasing() {
    let options = trials::options(Start::Stage(Place::Shallows), Difficulty::Normal, 1);
    let bold = trials::play(&options, BotKind::Expert);
    assert_eq!(bold.outcome(), Outcome::Won);
    assert!(bold.tally().best_chain > 100);
    let with = |style| trials::play_with(&options, style).tally().clone();
    assert!(bold.tally().bubble_score >= 2 * with(PlayStyle { chases: false, ..PlayStyle::BOLD }).bubble_score);
    assert!(bold.tally().score > with(PlayStyle { stalls: true, ..PlayStyle::BOLD }).score);
    assert!(bold.tally().score > with(PlayStyle { camps: true, ..PlayStyle::BOLD }).score);
}

#[test]
fn the_novice_clears_the_shallows_on_easy_and_loses_on_hard() {
    let outcome = |start, difficulty| trials::play(&trials::options(start, difficulty, 1), BotKind::Novice).outcome();
    assert_eq!(outcome(Start::Stage(Place::Shallows), Difficulty::Easy), Outcome::Won);
    assert_eq!(outcome(Start::default(), Difficulty::Hard), Outcome::Lost);
}

#[test]
fn every_attack_can_be_dodged() {
    for attack in Start::attacks() {
        let style = PlayStyle { snaps: false, ..PlayStyle::BOLD };
        let unhit =
            |seed| trials::play_with(&trials::options(attack, Difficulty::Normal, seed), style).tally().hits == 0;
        assert!((1..=4).any(unhit), "{attack}");
    }
}

#[test]
fn no_attack_lets_the_player_stand_still() {
    for attack in Start::attacks() {
        assert_eq!(trials::safe_spots(attack, 1..=10, 127), [], "{attack}");
    }
}

#[test]
fn timing_a_snap_pays_in_every_attack() {
    for attack in Start::attacks() {
        let chains = trials::sampled_chains(attack, 20);
        assert!(
            trials::percentile(&chains, 90) >= (3 * trials::percentile(&chains, 10)).max(30),
            "{attack}: {chains:?}"
        );
    }
}

#[test]
fn riptide_speeds_up_and_leaves_nothing_behind() {
    let options = trials::options(Start::Riptide, Difficulty::Normal, 1);
    let mut run = Run::unrecorded(RunOptions { bot: Some(BotKind::Novice), invincible: true, ..options });
    run.play_until(trials::AN_HOUR / 6);
    let sim = run.sim();
    assert!(sim.outcome() == Outcome::Running && sim.tide() > Some(6));
    assert_eq!(PoolKey::ALL.map(|key| sim.pool_stats(key).grown), [0; 7]);
}
