//! Which replays are kept without asking, and which are dropped.

use std::collections::BTreeMap;
use std::{fs, io};

use macroquad::input::KeyCode;
use tempfile::TempDir;
use tidepool::game::app::{Launch, Opening};
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::platform::{MemoryFolder, ReplayFolder};
use tidepool::game::replay::{Proof, Recording};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Place};
use tidepool::game::store::{GameMode, InputScript, MAX_REPLAYS_BYTES, ReplayName, Store, TopTenKey};

use crate::test_app::{TestApp, launch, options};

fn playing(run: RunOptions, store: Store) -> TestApp {
    TestApp::new(Opening::Run, run, store, Device::Keyboard)
}

/// Fires until the run has scored this many times, and returns its score.
fn score_times(game: &mut TestApp, times: u32) -> u64 {
    game.hold(KeyCode::Z);
    for _ in 0..times {
        let before = game.status().score;
        while game.status().score == before {
            assert_eq!(game.screen(), "play");
            game.frames(1);
        }
    }
    game.release(KeyCode::Z);
    game.status().score
}

fn riptide() -> RunOptions {
    RunOptions { start: Start::Riptide, difficulty: Difficulty::Easy, ..options() }
}

fn proved(store: &Store, name: &ReplayName) -> Proof {
    let proof = Proof::of(Recording::read(&store.replays().read(name).unwrap()).unwrap());
    assert!(proof.holds());
    proof
}

/// The scores that the top ten's replays make.
fn listed_scores(store: &Store) -> Vec<u64> {
    let kept = store.replays().of_top_ten(TopTenKey::current(GameMode::Riptide, Difficulty::Easy, 1), store.scores());
    kept.iter().map(|(_, name)| proved(store, name).score()).collect()
}

#[test]
fn every_run_in_a_top_ten_is_kept_and_only_those_that_are_pushed_out_are_dropped() {
    let data = TempDir::new().unwrap();
    let (open, folder) = (|| Store::open(Some(data.path())), data.path().join("replays"));
    fs::create_dir(&folder).unwrap();
    let others =
        ["v1r2-last.tidepool", "v1r2-riptide-easy-1-1.tidepool", "v2r3-riptide-1-easy-1-1.tidepool", "mine.tidepool"];
    others.iter().for_each(|name| fs::write(folder.join(name), "kept").unwrap());
    let mut scores = Vec::new();
    for times in [3, 1, 12, 2, 11, 4, 10, 5, 9, 6, 8, 7] {
        let mut game = playing(riptide(), open());
        score_times(&mut game, 1);
        game.app.save_progress();
        scores.push(score_times(&mut game, times));
        game.end_run();
    }
    let last = scores[11];
    scores.sort_by_key(|&score| u64::MAX - score);
    assert_eq!(listed_scores(&open()), scores[..10]);
    assert_eq!(proved(&open(), &ReplayName::last_run()).score(), last);
    let replays = || fs::read_dir(&folder).unwrap().flatten().filter(|it| it.file_name() != ".lock").count();
    assert_eq!(replays(), 11 + others.len());

    // A score that was typed in has no replay to share, and a scores file that is lost takes none with it.
    let file = data.path().join("scores.toml");
    fs::write(
        &file,
        fs::read_to_string(&file).unwrap().replace(&format!("score = {}\n", scores[0]), "score = 9999999\n"),
    )
    .unwrap();
    assert_eq!(listed_scores(&open()), scores[1..10]);
    fs::remove_file(file).unwrap();
    let mut game = playing(riptide(), open());
    score_times(&mut game, 20);
    game.end_run();
    assert_eq!(replays(), 12 + others.len());
}

#[test]
fn a_run_that_is_closed_midway_keeps_its_replay_so_far_and_so_does_record() {
    let data = TempDir::new().unwrap();
    let launch = Launch { record: Some(data.path().join("mine.tidepool")), ..launch(Opening::Run, riptide()) };
    let mut game = TestApp::launched(&launch, Store::open(Some(data.path())), Device::Keyboard);
    let score = score_times(&mut game, 3);
    game.app.save_progress();
    let store = Store::open(Some(data.path()));
    assert_eq!(listed_scores(&store), [score]);
    assert_eq!(proved(&store, &ReplayName::last_run()).sim().checksum(), game.sim().checksum());
    assert_eq!(fs::read(launch.record.unwrap()).ok(), store.replays().read(&ReplayName::last_run()).ok());
}

