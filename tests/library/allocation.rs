//! Memory, under an allocator that counts each thread's use.

use allocation_counter::measure;
use tidepool::{Ease, Event, Handle, Key, Prefab, Runtime, Settings, WhenFull};

use crate::{Age, BUBBLE, Bubble, DT, Position, bubble, run, stats};

type Game = Runtime<u32>;
type Co = tidepool::Co<Game>;

const SPARK: Key<Bubble> = Key::new("spark");

async fn nap(co: Co, seconds: f32) -> u32 {
    co.wait(seconds).await;
    1
}

async fn every_wait(mut co: Co, mut bell: tidepool::Listener, seconds: f32) {
    let racers = [seconds, 0.2].map(|seconds| co.start_child("racer", |co| nap(co, seconds)));
    co.race(<(_, _)>::from(racers)).await;
    co.receive(&mut bell).await;
    co.wait_unscaled(seconds).await;
    co.frames(3).await;
    co.until(|game| game.frame() % 3 == 0).await;
    co.interval(0.05).tick().await;
    let slow = co.start_child("slow", |co| nap(co, 100.0));
    co.within(0.1, slow).await.unwrap_err();
    co.with(|game| *game.state_mut() += 1);
}

/// One frame of a busy game, with `load` of each thing in it.
fn busy_frame(game: &mut Game, bell: &Event, load: u32) {
    let frame = game.frame() as u32;
    for number in 0..load {
        let seconds = 0.05 + ((frame * 7 + number) % 23) as f32 * 0.02;
        let delayed = game.take(BUBBLE, bubble(1)).unwrap();
        game.release_after(delayed, seconds).unwrap();

        let cut_short = game.take(BUBBLE, bubble(2)).unwrap();
        game.release_after(cut_short, 500.0).unwrap();
        game.release(cut_short).unwrap();

        let task = game.start("every wait", |co| every_wait(co, bell.listen(), seconds));
        if frame.is_multiple_of(3) {
            game.stop(task.id());
        }
    }
    assert_eq!(game.take_batch(SPARK, (0..load as i32 * 8).map(bubble)).unwrap().refused, 0);
    game.each_mut::<(&Position, &mut Age)>(|pass, handle, (position, age)| {
        age.0 += 1;
        if position.0 == 3 && age.0 > 2 {
            pass.release(handle);
        }
    });
    game.each::<&Age>(|_, age| assert!(age.0 < 100));
    if frame.is_multiple_of(5) {
        bell.send(());
    }
    if frame.is_multiple_of(499) {
        game.release_all();
        game.stop_scripts();
    }
    game.tick(DT);
}

#[test]
fn ten_thousand_busy_ticks_allocate_nothing() {
    let (mut game, bell) = (Game::new(0), Event::new());
    let sparks = Prefab::new(bubble(0))
        .settings(Settings::default().max_live(50).when_full(WhenFull::RecycleOldest))
        .on_release(|game: &mut Game, _| *game.state_mut() += 1)
        .behaviour("flicker", |co, _| nap(co, 0.03));
    game.register(SPARK, sparks).unwrap();
    // A heavier load sets the peaks.
    (0..600).for_each(|_| busy_frame(&mut game, &bell, 3));

    let started = game.coroutine_stats().started;
    let used = measure(|| (0..10_000).for_each(|_| busy_frame(&mut game, &bell, 2)));
    assert_eq!(used.count_total, 0);
    assert!(game.coroutine_stats().started - started > 250_000 && stats(&game).reused > 40_000);
}

