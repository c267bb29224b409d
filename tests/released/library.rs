//! A program that uses each name that the released manual shows.

use tidepool::hecs::World;
use tidepool::{
    Co, Ease, Event, Handle, Host, Key, Listener, MAX_START_DEPTH, Pool, PoolError, Prefab, ReleaseReason, Runtime,
    Scheduler, Scope, ScopeError, Settings, Stale, Stopped, Task, TimedOut, WhenFull, Winner,
};

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[derive(Clone, Debug, PartialEq)]
struct Hp(u32);

const CRAB: Key<(Hp,)> = Key::new("crab");
const DART: Key<(Handle, Event<u32>)> = Key::new("dart");

#[test]
fn the_pool_alone() -> Outcome {
    let (mut world, mut pool) = (World::new(), Pool::new());
    pool.register(&mut world, CRAB, (Hp(1),), Settings::default().prewarm(2))?;
    let crab = pool.take(&mut world, pool.key("crab")?, (Hp(3),))?;
    pool.retain_of(&mut world, CRAB, |_, row, (hp,)| row.handle() == crab && hp.0 == 3);
    pool.retain::<&mut Hp>(&mut world, |_, hp| hp.0 == 3);
    pool.each::<&Hp>(&world, |handle, _| assert_eq!(handle, crab));
    pool.release(&mut world, crab)?;
    assert_eq!(pool.stats(CRAB)?.idle, 2);
    Ok(())
}

#[test]
fn objects() -> Outcome {
    let mut game = Runtime::with_world(World::new(), 0);
    let settings = Settings::default().prewarm(2).max_live(9).max_idle(9).when_full(WhenFull::Refuse);
    let prefab = Prefab::new((Hp(1),))
        .settings(settings)
        .on_create(|game, entity| game.world_mut().insert_one(entity, "shell").unwrap())
        .on_take(|game, me| game.release_after(me, 9.0).unwrap())
        .behaviour("nap", |co, _| async move { co.wait(1.0).await })
        .on_release(|game, me| *game.state_mut() += u32::from(game.release_reason(me) == Some(ReleaseReason::Bulk)));
    game.register(CRAB, prefab)?;
    game.register_named("dart", Prefab::new((Handle::DANGLING, Event::<u32>::new())))?;
    game.set_strict(true);

    let crabs = [game.take(CRAB, (Hp(3),))?, game.take_named("crab", (Hp(4),))?, game.take_template("crab")?];
    game.take_in_place(DART, |(target, _)| *target = crabs[0])?;
    assert!(matches!(game.take_batch(CRAB, vec![(Hp(5),); 9])?, batch if batch.refused == 3));
    assert!(matches!(game.take_template(CRAB), Err(PoolError::Full { .. })));
    game.each_of(DART, |pass, row, (target, _)| {
        pass.others.each_of(CRAB, |_, (hp,)| hp.0 += 1);
        *pass.state += pass.others.get::<Hp>(*target).unwrap().0;
        pass.release(row.handle());
        pass.defer(|game| *game.state_mut() += 10);
    });
    game.each_mut::<&mut Hp>(|_, _, hp| hp.0 += 1);
    game.each::<&Hp>(|_, hp| assert!(hp.0 >= 3));
    game.get_mut::<Hp>(crabs[0]).unwrap().0 += 1;
    assert_eq!(*game.get::<Hp>(crabs[0]).unwrap(), Hp(6));
    assert_eq!((game.release(crabs[0]), game.release(crabs[0]), game.release_batch(&crabs)), (Ok(()), Err(Stale), 1));
    assert_eq!((game.release_key(CRAB)?, game.release_all(), *game.world_and_state_mut().1), (6, 0, 20));
    game.set_settings(CRAB, Settings::default())?;
    assert_eq!((game.trim(CRAB, 1)?, game.pool().foreign_releases(), game.is_live(crabs[1])), (8, 0, false));
    Ok(())
}

async fn every_wait<H: Host>(co: Co<H>, mut hits: Listener<u32>) -> Option<u32> {
    co.next_frame().await;
    co.join((co.frames(2), co.wait(0.5), co.wait_unscaled(0.5), co.until(|_| true))).await;
    co.wait_while(|_| false).await;
    assert_eq!(co.interval(0.25).tick().await + co.interval_unscaled(0.25).tick().await, 2);
    co.join((co.tween(0.5, Ease::OutCubic, |_, _| ()), co.tween_unscaled(0.5, Ease::Linear, |_, _| ()))).await;
    let child: Task<()> = co.start_child("child", |co| async move { co.wait(9.0).await });
    assert_eq!(co.race((child, co.wait(0.5))).await, Winner::<Result<(), Stopped>, ()>::Second(()));
    assert_eq!(co.race([co.wait(9.0), co.wait(0.5)]).await.0, 1);
    assert_eq!(co.within(0.5, co.within_unscaled(9.0, co.wait(9.0))).await, Err(TimedOut));
    assert_eq!(co.start_detached("detached", |_| async { MAX_START_DEPTH }).await, Ok(64));
    assert_eq!((co.dt(), co.dt_unscaled(), co.scope()), (0.25, 0.25, None));
    co.receive(&mut hits).await
}

#[test]
fn coroutines() {
    let (mut scheduler, hit) = (Scheduler::new(()), Event::new());
    let mut task = scheduler.start("every wait", |co| every_wait(co, hit.listen()));
    hit.send(7);
    scheduler.set_time_scale(1.0);
    assert_eq!(scheduler.coroutines().next().unwrap().name, "every wait");
    (0..40).for_each(|_| scheduler.tick(0.25));
    assert_eq!((task.is_running(), task.take_result(), scheduler.stop(task.id())), (false, Some(Some(7)), false));
    scheduler.stop_scripts();
    assert_eq!((scheduler.coroutine_stats().live, scheduler.coroutine_stats().panicked), (0, None));
}

#[test]
fn scopes() -> Outcome {
    let mut game = Runtime::new(());
    let (level, player) = (game.new_scope("level"), game.world_mut().spawn((Hp(1),)));
    let dart = game.take_in(level, DART, (Handle::DANGLING, Event::new()))?;
    let mut hits = game.listen(dart, |hit: &Event<u32>| hit).unwrap();
    game.put_in(level, player)?;
    game.start_in(player, "nap", |co| async move { co.wait(9.0).await })?;
    assert!(game.pause(level) && game.is_paused(dart) && game.resume(level) && game.pause_for(player, 1.0));
    assert!(game.set_time_scale_of(level, 0.5) && game.stop_scripts_in(player) && game.take_out(player));
    assert_eq!((game.time_scale_of(dart), game.time_scales().of(dart)), (0.5, 0.5));
    assert_eq!((game.scopes().count(), game.scope_info(level).unwrap().name), (3, "level"));
    assert!(game.end(level) && game.has_ended(dart) && hits.try_receive().is_none());
    assert_eq!(game.put_in(Scope::DANGLING, player), Err(ScopeError::Ended));
    assert!(matches!(game.take_in(level, CRAB, (Hp(1),)), Err(PoolError::ScopeEnded { .. })));
    Ok(())
}
