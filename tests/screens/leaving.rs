//! However a run is left, what it earned is saved, and saved once.

use std::io::ErrorKind;

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::content::Start;
use tidepool::game::input::{Device, DeviceEvent};
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{AttackOutcome, Difficulty, Outcome, Sim};
use tidepool::game::store::{GameMode, Store, TrainerRecord};
use tidepool::game::ui::formatting;

use crate::test_app::{TestApp, options};

/// A scores file that several games can share.
pub struct Disk(pub MemoryStorage);

impl Disk {
    pub fn new() -> Self {
        Self(MemoryStorage::new("scores.toml"))
    }

    pub fn store(&self) -> Store {
        Store::with_storage(Box::new(MemoryStorage::new("settings.toml")), Box::new(self.0.clone()))
    }

    pub fn launch(&self, opening: Opening, run: RunOptions) -> TestApp {
        TestApp::new(opening, run, self.store(), Device::Keyboard)
    }

    fn scores(&self, mode: GameMode) -> Vec<u64> {
        self.store().top_ten(mode, Difficulty::Normal).iter().map(|entry| entry.score).collect()
    }
}

/// Shoots until the score goes up, and returns it.
pub fn score_more(game: &mut TestApp) -> u64 {
    let before = game.status().score;
    game.hold(KeyCode::Z);
    while game.status().score == before {
        assert_eq!(game.screen(), "play");
        game.frames(1);
    }
    game.release(KeyCode::Z);
    game.status().score
}

/// Chooses a row of the pause menu.
pub fn from_pause(game: &mut TestApp, row: &str) {
    game.key(KeyCode::Escape);
    game.frames(60);
    game.choose(row);
}

fn warns_not_saved(game: &mut TestApp) -> bool {
    game.foreground().texts().iter().any(|(text, _)| text.starts_with("Not saved"))
}

#[test]
fn each_way_of_leaving_keeps_one_entry_with_the_score_so_far() {
    type Leave = fn(&mut TestApp);
    let ways: [(&str, Leave); 6] = [
        ("closing", |game| game.app.save_progress()),
        ("pausing", |game| game.key(KeyCode::Escape)),
        ("switching away", |game| game.app.feed(DeviceEvent::Focus(false))),
        ("restart", |game| from_pause(game, "restart")),
        ("leave", |game| from_pause(game, "leave")),
        ("end-run", |game| from_pause(game, "end-run")),
    ];
    for (start, mode) in [(Start::default(), GameMode::Story), (Start::Riptide, GameMode::Riptide)] {
        for (way, leave) in ways {
            let disk = Disk::new();
            let mut game = disk.launch(Opening::Run, RunOptions { start, ..options() });
            score_more(&mut game);
            from_pause(&mut game, "resume");
            let score = score_more(&mut game);
            leave(&mut game);
            assert_eq!(disk.scores(mode), [score], "{way}");

            // With nothing new, nothing is even written.
            disk.0.fail_with(Some(ErrorKind::StorageFull));
            game.app.save_progress();
            assert!(!game.app.store().has_unsaved_scores(), "{way}");
        }
    }
}

#[test]
fn the_end_of_a_run_replaces_its_score_so_far() {
    let disk = Disk::new();
    let mut game = disk.launch(Opening::Run, options());
    let first = score_more(&mut game);
    game.app.save_progress();
    game.hold(KeyCode::Z);
    game.wait_for("continue");
    game.app.save_progress();
    assert!(game.status().score > first);
    assert_eq!(disk.scores(GameMode::Story), [game.status().score]);
    game.assert_shows("A new best score");
}

#[test]
fn two_games_with_the_very_same_run_keep_one_entry_each() {
    let disk = Disk::new();
    let mut games = [(); 2].map(|()| disk.launch(Opening::Run, options()));
    let mut scores = [0; 2];
    for turn in [0, 1, 0, 1, 1] {
        scores[turn] = score_more(&mut games[turn]);
        games.iter_mut().for_each(|game| game.app.save_progress());
    }
    assert_eq!(disk.scores(GameMode::Story), [scores[1], scores[0]]);
}

#[test]
fn a_run_that_scored_nothing_leaves_no_file() {
    let disk = Disk::new();
    from_pause(&mut disk.launch(Opening::Run, options()), "leave");
    assert_eq!(disk.0.read().unwrap(), None);
}

#[test]
fn a_run_keeps_what_it_earned_before_the_overlay_slowed_it() {
    let disk = Disk::new();
    let mut game = disk.launch(Opening::Run, options());
    score_more(&mut game);
    [KeyCode::F3, KeyCode::F3, KeyCode::Key3].into_iter().for_each(|key| game.key(key));
    game.frames(65);
    let fair = game.status().score;
    game.key(KeyCode::Key3);
    assert!(score_more(&mut game) > fair);
    game.end_run();
    game.assert_shows(&format!("Only the first {} count: the overlay bent time", formatting::grouped(fair)));
    assert_eq!(disk.scores(GameMode::Story), [fair]);
}

#[test]
fn a_practice_is_a_clear_once_its_attack_is_beaten_and_not_before() {
    let run = RunOptions { start: "shallows/puff".parse().unwrap(), ..options() };
    let is_beaten = |sim: &Sim| sim.attacks().iter().any(|attack| attack.outcome == AttackOutcome::Beaten);
    let disk = Disk::new();
    let record = || disk.store().record("shallows/puff", Difficulty::Normal);
    let mut game = disk.launch(Opening::Run, run.clone());
    game.play_like_the_expert(&run, |sim| sim.tally().score > 0);
    game.app.save_progress();
    assert_eq!(record(), TrainerRecord { attempts: 1, clears: 0 });
    assert_eq!(disk.store().scores().medals.all().count(), 0);

    game.play_like_the_expert(&run, is_beaten);
    assert_eq!(game.sim().outcome(), Outcome::Running);
    game.app.save_progress();
    assert_eq!(record(), TrainerRecord { attempts: 1, clears: 1 });
    game.wait_for("results");
    game.assert_shows("1 clear in 1 attempt");
    assert_eq!(disk.store().scores().top_tens.all().count(), 0);
}

#[test]
fn the_results_say_not_saved_until_the_score_is() {
    let disk = Disk::new();
    let mut game = disk.launch(Opening::Run, options());
    disk.0.fail_with(Some(ErrorKind::StorageFull));
    score_more(&mut game);
    game.app.save_progress();
    let score = score_more(&mut game);
    game.end_run();
    assert!(warns_not_saved(&mut game));

    disk.0.fail_with(None);
    game.app.save_progress();
    assert!(!warns_not_saved(&mut game));
    assert_eq!(disk.scores(GameMode::Story), [score]);
}
