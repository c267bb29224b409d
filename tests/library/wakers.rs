//! Our waits inside other libraries' combinators, and other libraries' futures inside ours.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use futures_channel::oneshot;
use futures_util::future::{FutureExt, join_all, select};
use tidepool::Event;

use crate::*;

/// Pending for this many polls, and never wakes, as macroquad's loaders don't.
fn never_wakes(polls: u32) -> impl Future<Output = ()> + Unpin {
    let mut left = polls;
    poll_fn(move |_| left.checked_sub(1).map_or(Poll::Ready(()), |fewer| (left = fewer, Poll::Pending).1))
}

#[test]
fn join_all_of_any_number_of_children_ends_with_them() {
    for count in [30, 31, 1000] {
        let mut game = Game::default();
        game.start("parent", move |mut co| async move {
            let children = (0..count).map(|_| co.start_child("child", |co| async move { co.wait(1.0).await }));
            let results = join_all(children).await;
            log_from(&mut co, results.iter().flatten().count());
        });
        run(&mut game, 100);
        assert_eq!(logged(&game), format!("{count}@60"));
    }
}

#[test]
fn every_wait_wakes_the_waker_that_join_all_gives_it() {
    for kind in 0..9 {
        let (mut game, event) = (Game::default(), Event::new());
        let sent = event.clone();
        game.start("parent", move |mut co| async move {
            let wait = async |co: &Co| match kind {
                0 => co.wait(1.0).await,
                1 => co.wait_unscaled(1.0).await,
                2 => co.frames(60).await,
                3 => co.until(|game| game.frame() == 60).await,
                4 => _ = co.race([co.wait(1.0), co.wait(2.0)]).await,
                5 => co.receive(&mut sent.listen()).await.unwrap(),
                6 => _ = co.interval(1.0).tick().await,
                7 => co.tween(1.0, tidepool::Ease::Linear, |_, _| {}).await,
                _ => _ = co.within(1.0, never_wakes(1000)).await,
            };
            join_all((0..40).map(|_| wait(&co))).await;
            log_from(&mut co, "all");
        });
        run(&mut game, 59);
        event.send(());
        run(&mut game, 9);
        assert_eq!(logged(&game), "all@60", "wait {kind}");
    }
}

#[test]
fn a_channel_raced_with_a_wait_wakes_it_from_any_thread() {
    for threaded in [false, true] {
        let (mut game, (sender, receiver)) = (Game::default(), oneshot::channel());
        game.start("select", |mut co| async move {
            select(co.wait(5.0), receiver).await;
            log_from(&mut co, "woken");
        });
        run(&mut game, 10);
        assert_eq!(game.coroutine_stats().resumed, 0);
        let send = || sender.send(()).unwrap();
        if threaded {
            std::thread::spawn(send).join().unwrap()
        } else {
            send()
        }
        run(&mut game, 400);
        assert_eq!(logged(&game), "woken@11");
    }
}

#[test]
fn a_future_that_never_wakes_is_polled_inside_and_after_our_combinators() {
    let mut game = Game::default();
    game.start("load", |mut co| async move {
        co.within(60.0, never_wakes(2)).await.unwrap();
        log_from(&mut co, "within");
        co.race((co.wait(60.0), never_wakes(2))).await;
        // The wait that lost must not put this to sleep.
        never_wakes(2).await;
        log_from(&mut co, "after");
        co.join(vec![co.frames(1).left_future(), never_wakes(3).right_future()]).await;
        log_from(&mut co, "vec");
    });
    run(&mut game, 20);
    assert_eq!(logged(&game), "within@2 after@6 vec@9");
}

#[test]
fn wakes_keep_the_order_of_starting() {
    let mut game = Game::default();
    let senders = ["a", "b", "c"].map(|name| {
        let (sender, receiver) = oneshot::channel();
        game.start(name, move |mut co| async move {
            select(co.wait(5.0), receiver).await;
            log_from(&mut co, name);
        });
        sender
    });
    senders.into_iter().rev().for_each(|sender| sender.send(()).unwrap());
    run(&mut game, 1);
    assert_eq!(logged(&game), "a@1 b@1 c@1");
}

#[test]
fn a_waker_that_outlives_its_coroutine_cuts_no_other_wait_short() {
    let mut game = Game::default();
    let waker = game.start("gone", |_| poll_fn(|context| Poll::Ready(context.waker().clone()))).take_result().unwrap();
    game.start("heir", |co| log_after(co, 5, "heir"));
    for _ in 0..9 {
        waker.wake_by_ref();
        run(&mut game, 1);
    }
    assert_eq!(logged(&game), "heir@5");
    drop(game);
    waker.wake();
}

#[test]
fn a_task_wakes_another_executor() {
    struct Flag(AtomicBool);
    impl Wake for Flag {
        fn wake(self: Arc<Self>) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let (mut game, flag) = (Game::default(), Arc::new(Flag(false.into())));
    let (mut task, waker) = (pin!(game.start("work", |co| log_after(co, 2, "done"))), Waker::from(flag.clone()));
    assert!(task.as_mut().poll(&mut Context::from_waker(&waker)).is_pending());
    for expected in [false, true] {
        run(&mut game, 1);
        assert_eq!(flag.0.load(Ordering::Relaxed), expected);
    }
}
