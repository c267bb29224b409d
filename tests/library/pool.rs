//! The pool's rules, apart from hooks.

use tidepool::{Key, PoolError, Prefab, Settings, Stale, WhenFull};

use crate::*;

const PEARL: Key<Bubble> = Key::new("pearl");

fn positions(game: &Game) -> Vec<i32> {
    let mut found = Vec::new();
    game.each::<&Position>(|handle, position| found.push((handle, position.0)));
    found.sort();
    found.into_iter().map(|(_, x)| x).collect()
}

#[test]
fn the_longest_idle_comes_out_first() {
    let mut game = game_with(Settings::default());
    let take = |game: &mut Game, x: i32| game.take_in_place(BUBBLE, |(position, _)| position.0 += x).unwrap();
    let [a, b, c] = [1, 2, 3].map(|x| take(&mut game, x));
    [b, c, a].into_iter().for_each(|handle| game.release(handle).unwrap());
    [10, 20, 30].into_iter().for_each(|x| _ = take(&mut game, x));
    assert_eq!(positions(&game), [12, 23, 31]);
}

#[test]
fn errors_name_their_key() {
    let mut game = game_with(Settings::default().max_live(1));
    take(&mut game, 1);
    let errors = [
        (game.take(BUBBLE, bubble(2)).unwrap_err(), r#"the key "bubble" is full"#),
        (game.release_key("buble").unwrap_err(), r#"the pool has no key "buble"; the nearest that it has: "bubble""#),
        (
            game.take_named("bubble", (1_u8,)).unwrap_err(),
            r#"the key "bubble" is made of (library::Position, library::Age), not (u8,)"#,
        ),
        (
            game.pool().key::<(u8,)>("bubble").unwrap_err(),
            r#"the key "bubble" is made of (library::Position, library::Age), not (u8,)"#,
        ),
        (game.take_named("twins", (1, 2)).unwrap_err(), r#"the key "twins" has two components of one type"#),
    ];
    for (error, message) in errors {
        assert_eq!(error.to_string(), message);
    }
    assert_eq!(game.pool().keys().len(), 1);
}

#[test]
fn a_name_and_its_typed_keys_are_one_key() {
    let mut game = Game::default();
    let name = String::from("bubble");
    let key = game.register_named(&name, Prefab::new(bubble(0))).unwrap();
    assert_eq!((key, game.pool().key(&name).unwrap()), (BUBBLE, BUBBLE));
    game.take(key, bubble(1)).unwrap();
    game.take_named(&name, bubble(2)).unwrap();
    take(&mut game, 3);
    assert_eq!(game.pool().stats(&name).unwrap().live, 3);
    // Only the first pool knows what this key is called.
    assert!(matches!(Game::default().take(key, bubble(1)), Err(PoolError::NotRegistered { .. })));
}

#[test]
fn a_full_key_recycles_its_oldest() {
    let mut game = game_with(Settings::default().max_live(3).when_full(WhenFull::RecycleOldest));
    let [_, second, _] = [1, 2, 3].map(|x| take(&mut game, x));
    game.release(second).unwrap();
    [4, 5, 6].into_iter().for_each(|x| _ = take(&mut game, x));
    assert_eq!(positions(&game), [4, 5, 6]);
    assert_eq!((stats(&game).recycled, stats(&game).created), (2, 3));
}

#[test]
fn a_batch_reports_what_was_refused() {
    let mut game = game_with(Settings::default().prewarm(2).max_live(3));
    let batch = game.take_batch(BUBBLE, (1..=5).map(bubble)).unwrap();
    assert_eq!((batch.handles.len(), batch.refused), (3, 2));
    assert_eq!(positions(&game), [1, 2, 3]);
    let empty = game.take_batch(BUBBLE, []).unwrap();
    assert_eq!((empty.handles.len(), empty.refused), (0, 0));
}

#[test]
fn max_idle_0_turns_reuse_off() {
    let mut game = game_with(Settings::default().max_idle(0));
    let first = take(&mut game, 1);
    game.release(first).unwrap();
    assert!(game.world().is_empty());
    assert_ne!(take(&mut game, 2).entity(), first.entity());
    assert_eq!((stats(&game).reused, game.release(first)), (0, Err(Stale)));
}

#[test]
fn a_stale_handle_reads_nothing() {
    let mut game = Game::default();
    let old = take(&mut game, 1);
    game.release(old).unwrap();
    assert!(game.get::<Position>(old).is_none());
    take(&mut game, 2);
    assert!(game.get::<Position>(old).is_none() && game.get_mut::<Position>(old).is_none() && !game.is_live(old));
}

#[test]
fn the_earlier_of_two_delays_wins() {
    for delays in [[1.0, 0.5], [0.5, 1.0]] {
        let mut game = Game::default();
        let handle = take(&mut game, 1);
        delays.into_iter().for_each(|seconds| game.release_after(handle, seconds).unwrap());
        run(&mut game, 29);
        assert!(game.is_live(handle));
        run(&mut game, 1);
        assert!(!game.is_live(handle));
        assert_eq!(game.coroutine_stats().live, 0);
    }
}

#[test]
fn a_loop_finds_every_live_object_in_any_archetype() {
    let mut game = Game::default();
    // One archetype left empty, one of unpooled entities, and three of pooled ones.
    let stray = game.take_named("emptied", (Position(0), 'x')).unwrap();
    game.world_mut().despawn(stray.entity()).unwrap();
    game.world_mut().spawn(bubble(-1));
    let mut handles: Vec<_> = (0..301).map(|x| take(&mut game, x)).collect();
    handles.extend((301..365).map(|x| game.take_named("flagged", (Position(x), true)).unwrap()));
    handles.extend((365..430).map(|x| game.take_named("bare", (Position(x),)).unwrap()));
    let stays = |x: &i32| !(60..200).contains(x) && x % 7 != 3;
    let ended: Vec<_> = (0..430).filter(|x| !stays(x)).map(|x| handles[x as usize]).collect();
    assert_eq!(game.release_batch(&ended), 0);
    assert_eq!(positions(&game), (0..430).filter(stays).collect::<Vec<_>>());
}

#[test]
fn a_loop_releases_and_defers_when_it_ends() {
    let mut game = Game::default();
    (1..=4).for_each(|x| _ = take(&mut game, x));
    game.each_mut::<&Position>(|pass, handle, &Position(x)| {
        pass.state.push(x.to_string());
        if x % 2 == 0 {
            pass.release(handle);
            pass.defer(move |game| _ = take(game, x * 10));
        }
    });
    assert_eq!(logged(&game), "1 2 3 4");
    assert_eq!(positions(&game), [1, 3, 20, 40]);
    assert_eq!(stats(&game).created, 4);
}

#[test]
fn keys_that_share_an_archetype_stay_apart() {
    let mut game = Game::default();
    let first = take(&mut game, 1);
    let pearl = game.take(PEARL, bubble(2)).unwrap();
    game.release(first).unwrap();
    take(&mut game, 3);
    take(&mut game, 4);
    assert_eq!((game.release_key(BUBBLE), game.pool().name_of(pearl)), (Ok(2), Some("pearl")));
    assert_eq!(positions(&game), [2]);
    assert_eq!(game.release_all(), 1);
}

#[test]
fn a_cleared_world_leaves_unpooled_entities_alone() {
    let mut game = game_with(Settings::default().prewarm(4));
    let lost = take(&mut game, 1);
    let owned = game.start_in(lost, "owned", sleep_for_ever).unwrap();
    game.world_mut().clear();
    // They get the very same `Entity`s, and have the same parts.
    let unpooled: Vec<_> = (0..4).map(|_| game.world_mut().spawn(bubble(-1))).collect();
    assert!(unpooled.contains(&lost.entity()));

    assert_eq!(game.release(lost), Err(Stale));
    assert_eq!(game.trim(BUBBLE, 2), Ok(1));
    assert_eq!(game.take_batch(BUBBLE, [bubble(2), bubble(3)]).unwrap().refused, 0);
    assert!(unpooled.iter().all(|&entity| *game.world().get::<&Position>(entity).unwrap() == Position(-1)));
    assert_eq!((stats(&game).live, stats(&game).idle, owned.is_running()), (2, 0, false));
}
