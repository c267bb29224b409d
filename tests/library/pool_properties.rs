//! Every kind of take and the loop over one key, for two pools in one world that other code tampers with.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tidepool::hecs::World;
use tidepool::{Handle, Key, Pool, Settings};

use crate::{Bubble, Position, bubble};

const KEYS: [Key<Bubble>; 2] = [Key::new("first"), Key::new("second")];
const TEMPLATE: i32 = -1;

#[derive(Clone, Debug)]
enum Op {
    Take(usize),
    TakeInPlace,
    TakeTemplate,
    ReleaseMultiplesOf(i32),
    ReleaseKey,
    MaxIdle(usize),
    AddComponent(usize),
    Despawn(usize),
    Trim(usize),
    Clear,
}

fn any_op() -> impl Strategy<Value = Op> {
    prop_oneof![
        4 => (1..50_usize).prop_map(Op::Take),
        4 => Just(Op::TakeInPlace),
        4 => Just(Op::TakeTemplate),
        4 => (2..5).prop_map(Op::ReleaseMultiplesOf),
        2 => Just(Op::ReleaseKey),
        1 => (0..80_usize).prop_map(Op::MaxIdle),
        3 => (0..40_usize).prop_map(Op::AddComponent),
        3 => (0..40_usize).prop_map(Op::Despawn),
        1 => (0..9_usize).prop_map(Op::Trim),
        1 => Just(Op::Clear),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_keys_loop_sees_exactly_its_live_objects(ops in vec((0..2_usize, 0..2_usize, any_op()), 0..60)) {
        check(ops);
    }
}

fn check(ops: Vec<(usize, usize, Op)>) {
    let (mut world, mut pools) = (World::new(), [Pool::new(), Pool::new()]);
    // The position of each live object, by pool and key.
    let mut models: [[BTreeMap<Handle, i32>; 2]; 2] = Default::default();
    for pool in &mut pools {
        for name in ["first", "second"] {
            pool.register_named(&mut world, name, bubble(TEMPLATE), Settings::default().prewarm(3)).unwrap();
        }
    }
    let mut positions = 0..;
    for (pool_index, key_index, op) in ops {
        let (pool, key, live) = (&mut pools[pool_index], KEYS[key_index], &mut models[pool_index][key_index]);
        match op {
            Op::Take(count) => {
                live.extend(
                    positions.by_ref().take(count).map(|x| (pool.take(&mut world, key, bubble(x)).unwrap(), x)),
                );
            }
            Op::TakeInPlace => {
                let x = positions.next().unwrap();
                live.insert(pool.take_in_place(&mut world, key, |(position, _)| position.0 = x).unwrap(), x);
            }
            Op::TakeTemplate => _ = live.insert(pool.take_template(&mut world, key).unwrap(), TEMPLATE),
            Op::ReleaseMultiplesOf(factor) => {
                pool.retain_of(&mut world, key, |_, _, (position, _)| position.0 % factor != 0);
                live.retain(|_, x| *x % factor != 0);
            }
            Op::ReleaseKey => assert_eq!(pool.release_key(&mut world, key), Ok(std::mem::take(live).len())),
            Op::MaxIdle(limit) => pool.set_settings(&mut world, key, Settings::default().max_idle(limit)).unwrap(),
            Op::AddComponent(pick) => {
                live.keys().nth(pick).into_iter().for_each(|handle| world.insert_one(handle.entity(), 'x').unwrap());
            }
            Op::Despawn(pick) => {
                if let Some(&handle) = live.keys().nth(pick) {
                    world.despawn(handle.entity()).unwrap();
                    live.remove(&handle);
                }
            }
            Op::Trim(keep) => _ = pool.trim(&mut world, key, keep).unwrap(),
            Op::Clear => {
                world.clear();
                models = Default::default();
            }
        }
        for (pool, models) in pools.iter_mut().zip(&models) {
            for (key, live) in KEYS.into_iter().zip(models) {
                let mut found = BTreeMap::new();
                pool.retain_of(&mut world, key, |others, row, (&mut Position(x), _)| {
                    assert!(others.is_live(row.handle()) && found.insert(row.handle(), x).is_none());
                    true
                });
                assert_eq!((&found, pool.stats(key).unwrap().live), (live, live.len()));
            }
        }
    }
}
