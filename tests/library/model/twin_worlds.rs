//! One random program, run with `spawn` and `despawn` and again with the pool. hecs must see the same world.

use proptest::collection::vec;
use proptest::prelude::*;
use serde::ser::{SerializeMap, SerializeTuple};
use tidepool::hecs::serialize::{column, row};
use tidepool::hecs::{Archetype, ChangeTracker, CommandBuffer, Entity, EntityRef, World};
use tidepool::{Commands, Key, Prefab, Runtime, Settings};

type Trail = Vec<u8>;
/// What `on_create` adds to a crab.
type Shell = char;
type Burning = bool;
/// Stands for the pool's own component in the plain world, so that the two have the same archetypes.
struct Pooled;

const DOTS: [Key<(i32,)>; 2] = [Key::new("dot"), Key::new("twin")];
const SNAKE: Key<(i32, Trail)> = Key::new("snake");
const CRAB: Key<(i32, u8)> = Key::new("crab");
const NAMES: [&str; 4] = ["dot", "twin", "snake", "crab"];

#[derive(Clone, Debug)]
enum Op {
    Dot(usize),
    QueuedDot(usize),
    Snake {
        in_place: bool,
    },
    Crab {
        in_place: bool,
    },
    Plain,
    Release(usize),
    QueuedRelease(usize),
    QueuedDespawn(usize),
    /// A despawn that the conversion missed.
    Despawn(usize),
    /// Through a `CommandBuffer`, which runs after later steps.
    Burn(usize),
    RemoveShell(usize),
    RunBuffers,
    Step,
    Clear,
    Set(usize, Settings),
    Trim(usize),
}

fn any_settings() -> impl Strategy<Value = Settings> {
    (0..9_usize, proptest::option::of(0..6_usize)).prop_map(|(prewarm, max_idle)| {
        max_idle.into_iter().fold(Settings::default().prewarm(prewarm), Settings::max_idle)
    })
}

fn any_op() -> impl Strategy<Value = Op> {
    let pick = || 0..12_usize;
    prop_oneof![
        6 => (0..2_usize).prop_map(Op::Dot),
        2 => (0..2_usize).prop_map(Op::QueuedDot),
        4 => any::<bool>().prop_map(|in_place| Op::Snake { in_place }),
        4 => any::<bool>().prop_map(|in_place| Op::Crab { in_place }),
        2 => Just(Op::Plain),
        14 => pick().prop_map(Op::Release),
        2 => pick().prop_map(Op::QueuedRelease),
        2 => pick().prop_map(Op::QueuedDespawn),
        2 => pick().prop_map(Op::Despawn),
        4 => pick().prop_map(Op::Burn),
        1 => pick().prop_map(Op::RemoveShell),
        3 => Just(Op::RunBuffers),
        4 => Just(Op::Step),
        1 => Just(Op::Clear),
        2 => (0..4_usize, any_settings()).prop_map(|(key, settings)| Op::Set(key, settings)),
        1 => (0..4_usize).prop_map(Op::Trim),
    ]
}

struct Saver;

impl row::SerializeContext for Saver {
    fn serialize_entity<S: SerializeMap>(&mut self, entity: EntityRef<'_>, mut map: S) -> Result<S::Ok, S::Error> {
        row::try_serialize::<i32, _, _>(&entity, "x", &mut map)?;
        row::try_serialize::<Trail, _, _>(&entity, "trail", &mut map)?;
        row::try_serialize::<Shell, _, _>(&entity, "shell", &mut map)?;
        row::try_serialize::<Burning, _, _>(&entity, "burning", &mut map)?;
        map.serialize_entry("components", &entity.len())?;
        map.end()
    }
}

impl column::SerializeContext for Saver {
    fn component_count(&self, archetype: &Archetype) -> usize {
        archetype.has::<i32>().into()
    }

    fn serialize_component_ids<S: SerializeTuple>(&mut self, it: &Archetype, mut out: S) -> Result<S::Ok, S::Error> {
        column::try_serialize_id::<i32, _, _>(it, "x", &mut out)?;
        out.end()
    }

    fn serialize_components<S: SerializeTuple>(&mut self, it: &Archetype, mut out: S) -> Result<S::Ok, S::Error> {
        column::try_serialize::<i32, _>(it, &mut out)?;
        out.end()
    }
}

/// What both programs do alike, on their own worlds.
#[derive(Default)]
struct Systems {
    tracker: ChangeTracker<i32>,
    buffer: CommandBuffer,
    changes: String,
}

