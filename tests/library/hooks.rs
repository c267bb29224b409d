//! Hooks and behaviours.

use tidepool::{Prefab, Settings, WhenFull};

use crate::*;

struct Sprite(u32);

fn log_position(game: &mut Game, what: &str, handle: Handle) {
    let x = game.get::<Position>(handle).unwrap().0;
    let live = stats(game).live;
    game.state_mut().push(format!("{what}{x}/{live}"));
}

/// Logs each hook as its name, the object's position and the number live.
fn logging_game(settings: Settings) -> Game {
    let prefab = Prefab::new(bubble(0))
        .settings(settings)
        .on_create(|game: &mut Game, _| game.state_mut().push("create".into()))
        .on_take(|game, handle| log_position(game, "take", handle))
        .on_release(|game, handle| log_position(game, "release", handle));
    let mut game = Game::default();
    game.register(BUBBLE, prefab).unwrap();
    game
}

#[test]
fn create_runs_once_and_take_every_time() {
    let mut game = logging_game(Settings::default().prewarm(1));
    assert_eq!(logged(&game), "create");
    let first = take(&mut game, 1);
    game.release(first).unwrap();
    take(&mut game, 2);
    take(&mut game, 3);
    assert_eq!(logged(&game), "create take1/1 release1/0 take2/1 create take3/2");
}

#[test]
fn a_batch_is_written_before_its_hooks_run() {
    let mut game = logging_game(Settings::default().prewarm(3));
    game.state_mut().clear();
    let handles = game.take_batch(BUBBLE, (1..=3).map(bubble)).unwrap().handles.to_vec();
    assert_eq!(game.release_batch(&[handles[2], handles[0], handles[2]]), 1);
    assert_eq!(logged(&game), "take1/3 take2/3 take3/3 release3/1 release1/1");
}

#[test]
fn a_batch_that_recycles_itself_keeps_its_hooks_paired() {
    let mut game = logging_game(Settings::default().prewarm(2).max_live(2).when_full(WhenFull::RecycleOldest));
    game.state_mut().clear();
    assert_eq!(game.take_batch(BUBBLE, (1..=3).map(bubble)).unwrap().refused, 0);
    assert_eq!(logged(&game), "take1/2 take2/2 release1/1 take3/2");
}

#[test]
fn a_loop_releases_in_order_of_taking_whatever_the_rows() {
    let mut game = logging_game(Settings::default());
    let [first, ..] = [0, 1, 2].map(|x| take(&mut game, x));
    game.release(first).unwrap();
    game.state_mut().clear();
    game.each_mut::<()>(|pass, handle, ()| pass.release(handle));
    assert_eq!(logged(&game), "release1/0 release2/0");
}

#[test]
fn what_create_adds_survives_and_what_it_overwrites_does_not() {
    let mut game = Game::default();
    let prefab = Prefab::new(bubble(0)).on_create(|game, entity| {
        // Not the same for every entity.
        if stats(game).created.is_multiple_of(2) {
            game.world_mut().insert(entity, (Sprite(7), Age(99))).unwrap();
        }
    });
    game.register(BUBBLE, prefab).unwrap();
    for _ in 0..3 {
        let handles = game.take_batch(BUBBLE, (0..4).map(bubble)).unwrap().handles.to_vec();
        let sprites = handles.iter().filter_map(|&handle| game.get::<Sprite>(handle).map(|sprite| sprite.0));
        assert_eq!(sprites.collect::<Vec<_>>(), [7, 7]);
        assert!(handles.iter().all(|&handle| *game.get::<Age>(handle).unwrap() == Age(0)));
        game.release_all();
    }
    assert_eq!(stats(&game).created, 4);
}

#[test]
fn an_entity_that_swapped_a_component_is_rebuilt() {
    let mut game = Game::default();
    let prefab =
        Prefab::new(bubble(0)).on_create(|game, entity| game.world_mut().insert_one(entity, Sprite(7)).unwrap());
    game.register(BUBBLE, prefab).unwrap();
    let first = take(&mut game, 1);
    game.world_mut().exchange_one::<Sprite, _>(first.entity(), "burning").unwrap();
    game.release(first).unwrap();
    let second = take(&mut game, 2);
    assert!(game.get::<Sprite>(second).is_some() && game.get::<&str>(second).is_none());
    assert_eq!(game.world().len(), 1);
}

#[test]
fn a_behaviour_starts_anew_with_each_life() {
    let mut game = Game::default();
    let prefab = Prefab::new(bubble(0)).behaviour("wobble", |mut co: Co, me| async move {
        loop {
            let x = co.with(|game| game.get::<Position>(me).unwrap().0);
            log_from(&mut co, x);
            co.frames(2).await;
        }
    });
    game.register(BUBBLE, prefab).unwrap();
    let first = take(&mut game, 1);
    run(&mut game, 3);
    game.release(first).unwrap();
    take(&mut game, 2);
    run(&mut game, 3);
    assert_eq!(logged(&game), "1@0 1@2 2@3 2@5");
}

#[test]
fn a_release_hook_that_fills_the_room_causes_a_refusal() {
    let mut game = Game::default();
    let settings = Settings::default().max_live(1).when_full(WhenFull::RecycleOldest);
    game.register(BUBBLE, Prefab::new(bubble(0)).settings(settings).on_release(|game, _| _ = take(game, 9))).unwrap();
    take(&mut game, 1);
    assert!(game.take(BUBBLE, bubble(2)).is_err());
    assert_eq!(stats(&game).live, 1);
}

