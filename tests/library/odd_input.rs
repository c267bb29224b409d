//! Odd numbers such as NaN, handles from another pool, and futures from another library.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

use tidepool::hecs::World;
use tidepool::{Pool, PoolError, Prefab, Settings, Stale, Waiting, WhenFull};

use crate::*;

const NOT_POSITIVE: [f32; 5] = [0.0, -0.0, -1.0, f32::NEG_INFINITY, f32::NAN];
const DAY: f64 = 86_400.0;

#[test]
fn a_wait_of_nothing_yields_one_tick_even_when_paused() {
    for seconds in NOT_POSITIVE {
        let mut game = Game::default();
        game.set_time_scale(0.0);
        game.start("waits", move |mut co| async move {
            co.wait(seconds).await;
            co.wait_unscaled(seconds).await;
            co.frames(0).await;
            let periods = co.interval(seconds).tick().await;
            log_from(&mut co, periods);
        });
        run(&mut game, 9);
        assert_eq!(logged(&game), "1@4", "{seconds}");
    }
}

#[test]
fn a_huge_wait_never_ends() {
    for seconds in [1e10, f32::MAX, f32::INFINITY] {
        let mut game = Game::default();
        game.tick(1.0);
        game.start("wait", move |co| async move { co.wait(seconds).await });
        game.start("interval", move |co| async move { co.interval(seconds).tick().await });
        // Far enough to use up the clock.
        (0..60_000).for_each(|_| game.tick(f32::INFINITY));
        assert_eq!(
            game.coroutines().map(|info| info.waiting).collect::<Vec<_>>(),
            [Waiting::Seconds(f32::INFINITY); 2]
        );
    }
}

#[test]
fn a_tiny_interval_saturates_its_count() {
    let mut game = Game::default();
    let mut task = game.start("tiny", |co| async move { co.interval(1e-30).tick().await });
    game.tick(DT);
    assert_eq!(task.take_result(), Some(u32::MAX));
}

#[test]
fn odd_frame_times_and_scales_count_as_nothing_or_a_day() {
    for (odd, seconds) in NOT_POSITIVE.map(|odd| (odd, 0.0)).into_iter().chain([(1e20, DAY), (f32::INFINITY, DAY)]) {
        let mut game = Game::default();
        game.tick(odd);
        assert_eq!((game.frame(), game.time()), (1, seconds), "a frame time of {odd}");
        game.set_time_scale(odd);
        game.tick(0.0);
        game.tick(1.0);
        assert_eq!(game.time(), 2.0 * seconds, "a scale of {odd}");
    }
}

#[test]
fn a_delay_of_nothing_releases_at_once() {
    let mut game = Game::default();
    for seconds in NOT_POSITIVE {
        let handle = take(&mut game, 1);
        game.release_after(handle, seconds).unwrap();
        assert!(!game.is_live(handle), "{seconds}");
        assert_eq!(game.release_after(handle, 1.0), Err(Stale));
    }
    assert_eq!(stats(&game).stale, 5);
}

#[test]
fn a_cap_of_0_refuses_everything() {
    for policy in [WhenFull::Refuse, WhenFull::RecycleOldest] {
        let mut game = game_with(Settings::default().prewarm(5).max_live(0).when_full(policy));
        assert!(matches!(game.take(BUBBLE, bubble(1)), Err(PoolError::Full { .. })));
        assert_eq!(game.take_batch(BUBBLE, (0..3).map(bubble)).unwrap().refused, 3);
        assert_eq!((stats(&game).refused, game.world().len()), (4, 0));
    }
}

