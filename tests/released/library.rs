//! A program written against the library as first released. It uses every public item, and is never edited.
//!
//! Results are given explicit types, so a changed signature fails to compile.

// The file can't change to suit a new lint.
#![allow(clippy::all, unused)]

use std::cell::Cell;
use std::convert::Infallible;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{Location, RefUnwindSafe, UnwindSafe};
use std::rc::Rc;
use std::sync::Arc;

use tidepool::hecs::{Component, Entity, Query, QueryShared, Ref, World};
use tidepool::{
    Batch, Co, CoroutineId, CoroutineInfo, CoroutineStats, Handle, Host, Interval, Key, KeyInfo, KeyName, KeyStats,
    Live, MAX_START_DEPTH, Parts, Pass, Pool, PoolError, Prefab, Runtime, Scheduler, Settings, Signal, Slot, Stale,
    Stopped, Task, Wait, Waiting, WhenFull,
};

type Outcome = Result<(), Box<dyn Error>>;

#[derive(Clone, Debug, PartialEq)]
struct Hp(u32);

/// Has no trait at all and can't leave its thread, to show which bounds are not asked for.
struct Bare(Rc<u32>);

const CRAB: Key<(Hp,)> = Key::new("crab");

async fn nap<H: Host>(co: Co<H>, seconds: f32) -> f32 {
    co.wait(seconds).await;
    seconds
}

