//! A quick sample of the sweeps that `./build.sh balance` runs in full.

use crate::trials::{self, DODGING_ONLY, HASTY, Pace, RELUCTANT, STALLING};
use tidepool::game::bot::{BotKind, PlayStyle};
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Outcome, Place, PoolKey, Sim};

#[test]
fn the_idle_bot_loses_in_the_shallows() {
    for difficulty in Difficulty::ALL {
        let sim = trials::play(&trials::options(Start::default(), difficulty, 1), BotKind::Idle);
        assert_eq!((sim.outcome(), sim.water().place), (Outcome::Lost, Place::Shallows));
    }
}

#[test]
fn snapping_and_chasing_decide_the_shallows_with_either_claw() {
    for claw in CLAWS {
        let options = RunOptions { claw, ..trials::options(Start::Stage(Place::Shallows), Difficulty::Normal, 1) };
        let bold = trials::play(&options, BotKind::Expert);
        let [unchasing, reluctant, stalling, hasty] =
            [PlayStyle { chases: false, ..PlayStyle::BOLD }, RELUCTANT, STALLING, HASTY]
                .map(|style| trials::play_with(&options, style));
        let attack_ticks = |sim: &Sim| sim.attacks().iter().map(|attack| attack.ticks).sum::<u32>();
        assert_eq!(bold.outcome(), Outcome::Won);
        assert!(bold.tally().bubble_score >= 2 * unchasing.tally().bubble_score);
        assert!(bold.tally().score >= 2 * reluctant.tally().score);
        assert!(attack_ticks(&bold) < attack_ticks(&reluctant));
        assert!(bold.tally().score > stalling.tally().score.max(hasty.tally().score));
    }
}

#[test]
fn the_story_is_full_of_snaps_and_ends_with_its_longest_chain() {
    let pace = Pace::of(&trials::options(Start::default(), Difficulty::Normal, 1));
    let finale = pace.sim.attacks()[18];
    assert!(pace.seconds_a_snap() <= 9.0, "{}", pace.seconds_a_snap());
    assert!(pace.rages.len() == 6 && pace.rages.iter().all(|&ticks| ticks >= 6 * 60), "{:?}", pace.rages);
    assert!(finale.ticks >= 20 * 60 && finale.best_chain >= 1_000, "{finale:?}");
    assert_eq!(finale.best_chain, pace.sim.tally().best_chain);
    assert_eq!(PoolKey::ALL.map(|key| pace.sim.pool_stats(key).grown), [0; 7]);
}

#[test]
fn the_slow_bots_clear_the_shallows_on_easy_and_the_novice_loses_on_hard() {
    let outcome = |bot, start, difficulty, seed| trials::play(&trials::options(start, difficulty, seed), bot).outcome();
    for bot in [BotKind::Newcomer, BotKind::Novice] {
        let clears = |&seed: &u64| outcome(bot, Start::Stage(Place::Shallows), Difficulty::Easy, seed) == Outcome::Won;
        assert!((1..=3).filter(clears).count() >= 2, "{bot:?}");
    }
    assert_eq!(outcome(BotKind::Novice, Start::default(), Difficulty::Hard, 1), Outcome::Lost);
}

#[test]
fn every_attack_can_be_dodged() {
    for attack in Start::attacks() {
        let play = |seed| trials::play_with(&trials::options(attack, Difficulty::Normal, seed), DODGING_ONLY);
        assert!((1..=4).any(|seed| play(seed).tally().hits == 0), "{attack}");
    }
}

#[test]
fn no_attack_lets_the_player_stand_still_or_follow_the_boss() {
    for attack in Start::attacks() {
        let options = trials::options(attack, Difficulty::Hard, 1);
        assert_eq!((trials::safe_spots(&options, 254), trials::safe_gaps(&options)), (vec![], vec![]), "{attack}");
    }
}

#[test]
fn timing_a_snap_pays_in_every_attack() {
    for attack in Start::attacks() {
        let (median, best) = trials::chains_by_moment(&trials::options(attack, Difficulty::Normal, 1), 15);
        assert!(best >= (2 * median).max(50), "{attack}: {median}, {best}");
    }
}

#[test]
fn riptide_rises_gives_no_lives_and_ends_within_ten_minutes() {
    let options = RunOptions { invincible: true, ..trials::options(Start::Riptide, Difficulty::Normal, 1) };
    let sim = trials::play(&options, BotKind::Novice);
    assert!(sim.outcome() == Outcome::Won && sim.tide() > Some(8) && sim.ticks() <= trials::AN_HOUR / 6);
    assert!(sim.tally().score > 2_000_000 && sim.player().lives == 3);
    assert_eq!(PoolKey::ALL.map(|key| sim.pool_stats(key).grown), [0; 7]);
}
