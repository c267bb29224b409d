//! Stopping, trees, destructors and panics.

use std::rc::Rc;

use tidepool::{CoroutineId, MAX_START_DEPTH, Stopped};

use crate::*;

async fn sleep_until_dropped(co: Co, name: &'static str) {
    let local = OnDrop(co, |game| log(game, name));
    local.0.wait(f32::INFINITY).await;
}

#[test]
fn locals_are_dropped_once_and_the_awaiter_is_told() {
    let mut game = Game::default();
    let task = game.start("sleeper", |co| sleep_until_dropped(co, "dropped"));
    let id = task.id();
    game.start("awaiter", |mut co| async move {
        let result = task.await;
        log_debug(&mut co, result);
    });
    assert_eq!((game.stop(id), game.stop(id)), (true, false));
    run(&mut game, 3);
    assert_eq!(logged(&game), "dropped@0 Err(Stopped)@1");
}

#[test]
fn children_end_with_their_parent_unless_detached() {
    let mut game = Game::default();
    game.start("parent", |co| async move {
        co.start_child("child", |co| async move {
            co.start_child("grandchild", |co| sleep_until_dropped(co, "grandchild"));
            sleep_until_dropped(co, "child").await;
        });
        co.start_detached("detached", |co| log_after(co, 5, "detached"));
        co.frames(2).await;
    });
    run(&mut game, 9);
    assert_eq!(logged(&game), "grandchild@2 child@2 detached@5");
}

#[test]
fn a_child_can_stop_its_parent_in_mid_start() {
    let mut game = Game::default();
    game.start("parent", |mut co| async move {
        let parent = co.id();
        let child = co.start_child("child", move |mut co| async move {
            co.with(|game| game.stop(parent));
            log_after(co, 1, "child resumed").await;
        });
        // The child has ended, and yet a stopped coroutine gets past no await.
        child.await.ok();
        log_from(&mut co, "parent resumed");
    });
    run(&mut game, 3);
    assert_eq!((logged(&game).as_str(), game.coroutine_stats().live), ("", 0));
}

#[test]
fn a_coroutine_that_stops_itself_gives_no_result_and_leaves_no_child() {
    let mut game = Game::default();
    let mut task = game.start("quitter", |mut co| async move {
        let me = co.id();
        co.with(|game| game.stop(me));
        co.start_child("orphan", |co| sleep_until_dropped(co, "orphan"));
        7
    });
    assert_eq!((task.take_result(), logged(&game).as_str(), game.coroutine_stats().live), (None, "orphan@0", 0));
}

fn nest(co: Co, below: usize) -> std::pin::Pin<Box<dyn Future<Output = usize>>> {
    Box::pin(async move {
        if below == 0 {
            co.wait(1000.0).await;
            return 0;
        }
        co.start_child("link", move |co| nest(co, below - 1)).await.unwrap() + 1
    })
}

fn chain_of_10_000() -> (Game, tidepool::Task<usize>) {
    let mut game = Game::default();
    let task = game.start("top", |co| nest(co, 10_000));
    assert_eq!(game.coroutine_stats().live, MAX_START_DEPTH + 1);
    run(&mut game, 200);
    assert_eq!(game.coroutine_stats().live, 10_001);
    (game, task)
}

#[test]
fn a_chain_of_10_000_children_finishes_in_one_tick() {
    on_a_small_stack(|| {
        let (mut game, mut task) = chain_of_10_000();
        game.tick(1000.0);
        assert_eq!(task.take_result(), Some(10_000));
    });
}

#[test]
fn a_chain_of_10_000_children_stops_at_once() {
    on_a_small_stack(|| {
        let (mut game, task) = chain_of_10_000();
        game.stop(task.id());
        assert_eq!(game.coroutine_stats().live, 0);
    });
}

#[test]
fn a_chain_of_10_000_destructors_each_stops_the_next() {
    on_a_small_stack(|| {
        let mut game = Game::default();
        let mut next: CoroutineId = game.start("last", sleep_for_ever).id();
        for _ in 0..10_000 {
            let link = move |co| async move { OnDrop(co, |game| _ = game.stop(next)).0.wait(1.0).await };
            next = game.start("link", link).id();
        }
        game.stop(next);
        assert_eq!(game.coroutine_stats().live, 0);
    });
}

