//! A store that can't save loses nothing, and ends with the file that it would have written all along.

use std::fs::File;
use std::io::ErrorKind;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tidepool::game::platform::MemoryStorage;
use tidepool::game::sim::{Difficulty, Medal};
use tidepool::game::store::{AttackRecord, GameMode, Milestone, RunId, Store};

use crate::temp_folder::*;

fn open(scores: &MemoryStorage) -> Store {
    Store::with_storage(Box::new(MemoryStorage::new(SETTINGS)), Box::new(scores.clone()))
}

fn summary(store: &Store) -> String {
    let scores = store.scores();
    let (medals, trainer) = (Vec::from_iter(scores.medals.all()), Vec::from_iter(scores.trainer.all()));
    let learnt = store.has_reached(Milestone::SnapLearnt);
    format!("{:?} {medals:?} {trainer:?} {learnt} {:?}", top_scores(store), scores.last_difficulty)
}

#[test]
fn a_sync_saves_what_a_held_lock_kept_out() {
    let folder = TempFolder::with(".lock", "");
    let lock = File::open(folder.file(".lock")).unwrap();
    lock.lock().unwrap();
    let mut store = folder.open_store();
    add_score(&mut store, 7);
    assert_one_notice(&mut store, &["Can't save scores.toml", ".lock"]);
    change_settings(&mut store, |settings| settings.muted = true);
    store.sync();
    assert!(store.has_unsaved_scores());

    lock.unlock().unwrap();
    store.sync();
    let reopened = folder.open_store();
    assert_eq!((top_scores(&reopened), reopened.settings().muted, store.has_unsaved_scores()), (vec![7], true, false));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 24, ..Config::default() })]

    /// Two games share a disk that fails now and then. A third does all that they do, with a disk that never fails.
    #[test]
    fn failures_and_a_second_game_change_nothing_in_the_end(
        steps in prop::collection::vec((0..2usize, 0..10u8, 0..8usize, 1..50u64), 1..90),
    ) {
        let disk = MemoryStorage::new(SCORES);
        let (mut games, mut reference) = ([open(&disk), open(&disk)], Store::in_memory());
        let mut runs = [[(); 8]; 2].map(|runs| runs.map(|()| (RunId::fresh(), 0)));
        for (game, action, which, amount) in steps {
            let (id, points) = &mut runs[game][which];
            let name = ["kelp", "kelp/lunge"][which % 2];
            *points += if action > 4 { amount } else { 0 };
            disk.fail_with((amount % 4 != 0).then_some(ErrorKind::StorageFull));
            for store in [&mut games[game], &mut reference] {
                let record = AttackRecord { best_score: amount, best_chain: which as u32, medal: Medal::Bronze };
                match action {
                    0 => store.count_attempt(name, Difficulty::Easy),
                    1 => store.count_clear(name, Difficulty::Easy),
                    2 => store.improve_attack_record(name, Difficulty::Easy, record),
                    3 => _ = store.reach(Milestone::SnapLearnt),
                    4 => store.set_last_difficulty(Difficulty::Hard),
                    _ => _ = store.save_score(*id, GameMode::Story, Difficulty::Normal, score(*points)),
                }
            }
        }
        disk.fail_with(None);
        [0, 1, 0].into_iter().for_each(|game| games[game].sync());
        let mut best = Vec::from_iter(runs.as_flattened().iter().map(|run| run.1).filter(|&points| points > 0));
        best.sort_by(|a, b| b.cmp(a));
        best.truncate(10);
        prop_assert_eq!(top_scores(&reference), best);
        for store in [&games[0], &games[1], &open(&disk)] {
            prop_assert_eq!(summary(store), summary(&reference));
        }
    }
}