#[test]
fn resets_templates_and_loops_over_a_key_allocate_nothing() {
    const SNAKE: Key<(Vec<u32>, String, Handle)> = Key::new("snake");
    let mut game = Game::new(0);
    game.register(SNAKE, Prefab::new((vec![0; 8], "snake".to_owned(), Handle::DANGLING))).unwrap();
    // With no reuse, every take makes an entity and every release despawns one.
    game.register(BUBBLE, Prefab::new(bubble(0)).settings(Settings::default().max_idle(0))).unwrap();
    let mut frame = || {
        let prey = game.take_template(BUBBLE).unwrap();
        let reset = game.take_in_place(SNAKE, |(trail, name, target)| {
            trail.clear();
            trail.extend(0..8);
            "eel".clone_into(name);
            *target = prey;
        });
        reset.unwrap();
        game.each_of(SNAKE, |pass, snake, (_, _, target)| {
            *pass.state += u32::from(pass.others.get::<Age>(*target).is_some());
            pass.others.each_of(BUBBLE, |_, (_, age)| age.0 += 1);
            pass.release(snake.handle());
        });
        game.release_key(BUBBLE).unwrap();
    };
    (0..10).for_each(|_| frame());
    assert_eq!(measure(|| (0..1000).for_each(|_| frame())).count_total, 0);
    assert_eq!(*game.state(), 1010);
}

async fn every_combinator(mut co: Co, mut hits: tidepool::Listener<u32>) {
    let mut polls = 0;
    let by_waker = std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        polls += 1;
        if polls > 2 { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    });
    futures_util::future::select(co.wait(9.0), by_waker).await;
    co.race((co.receive(&mut hits), co.start_child("nap", |co| nap(co, 9.0)))).await;
    co.join((co.tween(0.05, Ease::OutQuad, |_, _| {}), co.within(0.05, co.until(|_| false)))).await.1.unwrap_err();
    co.with(|game| *game.state_mut() += 1);
}

#[test]
fn scopes_events_and_wakers_allocate_nothing() {
    let (mut game, hit, mut levels) = (Game::new(0), Event::<u32>::new(), [None; 30]);
    let mut frame = |game: &mut Game, load: u32| {
        let level = game.new_scope("level");
        for _ in 0..load {
            let (crab, rock) = (game.take(BUBBLE, bubble(1)).unwrap(), game.world_mut().spawn((hit.clone(),)));
            game.release_after(crab, 0.4).unwrap();
            game.put_in(level, crab).unwrap();
            game.put_in(crab, rock).unwrap();
            let hits = game.listen(rock, |event: &Event<u32>| event).unwrap();
            game.start_in(rock, "combinators", |co| every_combinator(co, hits)).unwrap();
            game.pause_for(crab, 0.05);
            game.set_time_scale_of(rock, 1.5);
        }
        if game.frame().is_multiple_of(10) {
            hit.send(1);
        }
        levels[game.frame() as usize % 30].replace(level).map(|oldest| game.end(oldest));
        game.tick(DT);
    };
    // hecs's list of free entities grows when their number falls, so that needs a peak too.
    let plain = Vec::from_iter((0..200).map(|_| game.world_mut().spawn(())));
    plain.into_iter().for_each(|entity| game.world_mut().despawn(entity).unwrap());
    (0..600).for_each(|_| frame(&mut game, 3));
    let finished = *game.state();
    assert_eq!(measure(|| (0..2_000).for_each(|_| frame(&mut game, 2))).count_total, 0);
    assert!(game.state() - finished > 3_600);
}

#[test]
fn a_peak_of_one_wait_makes_room_for_any_other() {
    let mut game = Game::new(0);
    let start_all = |game: &mut Game, seconds: fn(u32) -> f32| {
        (0..1000).for_each(|number| _ = game.start("nap", |co| nap(co, seconds(number))));
        run(game, 3);
        game.stop_scripts();
    };
    start_all(&mut game, |_| 1.0);
    for seconds in [|_| 0.0, |_| DT, |number| number as f32 * 0.007, |number| 100.0 + number as f32] {
        assert_eq!(measure(|| start_all(&mut game, seconds)).count_total, 0);
    }
}

#[test]
fn a_million_cancelled_delays_leave_memory_flat() {
    let mut game = Game::new(0);
    let cancel = |game: &mut Game, delays: u32| {
        for number in 0..delays {
            let handle = game.take(BUBBLE, bubble(1)).unwrap();
            game.release_after(handle, if number % 2 == 0 { 3600.0 } else { 5.0 }).unwrap();
            if number % 1000 == 0 {
                game.tick(DT);
            }
            game.release(handle).unwrap();
        }
    };
    cancel(&mut game, 10);
    assert_eq!(measure(|| cancel(&mut game, 1_000_000)).bytes_total, 0);
    assert_eq!((game.coroutine_stats().started, game.coroutine_stats().live), (1_000_010, 0));
}