#[test]
fn dropping_the_runtime_drops_everything() {
    let witness = Rc::new(());
    let mut game = Game::default();
    let held = witness.clone();
    let task = game.start("stubborn", |co| async move {
        let restart = |game: &mut Game| {
            let held = held.clone();
            game.start("heir", |co| async move { (sleep_for_ever(co).await, held) });
        };
        OnDrop(co, restart).0.wait(1.0).await;
    });
    drop(game);
    assert_eq!((Rc::strong_count(&witness), task.is_running()), (1, false));
}

#[test]
fn a_panic_ends_one_coroutine_and_the_tick_goes_on() {
    let mut game = Game::default();
    let task = game.start("faulty", |mut co| async move {
        co.start_child("child", |co| sleep_until_dropped(co, "child"));
        co.next_frame().await;
        co.with(|_| panic!("on purpose"));
    });
    game.start("awaiter", |mut co| async move {
        assert_eq!(task.await, Err(Stopped));
        log_from(&mut co, "awaiter");
    });
    game.start("other", |co| log_after(co, 1, "other"));
    game.start("later", |co| log_after(co, 2, "later"));
    assert!(panics(|| game.tick(DT)));
    game.tick(DT);
    assert_eq!((logged(&game).as_str(), game.coroutine_stats().live), ("child@1 awaiter@1 other@1 later@2", 0));
}

#[test]
fn a_panic_among_awake_coroutines_loses_none_of_the_others() {
    let mut game = Runtime::new(0);
    for number in 0..6 {
        game.start("awake", move |mut co| async move {
            loop {
                co.next_frame().await;
                assert_ne!(number, 3, "on purpose");
                co.with(|game| *game.state_mut() += 1);
            }
        });
    }
    assert!(panics(|| game.tick(DT)));
    run(&mut game, 2);
    assert_eq!((*game.state(), game.coroutine_stats().resumed), (15, 5));
}

#[test]
fn a_panic_in_a_start_or_a_destructor_leaves_the_scheduler_usable() {
    let mut game = Game::default();
    assert!(panics(|| _ = game.start("at once", |_| async { panic!("on purpose") })));
    game.start("faulty", |co| async move { OnDrop(co, |_| panic!("on purpose")).0.wait(1.0).await });
    game.start("sound", |co| sleep_until_dropped(co, "dropped"));
    assert!(panics(|| game.stop_scripts()));
    game.start("after", |co| log_after(co, 1, "after"));
    game.tick(DT);
    assert_eq!((logged(&game).as_str(), game.coroutine_stats().live), ("dropped@0 after@1", 0));
}

#[test]
fn a_child_that_ends_its_parent_is_dropped_first() {
    let endings: [fn(&mut Game, Handle); 2] =
        [|game, owner| game.release(owner).unwrap(), |game, _| game.stop_scripts()];
    for ending in endings {
        let mut game = Game::default();
        let owner = take(&mut game, 1);
        let parent = move |co: Co| async move {
            co.start_child("child", move |mut co| async move {
                co.next_frame().await;
                co.with(|game| ending(game, owner));
                sleep_until_dropped(co, "child").await;
            });
            sleep_until_dropped(co, "parent").await;
        };
        game.start_in(owner, "parent", parent).unwrap();
        run(&mut game, 1);
        assert_eq!(logged(&game), "child@1 parent@1");
    }
}

#[test]
fn a_parent_that_returns_drops_its_own_locals_first() {
    let mut game = Game::default();
    game.start("parent", |co| async move {
        co.start_child("child", |co| sleep_until_dropped(co, "child"));
        let _local = OnDrop(co, |game| log(game, "parent"));
    });
    assert_eq!(logged(&game), "parent@0 child@0");
}

#[test]
fn a_panic_names_the_innermost_coroutine_and_keeps_its_payload() {
    let mut game = Game::default();
    game.start("outer", |co| async move {
        co.next_frame().await;
        co.start_child("inner", |_| async { panic!("on purpose") });
    });
    let payload = catch_unwind(AssertUnwindSafe(|| game.tick(DT))).unwrap_err();
    assert_eq!((payload.downcast_ref(), game.coroutine_stats().panicked), (Some(&"on purpose"), Some("inner")));
    game.start("faulty", |co| async move { OnDrop(co, |_| panic!("on purpose")).0.wait(1.0).await });
    assert!(panics(|| game.stop_scripts()));
    assert_eq!(game.coroutine_stats().panicked, Some("faulty"));
}