#[test]
fn a_create_hook_cannot_break_the_cap() {
    let mut game = Game::default();
    let prefab = Prefab::new(bubble(0)).settings(Settings::default().max_live(1)).on_create(|game, _| {
        if stats(game).created == 1 {
            take(game, 9);
        }
    });
    game.register(BUBBLE, prefab).unwrap();
    assert!(game.take(BUBBLE, bubble(1)).is_err());
    assert_eq!((stats(&game).live, game.world().len()), (1, 1));
}

#[test]
fn an_object_whose_release_hook_panicked_is_gone_all_the_same() {
    let mut game = Game::default();
    game.register(BUBBLE, Prefab::new(bubble(0)).on_release(|_, _| panic!("on purpose"))).unwrap();
    let first = take(&mut game, 1);
    assert!(panics(|| _ = game.release(first)));
    assert_eq!((game.world().len(), stats(&game).live, stats(&game).idle), (0, 0, 1));
}

#[test]
fn a_take_that_panicked_leaves_no_object() {
    let fails_at_3 = |game: &mut Game, handle| assert_ne!(game.get::<Position>(handle).unwrap().0, 3);
    let prefabs = [
        Prefab::new(bubble(3)).on_take(fails_at_3),
        Prefab::new(bubble(3)).behaviour("nap", |co, _| sleep_for_ever(co)).behaviour(
            "fail",
            move |mut co: Co, me| async move {
                co.with(|game| fails_at_3(game, me));
            },
        ),
    ];
    let takes: [fn(&mut Game); 6] = [
        |game| _ = game.take(BUBBLE, bubble(3)),
        |game| _ = game.take_template(BUBBLE),
        |game| _ = game.take_in_place(BUBBLE, |(position, _)| position.0 = 3),
        |game| _ = game.take_in_place(BUBBLE, |_| panic!("on purpose")),
        |game| _ = game.take_batch(BUBBLE, (1..6).map(bubble)),
        |game| _ = game.take_batch(BUBBLE, (4..9).map(|x| if x < 7 { bubble(x) } else { panic!("on purpose") })),
    ];
    for prefab in prefabs {
        let mut game = Game::default();
        game.register(BUBBLE, prefab).unwrap();
        let kept = take(&mut game, 0);
        let coroutines = game.coroutine_stats().live;
        for take in takes {
            assert!(panics(|| take(&mut game)));
            assert_eq!((stats(&game).live, game.world().len()), (1, 1));
            assert_eq!(game.coroutine_stats().live, coroutines);
            game.each::<()>(|handle, ()| assert_eq!(handle, kept));
        }
    }
}

#[test]
fn an_entity_whose_create_hook_panicked_is_never_handed_out() {
    let mut game = Game::default();
    let prefab = Prefab::new(bubble(0)).on_create(|game, entity| {
        game.world_mut().insert_one(entity, Sprite(0)).unwrap();
        assert_ne!(stats(game).created, 2);
        game.world_mut().get::<&mut Sprite>(entity).unwrap().0 = 7;
    });
    game.register(BUBBLE, prefab).unwrap();
    take(&mut game, 1);
    assert!(panics(|| _ = take(&mut game, 2)));
    let next = take(&mut game, 3);
    assert_eq!((game.get::<Sprite>(next).unwrap().0, game.world().len()), (7, 2));
}

#[test]
fn a_release_hook_learns_why() {
    let mut game = Game::default();
    let settings = Settings::default().max_live(1).when_full(WhenFull::RecycleOldest);
    let prefab = Prefab::new(bubble(0)).settings(settings).on_release(|game: &mut Game, handle| {
        let reason = game.release_reason(handle).unwrap();
        game.state_mut().push(format!("{reason:?}"));
    });
    game.register(BUBBLE, prefab).unwrap();
    let endings: [fn(&mut Game, Handle); 8] = [
        |game, handle| game.release(handle).unwrap(),
        |game, handle| _ = game.release_batch(&[handle]),
        |game, _| game.each_of(BUBBLE, |pass, row, _| pass.release(row.handle())),
        |game, handle| game.release_after(handle, DT).unwrap(),
        |game, handle| game.release_after(handle, 0.0).unwrap(),
        |game, _| _ = game.release_key(BUBBLE),
        |game, _| _ = game.release_all(),
        |game, _| _ = take(game, 2),
    ];
    for end in endings {
        let handle = take(&mut game, 1);
        assert_eq!(game.release_reason(handle), None);
        end(&mut game, handle);
        run(&mut game, 1);
        assert_eq!(game.release_reason(handle), None);
    }
    assert_eq!(logged(&game), "Call Call Call Delay Delay Bulk Bulk Recycled");
}

#[test]
fn a_reset_sees_the_last_life_and_hooks_see_the_reset() {
    let mut game = logging_game(Settings::default().max_live(1));
    for _ in 0..2 {
        game.take_in_place(BUBBLE, |(position, _)| position.0 += 5).unwrap();
        assert!(game.take_in_place(BUBBLE, |_| unreachable!("the key is full")).is_err());
        game.release_all();
    }
    game.take_template("bubble").unwrap();
    assert_eq!(logged(&game), "create take5/1 release5/0 take10/1 release10/0 take0/1");
}