#[test]
fn types_keep_their_traits() {
    fn data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn copy<T: Copy + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn eq<T: Eq>() {}
    fn partial_eq<T: PartialEq>() {}
    fn ordered<T: Ord + Hash>() {}
    fn default<T: Default>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn debug<T: Debug + Unpin>() {}
    fn clone<T: Clone>() {}
    fn component<T: Component>() {}
    fn future<T: Future<Output = O> + Unpin, O>() {}
    fn host<T: Host>() {}
    fn key_name<T: KeyName>() {}
    fn parts<T: Parts>() {}

    _ = (copy::<Handle>, eq::<Handle>, ordered::<Handle>, component::<Handle>);
    _ = (copy::<Key<Bare>>, eq::<Key<Bare>>, copy::<Slot>, debug::<Live>, component::<Live>);
    _ = (copy::<Settings>, eq::<Settings>, default::<Settings>);
    _ = (copy::<WhenFull>, eq::<WhenFull>, default::<WhenFull>);
    _ = (copy::<KeyStats>, eq::<KeyStats>, default::<KeyStats>, copy::<KeyInfo<'_>>, copy::<Batch<'_>>);
    _ = (data::<PoolError>, eq::<PoolError>, error::<PoolError>, copy::<Stale>, eq::<Stale>, error::<Stale>);
    _ = (debug::<Pool>, default::<Pool>, debug::<Prefab<(Hp,), Bare>>, debug::<Pass<'_, u32>>);
    _ = (debug::<Runtime<u32>>, default::<Runtime<u32>>, host::<Runtime<Bare>>);
    _ = (debug::<Scheduler<u32>>, default::<Scheduler<u32>>, host::<Scheduler<Bare>>);
    _ = (copy::<CoroutineId>, eq::<CoroutineId>, ordered::<CoroutineId>, component::<CoroutineId>);
    _ = (copy::<CoroutineStats>, eq::<CoroutineStats>, default::<CoroutineStats>);
    _ = (copy::<CoroutineInfo<Handle>>, copy::<CoroutineInfo<Infallible>>, copy::<Waiting>, partial_eq::<Waiting>);
    _ = (copy::<Stopped>, eq::<Stopped>, error::<Stopped>);
    _ = (debug::<Co<Runtime<Bare>>>, debug::<Interval>, debug::<Signal>, clone::<Signal>, default::<Signal>);
    _ = (debug::<Wait<'_>>, future::<Wait<'_>, ()>);
    _ = (debug::<Task<Bare>>, future::<Task<Bare>, Result<Bare, Stopped>>);
    _ = (key_name::<Key<Bare>>, key_name::<&str>, key_name::<&String>, key_name::<&Arc<str>>, key_name::<&&str>);
    _ = (parts::<(u8,)>, parts::<(u8, i8)>, parts::<(u8, i8, u16)>, parts::<(u8, i8, u16, i16)>);
    _ = (parts::<(u8, i8, u16, i16, u32)>, parts::<(u8, i8, u16, i16, u32, i32)>);
    _ = (parts::<(u8, i8, u16, i16, u32, i32, u64)>, parts::<(u8, i8, u16, i16, u32, i32, u64, i64)>);
    _ = parts::<(u8, i8, u16, i16, u32, i32, u64, i64, f32)>;
    _ = parts::<(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64)>;
    _ = parts::<(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64, bool)>;
    _ = parts::<(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64, bool, String)>;

    // The state's type defaults to `()`.
    let _: fn(Runtime, Scheduler, Prefab<u8>) -> (Runtime<()>, Scheduler<()>, Prefab<u8, ()>) = |a, b, c| (a, b, c);

    assert_eq!((Runtime::<u32>::default().state(), Scheduler::<u32>::default().state()), (&0, &0));
}

/// Generic code that knows only the released bounds. It is compiled, and never run.
mod bounds {
    use super::*;

    fn supertraits<T: Parts, K: KeyName, H: Host>(parts: &T, key: K, host: H) -> (T, [K; 2], Box<dyn std::any::Any>) {
        (parts.clone(), [key, key], Box::new(host))
    }

    fn pool<T: Parts>(pool: &mut Pool, world: &mut World, key: Key<T>, parts: T, batch: impl IntoIterator<Item = T>) {
        _ = pool.key::<T>("");
        _ = pool.register::<T>(world, key, parts.clone(), Settings::default());
        _ = pool.take::<T>(world, key, parts.clone());
        _ = pool.take_named::<T>(world, "", parts);
        _ = pool.take_batch::<T>(world, key, batch);
    }

    fn names(pool: &mut Pool, world: &mut World, game: &mut Runtime, key: impl KeyName, f: impl FnMut(Slot)) {
        _ = (pool.stats(key), pool.settings(key), pool.slots(world, key, 1, f), pool.release_key(world, key));
        _ = (pool.set_settings(world, key, Settings::default()), pool.trim(world, key, 0));
        _ = (game.release_key(key), game.set_settings(key, Settings::default()), game.trim(key, 0));
    }

    fn runtime<S: 'static, T: Parts>(game: &mut Runtime<S>, key: Key<T>, parts: T, batch: impl IntoIterator<Item = T>) {
        _ = game.register::<T>(key, Prefab::<T, S>::new(parts.clone()));
        _ = game.register_named::<T>("", Prefab::new(parts.clone()));
        _ = game.take::<T>(key, parts.clone());
        _ = game.take_named::<T>("", parts);
        _ = game.take_batch::<T>(key, batch);
    }

    fn components<S: 'static, C: Component, Q: Query>(game: &mut Runtime<S>, handle: Handle) {
        let _: Option<Ref<'_, C>> = game.get::<C>(handle);
        let _: Option<&mut C> = game.get_mut::<C>(handle);
        let _: Option<Q::Item<'_>> = game.query_one::<Q>(handle);
    }

    fn reading<S: 'static, Q: Query + QueryShared>(game: &Runtime<S>, mut f: impl FnMut(Handle, Q::Item<'_>)) {
        game.each::<Q>(&mut f);
        game.pool().each::<Q>(game.world(), f);
    }

    fn pool_loops<Q: Query>(
        pool: &mut Pool,
        world: &mut World,
        keep: impl FnMut(Handle, Q::Item<'_>) -> bool,
        slot: impl FnMut(Slot, Q::Item<'_>),
    ) {
        pool.retain::<Q>(world, keep);
        Pool::each_slot::<Q>(&*pool, world, slot);
    }

    fn runtime_loops<S: 'static, Q: Query>(
        game: &mut Runtime<S>,
        live: impl FnMut(&mut Pass<'_, S>, Handle, Q::Item<'_>),
        slot: impl FnMut(&mut Pass<'_, S>, Slot, Q::Item<'_>),
    ) {
        game.each_mut::<Q>(live);
        game.each_slot::<Q>(slot);
    }

    fn deferring<S: 'static>(pass: &mut Pass<'_, S>, call: impl FnOnce(&mut Runtime<S>) + 'static) {
        pass.defer(call);
    }

    fn hooks<T: Parts, S: 'static, F: Future + 'static>(
        prefab: Prefab<T, S>,
        create: impl Fn(&mut Runtime<S>, Entity) + 'static,
        take: impl Fn(&mut Runtime<S>, Handle) + 'static,
        release: impl Fn(&mut Runtime<S>, Handle) + 'static,
        body: impl Fn(Co<Runtime<S>>, Handle) -> F + 'static,
    ) -> Prefab<T, S> {
        prefab.on_create(create).on_take(take).on_release(release).behaviour::<F>("", body)
    }

    fn runtime_starts<S: 'static, F: Future + 'static, B: FnOnce(Co<Runtime<S>>) -> F>(
        game: &mut Runtime<S>,
        co: &mut Co<Runtime<S>>,
        owner: Handle,
        [a, b, c]: [B; 3],
    ) {
        let _: Task<F::Output> = game.start::<F>("", a);
        let _: Result<Task<F::Output>, Stale> = game.start_for::<F>(owner, "", b);
        let _: Result<Task<F::Output>, Stale> = co.start_for::<F>(owner, "", c);
    }

    fn scheduler_starts<S: 'static, F: Future + 'static>(on: &mut Scheduler<S>, f: impl FnOnce(Co<Scheduler<S>>) -> F) {
        let _: Task<F::Output> = on.start::<F>("", f);
    }

    fn co_starts<H: Host, F: Future + 'static, B: FnOnce(Co<H>) -> F>(co: &mut Co<H>, [a, b]: [B; 2]) {
        let _: [Task<F::Output>; 2] = [co.start_child::<F>("", a), co.start_detached::<F>("", b)];
    }

    async fn conditions<H: Host, R>(co: &mut Co<H>, f: impl FnOnce(&mut H) -> R, mut test: impl FnMut(&mut H) -> bool) {
        let _: R = co.with::<R>(f);
        let () = co.until(&mut test).await;
        let () = co.wait_while(test).await;
    }

    async fn races<H: Host, T, const N: usize>(co: &mut Co<H>, tasks: [Task<T>; N]) -> (usize, Result<T, Stopped>) {
        co.first::<T, N>(tasks).await
    }

    async fn joins<H: Host, T, const N: usize>(co: &Co<H>, tasks: [Task<T>; N]) -> [Result<T, Stopped>; N] {
        co.all::<T, N>(tasks).await
    }

    async fn timeouts<H: Host, T: 'static>(co: &mut Co<H>, task: Task<T>) -> Result<T, Stopped> {
        co.timeout::<T>(1.0_f32, task).await
    }

    /// These need only a shared borrow, so several can be held at once.
    async fn shared_waits<H: Host>(co: &Co<H>, signal: &Signal) {
        let waits: [Wait<'_>; 3] = [co.frames(1_u32), co.wait(1.0_f32), co.wait_unscaled(1.0_f32)];
        let (frame, raised) = (co.next_frame(), co.signal(signal));
        let _: (CoroutineId, Interval) = (co.id(), co.interval(1.0_f32));
        let ((), ()) = (frame.await, raised.await);
        drop(waits);
    }

    fn shared_reads<S: 'static>(game: &Runtime<S>, scheduler: &Scheduler<S>, task: &Task<S>, handle: Handle) {
        let id = task.id();
        _ = (task.is_running(), game.is_live(handle), game.get::<Hp>(handle), game.state(), scheduler.state());
        _ = (game.is_running(id), game.time_scale(), game.frame(), game.time(), game.coroutine_stats());
        _ = (scheduler.is_running(id), scheduler.time_scale(), scheduler.frame(), scheduler.time());
        _ = (scheduler.coroutine_stats(), scheduler.coroutines(), game.coroutines());
    }
}

