//! Races, joins and time limits.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;

use tidepool::{Event, TimedOut, Winner};

use crate::*;

async fn nap(co: Co, seconds: f32) {
    co.wait(seconds).await;
}

async fn nap_then_await_a_nap(co: Co) {
    co.wait(0.5).await;
    co.start_child("nap", |co| nap(co, 0.5)).await.unwrap();
}

#[test]
fn work_that_ends_in_the_last_tick_is_in_time() {
    let mut game = Game::default();
    game.start("patient", |mut co| async move {
        let result = co.within(1.0, co.start_child("work", nap_then_await_a_nap)).await;
        log_debug(&mut co, result);
    });
    run(&mut game, 200);
    assert_eq!(logged(&game), "Ok(Ok(()))@60");
}

#[test]
fn of_two_limits_that_end_together_the_inner_comes_first() {
    let mut game = Game::default();
    let task = game.start("inner", |co| async move { co.within(1.0, co.start_child("", sleep_for_ever)).await });
    let mut task = game.start("outer", |co| async move { co.within(1.0, task).await });
    run(&mut game, 60);
    assert_eq!(task.take_result(), Some(Ok(Ok(Err(TimedOut)))));
}

#[test]
fn a_late_task_is_stopped_unless_it_is_lent() {
    let mut game = Game::default();
    game.set_time_scale(0.0);
    game.start("hurry", |mut co| async move {
        let mut lent = co.start_child("lent", |co| log_after(co, 90, "lent"));
        assert_eq!(co.within_unscaled(0.5, &mut lent).await, Err(TimedOut));
        let given =
            co.start_child("given", |co| async move { OnDrop(co, |game| log(game, "given")).0.wait(9.0).await });
        assert_eq!(co.within_unscaled(0.5, given).await, Err(TimedOut));
        log_from(&mut co, "late");
        lent.await.unwrap();
    });
    run(&mut game, 100);
    assert_eq!(logged(&game), "given@60 late@60 lent@90");
}

#[test]
fn a_task_that_a_losers_destructor_starts_runs_on() {
    struct StartOnDrop<'a>(&'a Co);
    impl Drop for StartOnDrop<'_> {
        fn drop(&mut self) {
            self.0.start_detached("heir", |co| log_after(co, 1, "heir"));
        }
    }
    let mut game = Game::default();
    game.start("race", |co| async move {
        co.race((async { StartOnDrop(&co).0.wait(9.0).await }, co.frames(1))).await;
    });
    run(&mut game, 3);
    assert_eq!(logged(&game), "heir@2");
}

#[test]
fn mixed_futures_race_and_join_in_one_line() {
    let mut game = Game::default();
    game.start("mixed", |mut co| async move {
        let winner =
            co.race((co.wait(5.0), co.until(|game| game.frame() == 3), co.start_child("", sleep_for_ever))).await;
        assert_eq!((winner, co.with(|game| game.coroutine_stats().live)), (Winner::Second(()), 1));
        log_from(&mut co, "race");
        let all = co.join((co.frames(4), co.start_child("", |co| log_after(co, 2, "child")), async { 7 })).await;
        assert_eq!(all, ((), Ok("child"), 7));
        log_from(&mut co, "join");
    });
    run(&mut game, 9);
    assert_eq!(logged(&game), "race@3 child@5 join@7");
}

#[test]
fn lists_race_and_join() {
    let mut game = Game::default();
    game.start("lists", |mut co| async move {
        let children =
            |co: &Co| [(3, "a"), (1, "b"), (2, "c")].map(|(n, name)| co.start_child(name, |co| log_after(co, n, name)));
        assert_eq!(co.race(children(&co)).await, (1, Ok("b")));
        assert_eq!(co.join(Vec::from(children(&co))).await, [Ok("a"), Ok("b"), Ok("c")]);
        assert_eq!(co.race(vec![co.wait(0.5), co.frames(2), co.frames(2)]).await, Some((1, ())));
        assert_eq!(co.race(Vec::<tidepool::Wait>::new()).await, None);
        assert!(co.join(Vec::<tidepool::Wait>::new()).await.is_empty());
        log_from(&mut co, "end");
    });
    run(&mut game, 9);
    assert_eq!(logged(&game), "b@1 b@2 c@3 a@4 end@6");
}

#[test]
fn a_race_or_join_of_sleepers_sleeps() {
    let mut game = Game::default();
    game.start("race", |co| async move {
        let event = Event::<()>::new();
        co.race((co.wait(2.0), co.wait(1.0), co.receive(&mut event.listen()), co.start_child("", sleep_for_ever))).await
    });
    game.start("join", |co| async move { co.join((0..100).map(|_| co.wait(1.0)).collect::<Vec<_>>()).await });
    for _ in 0..59 {
        game.tick(DT);
        assert_eq!((game.coroutine_stats().resumed, game.coroutines().count()), (0, 3));
    }
    game.tick(DT);
    assert_eq!(game.coroutine_stats().live, 0);
}

#[test]
fn a_join_of_10_000_tasks_polls_each_twice() {
    let (mut game, polls) = (Game::default(), Rc::new(Cell::new(0)));
    let counted = polls.clone();
    let mut task = game.start("parent", |co| async move {
        let counting = |number: u32| {
            let (mut task, counted) = (co.start_child("nap", move |co| nap(co, (number % 7) as f32 * DT)), &counted);
            poll_fn(move |context| (counted.update(|polls| polls + 1), Pin::new(&mut task).poll(context)).1)
        };
        co.join((0..10_000).map(counting).collect::<Vec<_>>()).await.len()
    });
    run(&mut game, 6);
    assert_eq!((task.take_result(), polls.get()), (Some(10_000), 20_000));
}
