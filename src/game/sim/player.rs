//! The pistol shrimp: its walk, its claw's charge and its shot level.

use super::*;
use glam::{Vec2, vec2};

/// In px a tick.
pub const WALK_SPEED: f32 = 4.5;
/// In px a tick.
pub const FOCUS_SPEED: f32 = 2.0;
/// How near the field's edge the player can come, in px.
pub const WALL: f32 = 12.0;
pub const SNAP_COST: f32 = 100.0;
pub const MAX_CHARGE: f32 = 300.0;
pub const MAX_SHOT_LEVEL: u8 = 4;
/// What the claw holds at the start, and at least after a hit.
pub(super) const FRESH_CHARGE: f32 = 2.0 * SNAP_COST;

const START: Vec2 = vec2(WIDTH / 2.0, 540.0);
const LIVES: u32 = 3;
/// The pearls at which each shot level begins.
const LEVEL_PEARLS: [u32; MAX_SHOT_LEVEL as usize] = [0, 30, 110, 260];
/// The floor walked between footprints, in px.
const STRIDE: f32 = 22.0;

#[derive(Clone, Debug)]
pub struct Player {
    pub body: Body,
    pub focused: bool,
    pub firing: bool,
    pub lives: u32,
    pub charge: f32,
    pub shot_level: u8,
    pub pearls: u32,
    /// Ticks for which nothing can hurt.
    pub safe_ticks: u32,
    /// After a touch, the ticks left in which a snap undoes it.
    pub struck: Option<u32>,
    /// Over the floor, in px. It wraps after an even number of strides, to stay exact.
    pub walked: f32,
    pub last_snap: Option<u32>,
    /// Ticks until the next volley.
    pub(super) reload: u32,
    /// The charge that grazes have given in this second.
    pub(super) graze_charge: f32,
}

impl Player {
    pub(super) fn new(shot_level: u8) -> Self {
        let shot_level = shot_level.clamp(1, MAX_SHOT_LEVEL);
        Self {
            body: Body::at(START),
            focused: false,
            firing: false,
            lives: LIVES,
            charge: FRESH_CHARGE,
            shot_level,
            pearls: LEVEL_PEARLS[usize::from(shot_level) - 1],
            safe_ticks: 0,
            struck: None,
            walked: 0.0,
            last_snap: None,
            reload: 0,
            graze_charge: 0.0,
        }
    }

    /// Whole snaps in the claw.
    pub fn snaps(&self) -> u32 {
        (self.charge / SNAP_COST) as u32
    }

    /// The way to the next shot level, from 0 to 1; 1 at the top level.
    pub fn level_progress(&self) -> f32 {
        let level = usize::from(self.shot_level);
        let floor = LEVEL_PEARLS[level - 1];
        LEVEL_PEARLS.get(level).map_or(1.0, |next| (self.pearls - floor) as f32 / (next - floor) as f32)
    }
}

pub(super) fn walk(game: &mut Game, input: Input) {
    let State { player, water, .. } = game.state_mut();
    player.focused = input.focus;
    player.firing = input.fire && player.struck.is_none();
    player.safe_ticks = player.safe_ticks.saturating_sub(1);

    let speed = if input.focus { FOCUS_SPEED } else { WALK_SPEED };
    let step = if player.struck.is_some() { Vec2::ZERO } else { input.direction() * speed };
    player.body.advance(step);
    player.body.pos = player.body.pos.clamp(Vec2::splat(WALL), FIELD - WALL);

    let over_floor = player.body.step() - vec2(0.0, water.scroll_speed());
    let strides_before = (player.walked / STRIDE) as u32;
    player.walked += over_floor.length();
    let strides = (player.walked / STRIDE) as u32;
    player.walked %= STRIDE * 1024.0;
    if strides > strides_before {
        let at = player.body.pos;
        decoration::leave_footprint(game, at, over_floor, strides.is_multiple_of(2));
    }
}

pub(super) fn add_charge(state: &mut State, charge: f32) {
    let snaps_before = state.player.snaps();
    state.player.charge = (state.player.charge + charge).min(MAX_CHARGE);
    if state.player.snaps() > snaps_before {
        state.events.push(Event::SnapReady);
    }
}

pub(super) fn add_pearl(state: &mut State) {
    let player = &mut state.player;
    player.pearls = player.pearls.saturating_add(1);
    if LEVEL_PEARLS.get(usize::from(player.shot_level)).is_some_and(|&next| player.pearls >= next) {
        player.shot_level += 1;
        state.events.push(Event::ShotLevelRose { level: player.shot_level });
    }
}
