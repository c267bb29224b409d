use tidepool::overlay::{Mode, suggested_prewarms};
use tidepool::{Key, Runtime, Settings, WhenFull};

use crate::reader::{Reader, SPARK};

#[test]
fn a_key_shows_its_counts_rate_and_share_reused() {
    let mut reader = Reader::new(Settings::default().prewarm(20).max_live(50));
    reader.game.start("fountain", async |mut co| {
        loop {
            co.wait(0.1).await;
            co.with(|game| game.take(SPARK, (0.0,)).map(|spark| game.release_after(spark, 0.75))).unwrap().unwrap();
        }
    });
    reader.frames(600);
    assert_eq!(reader.line("spark"), ["spark", "8", "12", "8", "50", "10", "80%"]);
    assert_eq!(reader.line("0 stale"), ["refuses at cap", "0 grown", "0 refused", "0 recycled", "0 stale"]);
    reader.assert_says("tick 600 20 entities");

    reader.overlay.set_mode(Mode::Compact);
    reader.assert_says("9 coroutines");
    assert_eq!(reader.line("spark"), ["spark", "8", "12", "8"]);
}

#[test]
fn warnings_name_the_key_and_the_cause() {
    let mut reader = Reader::new(Settings::default().prewarm(4).max_live(10));
    reader.tap("Warnings");
    reader.assert_says("Nothing is amiss.");
    let sparks = reader.game.take_batch(SPARK, [(0.0,); 9]).unwrap().handles.to_vec();
    reader.assert_says("spark grew by 5 after its prewarm of 4.");
    reader.assert_says("spark is near its cap: 9 of 10 live.");
    assert_eq!(reader.game.take_batch(SPARK, [(0.0,); 3]).unwrap().refused, 2);
    reader.assert_says("spark hit its cap of 10 and refused 2 takes.");
    reader.game.release(sparks[0]).unwrap();
    reader.game.release(sparks[0]).unwrap_err();
    reader.assert_says("spark had 1 stale release");

    // New settings answer only for what happens under them.
    reader.game.set_settings(SPARK, Settings::default().max_live(9).when_full(WhenFull::RecycleOldest)).unwrap();
    reader.game.take(SPARK, (0.0,)).unwrap();
    reader.assert_says("spark hit its cap of 9 and cut 1 life short.");
    assert!(!reader.all().contains("grew") && !reader.all().contains("and refused"));

    reader.overlay.warn("Three crabs outlived the level.");
    reader.assert_says("Three crabs outlived the level.");
    reader.game = Runtime::new(());
    reader.overlay.forget();
    reader.assert_says("Nothing is amiss.");
}

#[test]
fn another_runtime_replaces_the_last_even_unannounced() {
    let mut reader = Reader::new(Settings::default());
    let _ = reader.game.take_batch(SPARK, [(0.0,); 900]).unwrap();
    reader.frames(100);
    reader.game = Runtime::new(());
    reader.game.take(SPARK, (0.0,)).unwrap();
    reader.frames(100);
    assert_eq!(reader.line("spark"), ["spark", "1", "0", "1", "none", "0.0", "0%"]);
}

#[test]
fn suggestions_quote_a_name_that_toml_would_misread() {
    let mut reader = Reader::new(Settings::default());
    let _ = reader.game.take_batch(SPARK, [(0.0,); 100]).unwrap();
    reader.game.take(Key::<(u8,)>::new("big \"red\".crab\n"), (0,)).unwrap();
    let toml = "[spark]\nprewarm = 125\n\n[\"big \\\"red\\\".crab\\u000A\"]\nprewarm = 1\n";
    assert_eq!(suggested_prewarms(reader.game.pool()), toml);
    reader.tap("Prewarms");
    reader.assert_says("[spark] # was 0 prewarm = 125");
}

#[test]
fn off_shows_nothing() {
    let mut reader = Reader::new(Settings::default());
    reader.overlay.set_mode(Mode::Off);
    reader.frames(1);
    assert_eq!(reader.overlay.texts().count(), 0);
}
