//! Whole frames of everyday calls against plain hecs: single takes, and the loop over one key.

use std::hint::black_box;

use tidepool::hecs::{Entity, EntityBuilder, World};
use tidepool::{Key, Prefab, Runtime, Settings, WhenFull};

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
/// Enough for the count to settle, and for live and idle entities to be well mixed.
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

fn fly_by_key(game: &mut Runtime) {
    game.each_of(BULLET, |pass, bullet, (position, velocity, left)| {
        if fly(position, velocity, left) {
            pass.release(bullet.handle());
        }
    });
}

fn fly_by_query(game: &mut Runtime) {
    game.each_mut::<Flying>(|pass, handle, (position, velocity, left)| {
        if fly(position, velocity, left) {
            pass.release(handle);
        }
    });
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
}

fn bullets(table: &mut Table, name: &str, target: Option<Target>, scene: &Scene, fly_all: fn(&mut Runtime)) {
    if !table.wants(name) {
        return;
    }
    let mut game = Runtime::with_world(world_with_archetypes(scene.archetypes), ());
    let template = (Position([0.0; 2]), Velocity([0.0; 2]), TicksLeft(0));
    let settings = Settings::default().prewarm((scene.live as f64 * scene.prewarm) as usize);
    game.register(BULLET, Prefab::new(template).settings(settings)).unwrap();
    let mut gun = Gun::new(scene.live);
    let mut ours = || {
        gun.fire(|bullet| _ = black_box(game.take(BULLET, bullet).unwrap()));
        fly_all(&mut game);
    };

    let (mut world, mut gun, mut ended) = (world_with_archetypes(scene.archetypes), Gun::new(scene.live), Vec::new());
    let mut theirs = || {
        gun.fire(|bullet| _ = black_box(world.spawn(bullet)));
        world.query_mut::<(Entity, Flying)>().into_iter().for_each(|(entity, (position, velocity, left))| {
            if fly(position, velocity, left) {
                ended.push(entity);
            }
        });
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
#[derive(Clone, Default)]
struct Name(String);

/// Replaces 2% of 10,000 objects that hold a `Vec` and a `String`. The baseline allocates each once, at its full size.
fn reset_in_place(table: &mut Table, name: &str) {
    const SNAKE: Key<(Trail, Name)> = Key::new("snake");
    const LIVE: usize = 10_000;
    const POINTS: [[f32; 2]; 16] = [[1.0; 2]; 16];
    const NAME: &str = "a banded sea snake";
    if !table.wants(name) {
        return;
    }
    let mut game = Runtime::new(());
    game.register(SNAKE, Prefab::new(Default::default())).unwrap();
    let take = |game: &mut Runtime| {
        let taken = game.take_in_place(SNAKE, |(trail, name)| {
            POINTS[..].clone_into(&mut trail.0);
            NAME.clone_into(&mut name.0);
        });
        taken.unwrap()
    };
    let mut handles: Vec<_> = (0..LIVE).map(|_| take(&mut game)).collect();

    let mut world = World::new();
    let spawn = |world: &mut World| world.spawn((Trail(POINTS.to_vec()), Name(NAME.to_owned())));
    let mut entities: Vec<_> = (0..LIVE).map(|_| spawn(&mut world)).collect();

    // One object from each run of 50, so that none is chosen twice in a frame.
    let chosen = |frame: u64| (0..LIVE).step_by(50).scan(Rng(frame), |rng, first| Some(first + rng.below(50)));
    let (mut our_frame, mut their_frame) = (0, 0);
    let mut ours = || {
        our_frame += 1;
        chosen(our_frame).for_each(|at| game.release(handles[at]).unwrap());
        chosen(our_frame).for_each(|at| handles[at] = take(&mut game));
    };
    let mut theirs = || {
        their_frame += 1;
        chosen(their_frame).for_each(|at| world.despawn(entities[at]).unwrap());
        chosen(their_frame).for_each(|at| entities[at] = spawn(&mut world));
    };
    table.compare(name, Some(Target { floor: 2.0, goal: 4.0 }), || time(100, &mut ours), || time(100, &mut theirs));
}

/// Registers and fills keys of 10 objects, reconciles, and releases key by key. Gives the time for each key.
fn time_per_key(keys: usize) -> f64 {
    let settings = Settings::default().max_live(10).when_full(WhenFull::RecycleOldest);
    let names: Vec<_> = (0..keys).map(|number| format!("key {number}")).collect();
    let total = time(1, || {
        let mut game = Runtime::new(());
        for name in &names {
            game.register_named(name, Prefab::new((TicksLeft(0),)).settings(settings)).unwrap();
            (0..10).for_each(|_| _ = game.take_template(name).unwrap());
        }
        game.reconcile();
        names.iter().for_each(|name| assert_eq!(game.release_key(name), Ok(10)));
    });
    total / keys as f64
}

pub fn rows(table: &mut Table) {
    for (name, live, prewarm, archetypes, floor, goal) in [
        ("bullets_2k", 2_000, 1.25, 0, 0.85, 1.2),
        ("bullets_2k_prewarm_4", 2_000, 4.0, 0, 0.6, 1.0),
        ("bullets_2k_256_archetypes", 2_000, 1.25, 256, 0.7, 1.2),
        ("bullets_100k", 100_000, 1.25, 0, 0.85, 1.5),
        ("bullets_100k_prewarm_4", 100_000, 4.0, 0, 0.6, 1.0),
    ] {
        let scene = Scene { live, prewarm, archetypes };
        bullets(table, name, Some(Target { floor, goal }), &scene, fly_by_key);
        bullets(table, &format!("{name}_each_mut"), None, &scene, fly_by_query);
    }
    reset_in_place(table, "reset_in_place_10k");
    // Against a tenth as many keys, so work that grows with the square of their number would give 0.1.
    if table.wants("keys_10k") {
        table.compare(
            "keys_10k",
            Some(Target { floor: 0.5, goal: 1.0 }),
            || time_per_key(10_000),
            || time_per_key(1_000),
        );
    }
}
