use tidepool::hecs::World;
use tidepool::overlay::Mode;
use tidepool::{Handle, Pool, Scheduler, Scope, Settings};

use crate::harness::{AREA, Harness, SPARK};

/// A level of sparks, each with a script.
fn level_of(count: usize) -> (Harness, Scope, Vec<Handle>) {
    let mut harness = Harness::new(Settings::default().prewarm(count));
    let game = &mut harness.game;
    let sparks = Vec::from_iter((0..count).map(|_| game.take(SPARK, (0.0,)).unwrap()));
    for &spark in &sparks {
        game.start_in(spark, "glow", async |co| co.wait(2.0).await).unwrap();
    }
    // Made last, so that it is listed after the scopes inside it.
    let level = game.new_scope("level");
    sparks.iter().for_each(|&spark| game.put_in(level, spark).unwrap());
    harness.lay_out();
    (harness, level, sparks)
}

#[test]
fn an_object_has_a_row_only_while_it_is_paused_or_scaled() {
    let (mut harness, level, sparks) = level_of(9);
    assert_eq!(harness.line("level"), ["level", "scope", "holds 9"]);
    assert_eq!(harness.line("glow")[..4], ["glow", "×9", "spark", "2.00 s"]);
    assert!(harness.find("glow").unwrap().x > harness.find("level").unwrap().x);
    assert_eq!(harness.overlay.texts().filter(|&(text, _)| text == "scope").count(), 1);

    sparks[..2].iter().for_each(|&spark| assert!(harness.game.pause(spark)));
    sparks[2..5].iter().for_each(|&spark| assert!(harness.game.set_time_scale_of(spark, 0.5)));
    harness.game.set_time_scale_of(sparks[5], 3.0);
    harness.frames(60);
    assert_eq!(harness.line("paused"), ["spark", "×2", "scope", "paused"]);
    assert_eq!(harness.line("2.00 s")[..3], ["glow", "×2", "spark"]);
    assert_eq!(harness.line("50%"), ["spark", "×3", "scope", "50%"]);
    assert_eq!(harness.line("1.50 s")[..3], ["glow", "×3", "spark"]);
    assert_eq!(harness.line("300%"), ["spark", "scope", "300%"]);

    harness.game.end(level);
    harness.assert_shows("No coroutine is running.");
}

#[test]
fn thousands_with_their_own_scales_share_a_row_and_are_counted() {
    let (mut harness, level, sparks) = level_of(5_000);
    for (index, &spark) in sparks.iter().enumerate() {
        harness.game.set_time_scale_of(spark, 0.2 + index as f32 / 10_000.0);
    }
    harness.game.pause(level);
    harness.frames(16);
    assert_eq!(harness.line("level"), ["level", "scope", "paused", "holds 5,000"]);
    assert_eq!(harness.line("20 to 70%"), ["spark", "×5,000", "scope", "20 to 70%"]);
    assert_eq!(harness.line("glow")[1], "×5,000");

    harness.overlay.set_mode(Mode::Compact);
    harness.assert_shows("5,000 coroutines 5,001 scopes 1 paused 5,000 slowed");
    sparks[..2_000].iter().for_each(|&spark| harness.game.release(spark).unwrap());
    harness.frames(8);
    harness.assert_shows("3,000 coroutines 3,001 scopes 1 paused 3,000 slowed");
}

#[test]
fn a_pool_and_a_scheduler_held_apart_are_shown() {
    let (mut world, mut pool, mut scheduler) = (World::new(), Pool::new(), Scheduler::new(()));
    (0..7).for_each(|_| _ = pool.take(&mut world, SPARK, (0.0,)).unwrap());
    let menu = scheduler.new_scope("menu");
    scheduler.start_in(menu, "blink", async |co| co.wait(2.0).await).unwrap();
    scheduler.tick(0.5);
    scheduler.pause(menu);

    let mut harness = Harness::new(Settings::default());
    harness.overlay.forget();
    harness.overlay.lay_out_standalone(&world, &pool, &scheduler, AREA);
    assert!(harness.line("spark").contains(&"7") && harness.find("7 entities").is_some());
    assert_eq!(harness.line("menu"), ["menu", "scope", "paused"]);
    assert_eq!(harness.line("blink")[1], "1.50 s");
}
