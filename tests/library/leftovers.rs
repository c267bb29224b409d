//! Nothing outlives its owner, however that ends.

use allocation_counter::measure;
use tidepool::{Event, WhenFull};

use crate::*;

#[test]
fn a_wait_that_loses_takes_its_timer_with_it() {
    let mut game = Game::default();
    game.start("array", async |co| {
        loop {
            co.race([co.wait(0.1), co.wait(300.0)]).await;
            _ = co.join([0.1, 0.2].map(|seconds| co.within(300.0, co.wait(seconds)))).await;
        }
    });
    run(&mut game, 60);
    assert!(measure(|| run(&mut game, 7200)).bytes_current < 1000);
}

#[test]
fn a_wait_that_another_librarys_combinator_drops_leaves_no_coroutine_asleep() {
    let mut game = Game::default();
    let task = game.start("select", async |co| {
        futures_util::future::select(co.wait(300.0), std::future::ready(())).await;
        let mut polls = 0..2;
        std::future::poll_fn(|_| polls.next().map_or(std::task::Poll::Ready(()), |_| std::task::Poll::Pending)).await;
    });
    run(&mut game, 2);
    assert!(!task.is_running());
}

#[test]
fn endless_stuns_and_slows_end_with_their_objects() {
    let mut game = Game::default();
    let mut stun_and_release = |count: u32| {
        for _ in 0..count {
            let crab = take(&mut game, 1);
            game.pause_for(crab, f32::INFINITY);
            game.slow_for(crab, 0.5, f32::INFINITY);
            game.release(crab).unwrap();
        }
    };
    stun_and_release(10);
    assert_eq!(measure(|| stun_and_release(100_000)).bytes_total, 0);
}

#[test]
fn ending_a_scope_finishes_whatever_panics() {
    struct Bomb;
    impl Drop for Bomb {
        fn drop(&mut self) {
            panic!("on purpose");
        }
    }
    for culprit in 0..4 {
        let (mut game, event) = (Game::default(), Event::<()>::new());
        let hook = move |game: &mut Game, crab| assert!(culprit != 0 || game.get::<Position>(crab).unwrap().0 != 2);
        game.register(BUBBLE, Prefab::new(bubble(0)).on_release(hook)).unwrap();
        let level = game.new_scope("level");
        let crabs = [1, 2, 3].map(|x| game.take_in(level, BUBBLE, bubble(x)).unwrap());
        let rocks = [(); 3].map(|()| game.world_mut().spawn((event.clone(),)));
        rocks.into_iter().for_each(|rock| game.put_in(level, rock).unwrap());
        let listener = game.listen(rocks[0], |event: &Event| event).unwrap();
        match culprit {
            1 => _ = game.start_in(level, "bomb", async |co| (Bomb, sleep_for_ever(co).await).1),
            2 => game.world_mut().insert_one(crabs[1].entity(), Bomb).unwrap(),
            3 => game.world_mut().insert_one(rocks[1], Bomb).unwrap(),
            _ => {}
        }
        assert!(panics(|| _ = game.end(level)), "{culprit}");
        let left = (game.world().len(), stats(&game).live, game.coroutine_stats().live, game.scopes().count());
        assert_eq!((left, listener.is_closed()), ((0, 0, 0, 0), true), "{culprit}");
    }
}

#[test]
fn a_chain_of_50_000_release_hooks_fits_a_small_stack() {
    const LINK: Key<(Handle,)> = Key::new("link");
    on_a_small_stack(|| {
        let ways: [fn(&mut Runtime<u32>, Handle); 3] =
            [|game, it| _ = game.release(it), |game, it| _ = game.end(it), |game, it| _ = game.release_batch(&[it])];
        for way in ways {
            let mut game = Runtime::new(0);
            let prefab = Prefab::new((Handle::DANGLING,)).on_release(move |game, link| {
                let next = *game.get::<Handle>(link).unwrap();
                *game.state_mut() += 1;
                way(game, next);
            });
            game.register(LINK, prefab.behaviour("wriggle", async |co, _| co.wait(1.0).await)).unwrap();
            let head = (0..50_000).fold(Handle::DANGLING, |next, _| game.take(LINK, (next,)).unwrap());
            game.release(head).unwrap();
            assert_eq!((*game.state(), game.world().len(), game.coroutine_stats().live), (50_000, 0, 0));
        }
    });
}

#[test]
fn a_hook_can_replace_the_whole_runtime() {
    let restart = |game: &mut Game| *game = Game::new(vec!["new".into()]);
    let calls: [fn(&mut Game); 5] = [
        |game| (0..3).for_each(|x| _ = game.take(BUBBLE, bubble(x))),
        |game| _ = game.take_batch(BUBBLE, (0..3).map(bubble)),
        |game| {
            _ = (
                game.set_settings(BUBBLE, Settings::default().prewarm(3)),
                game.take_template(BUBBLE),
                game.release_all(),
            )
        },
        |game| {
            let level = game.new_scope("level");
            (0..2).for_each(|x| _ = game.take_in(level, BUBBLE, bubble(x)));
            game.end(level);
        },
        |game| {
            (0..2).for_each(|x| _ = game.take(BUBBLE, bubble(x)).map(|it| game.release_after(it, DT)));
            run(game, 2);
        },
    ];
    for (hook, call) in (0..3).flat_map(|hook| calls.map(|call| (hook, call))) {
        let prefab =
            Prefab::new(bubble(0)).settings(Settings::default().max_live(2).when_full(WhenFull::RecycleOldest));
        let prefab = match hook {
            0 => prefab.on_create(move |game, _| restart(game)),
            1 => prefab.on_take(move |game, _| restart(game)),
            _ => prefab.on_release(move |game, _| restart(game)),
        };
        let mut game = Game::default();
        game.take_named("first", (1,)).unwrap();
        game.register(BUBBLE, prefab).unwrap();
        call(&mut game);
        let live: usize = game.pool().keys().map(|key| key.stats.live).sum();
        assert_eq!((logged(&game).as_str(), live), ("new", game.world().len() as usize));
    }
}