#[test]
fn the_trainer_keeps_its_best_go_that_counts_and_offers_it() {
    let data = TempDir::new().unwrap();
    let (open, start) = (|| Store::open(Some(data.path())), Start::attacks().next().unwrap());
    let mut best = 0;
    for (seed, invincible) in [(1, false), (2, false), (3, false), (4, false), (5, true), (6, true)] {
        let run = RunOptions { start, seed, invincible, ..options() };
        let mut game = playing(run.clone(), open());
        game.play_like_the_expert(&run, |_| false);
        best = best.max(if invincible { 0 } else { game.sim().attacks()[0].score });
        let (name, score) = open().replays().best_of(start, Difficulty::Normal).unwrap();
        assert_eq!((score, proved(&open(), &name).score()), (best, best));
    }
    assert_eq!(fs::read_dir(data.path().join("replays")).unwrap().count(), 3, "the best, the last and the lock");
    let mut game = TestApp::new(Opening::Screen("practice".into()), options(), open(), Device::Keyboard);
    game.choose("watch-race-share");
    game.wait_for_proof();
    assert_eq!(game.rows(), ["watch", "race", "share"]);

    let stage = Start::Stage(Place::Kelp);
    let mut game = playing(RunOptions { start: stage, ..options() }, open());
    game.hold(KeyCode::Z);
    game.wait_for("results");
    let (name, _) = open().replays().best_of(stage, Difficulty::Normal).unwrap();
    assert_eq!(proved(&open(), &name).recording().options.start, stage);
}

/// It takes no file, or else claims to hold one that is at the limit already.
struct Full {
    is_at_the_limit: bool,
    files: MemoryFolder,
}

impl ReplayFolder for Full {
    fn list(&self) -> BTreeMap<String, u64> {
        let big = (format!("v1r{}-big", tidepool::game::sim::RULES_VERSION), MAX_REPLAYS_BYTES);
        self.files.list().into_iter().chain(self.is_at_the_limit.then_some(big)).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_at_the_limit { self.files.write(name, bytes) } else { Err(io::ErrorKind::StorageFull.into()) }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.files.export(name, bytes)
    }
}

#[test]
fn a_replay_that_finds_no_room_says_so_and_costs_no_score() {
    for (is_at_the_limit, cause) in [(false, "no storage space"), (true, "limit of 50 MB")] {
        let folder = Full { is_at_the_limit, files: MemoryFolder::default() };
        let mut game = playing(riptide(), Store::in_memory().with_replays(Box::new(folder)));
        let score = score_times(&mut game, 2);
        game.key(KeyCode::Escape);
        game.frames(1);
        let (notices, store) = (game.status().notices, game.app.store());
        assert!(notices.len() == 1 && notices[0].contains(cause), "{notices:?}");
        assert_eq!(
            (store.top_ten(GameMode::Riptide, Difficulty::Easy)[0].score, store.has_unsaved_scores()),
            (score, false)
        );
        assert_eq!((listed_scores(store), store.replays().has(&ReplayName::last_run())), (vec![], is_at_the_limit));
    }
}

#[test]
fn a_run_from_an_inputs_file_earns_nothing_and_its_replay_says_so() {
    let inputs = InputScript::parse("", "900 fire").ok();
    let mut game =
        TestApp::launched(&Launch { inputs, ..launch(Opening::Run, riptide()) }, Store::in_memory(), Device::Keyboard);
    game.frames(900);
    assert!(game.status().score > 0);
    game.end_run();
    assert!(game.app.store().top_ten(GameMode::Riptide, Difficulty::Easy).is_empty());
    game.choose("leave");
    game.choose("replays");
    game.choose("last-run");
    game.wait_for_proof();
    game.assert_shows("Aided: an inputs file played.");
    game.choose("race");
    game.frames(60);
    assert_eq!(game.status().shots, 0, "the file plays only the run that it was given for");
}
