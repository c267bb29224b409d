//! What the story's waves and attacks promise.

use crate::trials;
use std::collections::{BTreeMap, HashSet};
use tidepool::game::bot::{Bot, BotKind};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{AttackOutcome, Difficulty, Event, Sim};

const SET_PIECES: [&str; 6] =
    ["crab_convoy", "star_chart", "nautilus_wheel", "ray_squadron", "isopod_spine", "ink_fuse"];

fn watch_expert(start: Start, seed: u64, watch: impl FnMut(&Sim)) -> Sim {
    let options = RunOptions { invincible: true, ..trials::options(start, Difficulty::Normal, seed) };
    trials::watch(&options, Bot::new(BotKind::Expert, seed, options.claw), watch)
}

#[test]
fn no_wave_plays_more_than_twice_in_a_story() {
    let (mut halves, mut seen, mut plays) = (HashSet::new(), HashSet::new(), BTreeMap::new());
    watch_expert(Start::default(), 1, |sim| {
        // A wave is a child of the script for half of a stage, and lasts for seconds.
        for script in sim.runtime().coroutines().filter(|_| sim.boss().is_none() && sim.ticks() % 30 == 0) {
            if ["opening", "middle"].contains(&script.name) {
                halves.insert(script.id);
            } else if script.parent.is_some_and(|parent| halves.contains(&parent)) && seen.insert(script.id) {
                *plays.entry(script.name).or_insert(0) += 1;
            }
        }
    });
    assert!(SET_PIECES.iter().all(|name| plays.contains_key(name)), "{plays:?}");
    assert_eq!(plays.values().max(), Some(&2), "{plays:?}");
}

#[test]
fn every_set_piece_gives_a_chain_of_150_that_runs_through_creatures() {
    let mut unproven = HashSet::from(SET_PIECES);
    for seed in 1..=3 {
        let mut bursts = BTreeMap::new();
        watch_expert(Start::default(), seed, |sim| {
            for event in sim.events() {
                match *event {
                    Event::Burst { cascade, .. } => *bursts.entry(cascade).or_insert(0) += 1,
                    Event::CascadeEnded { cascade, chain } if chain >= 150 && bursts.get(&cascade) >= Some(&3) => {
                        sim.runtime().coroutines().for_each(|script| _ = unproven.remove(script.name));
                    }
                    _ => {}
                }
            }
        });
        if unproven.is_empty() {
            return;
        }
    }
    panic!("no such chain in {unproven:?}");
}

#[test]
fn each_boss_is_enraged_in_its_last_attack_alone() {
    let mut enraged = Vec::new();
    watch_expert(Start::default(), 1, |sim| {
        if sim.events().iter().any(|event| matches!(event, Event::BossEnraged { .. })) {
            enraged.extend(sim.attacks().last().map(|attack| attack.name));
        }
    });
    assert_eq!(enraged, ["hiccups", "moving-house", "dandelion", "lunge", "stinging-net", "maelstrom"]);
}

#[test]
fn the_novice_finishes_the_finale_on_every_difficulty() {
    let finale = Start::attacks().last().expect("there are attacks");
    for difficulty in Difficulty::ALL {
        let options = RunOptions { invincible: true, ..trials::options(finale, difficulty, 1) };
        let result = trials::play(&options, BotKind::Novice).attacks()[0];
        assert!(result.outcome == AttackOutcome::Beaten && result.best_chain >= 400, "{difficulty:?}: {result:?}");
    }
}