#[test]
fn a_prewarm_is_held_to_both_limits() {
    let huge = Settings::default().prewarm(usize::MAX);
    assert_eq!(stats(&game_with(huge.max_live(3))).idle, 3);
    assert_eq!(stats(&game_with(huge.max_idle(2))).idle, 2);
    let mut game = Game::default();
    let refusal = game.register(BUBBLE, Prefab::new(bubble(0)).settings(huge)).unwrap_err();
    assert_eq!(refusal.to_string(), r#"the key "bubble" has a prewarm above 16777216"#);
    assert_eq!(game.pool().keys().len(), 0);
}

#[test]
fn another_runtimes_handles_and_ids_change_nothing() {
    let [(mut game, own, own_task), (_other, foreign, foreign_task)] = [(); 2].map(|()| {
        let mut game = Game::default();
        let (handle, task) = (take(&mut game, 1), game.start("sleeper", sleep_for_ever));
        (game, handle, task)
    });
    assert_eq!((own.entity(), own_task.id().index()), (foreign.entity(), foreign_task.id().index()));
    assert_eq!((game.release(foreign), game.release_after(foreign, 1.0)), (Err(Stale), Err(Stale)));
    assert_eq!((game.release_batch(&[foreign]), game.pool().foreign_releases()), (1, 3));
    assert!(game.start_in(foreign, "owned", sleep_for_ever).is_err());
    assert!(game.get::<Position>(foreign).is_none() && !game.is_live(foreign) && !game.stop(foreign_task.id()));
    assert!(game.is_live(own) && own_task.is_running() && foreign_task.is_running());
}

#[test]
fn two_pools_can_share_a_world() {
    let (mut world, mut ours, mut theirs) = (World::new(), Pool::new(), Pool::new());
    let handle = theirs.take(&mut world, BUBBLE, bubble(1)).unwrap();
    ours.take(&mut world, BUBBLE, bubble(2)).unwrap();
    assert_eq!((ours.release(&mut world, handle), ours.release_all(&mut world)), (Err(Stale), 1));
    assert!(theirs.is_live(&world, handle) && !ours.is_live(&world, handle));
}

#[test]
fn a_foreign_future_is_polled_every_tick() {
    let mut game = Game::default();
    let mut polls = 0;
    game.start("foreign", |mut co| async move {
        poll_fn(|_| {
            polls += 1;
            if polls == 4 { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        log_from(&mut co, "done");
    });
    assert_eq!(game.coroutines().next().unwrap().waiting, Waiting::Other);
    run(&mut game, 9);
    assert_eq!(logged(&game), "done@3");
}

#[test]
fn a_foreign_combinator_can_race_our_waits() {
    let mut game = Game::default();
    game.start("select", |mut co| async move {
        {
            let (mut quick, mut slow) = (pin!(co.frames(3)), pin!(co.wait(1.0)));
            poll_fn(|cx| if quick.as_mut().poll(cx).is_ready() { Poll::Ready(()) } else { slow.as_mut().poll(cx) })
                .await;
        }
        log_from(&mut co, "done");
    });
    run(&mut game, 9);
    assert_eq!(logged(&game), "done@3");
}

#[test]
fn a_value_sent_in_the_poll_that_waits_for_it_is_not_lost() {
    let mut game = Game::default();
    let task = game.start("join", |co| async move {
        let event = tidepool::Event::new();
        let mut listener = event.listen();
        let mut woken = pin!(co.receive(&mut listener));
        poll_fn(|context| {
            let poll = woken.as_mut().poll(context);
            event.send(());
            poll
        })
        .await;
    });
    game.tick(DT);
    assert!(!task.is_running());
}

#[test]
fn another_schedulers_task_can_be_awaited() {
    let (mut game, mut other) = (Game::default(), Game::default());
    let task = other.start("elsewhere", |co| log_after(co, 2, "result"));
    let mut awaiter = game.start("awaiter", |_| task);
    run(&mut other, 2);
    run(&mut game, 1);
    assert_eq!(awaiter.take_result(), Some(Ok("result")));
}

#[test]
fn a_tick_inside_a_coroutine_or_its_destructors_does_nothing() {
    let mut game = Game::default();
    game.start("ticker", |co| async move {
        let mut local = OnDrop(co, |game| game.tick(DT));
        loop {
            local.0.with(|game| game.tick(DT));
            local.0.next_frame().await;
        }
    });
    run(&mut game, 3);
    game.stop_scripts();
    assert_eq!(game.frame(), 3);
}

#[test]
fn a_coroutine_can_replace_the_whole_runtime() {
    let mut game = Game::default();
    game.start("restart", |mut co| async move {
        co.next_frame().await;
        co.with(|game| *game = Game::new(vec!["new".into()]));
    });
    game.start("old", |co| log_after(co, 1, "old"));
    run(&mut game, 3);
    assert_eq!((logged(&game).as_str(), game.frame()), ("new", 2));
}
