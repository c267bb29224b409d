//! What an opened replay says of itself, and how a link greets a stranger.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::platform::Date;
use tidepool::game::replay::{Handling, Recording};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::store::Store;
use tidepool::game::ui::{Clipboard, formatting};

use crate::test_app::{TestApp, options};

pub fn recording_by(bot: BotKind, run: RunOptions) -> Recording {
    let mut run = Run::new(RunOptions { bot: Some(bot), ..run });
    run.play_until(u64::MAX);
    Recording::of(&run, Handling::default(), Date::from_unix_seconds(0))
}

fn lunge() -> Recording {
    recording_by(BotKind::Expert, RunOptions { start: "kelp/lunge".parse().unwrap(), seed: 7, ..options() })
}

pub fn opened(recording: &Recording) -> TestApp {
    let mut game = TestApp::at("title");
    game.app.open_replay(Ok(recording.to_file()));
    game.wait_for_proof();
    game
}

#[test]
fn a_replay_shows_what_was_played_its_score_and_the_controls_and_can_be_watched() {
    let recording = Recording { handling: Handling { speed: 75, rewound: true, ..Handling::default() }, ..lunge() };
    let mut game = opened(&recording);
    for words in [
        "Lunge Normal · Pistol · seed 7 · 1970-01-01",
        &formatting::grouped(recording.label.score),
        "✓ Checked",
        "Aided: a bot played · it was rewound · it was slowed to 75% speed.",
        "Move Arrows Fire Z Snap X",
    ] {
        game.assert_shows(words);
    }
    game.choose("watch");
    game.frames(recording.label.ticks as u32 + 10);
    assert_eq!(game.sim().checksum(), recording.checksum);
    game.back();
    game.choose("share");
    game.choose("copy");
    let Clipboard::Requested(message) = game.app.clipboard().clone() else { panic!("nothing to copy") };
    assert!(message.contains("it was rewound") && Recording::read(message.as_bytes()) == Ok(recording), "{message}");
}

#[test]
fn an_altered_replay_shows_the_score_that_it_really_makes_and_cannot_be_shared() {
    let mut recording = lunge();
    let real = std::mem::replace(&mut recording.label.score, 99_999_999);
    let mut game = opened(&recording);
    game.assert_shows(&formatting::grouped(real));
    game.assert_shows("altered, and claims 99,999,999");
    assert_eq!(game.rows(), ["watch", "race"]);
}

#[test]
fn one_from_other_rules_shows_its_record_and_why_it_cannot_be_played() {
    let mut recording = lunge();
    (recording.label.rules, recording.label.claw) = (2, "hook".into());
    let mut game = opened(&recording);
    for words in [
        "Lunge Normal · hook · seed 7 · 1970-01-01",
        &formatting::grouped(recording.label.score),
        "version 2 of the rules",
    ] {
        game.assert_shows(words);
    }
    assert_eq!(game.rows(), ["done"]);
}

#[test]
fn a_long_one_shows_its_progress_and_can_be_cancelled_and_is_shared_as_a_file() {
    let story = recording_by(BotKind::Novice, RunOptions { invincible: true, ..options() });
    let mut game = TestApp::at("title");
    game.app.open_replay(Ok(story.to_file()));
    assert_eq!(game.rows(), ["replay.cancel"]);
    game.frames(1);
    game.assert_shows("Playing it through…");
    game.key(KeyCode::Enter);
    assert_eq!(game.screen(), "title");

    let data = tempfile::TempDir::new().unwrap();
    let opening = Opening::Replay { file: story.to_file(), race: false };
    let mut game = TestApp::new(opening, options(), Store::open(Some(data.path())), Device::Keyboard);
    game.wait_for_proof();
    game.choose("share");
    game.choose("save-file");
    game.frames(20);
    game.assert_shows("Too long for a message");
    game.assert_shows("tidepool play --start shallows --seed 1");
    game.assert_shows("✓ Saved as");
    assert_eq!(std::fs::read(data.path().join(story.file_name())).unwrap(), story.to_file());
}

#[test]
fn whatever_is_dropped_on_a_run_pauses_it_and_loses_nothing() {
    let mut game = TestApp::playing(options());
    game.frames(100);
    game.app.open_replay(Ok(b"a shopping list".to_vec()));
    game.frames(100);
    game.assert_shows("it holds no Tidepool replay");
    game.back();
    assert_eq!((game.screen(), game.status().tick), ("pause", 100));
}

#[test]
fn a_links_run_waits_for_the_first_press() {
    let run = RunOptions { start: Start::Riptide, ..options() };
    for key in [KeyCode::Z, KeyCode::Enter, KeyCode::X, KeyCode::Left] {
        let mut game = TestApp::new(Opening::Greeting, run.clone(), Store::in_memory(), Device::Keyboard);
        game.frames(600);
        game.assert_shows("Move Arrows");
        assert_eq!((game.screen(), game.status().tick), ("greeting", 0));
        game.key(key);
        game.wait_until_running();
    }
}
