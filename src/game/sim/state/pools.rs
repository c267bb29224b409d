//! The game's typed pool keys, and their registration.

use super::movement::Movement;
use super::objects::*;
use super::pool_config::*;
use super::run_state::Game;
use super::species::Species;
use crate::{Handle, Key, KeyStats, Prefab, Settings, WhenFull};

pub(crate) const SHOT: Key<(Body, Shot)> = Key::new("shot");
pub(crate) const BULLET: Key<(Body, Motion, Bullet)> = Key::new("bullet");
pub(crate) const BUBBLE: Key<(Body, Bubble)> = Key::new("bubble");
pub(crate) const EFFECT: Key<(Body, Effect)> = Key::new("effect");
pub(crate) const FOOTPRINT: Key<(Body, Footprint)> = Key::new("footprint");
pub(crate) const ENEMY: Key<(Body, Movement, Enemy)> = Key::new("enemy");
pub(crate) const PEARL: Key<(Body, Pearl)> = Key::new("pearl");

pub(crate) fn register(game: &mut Game, config: &PoolConfig) {
    let enemy = (Body::default(), Movement::REST, Enemy::new(Species::Minnow, 0, 0));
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
    PoolKey::ALL.into_iter().for_each(|key| configure(game, key, config[key]));
}

pub(crate) fn configure(game: &mut Game, key: PoolKey, config: KeyConfig) {
    let mut settings = Settings::default().prewarm(config.prewarm as usize);
    settings.max_live = config.max_live.map(|most| most as usize);
    settings.max_idle = config.max_idle.map(|most| most as usize);
    settings.when_full = if config.recycle_oldest { WhenFull::RecycleOldest } else { WhenFull::Refuse };
    game.set_settings(key.name(), settings).expect("every key is registered");
}

pub(crate) fn stats(game: &Game, key: PoolKey) -> KeyStats {
    game.pool().stats(key.name()).expect("every key is registered")
}

/// The run's config, with prewarms that would have kept each key from growing.
pub(crate) fn suggest(game: &Game) -> PoolConfig {
    let mut config = game.state().setup.pools;
    for key in PoolKey::ALL {
        config[key].prewarm = stats(game, key).suggested_prewarm() as u32;
    }
    config
}

/// Releases an object unless it has gone already, as it has when a full pool recycled it meanwhile.
pub(crate) fn release(game: &mut Game, object: Handle) {
    let _ = game.release(object);
}
