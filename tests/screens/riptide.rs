//! Riptide's scores, and sharing one.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::content::{CLAWS, Day, Start};
use tidepool::game::input::Device;
use tidepool::game::locale::{names, tr};
use tidepool::game::replay::{Proof, Recording};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, Store};
use tidepool::game::ui::{Clipboard, formatting};

use crate::test_app::{TestApp, options};

fn swept_away() -> TestApp {
    let (start, difficulty) = (Start::Riptide, Difficulty::Hard);
    let mut game = TestApp::playing(RunOptions { start, difficulty, claw: CLAWS[1], seed: 20_260_321, ..options() });
    game.hold(KeyCode::Z);
    game.wait_for("results");
    game.release(KeyCode::Z);
    game
}

fn says_copied(game: &mut TestApp) -> bool {
    game.foreground().texts().iter().any(|(text, _)| text.contains("Copied"))
}

#[test]
fn the_tide_is_saved_and_the_days_best_is_on_the_menu() {
    let mut game = TestApp::new(
        Opening::Title,
        RunOptions { seed: 20_260_321, ..options() },
        Store::in_memory(),
        Device::Keyboard,
    );
    game.choose("riptide");
    game.choose("hard");
    game.hold(KeyCode::Z);
    game.wait_for("results");
    game.release(KeyCode::Z);
    let (tide, score) = (game.sim().tide().unwrap(), game.status().score);
    assert_eq!(game.app.store().top_ten(GameMode::Riptide, Difficulty::Hard)[0].tide, Some(tide));
    game.choose("top-ten");
    game.frames(20);
    game.assert_shows(&format!("pistol tide {tide}"));
    game.assert_shows("21 Mar 26");
    (0..2).for_each(|_| game.back());

    game.choose("riptide");
    game.frames(20);
    game.assert_shows("The tide of 2026-03-21");
    let day = Day::of(20_260_321);
    game.assert_shows(tr(&names::twist_id(day.twist)));
    game.assert_shows(&format!("Par {}", formatting::grouped(day.par(Difficulty::Hard))));
    game.assert_shows(&format!("Today's best, to tide {tide} Hard ★ {}", formatting::grouped(score)));
    game.choose("watch-race-share");
    game.wait_for_proof();
    game.assert_shows(&formatting::grouped(score));
}

#[test]
fn the_message_holds_the_run_and_is_called_copied_only_once_it_is() {
    let mut game = swept_away();
    game.choose("share");
    game.frames(20);
    game.choose("copy");
    let Clipboard::Requested(line) = game.app.clipboard().clone() else { panic!("nothing to copy") };
    let [result, tides, code] = line.lines().collect::<Vec<_>>()[..] else { panic!("{line}") };
    let twist = tr(&names::twist_id(Day::of(20_260_321).twist));
    assert!(result.starts_with(&format!("Tidepool's Riptide of 2026-03-21 ({twist}), on hard: ")), "{result}");
    assert!(tides.contains('🟥') && tides.chars().all(|mark| "🟦🟨🟥".contains(mark)), "{tides}");
    assert_eq!(Proof::of(Recording::read(code.as_bytes()).unwrap()).sim().checksum(), game.sim().checksum());
    for state in [Clipboard::Pending, Clipboard::Refused, Clipboard::Copied] {
        *game.app.clipboard() = state.clone();
        assert_eq!(says_copied(&mut game), state == Clipboard::Copied);
        game.assert_shows(result);
    }
    game.choose("done");
    game.choose("share");
    game.frames(20);
    assert!(!says_copied(&mut game));
}