impl Systems {
    fn run(&mut self, world: &mut World, op: &Op, x: i32, pick: impl Fn(usize) -> Entity) {
        match *op {
            Op::Plain => _ = world.spawn((x,)),
            Op::Despawn(back) => _ = world.despawn(pick(back)),
            Op::Burn(back) => self.buffer.insert_one(pick(back), true),
            Op::RemoveShell(back) => _ = world.remove_one::<Shell>(pick(back)),
            Op::RunBuffers => self.buffer.run_on(world),
            Op::Clear => world.clear(),
            Op::Step => {
                // The result depends on the order of the query.
                world.query_mut::<&mut i32>().into_iter().zip(0..).for_each(|(x, place)| *x += place);
                world.query_mut::<&mut Trail>().into_iter().for_each(|trail| trail.push(7));
                let mut changes = self.tracker.track(world);
                let added = Vec::from_iter(changes.added().map(|(entity, &x)| (entity, x)));
                self.changes = format!("{added:?} {}", changes.changed().count());
            }
            _ => {}
        }
    }

    fn observe(&self, world: &World, stored: &[Entity]) -> String {
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        row::serialize(world, &mut Saver, &mut serde_json::Serializer::new(&mut rows)).unwrap();
        column::serialize(world, &mut Saver, &mut serde_json::Serializer::new(&mut columns)).unwrap();
        let view = world.view::<&i32>();
        let reached = Vec::from_iter(stored.iter().map(|&entity| (world.contains(entity), view.get(entity))));
        let [rows, columns] = [rows, columns].map(|json| String::from_utf8(json).unwrap());
        format!("{} {rows} {columns} {reached:?} {}", world.len(), self.changes)
    }
}

fn check(settings: &[Settings], ops: &[Op]) {
    let (mut world, mut buffer, mut game, mut commands) =
        (World::new(), CommandBuffer::new(), Runtime::new(()), Commands::new());
    let shell = |game: &mut Runtime, entity| game.world_mut().insert_one(entity, 's').unwrap();
    game.register(DOTS[0], Prefab::new((0,)).settings(settings[0])).unwrap();
    game.register(DOTS[1], Prefab::new((0,)).settings(settings[1]).on_release(|_, _| ())).unwrap();
    game.register(SNAKE, Prefab::new((0, Trail::new())).settings(settings[2])).unwrap();
    game.register(CRAB, Prefab::new((0, 0)).settings(settings[3]).on_create(shell)).unwrap();
    let (mut plain, mut pooled, mut stored) = (Systems::default(), Systems::default(), Vec::new());

    for (op, x) in ops.iter().zip(1..) {
        let pick = |back| stored.iter().rev().nth(back).copied().unwrap_or(Entity::DANGLING);
        plain.run(&mut world, op, x, pick);
        pooled.run(game.world_mut(), op, x, pick);
        match *op {
            Op::Dot(key) => _ = (world.spawn((x, Pooled)), game.take(DOTS[key], (x,)).unwrap()),
            Op::QueuedDot(key) => _ = (buffer.spawn((x, Pooled)), commands.take(DOTS[key], (x,))),
            Op::Snake { in_place } => {
                world.spawn((x, vec![1_u8], Pooled));
                let reset = |(at, trail): (&mut i32, &mut Trail)| (*at = x, [1][..].clone_into(trail)).0;
                if in_place { game.take_in_place(SNAKE, reset) } else { game.take(SNAKE, (x, vec![1])) }.unwrap();
            }
            Op::Crab { in_place } => {
                world.spawn((x, 0_u8, 's', Pooled));
                if in_place { game.take_in_place(CRAB, |(at, _)| *at = x) } else { game.take(CRAB, (x, 0)) }.unwrap();
            }
            Op::Release(back) => assert_eq!(world.despawn(pick(back)).is_ok(), game.release(pick(back)).is_ok()),
            Op::QueuedRelease(back) => _ = (buffer.despawn(pick(back)), commands.release(pick(back))),
            Op::QueuedDespawn(back) => _ = (buffer.despawn(pick(back)), commands.buffer().despawn(pick(back))),
            Op::RunBuffers => _ = (buffer.run_on(&mut world), game.apply(&mut commands).unwrap()),
            Op::Set(key, settings) => game.set_settings(NAMES[key], settings).unwrap(),
            Op::Trim(key) => _ = game.trim(NAMES[key], 1).unwrap(),
            _ => {}
        }
        let new = Vec::from_iter(world.iter().map(|it| it.entity()).filter(|entity| !stored.contains(entity)));
        stored.extend(new);
        assert_eq!(pooled.observe(game.world(), &stored), plain.observe(&world, &stored), "after {op:?}");
        let live: usize = game.pool().keys().map(|key| key.stats.live).sum();
        assert_eq!(live, world.query_mut::<&Pooled>().into_iter().len(), "after {op:?}");
    }
}

proptest! {
    #![proptest_config(super::seeded(400))]

    #[test]
    fn hecs_sees_the_same_world_after_every_step(settings in vec(any_settings(), 4), ops in vec(any_op(), 0..120)) {
        check(&settings, &ops);
    }
}
