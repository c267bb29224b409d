//! The boss fight under way, and what the HUD shows of it.

use super::species::Species;
use crate::Handle;
use glam::Vec2;

pub(crate) struct Fight {
    pub boss: BossInfo,
    pub body: Handle,
    /// `None` during the entrance, and between attacks.
    pub attack: Option<ActiveAttack>,
    pub attacks_left: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct BossInfo {
    pub species: Species,
    pub title: &'static str,
    pub midboss: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct ActiveAttack {
    pub title: &'static str,
    pub deadline: u32,
    pub hits_before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossStatus {
    pub species: Species,
    pub title: &'static str,
    pub midboss: bool,
    pub pos: Vec2,
    /// `None` during the entrance, and between attacks.
    pub attack: Option<AttackStatus>,
    /// Not counting one under way.
    pub attacks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackStatus {
    pub title: &'static str,
    /// From 1 down to 0.
    pub health: f32,
    pub ticks_left: u32,
    /// The bonus for no hit can still be had.
    pub unhit: bool,
}
