//! Scopes: ownership, pauses and time scales.

use tidepool::{Owner, Scheduler, Scope, ScopeError, Waiting, WhenFull};

use crate::*;

async fn log_every_second(mut co: Co, what: &'static str) {
    loop {
        co.wait(1.0).await;
        log_from(&mut co, what);
    }
}

/// Logs each release as the object's position and the reason.
fn logging_game() -> Game {
    let mut game = Game::default();
    let hook = |game: &mut Game, handle| {
        let line = format!("{}{:?}", game.get::<Position>(handle).unwrap().0, game.release_reason(handle).unwrap());
        log(game, line);
    };
    game.register(BUBBLE, Prefab::new(bubble(0)).on_release(hook)).unwrap();
    game
}

#[test]
fn a_stun_holds_every_wait_and_the_delay_of_one_object() {
    let mut game = logging_game();
    let [stunned, other] = [1, 2].map(|x| take(&mut game, x));
    for handle in [stunned, other] {
        game.release_after(handle, 2.0).unwrap();
    }
    let body = |mut co: Co| async move {
        co.join((co.wait(1.0), co.wait_unscaled(1.0), co.frames(60))).await;
        log_from(&mut co, "waits");
    };
    game.start_in(stunned, "waits", body).unwrap();
    run(&mut game, 30);
    game.pause_for(stunned, 1.0);
    run(&mut game, 30);
    game.pause_for(stunned, 1.0);
    run(&mut game, 200);
    assert_eq!(logged(&game), "2Delay@120 waits@150 1Delay@210");
}

#[test]
fn nested_scales_multiply_and_a_change_keeps_the_time_already_waited() {
    let mut game = Game::default();
    let (level, crab) = (game.new_scope("level"), take(&mut game, 1));
    game.start_in(crab, "crab", |co| log_every_second(co, "crab")).unwrap();
    game.put_in(level, crab).unwrap();
    run(&mut game, 30);
    game.set_time_scale_of(level, 0.5);
    game.set_time_scale_of(crab, 0.2);
    assert_eq!((game.time_scale_of(crab), game.time_scales().of(crab)), (0.1, 0.1));
    run(&mut game, 300);
    game.take_out(crab);
    run(&mut game, 300);
    assert_eq!(logged(&game), "crab@330 crab@630");
}

#[test]
fn a_scale_set_on_every_tick_does_not_drift() {
    let mut game = Game::default();
    let scope = game.new_scope("wobble");
    game.start_in(scope, "beat", |co| log_every_second(co, "beat")).unwrap();
    for tick in 0..180 {
        game.set_time_scale_of(scope, [0.3, 1.7][tick % 2]);
        game.tick(DT);
    }
    assert_eq!(logged(&game), "beat@60 beat@120 beat@180");
}

#[test]
fn paused_and_slowed_sleepers_are_not_resumed() {
    let mut scheduler = Scheduler::new(());
    let [paused, slowed] = ["paused", "slowed"].map(|name| scheduler.new_scope(name));
    scheduler.start_in(paused, "busy", |co| async move { co.until(|_| false).await }).unwrap();
    let sleeper = scheduler.start_in(slowed, "sleeper", |co| async move { co.wait(1.0).await }).unwrap();
    scheduler.pause(paused);
    scheduler.set_time_scale_of(slowed, 0.01);
    for _ in 0..5999 {
        scheduler.tick(DT);
        assert_eq!(scheduler.coroutine_stats().resumed, 0);
    }
    scheduler.tick(DT);
    assert!(!sleeper.is_running() && scheduler.end(paused) && !scheduler.end(paused));
    assert_eq!(scheduler.coroutine_stats().live, 0);
}

#[test]
fn a_scope_resumed_during_a_tick_goes_on_in_the_next() {
    let mut game = Game::default();
    let scope = game.new_scope("scope");
    game.pause_for(scope, DT);
    let body = |mut co: Co| async move {
        co.next_frame().await;
        log_from(&mut co, "moved");
    };
    game.start_in(scope, "mover", body).unwrap();
    run(&mut game, 3);
    assert_eq!(logged(&game), "moved@2");
}

#[test]
fn a_ship_takes_its_turrets_with_it_and_a_level_change_keeps_the_player() {
    let mut game = logging_game();
    let level = game.new_scope("level");
    let [ship, turret, wreck, gun, player] = [1, 2, 3, 4, 5].map(|x| take(&mut game, x));
    let rock = game.world_mut().spawn(("rock",));
    for (outer, inner) in [(ship, turret), (wreck, gun)] {
        game.put_in(outer, inner).unwrap();
        game.put_in(level, outer).unwrap();
    }
    game.put_in(level, player).unwrap();
    game.put_in(level, rock).unwrap();
    game.start_in(gun, "gun", sleep_for_ever).unwrap();
    game.release(ship).unwrap();
    game.take_out(player);
    game.end(level);
    assert_eq!(logged(&game), "2Scope@0 1Call@0 4Scope@0 3Scope@0");
    assert!(game.is_live(player) && !game.world().contains(rock));
    assert_eq!((game.coroutine_stats().live, game.scopes().count(), stats(&game).stale), (0, 1, 0));
}