#[test]
fn stopped_waiters_do_not_pile_up_without_a_tick_or_an_event() {
    let (mut game, bell) = (Game::new(0), Event::new());
    let mut start_and_stop = |times: u32| {
        for _ in 0..times {
            let mut bell: tidepool::Listener = bell.listen();
            game.start("bell", |co| async move { co.receive(&mut bell).await });
            game.start("frame", |co| nap(co, 0.0));
            game.stop_scripts();
        }
    };
    start_and_stop(10);
    assert_eq!(measure(|| start_and_stop(10_000)).bytes_total, 0);
}

/// Bytes held by what `make` returns, for each of `count` things.
fn bytes_each<T>(count: usize, make: impl FnOnce() -> T) -> i64 {
    let mut made = None;
    measure(|| made = Some(make())).bytes_current / count as i64
}

/// With `--nocapture`, this prints the table in docs/performance.md.
#[test]
fn memory_grows_no_faster_than_the_counts() {
    for count in [1_000, 10_000, 100_000, 1_000_000] {
        // 24 bytes, as in the benchmarks.
        let parts = ([0.0_f32; 2], [0_i32; 2], 0.0_f32, 0_u32);
        let plain = bytes_each(count, || {
            let mut world = tidepool::hecs::World::new();
            (0..count).for_each(|_| _ = world.spawn(parts));
            world
        });
        let empty = bytes_each(count, || Game::new(0));
        let pooled = bytes_each(count, || {
            let mut game = Game::new(0);
            (0..count).for_each(|_| _ = game.take(Key::new("bullet"), parts).unwrap());
            game
        });
        let coroutine = bytes_each(count, || {
            let mut game = Game::new(0);
            (0..count).for_each(|_| _ = game.start("nap", |co| nap(co, 1.0)));
            game
        });
        let (pooled, coroutine) = (pooled - empty, coroutine - empty);
        println!("| {count} | {plain} | {pooled} | {coroutine} |");
        // Lists double as they grow, so this allows for twice what is in use.
        assert!(pooled <= 2 * plain && coroutine < 700, "{pooled} and {coroutine} bytes each at {count}");
    }
}

#[test]
fn trim_gives_the_memory_back() {
    const SNAKE: Key<(Vec<u8>,)> = Key::new("snake");
    let mut game = Game::new(0);
    game.register(SNAKE, Prefab::new((vec![0; 100],))).unwrap();
    let kept = game.take_template(SNAKE).unwrap();
    let prewarm = measure(|| game.set_settings(SNAKE, Settings::default().prewarm(100_000)).unwrap()).bytes_current;
    let trim = measure(|| assert_eq!(game.trim(SNAKE, 1), Ok(99_998))).bytes_current;
    assert!(prewarm > 10_000_000 && prewarm + trim < 10_000, "{prewarm} and {trim} bytes");
    game.take_in_place(SNAKE, |(body,)| assert_eq!(body.len(), 100)).unwrap();
    assert_eq!((game.release(kept), game.pool().stats(SNAKE).unwrap().grown), (Ok(()), 1));
}

#[test]
fn commands_events_and_what_create_added_allocate_nothing() {
    const CRAB: Key<(Event<u32>,)> = Key::new("crab");
    let (mut game, mut commands) = (Game::new(0), tidepool::Commands::new());
    let prefab = Prefab::new((Event::new(),)).on_create(|game, it| game.world_mut().insert_one(it, vec![0]).unwrap());
    game.register(CRAB, prefab).unwrap();
    let mut frame = || {
        let crab = game.take_template(CRAB).unwrap();
        game.world_mut().insert_one(crab.entity(), "burning").unwrap();
        commands.take(BUBBLE, bubble(1));
        commands.release(crab.entity());
        game.apply(&mut commands).unwrap();
        let bubble = game.world_mut().query_mut::<tidepool::hecs::Entity>().into_iter().next().unwrap();
        game.world_mut().despawn(bubble).unwrap();
    };
    (0..10).for_each(|_| frame());
    assert_eq!(measure(|| (0..1000).for_each(|_| frame())).count_total, 0);
}