#[test]
fn settings_and_keys() {
    const fn limits(settings: Settings) -> Settings {
        settings.prewarm(1_usize).max_live(2_usize).when_full(WhenFull::RecycleOldest).max_idle(3_usize)
    }
    let fields = |Settings { prewarm, max_live, when_full, max_idle, .. }| -> (usize, Option<usize>, _, Option<usize>) {
        (prewarm, max_live, when_full, max_idle)
    };
    assert_eq!(fields(Settings::default()), (0, None, WhenFull::Refuse, None));
    assert_eq!(fields(limits(Settings::default())), (1, Some(2), WhenFull::RecycleOldest, Some(3)));

    let mut settings = Settings::default();
    for when_full in [WhenFull::default(), WhenFull::RecycleOldest] {
        settings.when_full = when_full;
        let recycles = match settings.when_full {
            WhenFull::Refuse => false,
            WhenFull::RecycleOldest => true,
        };
        assert_eq!(recycles, when_full != WhenFull::default());
    }

    const CONSTANTS: [usize; 2] = [Settings::MAX_PREWARM, MAX_START_DEPTH];
    assert_eq!(CONSTANTS, [16_777_216, 64]);
    let new: fn(&'static str) -> Key<(Hp,)> = Key::new;
    assert!(new("crab") == CRAB && new("eel") != CRAB);
}

#[test]
fn errors_name_their_key() {
    let mut game = Runtime::new(());
    let prefab = |settings| Prefab::new((Hp(0),)).settings(settings);
    game.register(CRAB, prefab(Settings::default().max_live(0))).unwrap();
    let huge = Settings::default().prewarm(Settings::MAX_PREWARM + 1);
    let errors: [PoolError; 6] = [
        game.take(CRAB, (Hp(1),)).unwrap_err(),
        game.pool().stats("eel").unwrap_err(),
        game.take_named("crab", (1_u8,)).unwrap_err(),
        game.register(CRAB, prefab(Settings::default())).unwrap_err(),
        game.take_named("eel", (1_u8, 2_u8)).unwrap_err(),
        game.register_named("eel", prefab(huge)).unwrap_err(),
    ];
    let key = |name: &str| -> Arc<str> { name.into() };
    let given: &'static str = std::any::type_name::<(u8,)>();
    let expected = [
        PoolError::Full { key: key("crab") },
        PoolError::UnknownKey { key: key("eel") },
        PoolError::WrongParts { key: key("crab"), given },
        PoolError::AlreadyRegistered { key: key("crab") },
        PoolError::RepeatedComponent { key: key("eel") },
        PoolError::PrewarmTooLarge { key: key("eel") },
    ];
    assert_eq!(errors, expected);
    for (error, name) in errors.iter().zip(["crab", "eel", "crab", "crab", "eel", "eel"]) {
        assert!(error.to_string().contains(name));
    }
    assert!(!Stale.to_string().is_empty() && !Stopped.to_string().is_empty());
}

#[test]
fn the_pool_alone() -> Outcome {
    let (mut world, mut pool): (World, Pool) = (World::new(), Pool::new());
    let registered: Result<(), PoolError> = pool.register(&mut world, CRAB, (Hp(0),), Settings::default().prewarm(2));
    registered?;
    let key: Result<Key<(Hp,)>, PoolError> = pool.key("crab");
    let first: Result<Handle, PoolError> = pool.take(&mut world, key?, (Hp(1),));
    let second: Result<Handle, PoolError> = pool.take_named(&mut world, &String::from("crab"), (Hp(2),));
    let (first, second) = (first?, second?);
    let batch: Result<Batch<'_>, PoolError> = pool.take_batch(&mut world, CRAB, [(Hp(3),), (Hp(4),)]);
    let Batch { handles, refused, .. } = batch?;
    let (handles, refused): (&[Handle], usize) = (handles, refused);
    assert_eq!((handles.len(), refused), (2, 0));
    let third = handles[0];
    assert!(first < second && second < third);

    let (name, live): (Option<&str>, bool) = (pool.name_of(first), pool.is_live(&world, first));
    assert_eq!((name, live), (Some("crab"), true));
    let released: [Result<(), Stale>; 2] = [(); 2].map(|()| pool.release(&mut world, first));
    assert_eq!(released, [Ok(()), Err(Stale)]);
    let (entity, get): (Entity, fn(&Live) -> bool) = (first.entity(), Live::get);
    assert!(!get(&*world.get::<&Live>(entity)?));

    let mut total = 0;
    let () = pool.each::<&Hp>(&world, |_: Handle, hp: &Hp| total += hp.0);
    assert_eq!(total, 9);
    let mut slots: Vec<(Handle, bool, u32)> = Vec::new();
    let () = pool.each_slot::<&mut Hp>(&mut world, |slot, _| slots.push((slot.handle(), slot.is_live(), slot.lives())));
    assert!(slots.len() == 4 && slots.contains(&(first, false, 1)) && slots.contains(&(second, true, 1)));
    let mut seen = 0;
    let listed: Result<(), PoolError> = pool.slots(&world, CRAB, 3_usize, |_: Slot| seen += 1);
    assert_eq!((listed, seen), (Ok(()), 3));
    let () = pool.retain::<&mut Hp>(&mut world, |handle, _| handle != second);
    let stale: usize = pool.release_batch(&mut world, &[second, third]);
    assert_eq!(stale, 1);

    let stats: Result<KeyStats, PoolError> = pool.stats(CRAB);
    let KeyStats { live, idle, peak, taken, reused, created, grown, refused, recycled, stale, .. } = stats?;
    assert_eq!([live, idle, peak], [1_usize, 3, 4]);
    assert_eq!([taken, reused, created, grown, refused, recycled, stale], [4_u64, 0, 4, 2, 0, 0, 2]);

    let changed: Result<(), PoolError> = pool.set_settings(&mut world, "crab", Settings::default().max_idle(2));
    let settings: Result<Settings, PoolError> = pool.settings(CRAB);
    assert_eq!((changed, settings?.max_idle), (Ok(()), Some(2)));
    assert_eq!(ExactSizeIterator::len(&pool.keys()), 1);
    for KeyInfo { name, settings, stats, .. } in pool.keys() {
        let (name, settings, stats): (&str, Settings, KeyStats) = (name, settings, stats);
        assert_eq!((name, settings.max_idle, stats.idle), ("crab", Some(2), 2));
    }
    let counts: [Result<usize, PoolError>; 2] =
        [pool.trim(&mut world, CRAB, 0_usize), pool.release_key(&mut world, CRAB)];
    assert_eq!(counts, [Ok(2), Ok(1)]);

    let lost = pool.take(&mut world, CRAB, (Hp(1),))?;
    pool.take(&mut world, CRAB, (Hp(1),))?;
    world.despawn(lost.entity())?;
    let () = pool.reconcile(&mut world);
    assert_eq!(pool.stats(CRAB)?.live, 1);
    let released: usize = pool.release_all(&mut world);
    assert_eq!(released, 1);

    let foreign = Pool::default().take(&mut World::new(), CRAB, (Hp(1),))?;
    assert_eq!((pool.release(&mut world, foreign), pool.foreign_releases()), (Err(Stale), 1_u64));
    Ok(())
}

#[test]
fn the_runtimes_objects() -> Outcome {
    let mut game: Runtime<Bare> = Runtime::new(Bare(Rc::new(0)));
    let key: Result<Key<(Hp,)>, PoolError> = game.register_named("eel", Prefab::new((Hp(0),)));
    let first: Result<Handle, PoolError> = game.take(key?, (Hp(1),));
    let second: Result<Handle, PoolError> = game.take_named("eel", (Hp(2),));
    let (first, second) = (first?, second?);
    let batch: Result<Batch<'_>, PoolError> = game.take_batch(CRAB, (3..7).map(|hp| (Hp(hp),)));
    let crabs = batch?.handles.to_vec();

    game.get_mut::<Hp>(first).unwrap().0 += 10;
    game.query_one::<(&mut Hp,)>(first).unwrap().0.0 += 10;
    assert_eq!(*game.get::<Hp>(first).unwrap(), Hp(21));
    let mut total = 0;
    let () = game.each::<&Hp>(|_, hp| total += hp.0);
    assert_eq!(total, 41);

    let () = game.each_mut::<&mut Hp>(|pass: &mut Pass<'_, Bare>, handle, _| {
        if handle == first {
            let state: &mut Bare = pass.state;
            *state = Bare(Rc::new(1));
            let () = pass.release(handle);
            let () = pass.defer(move |game| *game.state_mut() = Bare(Rc::new(*game.state().0 + 1)));
        }
    });
    assert_eq!((*game.state().0, game.is_live(first)), (2, false));
    assert!(game.get::<Hp>(first).is_none());
    let mut idle = 0;
    let () = game.each_slot::<&Hp>(|_, slot, _| idle += u32::from(!slot.is_live()));
    assert_eq!(idle, 1);

    let delayed: Result<(), Stale> = game.release_after(second, 2.0_f32);
    delayed?;
    game.tick(1.5);
    assert!(game.is_live(second));
    game.tick(0.5);
    let released: Result<(), Stale> = game.release(second);
    let stale: usize = game.release_batch(&[first, crabs[0]]);
    assert_eq!((released, stale), (Err(Stale), 1));

    let world: &mut World = game.world_mut();
    world.despawn(crabs[1].entity())?;
    let () = game.reconcile();
    let (world, pool): (&World, &Pool) = (game.world(), game.pool());
    assert_eq!((world.len(), pool.stats(CRAB)?.live), (5, 2));
    let counts: [Result<usize, PoolError>; 2] = [game.release_key(CRAB), game.trim(CRAB, 1_usize)];
    assert_eq!(counts, [Ok(2), Ok(2)]);
    let changed: Result<(), PoolError> = game.set_settings(CRAB, Settings::default().prewarm(5));
    assert_eq!((changed, game.pool().stats(CRAB)?.idle), (Ok(()), 5));
    game.take(CRAB, (Hp(1),))?;
    let released: usize = game.release_all();
    assert_eq!(released, 1);
    Ok(())
}

