//! The pool against plain hecs: 2% of the live objects, chosen at random, are replaced every frame.

use std::hint::black_box;

use tidepool::hecs::{Entity, World};
use tidepool::{Handle, Key, Prefab, Runtime, Settings};

use crate::rng::Rng;
use crate::sizes::Size;
use crate::table::{Table, Target, time};

#[derive(Clone, Copy)]
pub struct Position([f32; 2]);
#[derive(Clone, Copy)]
pub struct Velocity([f32; 2]);
#[derive(Clone, Copy)]
pub struct Radius(f32);
#[derive(Clone, Copy)]
pub struct Damage(u32);

type Bullet = (Position, Velocity, Radius, Damage);
type Moving = (&'static mut Position, &'static Velocity, &'static Radius, &'static Damage);

pub const BULLET: Key<Bullet> = Key::new("bullet");
const LIVE_PER_REPLACED: usize = 50;
const PLAYER: [f32; 2] = [240.0, 500.0];
/// Enough for live and idle slots to be well mixed.
const SHUFFLING_FRAMES: usize = 150;

#[inline]
pub fn bullet(number: usize) -> Bullet {
    let x = (number % 512) as f32;
    (Position([x, 0.0]), Velocity([0.25, 2.0]), Radius(4.0), Damage(1))
}

/// Moves a bullet, and gives the damage that it does to the player.
#[inline(always)]
fn step((position, velocity, radius, damage): (&mut Position, &Velocity, &Radius, &Damage)) -> u32 {
    position.0 = [position.0[0] + velocity.0[0], position.0[1] + velocity.0[1]];
    let (x, y) = (position.0[0] - PLAYER[0], position.0[1] - PLAYER[1]);
    damage.0 * u32::from(x * x + y * y < radius.0 * radius.0)
}

/// One side of a comparison.
trait Side {
    fn churn_batch(&mut self, chosen: &[usize]);
    fn churn_single(&mut self, chosen: &[usize]);
    fn step_branch_free(&mut self) -> u32;
    fn step_live_only(&mut self) -> u32;
    fn step_by_key(&mut self) -> u32;
}

struct Pooled {
    runtime: Runtime,
    handles: Vec<Handle>,
    to_release: Vec<Handle>,
}

impl Pooled {
    fn new(live: usize, slots: usize) -> Self {
        let mut runtime = Runtime::new(());
        runtime.register(BULLET, Prefab::new(bullet(0)).settings(Settings::default().prewarm(slots))).unwrap();
        let handles = runtime.take_batch(BULLET, (0..live).map(bullet)).unwrap().handles.to_vec();
        Self { runtime, handles, to_release: Vec::new() }
    }
}

impl Side for Pooled {
    fn churn_batch(&mut self, chosen: &[usize]) {
        self.to_release.clear();
        self.to_release.extend(chosen.iter().map(|&at| self.handles[at]));
        assert_eq!(self.runtime.release_batch(&self.to_release), 0);
        let batch = self.runtime.take_batch(BULLET, chosen.iter().map(|&at| bullet(at))).unwrap();
        for (&at, &handle) in chosen.iter().zip(batch.handles) {
            self.handles[at] = handle;
        }
    }

    fn churn_single(&mut self, chosen: &[usize]) {
        for &at in chosen {
            self.runtime.release(self.handles[at]).unwrap();
        }
        for &at in chosen {
            self.handles[at] = self.runtime.take(BULLET, bullet(at)).unwrap();
        }
    }

    fn step_branch_free(&mut self) -> u32 {
        let mut damage = 0;
        self.runtime.each_slot::<Moving>(|_, slot, bullet| damage += step(bullet) * u32::from(slot.is_live()));
        damage
    }

    fn step_live_only(&mut self) -> u32 {
        let mut damage = 0;
        self.runtime.each_mut::<Moving>(|_, _, bullet| damage += step(bullet));
        damage
    }

    fn step_by_key(&mut self) -> u32 {
        let mut total = 0;
        self.runtime.each_of(BULLET, |_, _, (position, velocity, radius, damage)| {
            total += step((position, velocity, radius, damage));
        });
        total
    }
}

struct Plain {
    world: World,
    entities: Vec<Entity>,
}

