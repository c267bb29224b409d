//! Waits, their order, and what can be read of a coroutine.

use tidepool::{Event, Scheduler, Waiting};

use crate::*;

#[test]
fn a_body_that_never_waits_is_finished_when_start_returns() {
    let mut scheduler = Scheduler::new(());
    let mut task = scheduler.start("sum", |_| async { 2 + 2 });
    assert!(!task.is_running());
    assert_eq!((task.take_result(), task.take_result()), (Some(4), None));
}

#[test]
fn whole_numbers_of_ticks_are_exact() {
    for hertz in [30_u32, 50, 60, 75, 120, 144, 165, 240] {
        let mut scheduler = Scheduler::new(0);
        // Late in a long game, too.
        (0..100).for_each(|_| scheduler.tick(3600.0));
        for ticks in (1..600).chain([10_000]) {
            scheduler.start("wait", move |mut co| async move {
                co.wait(ticks as f32 / hertz as f32).await;
                assert_eq!(co.with(|scheduler| scheduler.frame()) - 100, ticks, "at {hertz} Hz");
            });
        }
        (0..10_000).for_each(|_| scheduler.tick(1.0 / hertz as f32));
        assert_eq!(scheduler.coroutine_stats().live, 0);
    }
}

#[test]
fn those_due_together_resume_in_order_of_starting() {
    let mut game = Game::default();
    let event = Event::new();
    let mut listener = event.listen();
    let filler = game.start("filler", sleep_for_ever).id();
    game.start("a", |mut co| async move {
        co.wait_unscaled(0.05).await;
        log_from(&mut co, "a");
    });
    game.start("b", |mut co| async move {
        co.until(|game| game.frame() == 3).await;
        log_from(&mut co, "b");
    });
    game.start("c", |mut co| async move {
        co.receive(&mut listener).await;
        log_from(&mut co, "c");
    });
    // The last to start gets the first slot in the table.
    game.stop(filler);
    game.start("d", |co| log_after(co, 3, "d"));
    run(&mut game, 2);
    event.send(());
    run(&mut game, 1);
    assert_eq!(logged(&game), "a@3 b@3 c@3 d@3");
    assert_eq!(game.coroutine_stats().resumed, 4);
}

#[test]
fn a_pause_holds_only_scaled_waits() {
    let mut game = Game::default();
    game.start("scaled", |mut co| async move {
        co.wait(0.5).await;
        log_from(&mut co, "scaled");
    });
    game.start("unscaled", |mut co| async move {
        co.wait_unscaled(0.5).await;
        log_from(&mut co, "unscaled");
    });
    game.start("frames", |co| log_after(co, 40, "frames"));
    game.set_time_scale(0.0);
    run(&mut game, 60);
    game.set_time_scale(2.0);
    run(&mut game, 60);
    assert_eq!(logged(&game), "unscaled@30 frames@40 scaled@75");
}

#[test]
fn a_condition_that_holds_does_not_yield() {
    let mut game = Game::default();
    game.start("conditions", |mut co| async move {
        co.until(|_| true).await;
        log_from(&mut co, "until");
        co.wait_while(|game| game.frame() < 4).await;
        log_from(&mut co, "while");
    });
    run(&mut game, 9);
    assert_eq!(logged(&game), "until@0 while@4");
}

#[test]
fn an_awaiter_resumes_before_the_others_that_are_due() {
    let mut game = Game::default();
    let task = game.start("awaited", |co| log_after(co, 2, "awaited"));
    game.start("other", |co| log_after(co, 2, "other"));
    game.start("awaiter", |mut co| async move {
        let result = task.await;
        log_debug(&mut co, result);
    });
    run(&mut game, 3);
    assert_eq!(logged(&game), r#"awaited@2 Ok("awaited")@2 other@2"#);
}

#[test]
fn a_timeout_stops_only_a_late_task() {
    for (frames, expected) in [(30, r#"done@30 Ok(Ok("done"))@30"#), (31, "Err(TimedOut)@30")] {
        let mut game = Game::default();
        game.start("patient", move |mut co| async move {
            let task = co.start_child("work", |co| log_after(co, frames, "done"));
            let result = co.within(0.5, task).await;
            log_debug(&mut co, result);
            sleep_for_ever(co).await;
        });
        run(&mut game, 30);
        assert_eq!((logged(&game).as_str(), game.coroutine_stats().live), (expected, 1));
    }
}

#[test]
fn an_interval_counts_the_periods_of_a_long_tick() {
    let mut game = Game::default();
    game.start("beat", |mut co| async move {
        let mut every = co.interval(0.1);
        loop {
            let periods = every.tick().await;
            log_from(&mut co, periods);
        }
    });
    [0.35, 0.04, 0.01, 30.0].into_iter().for_each(|dt| game.tick(dt));
    assert_eq!(logged(&game), "3@1 1@3 300@4");
}

#[test]
fn sleepers_are_not_resumed() {
    let mut game = Game::default();
    let event = Event::<()>::new();
    let mut listener = event.listen();
    game.start("event", |co| async move { co.receive(&mut listener).await });
    game.start("parent", |co| async move { co.start_child("child", sleep_for_ever).await });
    game.start("frames", |co| log_after(co, 5000, "frames"));
    for _ in 0..4999 {
        game.tick(DT);
        assert_eq!(game.coroutine_stats().resumed, 0);
    }
    game.tick(DT);
    assert_eq!(logged(&game), "frames@5000");
}

#[test]
fn each_coroutine_tells_what_it_is_and_waits_for() {
    let mut game = Game::default();
    let owner = take(&mut game, 1);
    let body = |co: Co| async move { co.start_child("child", |co| async move { co.wait(2.0).await }).await };
    let (parent, line) = (game.start_in(owner, "parent", body).unwrap().id(), line!());
    game.start("frames", |co| log_after(co, 5, ""));
    game.tick(0.5);

    let mut infos: Vec<_> = game.coroutines().collect();
    infos.sort_by_key(|info| info.id);
    let rows: Vec<_> = infos.iter().map(|info| (info.name, info.parent, info.owner, info.age)).collect();
    assert_eq!(
        rows,
        [("parent", None, Some(owner), 0.5), ("child", Some(parent), Some(owner), 0.5), ("frames", None, None, 0.5)]
    );
    assert_eq!((infos[0].site.file(), infos[0].site.line(), infos[1].site.line()), (file!(), line, line - 1));
    assert_eq!((infos[0].waiting, infos[2].waiting), (Waiting::Coroutine, Waiting::Frames(4)));
    assert!(matches!(infos[1].waiting, Waiting::Seconds(left) if (left - 1.5).abs() < 1e-5));
}
