//! Small programs whose right answers can be worked out on paper.

use tidepool::{Prefab, Runtime, Settings};

use crate::*;

#[test]
fn a_counting_loop_gives_one_number_a_frame() {
    let mut game = Runtime::new(Vec::new());
    game.start("count", |mut co| async move {
        for number in 0..100 {
            co.with(|game| game.state_mut().push(number));
            co.next_frame().await;
        }
    });
    for frame in 0..100 {
        assert_eq!(*game.state(), (0..=frame).collect::<Vec<_>>());
        game.tick(DT);
    }
    assert_eq!(game.coroutine_stats().live, 0);
}

#[test]
fn two_waits_of_a_second_end_at_60_and_120_ticks() {
    let mut game = Game::default();
    game.start("log", |mut co| async move {
        log_from(&mut co, "a");
        co.wait(1.0).await;
        log_from(&mut co, "b");
        co.wait(1.0).await;
        log_from(&mut co, "c");
    });
    run(&mut game, 200);
    assert_eq!(logged(&game), "a@0 b@60 c@120");
}

#[test]
fn a_parent_goes_on_in_the_frame_that_its_child_ends() {
    let mut game = Game::default();
    run(&mut game, 1);
    game.start("parent", |mut co| async move {
        log_from(&mut co, "parent");
        co.next_frame().await;
        let child = co.start_child("child", |mut co| async move {
            log_from(&mut co, "child");
            co.frames(10).await;
            log_from(&mut co, "child");
        });
        child.await.unwrap();
        log_from(&mut co, "parent");
    });
    run(&mut game, 20);
    assert_eq!(logged(&game), "parent@1 child@2 child@12 parent@12");
}

#[test]
fn a_minute_of_bubbles_needs_nine_entities() {
    let mut game = Game::default();
    game.start("vent", |mut co| async move {
        loop {
            co.wait(0.3).await;
            co.with(|game| {
                let bubble = take(game, 0);
                game.release_after(bubble, 2.5).unwrap();
            });
        }
    });
    run(&mut game, 3600);
    assert_eq!((stats(&game).taken, stats(&game).created), (200, 9));
}

#[test]
fn six_prewarmed_footprints_are_enough() {
    let mut game = game_with(Settings::default().prewarm(6));
    for tick in 1..=3600 {
        game.each_mut::<&mut Age>(|_, _, age| age.0 += 1);
        // Three units a second is one every 20 ticks.
        if tick % 20 == 0 {
            let print = take(&mut game, tick / 20);
            assert_eq!(*game.get::<Age>(print).unwrap(), Age(0));
            game.release_after(print, 1.5).unwrap();
        }
        game.tick(DT);
    }
    let stats = stats(&game);
    assert_eq!((stats.taken, stats.reused, stats.created, stats.grown), (180, 174, 6, 0));
}

#[test]
fn a_delay_never_collects_a_later_life() {
    let mut game = game_with(Settings::default().max_live(1));
    let first = take(&mut game, 1);
    game.release_after(first, 2.0).unwrap();
    run(&mut game, 30);
    game.release(first).unwrap();
    run(&mut game, 30);
    let second = take(&mut game, 2);
    run(&mut game, 66);
    assert_eq!(stats(&game).reused, 1);
    assert!(game.is_live(second));
    assert_eq!(stats(&game).stale, 0);
}

#[test]
fn a_second_release_is_refused() {
    let mut game = Game::default();
    game.register(BUBBLE, Prefab::new(bubble(0)).on_release(|game, _| log(game, "released"))).unwrap();
    let handle = take(&mut game, 1);
    assert_eq!((game.release(handle), game.release(handle)), (Ok(()), Err(tidepool::Stale)));
    assert_eq!(logged(&game), "released@0");
    assert_ne!(take(&mut game, 2).entity(), take(&mut game, 3).entity());
    assert_eq!(stats(&game).stale, 1);
}

#[test]
fn a_reused_object_equals_a_fresh_one() {
    let mut game = Game::default();
    let used = take(&mut game, 1);
    let (position, age) = game.query_one::<(&mut Position, &mut Age)>(used).unwrap();
    (*position, *age) = (Position(99), Age(99));
    game.release(used).unwrap();
    let (reused, fresh) = (take(&mut game, 2), take(&mut game, 2));
    assert_eq!(stats(&game).reused, 1);
    for handle in [reused, fresh] {
        assert_eq!(game.query_one::<(&Position, &Age)>(handle), Some((&Position(2), &Age(0))));
    }
}

#[test]
fn a_coroutine_does_not_pass_to_the_next_life() {
    let mut game = Game::default();
    let first = take(&mut game, 1);
    game.start("swap", move |mut co| async move {
        co.next_frame().await;
        co.with(|game| {
            game.release(first).unwrap();
            assert_eq!(take(game, 2).entity().id(), first.entity().id());
            log(game, "swapped");
        });
    });
    game.start_in(first, "owned", |co| log_after(co, 1, "owned")).unwrap();
    run(&mut game, 5);
    assert_eq!(logged(&game), "swapped@1");
}

#[test]
fn stopping_an_ended_coroutine_spares_the_one_that_reused_its_slot() {
    let mut game = Game::default();
    let a = game.start("a", |co| log_after(co, 1, "a")).id();
    run(&mut game, 1);
    let b = game.start("b", |co| log_after(co, 1, "b")).id();
    assert_eq!(a.index(), b.index());
    assert!(!game.stop(a));
    run(&mut game, 1);
    assert_eq!(logged(&game), "a@1 b@2");
}

#[test]
fn only_what_starts_after_stop_scripts_goes_on() {
    let mut game = Game::default();
    game.start("a", |mut co| async move {
        co.next_frame().await;
        co.with(|game| {
            game.stop_scripts();
            game.start("c", |co| log_after(co, 1, "c"));
        });
        log_after(co, 1, "a").await;
    });
    game.start("b", |co| log_after(co, 1, "b"));
    run(&mut game, 5);
    assert_eq!(logged(&game), "c@2");
}

#[test]
fn two_thousand_starts_in_mid_tick_are_each_polled_once() {
    let mut game = Runtime::new(vec![0; 2001]);
    let count = |at: usize| {
        move |mut co: tidepool::Co<Runtime<Vec<u32>>>| async move {
            loop {
                co.with(|game| game.state_mut()[at] += 1);
                co.next_frame().await;
            }
        }
    };
    game.start("a", move |co| async move {
        co.next_frame().await;
        (0..2000).for_each(|at| _ = co.start_detached("new", count(at)));
    });
    game.start("bystander", count(2000));
    for polls in 1..4 {
        run(&mut game, 1);
        assert_eq!(game.state()[..2000], [polls; 2000]);
        assert_eq!(game.state()[2000], polls + 1);
    }
}

#[test]
fn an_interval_keeps_its_rate_at_any_frame_rate() {
    for hertz in [3, 30, 60, 144, 165] {
        let mut game = Runtime::new(0);
        game.start("beat", |mut co| async move {
            let mut every = co.interval(0.1);
            loop {
                let periods = every.tick().await;
                co.with(|game| *game.state_mut() += periods);
            }
        });
        (0..60 * hertz).for_each(|_| game.tick(1.0 / hertz as f32));
        assert_eq!(*game.state(), 600, "at {hertz} Hz");
    }
}

#[test]
fn a_long_tick_runs_a_timed_loop_once() {
    let mut game = Game::default();
    game.start("loop", |mut co| async move {
        loop {
            log_from(&mut co, "ran");
            co.wait(0.1).await;
        }
    });
    game.tick(30.0);
    assert_eq!(logged(&game), "ran@0 ran@1");
}
