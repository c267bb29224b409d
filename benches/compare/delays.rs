//! Whole frames of objects that last 1 to 2 s: `release_after` against a component that a loop counts down.

use std::hint::black_box;

use tidepool::hecs::{Entity, World};
use tidepool::{Key, Runtime};

use crate::coroutines::DT;
use crate::rng::Rng;
use crate::table::{Table, Target, time};

#[derive(Clone)]
struct Position(#[allow(dead_code)] [f32; 2]);
#[derive(Clone)]
struct SecondsLeft(f32);

const DELAYED: Key<(Position,)> = Key::new("delayed");
const COUNTED: Key<(Position, SecondsLeft)> = Key::new("counted");

const MEAN_LIFE_TICKS: usize = 90;
/// Enough for the count to settle, and for the entities to be reused in no order.
const SETTLING_FRAMES: u32 = 600;

/// Makes objects at the rate that keeps about `live` of them, each with its life in seconds.
fn emitter(live: usize) -> impl FnMut(&mut dyn FnMut(Position, f32)) {
    let (mut rng, mut owed) = (Rng(1), 0);
    move |spawn| {
        owed += live;
        (0..owed / MEAN_LIFE_TICKS).for_each(|_| spawn(Position([0.0; 2]), 1.0 + rng.below(1001) as f32 * 0.001));
        owed %= MEAN_LIFE_TICKS;
    }
}

/// `theirs` runs a frame, and returns how many objects are live.
fn compare(table: &mut Table, name: &str, live: usize, target: Target, mut theirs: impl FnMut() -> usize) {
    if !table.wants(name) {
        return;
    }
    let (mut game, mut emit) = (Runtime::new(()), emitter(live));
    let mut ours = || {
        emit(&mut |position, seconds| {
            let handle = game.take(DELAYED, (position,)).unwrap();
            game.release_after(handle, seconds).unwrap();
        });
        game.tick(DT);
    };
    let mut their_live = 0;
    let mut theirs = || their_live = theirs();
    time(SETTLING_FRAMES, &mut ours);
    time(SETTLING_FRAMES, &mut theirs);
    let frames = (1_000_000 / live) as u32;
    table.compare(name, Some(target), || time(frames, &mut ours), || time(frames, &mut theirs));
    // A countdown in `f32` sometimes takes a tick longer.
    assert!(game.coroutine_stats().live.abs_diff(their_live) < live / 100, "both sides did the same work");
}

pub fn rows(table: &mut Table) {
    for (name, live, floor, goal) in [("release_after_2k", 2_000, 1.0, 3.0), ("release_after_100k", 100_000, 0.75, 1.5)]
    {
        let (mut game, mut emit) = (Runtime::new(()), emitter(live));
        compare(table, name, live, Target { floor, goal }, || {
            emit(&mut |position, seconds| _ = black_box(game.take(COUNTED, (position, SecondsLeft(seconds))).unwrap()));
            game.each_of(COUNTED, |pass, object, (_, left)| {
                left.0 -= DT;
                if left.0 <= 0.0 {
                    pass.release(object.handle());
                }
            });
            game.pool().stats(COUNTED).unwrap().live
        });

        let (mut world, mut emit, mut ended) = (World::new(), emitter(live), Vec::new());
        compare(table, &format!("{name}_no_pool"), live, Target { floor, goal }, || {
            emit(&mut |position, seconds| _ = black_box(world.spawn((position, SecondsLeft(seconds)))));
            world.query_mut::<(Entity, &mut SecondsLeft)>().into_iter().for_each(|(entity, left)| {
                left.0 -= DT;
                if left.0 <= 0.0 {
                    ended.push(entity);
                }
            });
            ended.drain(..).for_each(|entity| world.despawn(entity).unwrap());
            world.len() as usize
        });
    }
}
