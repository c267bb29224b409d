//! The boss fight under way, and what the HUD shows of it.

use super::attack_result::MedalTargets;
use super::species::Species;
use crate::Handle;
use glam::Vec2;

pub(crate) struct Fight {
    pub boss: BossInfo,
    pub body: Handle,
    /// From an attack's first tick until it is scored.
    pub attack: Option<ActiveAttack>,
    pub attacks_left: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct BossInfo {
    pub species: Species,
    pub midboss: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct AttackInfo {
    pub name: &'static str,
    pub health: u32,
    pub targets: MedalTargets,
    /// Only a cascade that reaches the lure hurts, and charge comes back by itself.
    pub finale: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct ActiveAttack {
    pub info: AttackInfo,
    pub began: u32,
    /// When it was beaten or timed out.
    pub ended: Option<u32>,
    /// In the finale, a cascade can strike the lure.
    pub lure_lit: bool,
    /// The tally's counts as it began. The score leaves out that of earlier cascades, which may yet grow.
    pub score_before: u64,
    pub hits_before: u32,
    pub snaps_before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossStatus {
    pub species: Species,
    pub midboss: bool,
    pub pos: Vec2,
    /// In the finale, the point that a cascade has to reach.
    pub lure: Option<Vec2>,
    /// A cascade that reaches the lure now would strike it.
    pub lure_lit: bool,
    /// `None` during the entrance, and between attacks.
    pub attack: Option<AttackStatus>,
    /// Not counting one under way.
    pub attacks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackStatus {
    pub name: &'static str,
    /// From 1 down to 0.
    pub health: f32,
    pub ticks_left: u32,
    /// What the attack's score would be multiplied by, if it were beaten now.
    pub multiplier: f32,
    /// It has dragged on, and new cascades are worth little.
    pub late: bool,
    /// Its bonuses can still be had.
    pub unhit: bool,
}

/// A boss's extra component. It sends the share of the attack's health that is left.
#[derive(Default)]
pub(crate) struct BossHurt(pub crate::Event<f32>);
