//! The pool in an ordinary hecs game: to its world, a take is a spawn and a release is a despawn.

use std::sync::Arc;

use tidepool::hecs::{Bundle, Entity, EntityBuilder, EntityBuilderClone, World};
use tidepool::{Commands, Event, Pool, PoolError, Stale};

use crate::*;

struct Burning(#[allow(dead_code)] Arc<()>);
struct Shell(Vec<u8>);

fn with_shells() -> Prefab<Bubble, Vec<String>> {
    Prefab::new(bubble(0)).on_create(|game, entity| game.world_mut().insert_one(entity, Shell(Vec::new())).unwrap())
}

#[test]
fn taking_an_entity_out_of_the_world_in_any_way_ends_its_life() {
    // Each returns what the game keeps.
    let ways: [fn(&mut World, Entity) -> World; 5] = [
        |world, entity| (world.despawn(entity).unwrap(), World::new()).1,
        |world, _| (world.clear(), World::new()).1,
        |world, _| (*world = World::new(), World::new()).1,
        |world, _| std::mem::take(world),
        |world, entity| World::from_iter([world.take(entity).unwrap()]),
    ];
    for (at, way) in ways.into_iter().enumerate() {
        for (pooled, in_a_coroutine) in [(true, false), (true, true), (false, false), (false, true)] {
            const CRAB: Key<(Event,)> = Key::new("crab");
            let (mut game, hit) = (Game::default(), Event::new());
            game.register(CRAB, Prefab::new((Event::new(),)).settings(Settings::default().max_live(1))).unwrap();
            let parts = (hit.clone(),);
            let crab = if pooled { game.take(CRAB, parts).unwrap().entity() } else { game.world_mut().spawn(parts) };
            let _wrecker = game.start("wrecker", move |mut co| async move {
                co.frames(u32::from(!in_a_coroutine) * 99).await;
                co.with(|game| way(game.world_mut(), crab))
            });
            game.start_in(crab, "script", |co| log_after(co, 1, "fired")).unwrap();
            game.release_after(crab, 1.0).unwrap();
            let hits = game.listen(crab, |hit: &Event| hit).unwrap();
            let _kept = (!in_a_coroutine).then(|| way(game.world_mut(), crab));
            run(&mut game, 1);

            let case = format!("way {at}, {pooled}, {in_a_coroutine}");
            assert_eq!((logged(&game).as_str(), hits.is_closed()), ("", true), "{case}");
            assert_eq!(game.coroutine_stats().live, usize::from(!in_a_coroutine), "{case}");
            let next = game.take_template(CRAB).expect(&case);
            run(&mut game, 90);
            assert!(game.is_live(next), "{case}");
        }
    }
}

#[test]
fn a_despawn_shows_in_the_counts_at_once_and_makes_room_in_a_pool_on_its_own() {
    let (mut world, mut pool) = (World::new(), Pool::new());
    pool.register(&mut world, BUBBLE, bubble(0), Settings::default().max_live(1)).unwrap();
    let first = pool.take_template(&mut world, BUBBLE).unwrap();
    world.despawn(first.entity()).unwrap();
    assert_eq!(pool.stats(BUBBLE).map(|stats| (stats.live, stats.despawned)), Ok((0, 1)));
    pool.take_template(&mut world, BUBBLE).unwrap();
    assert_eq!(pool.stats(BUBBLE).map(|stats| (stats.live, stats.despawned)), Ok((1, 1)));
    let mut other = World::new();
    assert!(pool.take_template(&mut other, BUBBLE).is_ok());
}

#[test]
fn a_world_that_comes_back_holds_plain_entities() {
    let mut game = Game::default();
    let first = take(&mut game, 1);
    let mut old = std::mem::take(game.world_mut());
    let second = take(&mut game, 2);
    assert_eq!(first.entity(), second.entity());
    std::mem::swap(game.world_mut(), &mut old);
    run(&mut game, 1);
    assert_eq!((stats(&game).live, game.handle(first.entity()), game.world().len()), (0, None, 1));
    let third = take(&mut game, 3);
    drop(old);
    assert_eq!((stats(&game).live, game.release(third)), (1, Ok(())));
}

#[test]
fn what_a_life_added_is_dropped_with_it_and_the_entity_is_reused() {
    for (has_shell, in_place) in [(false, false), (false, true), (true, false), (true, true)] {
        let (mut game, witness) = (Game::default(), Arc::new(()));
        game.register(BUBBLE, if has_shell { with_shells() } else { Prefab::new(bubble(0)) }).unwrap();
        for life in 0..3 {
            let crab = if in_place { game.take_in_place(BUBBLE, |_| ()) } else { game.take_template(BUBBLE) }.unwrap();
            assert!(game.get::<Burning>(crab).is_none());
            game.get_mut::<Shell>(crab).into_iter().for_each(|shell| shell.0.push(life));
            assert_eq!(game.get::<Shell>(crab).map(|shell| shell.0.len()), has_shell.then_some(usize::from(life) + 1));
            game.world_mut().insert_one(crab.entity(), Burning(witness.clone())).unwrap();
            game.release(crab).unwrap();
            assert_eq!(Arc::strong_count(&witness), 1);
        }
        assert_eq!((stats(&game).created, stats(&game).reused), (1, 2));
    }
}

#[test]
fn a_release_drops_the_parts_as_a_despawn_would() {
    const VOICE: Key<(Arc<()>,)> = Key::new("voice");
    let (mut game, playing) = (Game::default(), Arc::new(()));
    game.register(VOICE, Prefab::new((Arc::new(()),)).settings(Settings::default().prewarm(2))).unwrap();
    let voice = game.take(VOICE, (playing.clone(),)).unwrap();
    game.release(voice).unwrap();
    assert_eq!(Arc::strong_count(&playing), 1);
}

#[test]
fn the_entity_that_a_prewarm_shows_on_create_is_stale_afterwards() {
    let mut game = Runtime::new(Vec::new());
    let prefab = Prefab::new(bubble(0)).on_create(|game: &mut Runtime<Vec<_>>, entity| game.state_mut().push(entity));
    game.register(BUBBLE, prefab.settings(Settings::default().prewarm(3))).unwrap();
    for _ in 0..9 {
        let crab = game.take_template(BUBBLE).unwrap();
        assert!(!game.state().contains(&crab.entity()));
        game.release(crab).unwrap();
    }
}

#[test]
fn a_prefab_can_be_any_bundle() {
    #[derive(Clone, Default)]
    struct Part<const N: usize>(u32);
    macro_rules! wide {
        ($($field:ident $n:literal)+) => {
            #[derive(Bundle, Clone, Default)]
            struct Wide { $($field: Part<$n>,)+ }
        };
    }
    wide!(a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8 i 9 j 10 k 11 l 12 m 13 n 14 o 15 p 16 q 17 r 18);
    const WIDE: Key<Wide> = Key::new("wide");

    let mut game = Game::default();
    game.register(WIDE, Prefab::new(Wide::default())).unwrap();
    game.register_named("uncloned", Prefab::from_fn(|| (Part::<18>(0), Shell(Vec::new())))).unwrap();
    for (name, armoured) in [("soft", false), ("hard", true)] {
        let mut parts = EntityBuilderClone::new();
        parts.add(Part::<18>(0));
        armoured.then(|| parts.add(Age(9)));
        game.register_named(name, Prefab::from_builder(parts)).unwrap();
    }
    for name in ["wide", "uncloned", "soft", "hard"].repeat(2) {
        let object = game.take_template(name).unwrap();
        assert_eq!((game.get::<Part<18>>(object).unwrap().0, game.get::<Age>(object).is_some()), (0, name == "hard"));
        game.each_of(Key::<(Part<18>,)>::new(name), |_, _, (part,)| part.0 += 7);
        assert_eq!(game.get::<Part<18>>(object).unwrap().0, 7);
        game.release(object).unwrap();
    }
    assert!(game.pool().keys().all(|key| key.stats.reused == 1));
    let wide = game.take(WIDE, Wide { r: Part(5), ..Wide::default() }).unwrap();
    let built = game.take_named("soft", EntityBuilder::new().add(Age(3)).build()).unwrap();
    assert_eq!((game.get::<Part<18>>(wide).unwrap().0, game.get::<Age>(built).unwrap().0), (5, 3));
}

#[test]
fn registering_a_key_again_replaces_its_prefab() {
    let mut game = Game::default();
    game.register(BUBBLE, with_shells().settings(Settings::default().prewarm(3))).unwrap();
    let old = game.take_template(BUBBLE).unwrap();
    let prefab = Prefab::new((Position(7), "fins")).settings(Settings::default().prewarm(2));
    game.register_named("bubble", prefab.on_take(|game, _| log(game, "new hook"))).unwrap();
    assert_eq!((game.get::<Age>(old).is_some(), stats(&game).idle), (true, 1));
    game.release(old).unwrap();
    for new in [(); 2].map(|()| game.take_template(BUBBLE).unwrap()) {
        assert!(game.get::<Position>(new).unwrap().0 == 7 && game.get::<Shell>(new).is_none());
    }
    assert_eq!(logged(&game), "new hook@0 new hook@0");
}

#[test]
fn a_first_take_is_no_template() {
    let (mut game, witness) = (Game::default(), Arc::new(()));
    let first = game.take_named("crab", (witness.clone(),)).unwrap();
    game.set_settings("crab", Settings::default().prewarm(4)).unwrap();
    game.release(first).unwrap();
    assert_eq!(Arc::strong_count(&witness), 1);
    let error = game.take_template("crab").unwrap_err();
    assert_eq!(error.to_string(), r#"the key "crab" has no template: register it first"#);
}

#[test]
fn objects_from_one_template_do_not_hear_each_other() {
    #[derive(Clone)]
    struct Hit(Event<u32>);
    #[derive(Clone)]
    struct Echo(Event<u32>);

    type Take = fn(&mut Game) -> Result<Handle, PoolError>;
    let takes: [Take; 2] =
        [|game| game.take_template("crab"), |game| game.take_in_place(Key::<(Hit, Echo)>::new("crab"), |_| ())];
    for (take, prewarm) in takes.into_iter().flat_map(|take| [(take, 0), (take, 2)]) {
        let (mut game, all) = (Game::default(), Event::new());
        let prefab = Prefab::new((Hit(all.clone()), Echo(all.clone())));
        game.register_named("crab", prefab.settings(Settings::default().prewarm(prewarm))).unwrap();
        let crabs = [(); 2].map(|()| take(&mut game).unwrap());
        let [first, second] = crabs.map(|crab| game.listen(crab, |echo: &Echo| &echo.0).unwrap());
        let listeners = [first, second, all.listen()];
        game.get::<Hit>(crabs[0]).unwrap().0.clone().send(1);
        all.send(2);
        let heard = listeners.map(|mut listener| Vec::from_iter(std::iter::from_fn(|| listener.try_receive())));
        assert_eq!(heard, [vec![1, 2], vec![2], vec![1, 2]]);
    }
}

#[test]
fn an_entity_does_all_that_its_handle_does() {
    let mut game = Game::default();
    let hook = |game: &mut Game, it: Handle| log(game, format!("{:?}", game.release_reason(it.entity()).unwrap()));
    game.register(BUBBLE, Prefab::new(bubble(0)).on_release(hook)).unwrap();
    let handles = [1, 2, 3, 4].map(|x| take(&mut game, x));
    let [a, b, c, d] = handles.map(Entity::from);
    assert_eq!((game.handle(a), game.name_of(a), game.is_live(a)), (Some(handles[0]), Some("bubble"), true));
    game.get_mut::<Position>(a).unwrap().0 += 10;
    assert_eq!(game.query_one::<&Position>(a), Some(&Position(11)));
    game.each_mut::<&Age>(|pass, handle, _| {
        assert!(pass.others.is_live(a) && pass.others.get::<Position>(a).unwrap().0 == 11);
        (handle.entity() == b).then(|| pass.release(b));
    });
    assert_eq!((game.release(a), game.release(a), game.release_batch(&[c, b])), (Ok(()), Err(Stale), 1));
    game.release_after(d, DT).unwrap();
    run(&mut game, 1);
    assert_eq!(logged(&game), "Call@0 Call@0 Call@0 Delay@1");
    take(&mut game, 5);
    assert!(game.handle(d).is_none() && game.get::<Position>(d).is_none() && !game.is_live(d));
}

#[test]
fn releasing_a_plain_entity_despawns_it() {
    let mut game = Game::default();
    let [now, later] = [1, 2].map(|x| game.world_mut().spawn(bubble(x)));
    let turret = game.take_in(now, BUBBLE, bubble(3)).unwrap();
    assert_eq!((game.handle(now), game.get::<Position>(now).unwrap().0), (None, 1));
    assert_eq!((game.release(now), game.release_after(later, DT), game.is_live(turret)), (Ok(()), Ok(()), false));
    run(&mut game, 1);
    assert!(game.world().is_empty());
}

#[test]
fn commands_are_made_in_order_and_one_refusal_stops_no_other() {
    let (mut game, mut commands) = (game_with(Settings::default().max_live(1)), Commands::new());
    let first = take(&mut game, 1);
    commands.take(BUBBLE, bubble(2));
    commands.take(Key::new("other"), (Age(5),));
    commands.release(first.entity());
    commands.release(first);
    commands.take(BUBBLE, bubble(3));
    assert!(matches!(game.apply(&mut commands), Err(PoolError::Full { .. })));
    assert_eq!(Vec::from_iter(game.world_mut().query_mut::<&Position>()), [&Position(3)]);
    assert_eq!((game.world().len(), game.apply(&mut commands)), (2, Ok(())));
}

#[test]
fn a_new_entity_never_inherits_a_cleared_ones_time_scale() {
    for pooled in [true, false] {
        let mut game = Game::default();
        let old = if pooled { take(&mut game, 1).entity() } else { game.world_mut().spawn(()) };
        game.set_time_scale_of(old, 0.5);
        let scales = game.time_scales();
        game.world_mut().clear();
        let new = game.world_mut().spawn(());
        assert_eq!((new, scales.of(new), game.time_scale_of(new)), (old, 1.0, 1.0));
        run(&mut game, 1);
        assert_eq!((scales.of(new), game.world().contains(new)), (1.0, true));
    }
}