#[test]
fn hooks_and_owned_coroutines() -> Outcome {
    type Game = Runtime<Vec<&'static str>>;
    let prefab = Prefab::new((Hp(0),))
        .settings(Settings::default().max_live(1).when_full(WhenFull::RecycleOldest))
        .on_create(|game: &mut Game, _: Entity| game.state_mut().push("create"))
        .on_take(|game: &mut Game, _: Handle| game.state_mut().push("take"))
        .on_release(|game: &mut Game, _: Handle| game.state_mut().push("release"))
        .behaviour("live", |mut co: Co<Game>, _: Handle| async move {
            co.with(|game| game.state_mut().push("behaviour"));
            co.wait(f32::INFINITY).await;
        });
    let mut game = Game::default();
    let registered: Result<(), PoolError> = game.register(CRAB, prefab);
    registered?;
    let crab = game.take(CRAB, (Hp(1),))?;
    let owned = game.start_for(crab, "nap", |co| nap(co, 1.0))?;
    game.start("boss", |mut co| async move { co.start_for(crab, "nap", |co| nap(co, 1.0)).is_ok() });
    let owners: Vec<Option<Handle>> = game.coroutines().map(|info: CoroutineInfo<Handle>| info.owner).collect();
    assert_eq!(owners, [Some(crab); 3]);

    game.take(CRAB, (Hp(2),))?;
    assert_eq!(*game.state(), ["create", "take", "behaviour", "release", "take", "behaviour"]);
    assert_eq!((owned.is_running(), game.coroutine_stats().live), (false, 1));
    assert_eq!(game.start_for(crab, "nap", |co| nap(co, 1.0)).err(), Some(Stale));
    Ok(())
}

