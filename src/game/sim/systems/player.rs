//! The player moves, gains charge, and gains shot levels.

use super::decoration;
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// The scores that give an extra life in the story: each multiple of one on easy, and otherwise a few.
const EXTRA_LIFE_ON_EASY: u64 = 1_000_000;
const EXTRA_LIVES: [u64; 3] = [1_000_000, 12_000_000, 30_000_000];
const MOST_LIVES: u32 = 6;
/// The floor walked between footprints, in px.
const STRIDE: f32 = 22.0;

pub(crate) fn walk(game: &mut Game, input: Input) {
    let State { player, water, setup, .. } = game.state_mut();
    player.focused = input.focus;
    player.firing = input.fire && player.undo_ticks.is_none() && player.jammed_ticks == 0;
    player.invulnerable_ticks = player.invulnerable_ticks.saturating_sub(1);
    player.jammed_ticks = player.jammed_ticks.saturating_sub(1);

    let speed = if input.focus { setup.claw.focus_speed } else { setup.claw.walk_speed };
    let step = if player.undo_ticks.is_some() { Vec2::ZERO } else { input.direction() * speed };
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

/// Nothing hurts for this long, and a touch that could still be undone is forgiven.
pub(crate) fn make_safe(state: &mut State, seconds: f32) {
    state.player.undo_ticks = None;
    state.player.invulnerable_ticks = state.player.invulnerable_ticks.max(ticks(seconds));
}

pub(crate) fn add_charge(state: &mut State, charge: f32) {
    let snaps_before = state.player.snaps();
    state.player.charge = (state.player.charge + charge).min(MAX_CHARGE);
    if state.player.snaps() > snaps_before {
        state.events.push(Event::SnapReady);
    }
}

pub(crate) fn add_pearl(state: &mut State) {
    let player = &mut state.player;
    player.pearls = player.pearls.saturating_add(1);
    if LEVEL_PEARLS.get(usize::from(player.shot_level)).is_some_and(|&next| player.pearls >= next) {
        player.shot_level += 1;
        state.events.push(Event::ShotLevelRose { level: player.shot_level });
    }
}

/// Riptide gives none.
pub(crate) fn grant_lives(state: &mut State) {
    let next = match (state.setup.difficulty, state.tally.extra_lives) {
        (Difficulty::Easy, given) => Some(EXTRA_LIFE_ON_EASY * (u64::from(given) + 1)),
        (_, given) => EXTRA_LIVES.get(given as usize).copied(),
    };
    let earned = next.is_some_and(|score| state.tally.score >= score);
    if earned && state.outcome == Outcome::Running && state.tide.is_none() {
        state.tally.extra_lives += 1;
        if state.player.lives < MOST_LIVES {
            state.player.lives += 1;
            state.events.push(Event::ExtraLife);
        }
    }
}
