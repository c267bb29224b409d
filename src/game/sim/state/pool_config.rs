//! The game's pool keys, and the settings that a run gives them.

use std::ops::{Index, IndexMut};

use super::difficulty::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PoolKey {
    Shot,
    Bullet,
    Bubble,
    Effect,
    Footprint,
    Enemy,
    Pearl,
}

impl PoolKey {
    pub const ALL: [Self; 7] =
        [Self::Shot, Self::Bullet, Self::Bubble, Self::Effect, Self::Footprint, Self::Enemy, Self::Pearl];

    pub fn name(self) -> &'static str {
        match self {
            Self::Shot => "shot",
            Self::Bullet => "bullet",
            Self::Bubble => "bubble",
            Self::Effect => "effect",
            Self::Footprint => "footprint",
            Self::Enemy => "enemy",
            Self::Pearl => "pearl",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name() == name)
    }

    /// Decoration can be refused or recycled without changing the game.
    pub fn is_decoration(self) -> bool {
        matches!(self, Self::Effect | Self::Footprint)
    }
}

/// One table of a pools file. `None` is "unlimited".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyConfig {
    pub prewarm: u32,
    /// In place of `prewarm` on easy, whose patterns are thinner.
    pub easy_prewarm: Option<u32>,
    pub max_live: Option<u32>,
    /// At `max_live`, recycle the oldest live object instead of refusing.
    pub recycle_oldest: bool,
    pub max_idle: Option<u32>,
}

/// A [`KeyConfig`] for each [`PoolKey`], which indexes it. The default prewarms and limits nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PoolConfig([KeyConfig; PoolKey::ALL.len()]);

impl PoolConfig {
    /// With each `prewarm` that of this difficulty.
    pub fn on(self, difficulty: Difficulty) -> Self {
        Self(self.0.map(|config| {
            let easy = config.easy_prewarm.filter(|_| difficulty == Difficulty::Easy);
            KeyConfig { prewarm: easy.unwrap_or(config.prewarm), easy_prewarm: None, ..config }
        }))
    }
}

impl Index<PoolKey> for PoolConfig {
    type Output = KeyConfig;

    fn index(&self, key: PoolKey) -> &KeyConfig {
        &self.0[key as usize]
    }
}

impl IndexMut<PoolKey> for PoolConfig {
    fn index_mut(&mut self, key: PoolKey) -> &mut KeyConfig {
        &mut self.0[key as usize]
    }
}