/// `Runtime` and `Scheduler` have the same calls for coroutines.
macro_rules! coroutine_tests {
    ($module:ident, $host:ident, $owner:ty) => {
        mod $module {
            use super::*;

            #[test]
            fn starting_ticking_and_stopping() {
                let mut game: $host<u32> = $host::new(1);
                let state: &mut u32 = game.state_mut();
                *state += 1;
                let mut task: Task<(CoroutineId, u32)> = game.start("me", |mut co: Co<$host<u32>>| async move {
                    co.wait(1.0).await;
                    (co.id(), co.with(|game: &mut $host<u32>| *game.state()))
                });
                let id: CoroutineId = task.id();
                let running: [bool; 2] = [task.is_running(), game.is_running(id)];
                assert_eq!(running, [true; 2]);

                let () = game.set_time_scale(0.5_f32);
                let () = game.tick(2.0_f32);
                assert_eq!((game.time_scale(), game.frame(), game.time()), (0.5_f32, 1_u64, 1.0_f64));
                let results: [Option<_>; 2] = [task.take_result(), task.take_result()];
                assert_eq!(results, [Some((id, 2)), None]);
                let CoroutineStats { live, started, resumed, .. } = game.coroutine_stats();
                assert_eq!((live, started, resumed), (0_usize, 1_u64, 1_usize));

                let [a, b] = [(); 2].map(|()| game.start("nap", |co| nap(co, 1.0)));
                let indices: [usize; 2] = [a.id().index(), b.id().index()];
                assert!(a.id() < b.id() && indices[0] != indices[1]);
                let stopped: [bool; 2] = [game.stop(a.id()), game.stop(a.id())];
                assert_eq!(stopped, [true, false]);
                let () = game.stop_all();
                assert_eq!(game.start("awaiter", |_| b).take_result(), Some(Err(Stopped)));
            }

            #[test]
            fn every_wait() {
                let mut game = $host::new(0);
                let (bell, beats) = (Signal::new(), Rc::new(Cell::new(0)));
                let (heard, counted) = (bell.clone(), beats.clone());
                game.start("waits", |mut co| async move {
                    co.next_frame().await;
                    co.frames(2).await;
                    co.wait(2.0).await;
                    co.wait_unscaled(1.0).await;
                    counted.set(co.interval(0.25).tick().await);
                    co.until(|game| *game.state() == 1).await;
                    co.wait_while(|game| *game.state() == 1).await;
                    co.signal(&heard).await;
                    _ = co.start_child("other", |_| std::future::pending::<()>()).await;
                });
                let waits = |game: &$host<u32>| {
                    let mut all: Vec<_> = game.coroutines().collect();
                    all.sort_by_key(|info| info.id);
                    all.iter().map(|info| info.waiting).collect::<Vec<Waiting>>()
                };
                let timed = [Waiting::Frames(1_u64), Waiting::Frames(2), Waiting::Frames(1), Waiting::Seconds(2.0_f32)];
                for expected in timed.into_iter().chain([Waiting::Seconds(1.0), Waiting::UnscaledSeconds(1.0_f32)]) {
                    match (waits(&game)[0], expected) {
                        (Waiting::Seconds(left), Waiting::Seconds(expected))
                        | (Waiting::UnscaledSeconds(left), Waiting::UnscaledSeconds(expected)) => {
                            assert!((left - expected).abs() < 1e-3);
                        }
                        (waiting, expected) => assert_eq!(waiting, expected),
                    }
                    game.tick(1.0);
                }
                game.tick(1.0);
                assert_eq!(beats.get(), 4_u32);
                for state in [1, 2] {
                    assert_eq!(waits(&game), [Waiting::Condition]);
                    *game.state_mut() = state;
                    game.tick(1.0);
                }
                assert_eq!(waits(&game), [Waiting::Signal]);
                let () = bell.raise();
                game.tick(1.0);
                assert_eq!(waits(&game), [Waiting::Coroutine, Waiting::Other]);

                game.stop_all();
                let mut task = game.start("me", |mut co| async move { co.with(|game| waits(game)) });
                assert_eq!(task.take_result(), Some(vec![Waiting::Running]));
            }

            #[test]
            fn children_and_their_results() {
                let mut game = $host::new(());
                let mut task = game.start("parent", |mut co| async move {
                    let naps = [2.0, 1.0].map(|seconds| co.start_child("nap", |co| nap(co, seconds)));
                    let first = co.first(naps).await;
                    let naps = [2.0, 1.0].map(|seconds| co.start_child("nap", |co| nap(co, seconds)));
                    let all = co.all(naps).await;
                    let long = co.start_child("nap", |co| nap(co, 60.0));
                    let late = co.timeout(1.0, long).await;
                    co.start_child("child", |co| nap(co, 60.0));
                    co.start_detached("detached", |co| nap(co, 60.0));
                    (first, all, late)
                });
                assert_eq!(game.coroutines().filter(|info| info.parent == Some(task.id())).count(), 2);
                (0..5).for_each(|_| game.tick(1.0));
                assert_eq!(task.take_result(), Some(((1, Ok(1.0)), [Ok(2.0), Ok(1.0)], Err(Stopped))));

                let [info]: [CoroutineInfo<$owner>; 1] = game.coroutines().collect::<Vec<_>>().try_into().unwrap();
                let CoroutineInfo { id, parent, name, owner, site, age, waiting, .. } = info;
                let _: (CoroutineId, &'static str, &'static Location<'static>, Waiting) = (id, name, site, waiting);
                assert_eq!((parent, name, owner, age), (None::<CoroutineId>, "detached", None::<$owner>, 1.0_f32));
                assert_eq!(site.file(), file!());
            }
        }
    };
}

coroutine_tests!(runtime, Runtime, Handle);
coroutine_tests!(scheduler, Scheduler, Infallible);