impl Plain {
    fn new(live: usize) -> Self {
        let mut world = World::new();
        let entities = world.spawn_batch((0..live).map(bullet)).collect();
        Self { world, entities }
    }
}

impl Side for Plain {
    fn churn_batch(&mut self, chosen: &[usize]) {
        for &at in chosen {
            self.world.despawn(self.entities[at]).unwrap();
        }
        for (&at, entity) in chosen.iter().zip(self.world.spawn_batch(chosen.iter().map(|&at| bullet(at)))) {
            self.entities[at] = entity;
        }
    }

    fn churn_single(&mut self, chosen: &[usize]) {
        for &at in chosen {
            self.world.despawn(self.entities[at]).unwrap();
        }
        for &at in chosen {
            self.entities[at] = self.world.spawn(bullet(at));
        }
    }

    /// `fold` is the fastest loop that hecs has.
    fn step_branch_free(&mut self) -> u32 {
        self.world.query_mut::<Moving>().into_iter().fold(0, |damage, bullet| damage + step(bullet))
    }

    fn step_live_only(&mut self) -> u32 {
        self.step_branch_free()
    }

    fn step_by_key(&mut self) -> u32 {
        self.step_branch_free()
    }
}

/// Chooses which objects are replaced, outside the timed part. Both sides get the same choices.
struct Chooser {
    rng: Rng,
    indices: Vec<usize>,
    chosen: Vec<usize>,
}

impl Chooser {
    fn new(live: usize) -> Self {
        Self { rng: Rng(1), indices: (0..live).collect(), chosen: Vec::new() }
    }

    fn sample(&mut self, frames: u32, side: &mut dyn Side, frame: Frame) -> f64 {
        let (live, replaced) = (self.indices.len(), self.indices.len() / LIVE_PER_REPLACED);
        self.chosen.clear();
        for _ in 0..frames {
            for at in 0..replaced {
                self.indices.swap(at, at + self.rng.below(live - at));
            }
            self.chosen.extend(&self.indices[..replaced]);
        }
        let mut choices = self.chosen.chunks(replaced);
        time(frames, || frame(side, choices.next().unwrap()))
    }
}

type Frame = fn(&mut dyn Side, &[usize]);

pub fn rows(table: &mut Table, size: Size) {
    let mut row = |name: &str, target: Option<Target>, idle_share: f64, frame: Frame| {
        let name = size.name(name);
        if !table.wants(&name) {
            return;
        }
        let slots = (size.count as f64 / (1.0 - idle_share)) as usize;
        let (mut pooled, mut plain) = (Pooled::new(size.count, slots), Plain::new(size.count));
        let (mut ours, mut theirs) = (Chooser::new(size.count), Chooser::new(size.count));
        for _ in 0..SHUFFLING_FRAMES {
            ours.sample(1, &mut pooled, |side, chosen| side.churn_batch(chosen));
            theirs.sample(1, &mut plain, |side, chosen| side.churn_batch(chosen));
        }
        let frames = size.frames();
        table.compare(
            &name,
            target,
            || ours.sample(frames, &mut pooled, frame),
            || theirs.sample(frames, &mut plain, frame),
        );
        assert_eq!(pooled.step_branch_free(), plain.step_branch_free(), "both sides did the same work");
    };
    let branch_free: Frame = |side, chosen| {
        side.churn_batch(chosen);
        black_box(side.step_branch_free());
    };
    let live_only: Frame = |side, chosen| {
        side.churn_batch(chosen);
        black_box(side.step_live_only());
    };
    let by_key: Frame = |side, chosen| {
        side.churn_batch(chosen);
        black_box(side.step_by_key());
    };

    row("pool_churn_batch", size.target(2.0, 4.0), 0.0, |side, chosen| side.churn_batch(chosen));
    row("pool_churn_single", size.target(1.2, 2.0), 0.0, |side, chosen| side.churn_single(chosen));
    row("pool_frame_tight", size.target(1.5, 2.5), 0.1, branch_free);
    row("pool_frame_tight_live_only", None, 0.1, live_only);
    row("pool_frame_tight_by_key", None, 0.1, by_key);
    row("pool_frame_half_idle", size.target(0.9, 1.2), 0.5, branch_free);
    row("pool_frame_half_idle_live_only", None, 0.5, live_only);
    row("pool_frame_half_idle_by_key", None, 0.5, by_key);
}
