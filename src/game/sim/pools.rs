//! The game's keys in the pool.

use super::*;
use crate::{Handle, Key, KeyStats, Prefab, Settings, WhenFull};

pub(super) const SHOT: Key<(Body, Shot)> = Key::new("shot");
pub(super) const BULLET: Key<(Body, Motion, Bullet)> = Key::new("bullet");
pub(super) const BUBBLE: Key<(Body, Bubble)> = Key::new("bubble");
pub(super) const EFFECT: Key<(Body, Effect)> = Key::new("effect");
pub(super) const FOOTPRINT: Key<(Body, Footprint)> = Key::new("footprint");
pub(super) const ENEMY: Key<(Body, Course, Enemy)> = Key::new("enemy");
pub(super) const PEARL: Key<(Body, Pearl)> = Key::new("pearl");

pub(super) fn register(game: &mut Game, plan: &PoolPlan) {
    let enemy = (Body::default(), Course::REST, Enemy::new(Species::Minnow, 0, 0));
    let registered = [
        game.register(SHOT, Prefab::new(Default::default())),
        game.register(BULLET, Prefab::new(Default::default())),
        game.register(BUBBLE, Prefab::new(Default::default())),
        game.register(EFFECT, Prefab::new(Default::default())),
        game.register(FOOTPRINT, Prefab::new(Default::default())),
        game.register(ENEMY, Prefab::new(enemy)),
        game.register(PEARL, Prefab::new(Default::default())),
    ];
    assert!(registered.iter().all(Result::is_ok), "each key is registered once, in a new runtime");
    PoolKey::ALL.into_iter().for_each(|key| configure(game, key, plan[key]));
}

pub(super) fn configure(game: &mut Game, key: PoolKey, plan: KeyPlan) {
    let mut settings = Settings::default().prewarm(plan.prewarm as usize);
    settings.max_live = plan.max_live.map(|most| most as usize);
    settings.max_idle = plan.max_idle.map(|most| most as usize);
    settings.when_full = if plan.recycle_oldest { WhenFull::RecycleOldest } else { WhenFull::Refuse };
    game.set_settings(key.name(), settings).expect("every key is registered");
}

pub(super) fn stats(game: &Game, key: PoolKey) -> KeyStats {
    game.pool().stats(key.name()).expect("every key is registered")
}

/// The run's plan, with prewarms that would have kept each key from growing.
pub(super) fn suggest(game: &Game) -> PoolPlan {
    let mut plan = game.state().setup.pools;
    for key in PoolKey::ALL {
        plan[key].prewarm = stats(game, key).suggested_prewarm() as u32;
    }
    plan
}

/// Releases an object unless it has gone already, as it has when a full pool recycled it meanwhile.
pub(super) fn collect(game: &mut Game, object: Handle) {
    let _ = game.release(object);
}