#[test]
fn a_new_life_starts_unpaused_and_outside_the_scope() {
    let mut game = Game::default();
    let (level, first) = (game.new_scope("level"), take(&mut game, 1));
    game.put_in(level, first).unwrap();
    game.pause(first);
    game.release(first).unwrap();
    let second = take(&mut game, 2);
    assert!(!game.pause(first) && game.time_scales().of(second) == 1.0);
    game.end(level);
    assert!(game.is_live(second) && !game.pause(first.entity()));
    assert!(game.pause(second.entity()) && game.is_paused(second));
}

#[test]
fn despawning_an_entity_ends_its_scope_before_its_coroutines_can_resume() {
    let mut game = logging_game();
    let (tower, shot) = (game.world_mut().spawn(("tower",)), take(&mut game, 1));
    game.start("wrecker", move |mut co| async move {
        co.next_frame().await;
        co.with(|game| game.world_mut().despawn(tower).unwrap());
        co.next_frame().await;
    });
    game.start_in(tower, "tower", |co| log_after(co, 1, "resumed")).unwrap();
    game.put_in(tower, shot).unwrap();
    run(&mut game, 3);
    assert_eq!(logged(&game), "1Scope@1");
    assert_eq!(game.start_in(tower, "late", sleep_for_ever).err(), Some(ScopeError::Ended));
}

#[test]
fn an_entity_that_reuses_an_id_after_a_clear_is_a_new_scope() {
    let mut game = Game::default();
    let old = game.world_mut().spawn(());
    let old_task = game.start_in(old, "old", sleep_for_ever).unwrap();
    game.world_mut().clear();
    let new = game.world_mut().spawn(());
    let new_task = game.start_in(new, "new", sleep_for_ever).unwrap();
    game.pause(new);
    run(&mut game, 1);
    assert_eq!((old, old_task.is_running(), new_task.is_running()), (new, false, true));
    assert_eq!(game.time_scales().of(new), 0.0);
}

#[test]
fn stopping_scripts_spares_delays() {
    let stops: [fn(&mut Game, Handle); 2] =
        [|game, _| game.stop_scripts(), |game, crab| _ = game.stop_scripts_in(crab)];
    for stop in stops {
        let mut game = Game::default();
        let crab = take(&mut game, 1);
        game.release_after(crab, 1.0).unwrap();
        let script = game.start_in(crab, "script", sleep_for_ever).unwrap();
        stop(&mut game, crab);
        assert!(!script.is_running());
        run(&mut game, 60);
        assert!(!game.is_live(crab));
    }
}

#[test]
fn a_delay_is_listed_can_be_stopped_and_ends_with_a_despawned_object() {
    let mut game = Game::default();
    let [kept, despawned] = [1, 2].map(|x| take(&mut game, x));
    let ((), line) = (game.release_after(kept, 1.0).unwrap(), line!());
    game.release_after(despawned, 1.0).unwrap();
    game.world_mut().despawn(despawned.entity()).unwrap();
    game.tick(0.0);
    let [info] = game.coroutines().collect::<Vec<_>>()[..] else { panic!("one delay is left") };
    assert_eq!((info.name, info.owner, info.site.line()), ("release_after", Some(kept), line));
    assert!(matches!(info.waiting, Waiting::Seconds(left) if (left - 1.0).abs() < 1e-5));
    assert!(game.stop(info.id));
    run(&mut game, 99);
    assert!(game.is_live(kept));
}

#[test]
fn scopes_tell_what_they_are() {
    let mut game = Game::default();
    let (level, crab) = (game.new_scope("level"), take(&mut game, 1));
    game.put_in(level, crab).unwrap();
    let body = |co: Co| async move { co.scope() };
    let scope = game.start_in(crab, "asks", body).unwrap().take_result().unwrap();
    game.start_in(crab, "sleeper", sleep_for_ever).unwrap();
    game.set_time_scale_of(crab, 0.5);
    game.pause(level);
    let [outer, inner] = [game.scope_info(level), game.scope_info(crab)].map(Option::unwrap);
    assert_eq!((outer.name, outer.owner, outer.pauses, outer.members, outer.coroutines), ("level", None, 1, 1, 0));
    assert_eq!((Some(inner.id), inner.parent, inner.owner), (scope, Some(level), Some(Owner::Object(crab))));
    assert_eq!((inner.paused, inner.pauses, inner.time_scale, inner.effective_time_scale), (true, 0, 0.5, 0.0));
    let sleeper = game.coroutines().next().unwrap();
    assert_eq!((sleeper.scope, sleeper.paused, sleeper.owner), (scope, true, Some(crab)));
}

