use tidepool::overlay::{Mode, suggested_prewarms};
use tidepool::{Key, Runtime, Settings, WhenFull};

use crate::harness::{Harness, SPARK};

#[test]
fn a_key_shows_its_counts_rate_and_share_reused() {
    let mut harness = Harness::new(Settings::default().prewarm(20).max_live(50));
    harness.game.start("fountain", async |mut co| {
        loop {
            co.wait(0.1).await;
            co.with(|game| game.take(SPARK, (0.0,)).map(|spark| game.release_after(spark, 0.75))).unwrap().unwrap();
        }
    });
    harness.frames(600);
    assert_eq!(harness.line("spark"), ["spark", "8", "12", "8", "50", "10", "80%"]);
    assert_eq!(harness.line("0 stale"), ["refuses at cap", "0 grown", "0 refused", "0 recycled", "0 stale"]);
    harness.assert_shows("tick 600 8 entities");

    harness.overlay.set_mode(Mode::Compact);
    harness.assert_shows("9 coroutines");
    assert_eq!(harness.line("spark"), ["spark", "8", "12", "8"]);
}

#[test]
fn warnings_name_the_key_and_the_cause() {
    let mut harness = Harness::new(Settings::default().prewarm(4).max_live(10));
    harness.tap("Warnings");
    harness.assert_shows("Nothing is amiss.");
    let sparks = harness.game.take_batch(SPARK, [(0.0,); 9]).unwrap().handles.to_vec();
    harness.assert_shows("spark grew by 5 after its prewarm of 4.");
    harness.assert_shows("spark is near its cap: 9 of 10 live.");
    assert_eq!(harness.game.take_batch(SPARK, [(0.0,); 3]).unwrap().refused, 2);
    harness.assert_shows("spark hit its cap of 10 and refused 2 takes.");
    harness.game.release(sparks[0]).unwrap();
    harness.game.release(sparks[0]).unwrap_err();
    harness.assert_shows("spark had 1 stale release");

    // After a change of settings, warnings count only what has happened since.
    harness.game.set_settings(SPARK, Settings::default().max_live(9).when_full(WhenFull::RecycleOldest)).unwrap();
    harness.game.take(SPARK, (0.0,)).unwrap();
    harness.assert_shows("spark hit its cap of 9 and cut 1 life short.");
    assert!(!harness.all_text().contains("grew") && !harness.all_text().contains("and refused"));

    harness.overlay.warn("Three crabs outlived the level.");
    harness.assert_shows("Three crabs outlived the level.");
    harness.game = Runtime::new(());
    harness.overlay.forget();
    harness.assert_shows("Nothing is amiss.");
}

#[test]
fn a_new_runtime_is_noticed_without_a_call_of_forget() {
    let mut harness = Harness::new(Settings::default());
    let _ = harness.game.take_batch(SPARK, [(0.0,); 900]).unwrap();
    harness.frames(100);
    harness.game = Runtime::new(());
    harness.game.take(SPARK, (0.0,)).unwrap();
    harness.frames(100);
    assert_eq!(harness.line("spark"), ["spark", "1", "0", "1", "none", "0.0", "0%"]);
}

#[test]
fn suggestions_quote_a_name_that_toml_would_misread() {
    let mut harness = Harness::new(Settings::default());
    let _ = harness.game.take_batch(SPARK, [(0.0,); 100]).unwrap();
    harness.game.take(Key::<(u8,)>::new("big \"red\".crab\n"), (0,)).unwrap();
    let toml = "[spark]\nprewarm = 125\n\n[\"big \\\"red\\\".crab\\u000A\"]\nprewarm = 1\n";
    assert_eq!(suggested_prewarms(harness.game.pool()), toml);
    harness.tap("Prewarms");
    harness.assert_shows("[spark] # was 0 prewarm = 125");
}

#[test]
fn off_shows_nothing() {
    let mut harness = Harness::new(Settings::default());
    harness.overlay.set_mode(Mode::Off);
    harness.frames(1);
    assert_eq!(harness.overlay.texts().count(), 0);
}

#[test]
fn busy_keys_come_first_and_long_names_are_whole() {
    const LONG: &str = "enemy/goblin_archer_arrow";
    for (mode, height) in [(Mode::Full, 720.0), (Mode::Compact, 720.0), (Mode::Compact, 64.0)] {
        let mut harness = Harness::new(Settings::default());
        harness.overlay.set_mode(mode);
        harness.area.h = height;
        for index in 0..40 {
            harness.game.take(Key::<(u8,)>::new(format!("quiet {index}").leak()), (0,)).unwrap();
        }
        assert_eq!(harness.game.take_batch(Key::<(u8,)>::new(LONG), [(0,); 100]).unwrap().refused, 0);
        harness.frames(1);
        let [busy, quiet] = [LONG, "quiet 0"].map(|name| harness.find(name).expect(name));
        assert!((busy.y, busy.x) < (quiet.y, quiet.x), "{mode:?}");
    }
}

#[test]
fn a_key_is_near_its_cap_by_what_is_live_now() {
    let mut harness = Harness::new(Settings::default().prewarm(100));
    harness.tap("Warnings");
    let sparks = harness.game.take_batch(SPARK, [(0.0,); 100]).unwrap().handles.to_vec();
    harness.assert_shows("Nothing is amiss.");
    sparks[2..].iter().for_each(|&spark| harness.game.release(spark).unwrap());
    harness.game.set_settings(SPARK, Settings::default().max_live(20)).unwrap();
    harness.assert_shows("Nothing is amiss.");
}
