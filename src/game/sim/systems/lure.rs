//! The finale's rules. Only a cascade that strikes the lit lure hurts the boss, and the last one floods the field.

use super::player;
use crate::Handle;
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// Where the lure hangs, from the boss's centre, and its size, in px.
pub const LURE_OFFSET: Vec2 = vec2(0.0, 96.0);
pub(crate) const RADIUS: f32 = 28.0;
/// It takes this many cascades, of any length.
pub(crate) const STRIKES: u32 = 3;
/// A snap's worth every three seconds.
const CHARGE_A_TICK: f32 = SNAP_COST / (3 * TICKS_PER_SECOND) as f32;
/// Beyond the field's farthest corner, in px.
const FLOOD_RADIUS: f32 = 560.0;

pub(crate) fn set_lit(state: &mut State, lit: bool) {
    let Some(attack) = state.fight.as_mut().and_then(|fight| fight.attack.as_mut()) else { return };
    attack.lure_lit = lit;
    state.prompt = lit.then_some(Prompt::Lure);
    state.events.extend(lit.then_some(Event::LureLit));
}

/// Shots are useless, so the claw charges by itself, up to one snap.
pub(crate) fn charge_claw(state: &mut State) {
    if state.in_finale() {
        player::add_charge(state, (SNAP_COST - state.player.charge).clamp(0.0, CHARGE_A_TICK));
    }
}

/// If the lure has been put out, it bursts in a blast that adds every bullet in the field to the chain that did it.
pub(crate) fn flood(game: &mut Game, boss: Handle) {
    let Some((body, &Enemy { health: 0, link: Some(link), .. })) = game.query_one::<(&Body, &Enemy)>(boss) else {
        return;
    };
    let at = body.pos + LURE_OFFSET;
    let state = game.state_mut();
    let (begins, newest, cascade) = (state.now + FUSE_TICKS, state.next_serial(), link.cascade);
    state.cascades.list.iter_mut().filter(|it| it.id == cascade).for_each(|it| it.ended = None);
    let kind = BlastKind::Flood;
    state.cascades.blasts.push(Blast { at, full_radius: FLOOD_RADIUS, kind, cascade, begins, newest });
    state.postponed.clear();
    // The fight is won, and what little the flood has yet to reach can't undo that.
    player::make_safe(state, 2.0);
    state.events.push(Event::LureBurst { at });
}
