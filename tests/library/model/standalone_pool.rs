//! A pool on its own, in a world that other code tampers with.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use tidepool::hecs::{Entity, World};
use tidepool::{Handle, Key, Pool, Settings};

use super::any_settings;
use crate::{Age, Bubble, Position, bubble};

const KEYS: [Key<Bubble>; 2] = [Key::new("first"), Key::new("second")];
const UNPOOLED: i32 = -1;

struct Burning;

#[derive(Clone, Debug)]
enum Op {
    Take { key: usize, count: usize },
    Release(usize),
    ReleaseOddInLoop,
    Set { key: usize, settings: Settings },
    Trim { key: usize, keep: usize },
    Tamper(usize, Tampering),
    SpawnUnpooled,
    Clear,
}

#[derive(Clone, Copy, Debug)]
enum Tampering {
    Despawn,
    AddComponent,
    RemoveComponent,
}

fn any_op() -> impl Strategy<Value = Op> {
    let tampering =
        prop_oneof![Just(Tampering::Despawn), Just(Tampering::AddComponent), Just(Tampering::RemoveComponent)];
    prop_oneof![
        8 => (0..2_usize, 1..4_usize).prop_map(|(key, count)| Op::Take { key, count }),
        8 => (0..9_usize).prop_map(Op::Release),
        2 => Just(Op::ReleaseOddInLoop),
        2 => (0..2_usize, any_settings()).prop_map(|(key, settings)| Op::Set { key, settings }),
        1 => (0..2_usize, 0..3_usize).prop_map(|(key, keep)| Op::Trim { key, keep }),
        4 => (0..9_usize, tampering).prop_map(|(pick, how)| Op::Tamper(pick, how)),
        3 => Just(Op::SpawnUnpooled),
        1 => Just(Op::Clear),
    ]
}

#[derive(Default)]
struct Fixture {
    world: World,
    pool: Pool,
    /// Every handle so far.
    handles: Vec<Handle>,
    /// The key and position of each that should be live.
    live: BTreeMap<Handle, (usize, i32)>,
    unpooled: Vec<Entity>,
}

impl Fixture {
    fn recent(&self, pick: usize) -> Option<Handle> {
        self.handles.iter().rev().nth(pick).copied()
    }

    fn take(&mut self, key: usize, count: usize) {
        let recycled = |pool: &Pool| pool.stats(KEYS[key]).unwrap().recycled;
        let (before, first) = (recycled(&self.pool), self.handles.len() as i32);
        let taken = match count {
            1 => self.pool.take(&mut self.world, KEYS[key], bubble(first)).into_iter().collect(),
            _ => self
                .pool
                .take_batch(&mut self.world, KEYS[key], (first..).take(count).map(bubble))
                .unwrap()
                .handles
                .to_vec(),
        };
        self.handles.extend(&taken);
        self.live.extend(taken.iter().zip(first..).map(|(&handle, x)| (handle, (key, x))));
        for _ in before..recycled(&self.pool) {
            let oldest = *self.live.iter().find(|(_, life)| life.0 == key).unwrap().0;
            self.live.remove(&oldest);
        }
        for handle in taken.into_iter().filter(|handle| self.live.contains_key(handle)) {
            let entity = self.world.entity(handle.entity()).unwrap();
            assert!(entity.has::<Age>() && !entity.has::<Burning>(), "a reused object equals a fresh one");
        }
    }

    fn tamper(&mut self, entity: Entity, how: Tampering) {
        match how {
            Tampering::AddComponent => _ = self.world.insert_one(entity, Burning),
            Tampering::RemoveComponent => _ = self.world.remove_one::<Age>(entity),
            Tampering::Despawn => {
                self.world.despawn(entity).ok();
                self.live.retain(|handle, _| handle.entity() != entity);
                self.unpooled.retain(|&other| other != entity);
            }
        }
    }

    fn apply(&mut self, op: Op) {
        match op {
            Op::Take { key, count } => self.take(key, count),
            Op::Release(pick) => self.recent(pick).into_iter().for_each(|handle| {
                assert_eq!(self.pool.release(&mut self.world, handle).is_ok(), self.live.remove(&handle).is_some());
            }),
            Op::ReleaseOddInLoop => {
                self.pool.retain::<&Position>(&mut self.world, |_, position| position.0 % 2 == 0);
                self.live.retain(|_, life| life.1 % 2 == 0);
            }
            Op::Set { key, settings } => self.pool.set_settings(&mut self.world, KEYS[key], settings).unwrap(),
            Op::Trim { key, keep } => _ = self.pool.trim(&mut self.world, KEYS[key], keep).unwrap(),
            Op::Tamper(pick, how) => self.recent(pick).into_iter().for_each(|handle| self.tamper(handle.entity(), how)),
            Op::SpawnUnpooled => self.unpooled.push(self.world.spawn(bubble(UNPOOLED))),
            Op::Clear => {
                self.world.clear();
                self.live.clear();
                self.unpooled.clear();
            }
        }
    }

    fn check(&self) {
        let mut found = BTreeMap::new();
        self.pool.each::<&Position>(&self.world, |handle, position| {
            let key = usize::from(self.pool.name_of(handle) == Some("second"));
            found.insert(handle, (key, position.0));
        });
        assert_eq!(found, self.live);
        for (key, info) in self.pool.keys().enumerate() {
            assert_eq!(info.stats.live, self.live.values().filter(|life| life.0 == key).count());
        }
        assert_eq!(self.world.len() as usize, self.live.len() + self.unpooled.len());
        for handle in &self.handles {
            assert_eq!(self.pool.is_live(&self.world, *handle), self.live.contains_key(handle));
        }
        for &entity in &self.unpooled {
            assert_eq!(*self.world.get::<&Position>(entity).unwrap(), Position(UNPOOLED));
        }
    }
}

proptest! {
    #![proptest_config(super::seeded(600))]

    #[test]
    fn the_pool_touches_only_its_own(ops in vec(any_op(), 0..100)) {
        let mut fixture = Fixture::default();
        for key in KEYS {
            fixture.pool.register(&mut fixture.world, key, bubble(0), Settings::default()).unwrap();
        }
        for op in ops {
            fixture.apply(op);
            fixture.check();
        }
    }
}