#[test]
fn odd_scopes_and_scales_are_refused_or_clamped() {
    let (mut game, mut other) = (Game::default(), Game::default());
    let [outer, inner, foreign] = [game.new_scope("outer"), game.new_scope("inner"), other.new_scope("foreign")];
    game.put_in(outer, inner).unwrap();
    assert_eq!(
        [game.put_in(inner, outer), game.put_in(inner, foreign)],
        [Err(ScopeError::Cycle), Err(ScopeError::Ended)]
    );
    assert!(!game.pause(foreign) && !game.end(foreign) && !game.end(Handle::DANGLING) && game.has_ended(foreign));
    assert!(game.resume(outer) && game.pause(outer) && game.is_paused(inner) && game.resume(outer));
    for (odd, scale) in [(f32::NAN, 0.0), (-1.0, 0.0), (f32::INFINITY, 1000.0)] {
        game.set_time_scale_of(outer, odd);
        game.set_time_scale_of(inner, f32::INFINITY);
        assert_eq!(game.time_scale_of(inner), scale);
    }
}

#[test]
fn a_chain_of_10_000_objects_pauses_and_ends_on_a_small_stack() {
    on_a_small_stack(|| {
        let mut game = Game::default();
        let chain: Vec<_> = (0..10_000).map(|x| take(&mut game, x)).collect();
        chain.windows(2).for_each(|pair| game.put_in(pair[0], pair[1]).unwrap());
        game.pause(chain[0]);
        assert!(game.is_paused(chain[9_999]));
        game.release(chain[0]).unwrap();
        assert_eq!(stats(&game).live, 0);
    });
}

#[test]
fn an_object_is_in_its_scope_before_its_hooks_run() {
    let mut game = Game::default();
    let hook = |game: &mut Game, handle| log(game, format!("{}", game.time_scale_of(handle)));
    game.register(BUBBLE, Prefab::new(bubble(0)).on_take(hook)).unwrap();
    let level = game.new_scope("level");
    game.set_time_scale_of(level, 0.5);
    let crab = game.take_in(level, BUBBLE, bubble(1)).unwrap();
    game.end(level);
    assert_eq!((logged(&game).as_str(), game.is_live(crab)), ("0.5@0", false));
    for ended in [level, Scope::DANGLING] {
        let error = game.take_in(ended, BUBBLE, bubble(2)).unwrap_err();
        assert_eq!(error.to_string(), r#"can't take from the key "bubble" into a scope that has ended"#);
    }
    assert_eq!(stats(&game).taken, 1);
}

#[test]
fn a_take_that_recycles_its_own_scope_leaves_no_orphan() {
    let mut game = logging_game();
    game.set_settings(BUBBLE, Settings::default().max_live(1).when_full(WhenFull::RecycleOldest)).unwrap();
    let ship = take(&mut game, 1);
    let turret = game.take_in(ship.entity(), BUBBLE, bubble(2)).unwrap();
    assert_eq!((logged(&game).as_str(), game.is_live(turret)), ("1Recycled@0 2Scope@0", false));
}

#[test]
fn a_paused_condition_is_listed_as_one() {
    let mut game = Game::default();
    let scope = game.new_scope("scope");
    game.start_in(scope, "watch", |co| async move { co.until(|_| false).await }).unwrap();
    let waiting = |game: &Game| game.coroutines().next().unwrap().waiting;
    game.pause(scope);
    run(&mut game, 2);
    assert_eq!(waiting(&game), Waiting::Condition);
    game.resume(scope);
    assert_eq!(waiting(&game), Waiting::Condition);
    run(&mut game, 1);
    assert_eq!(game.coroutine_stats().resumed, 1);
}

#[test]
fn time_scales_that_are_kept_follow_every_later_change() {
    let mut game = Game::default();
    let crabs: Vec<_> = (0..100).map(|x| take(&mut game, x)).collect();
    game.set_time_scale_of(crabs[9], 0.5);
    let scales = game.time_scales();
    game.set_time_scale(2.0);
    (0..).zip(&crabs).for_each(|(x, &crab)| _ = game.set_time_scale_of(crab, x as f32));
    let latest = game.time_scales();
    game.set_time_scale(3.0);
    game.each_of(BUBBLE, |_, row, (position, _)| {
        assert_eq!(latest.of(row.handle()), scales.of(row.handle()));
        assert_eq!((row.handle(), scales.of(row.handle())), (crabs[position.0 as usize], 3.0 * position.0 as f32));
    });
    assert_eq!(scales.of(crabs[7].entity()), 21.0);
}

#[test]
fn an_object_that_gets_a_despawned_entitys_id_does_not_get_its_pause() {
    for prewarm in [0, 1] {
        let mut game = Game::default();
        let (level, rock) = (game.new_scope("level"), game.world_mut().spawn(()));
        game.put_in(level, rock).unwrap();
        game.pause(rock);
        game.world_mut().despawn(rock).unwrap();
        game.register(BUBBLE, Prefab::new(bubble(0)).settings(Settings::default().prewarm(prewarm))).unwrap();
        let crab = take(&mut game, 1);
        game.set_time_scale_of(level, 0.5);
        assert_eq!((crab.entity().id(), game.time_scales().of(crab)), (rock.id(), 1.0));
    }
}
