//! Whole frames of everyday calls against plain hecs.

use std::hint::black_box;

use tidepool::hecs::{Entity, EntityBuilder, World};
use tidepool::{Key, Prefab, Runtime, Settings};

use crate::rng::Rng;
use crate::table::{Table, Target, time};

#[derive(Clone)]
struct Position([f32; 2]);
#[derive(Clone)]
struct Velocity([f32; 2]);
#[derive(Clone)]
struct TicksLeft(u32);

type Bullet = (Position, Velocity, TicksLeft);
type Flying = (&'static mut Position, &'static Velocity, &'static mut TicksLeft);
const BULLET: Key<Bullet> = Key::new("bullet");

const SHORTEST_LIFE: usize = 60;
const LONGEST_LIFE: usize = 240;
/// Enough for the count to settle, and for the entities to be reused in no order.
const SETTLING_FRAMES: u32 = 1000;

/// Fires at the rate that keeps `live` bullets in flight. Both sides get the same bullets.
struct Gun {
    rng: Rng,
    live: usize,
    owed: usize,
}

impl Gun {
    fn new(live: usize) -> Self {
        Self { rng: Rng(1), live, owed: 0 }
    }

    #[inline]
    fn fire(&mut self, mut spawn: impl FnMut(Bullet)) {
        let mean_life = (SHORTEST_LIFE + LONGEST_LIFE) / 2;
        self.owed += self.live;
        for _ in 0..self.owed / mean_life {
            let life = SHORTEST_LIFE + self.rng.below(LONGEST_LIFE - SHORTEST_LIFE + 1);
            spawn((Position([life as f32, 0.0]), Velocity([0.25, 2.0]), TicksLeft(life as u32)));
        }
        self.owed %= mean_life;
    }
}

/// Moves a bullet, and says whether its life is over.
#[inline(always)]
fn fly(position: &mut Position, velocity: &Velocity, left: &mut TicksLeft) -> bool {
    position.0 = [position.0[0] + velocity.0[0], position.0[1] + velocity.0[1]];
    left.0 -= 1;
    left.0 == 0
}

fn fly_by_key(game: &mut Runtime, _: &mut Vec<Entity>) {
    game.each_of(BULLET, |pass, bullet, (position, velocity, left)| {
        if fly(position, velocity, left) {
            pass.release(bullet.handle());
        }
    });
}

/// Moves every bullet, and lists those whose lives are over.
#[inline(never)]
fn fly_plain(world: &mut World, ended: &mut Vec<Entity>) {
    world.query_mut::<(Entity, Flying)>().into_iter().for_each(|(entity, (position, velocity, left))| {
        if fly(position, velocity, left) {
            ended.push(entity);
        }
    });
}

/// A game's frame that knows nothing of the pool: bullets fly, hit the player and are drawn.
fn three_systems(world: &mut World, ended: &mut Vec<Entity>) {
    fly_plain(world, ended);
    let near = |at: &&Position| (at.0[0] - 240.0).powi(2) + (at.0[1] - 300.0).powi(2) < 900.0;
    black_box(world.query_mut::<&Position>().into_iter().filter(near).count());
    world
        .query_mut::<(&Position, &Velocity)>()
        .into_iter()
        .for_each(|(at, velocity)| _ = black_box((at.0, velocity.0)));
}

fn three_systems_pooled(game: &mut Runtime, ended: &mut Vec<Entity>) {
    three_systems(game.world_mut(), ended);
    ended.drain(..).for_each(|entity| game.release(entity).unwrap());
}

/// A world with one entity in each of `count` archetypes, up to 256.
fn world_with_archetypes(count: usize) -> World {
    struct Marker<const BIT: usize>;
    let mut world = World::new();
    for bits in 0..count {
        let mut builder = EntityBuilder::new();
        macro_rules! add {
            ($($bit:literal)+) => { $(if bits >> $bit & 1 == 1 { builder.add(Marker::<$bit>); })+ };
        }
        add!(0 1 2 3 4 5 6 7);
        world.spawn(builder.add(Position([0.0; 2])).build());
    }
    world
}

struct Scene {
    live: usize,
    prewarm: f64,
    archetypes: usize,
    ours: fn(&mut Runtime, &mut Vec<Entity>),
    theirs: fn(&mut World, &mut Vec<Entity>),
}

fn bullets(table: &mut Table, name: &str, target: Option<Target>, scene: &Scene) {
    if !table.wants(name) {
        return;
    }
    let mut game = Runtime::with_world(world_with_archetypes(scene.archetypes), ());
    let template = (Position([0.0; 2]), Velocity([0.0; 2]), TicksLeft(0));
    let settings = Settings::default().prewarm((scene.live as f64 * scene.prewarm) as usize);
    game.register(BULLET, Prefab::new(template).settings(settings)).unwrap();
    let (mut gun, mut ended) = (Gun::new(scene.live), Vec::new());
    let mut ours = || {
        gun.fire(|bullet| _ = black_box(game.take(BULLET, bullet).unwrap()));
        (scene.ours)(&mut game, &mut ended);
    };

    let (mut world, mut gun, mut ended) = (world_with_archetypes(scene.archetypes), Gun::new(scene.live), Vec::new());
    let mut theirs = || {
        gun.fire(|bullet| _ = black_box(world.spawn(bullet)));
        (scene.theirs)(&mut world, &mut ended);
        ended.drain(..).for_each(|entity| world.despawn(entity).unwrap());
    };

    time(SETTLING_FRAMES, &mut ours);
    time(SETTLING_FRAMES, &mut theirs);
    let frames = (1_000_000 / scene.live) as u32;
    table.compare(name, target, || time(frames, &mut ours), || time(frames, &mut theirs));
    let live = game.pool().stats(BULLET).unwrap().live;
    assert_eq!(live + scene.archetypes, world.len() as usize, "both sides did the same work");
}

#[derive(Clone, Default)]
struct Trail(Vec<[f32; 2]>);

/// 2,000 objects, each with a trail that grows by 16 points a frame, and so to 1 KB in a life of 8 frames.
fn growing_trails(table: &mut Table, name: &str) {
    const SNAKE: Key<(Trail,)> = Key::new("snake");
    const BORN_A_FRAME: usize = 250;
    #[inline(never)]
    fn slither(world: &mut World, ended: &mut Vec<Entity>) {
        for (entity, trail) in world.query_mut::<(Entity, &mut Trail)>() {
            trail.0.extend_from_slice(&[[1.0; 2]; 16]);
            if size_of_val(&trail.0[..]) >= 1024 {
                ended.push(entity);
            }
        }
    }
    if !table.wants(name) {
        return;
    }
    let (mut game, mut ended) = (Runtime::new(()), Vec::new());
    game.register(SNAKE, Prefab::new(Default::default())).unwrap();
    let mut ours = || {
        (0..BORN_A_FRAME).for_each(|_| _ = game.take_in_place(SNAKE, |(trail,)| trail.0.clear()).unwrap());
        slither(game.world_mut(), &mut ended);
        ended.drain(..).for_each(|entity| game.release(entity).unwrap());
    };
    let (mut world, mut ended) = (World::new(), Vec::new());
    let mut theirs = || {
        (0..BORN_A_FRAME).for_each(|_| _ = world.spawn((Trail::default(),)));
        slither(&mut world, &mut ended);
        ended.drain(..).for_each(|entity| world.despawn(entity).unwrap());
    };
    table.compare(name, Some(Target { floor: 1.2, goal: 2.0 }), || time(100, &mut ours), || time(100, &mut theirs));
    assert_eq!(game.world().len(), world.len(), "both sides did the same work");
}

/// Loops over each of 100 keys that share an archetype, against one loop over all of their objects.
fn keys_of_one_shape(table: &mut Table, name: &str) {
    if !table.wants(name) {
        return;
    }
    let [(mut by_key, keys), (mut by_query, _)] = [(); 2].map(|()| {
        let (mut game, bullet) = (Runtime::new(()), (Position([0.0; 2]), Velocity([1.0; 2]), TicksLeft(u32::MAX)));
        let register = |number: u32| game.register_named(&number.to_string(), Prefab::new(bullet.clone())).unwrap();
        let keys = Vec::from_iter((0..100).map(register));
        keys.iter().cycle().take(10_000).for_each(|&key| _ = game.take_template(key).unwrap());
        (game, keys)
    });
    let mut ours = || keys.iter().for_each(|&key| by_key.each_of(key, |_, _, (at, by, left)| _ = fly(at, by, left)));
    let mut theirs = || by_query.each_mut::<Flying>(|_, _, (at, by, left)| _ = fly(at, by, left));
    table.compare(name, None, || time(100, &mut ours), || time(100, &mut theirs));
}

pub fn rows(table: &mut Table) {
    let systems =
        Scene { live: 2_000, prewarm: 1.25, archetypes: 0, ours: three_systems_pooled, theirs: three_systems };
    let target = Some(Target { floor: 0.8, goal: 0.97 });
    bullets(table, "frame_2k", target, &systems);
    bullets(table, "frame_2k_prewarm_4", target, &Scene { prewarm: 4.0, ..systems });
    let (bare, target) =
        (Scene { ours: fly_by_key, theirs: fly_plain, ..systems }, Some(Target { floor: 0.5, goal: 0.85 }));
    bullets(table, "bullets_2k", target, &bare);
    bullets(table, "bullets_2k_256_archetypes", target, &Scene { archetypes: 256, ..bare });
    bullets(table, "bullets_100k", target, &Scene { live: 100_000, ..bare });
    growing_trails(table, "growing_trails_2k");
    keys_of_one_shape(table, "keys_of_one_shape");
}
