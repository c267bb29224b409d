//! The snap, and the cascade of blasts that it sets off.

use super::{blast_damage, bubbles, fight, player};
use crate::game::sim::state::*;

const INVULNERABLE_TICKS: u32 = 45;

/// Each blast is smaller than the one that set it off, and one below this radius sets off no more. In px.
const SMALLEST_BLAST: f32 = 16.0;
/// A cascade is kept this long after its end, until its last bubble must have surfaced, since catching one adds to its score.
const REMEMBERED_TICKS: u32 = 900;

/// A bold chase pays for the next snap.
const BUBBLE_CHARGE: f32 = 1.25;
/// Later bubbles of a cascade give no charge, so that the longest chain doesn't fill the claw.
const CHARGING_BUBBLES: u32 = 100;

/// The radius of the blasts that one of this radius sets off, if any.
pub(crate) fn next_radius(claw: &Claw, radius: f32) -> Option<f32> {
    Some((radius * claw.blast_retention).min(claw.blast_radius)).filter(|&next| next >= SMALLEST_BLAST)
}

pub(crate) fn snap(game: &mut Game, input: Input) {
    let state = game.state_mut();
    // On easy the claw undoes a hit by itself, at the last moment: a new player can't react in a third of a second.
    let last_chance = state.player.undo_ticks == Some(1) && state.player.snaps() > 0;
    if !(input.snap || (last_chance && state.setup.difficulty == Difficulty::Easy)) {
        return;
    }
    if state.player.snaps() == 0 {
        state.events.push(Event::SnapDenied);
        return;
    }
    let (at, now, id, newest) = (state.player.body.pos, state.now, state.tally.snaps, state.next_serial());
    let undoing = state.player.undo_ticks.take().is_some();
    state.player.charge -= SNAP_COST;
    state.player.invulnerable_ticks = state.player.invulnerable_ticks.max(INVULNERABLE_TICKS);
    state.player.last_snap = Some(now);
    state.tally.snaps += 1;
    state.events.push(Event::Snapped { at });
    state.events.extend(undoing.then_some(Event::HitUndone { at }));
    let points_per_link = if fight::is_late(state) { LATE_POINTS_PER_LINK } else { POINTS_PER_LINK };
    let full_radius = state.setup.claw.ring_radius;
    state.cascades.blasts.push(Blast { at, full_radius, kind: BlastKind::Ring, cascade: id, begins: now, newest });
    state.cascades.list.push(Cascade {
        id,
        origin: at,
        began: now,
        chain: 0,
        caught: 0,
        points: 0,
        scoring: !undoing,
        points_per_link,
        reached_boss: false,
        ended: None,
        last_change: now,
        front: at,
        newest,
    });
}

pub(crate) fn spread(game: &mut Game) {
    let state = game.state_mut();
    let now = state.now;
    // An attack's result counts its cascades, so none is forgotten during a fight.
    if state.fight.is_none() {
        state.cascades.list.retain(|cascade| cascade.ended.is_none_or(|ended| now - ended < REMEMBERED_TICKS));
    }
    if state.cascades.blasts.is_empty() {
        return;
    }
    let mut cascades = std::mem::take(&mut state.cascades);
    cascades.find_reached(game, now);
    cascades.turn_reached(game, now);
    blast_damage::deal(game, &mut cascades);
    cascades.blasts.retain(|blast| now < blast.begins + blast.ticks());
    let state = game.state_mut();
    for cascade in cascades.list.iter_mut().filter(|cascade| cascade.ended.is_none()) {
        if !cascades.blasts.iter().any(|blast| blast.cascade == cascade.id) {
            cascade.ended = Some(now);
            state.events.push(Event::CascadeEnded { cascade: cascade.id, chain: cascade.chain });
        }
    }
    state.cascades = cascades;
}

impl Cascades {
    fn find_reached(&mut self, game: &Game, now: u32) {
        self.grid.clear();
        game.each::<(&Body, &Bullet)>(|handle, (body, bullet)| {
            if within(body.pos, 0.0) {
                self.grid.insert(body.pos, (bullet.serial, handle));
            }
        });
        for (index, blast) in self.blasts.iter().enumerate().filter(|(_, blast)| blast.begins < now) {
            self.grid.claim_within(blast.at, blast.radius(now as f32), |_, &(serial, handle)| {
                let older = serial < blast.newest;
                self.reached.extend(older.then_some((serial, handle, index)));
                older
            });
        }
        self.reached.sort_unstable_by_key(|&(serial, ..)| serial);
    }

    fn turn_reached(&mut self, game: &mut Game, now: u32) {
        for cascade in self.list.iter_mut().filter(|cascade| cascade.ended.is_none()) {
            let chain_before = cascade.chain;
            for &(_, handle, index) in &self.reached {
                let blast = self.blasts[index];
                let parts = game.query_one::<(&Body, &Bullet)>(handle).filter(|_| blast.cascade == cascade.id);
                let Some((&body, &Bullet { shape, .. })) = parts else { continue };
                pools::release(game, handle);
                bubbles::spawn_from_bullet(game, body, shape, Source::Cascade(cascade.id));
                cascade.add_links(1, body.pos, &mut game.state_mut().tally);
                self.blasts.extend(next_radius(game.state().setup.claw, blast.full_radius).map(|full_radius| Blast {
                    at: body.pos,
                    full_radius,
                    kind: blast.next_kind(),
                    cascade: cascade.id,
                    begins: now + FUSE_TICKS,
                    newest: blast.newest,
                }));
            }
            if cascade.chain > chain_before {
                let (state, &Cascade { id, chain, front, .. }) = (game.state_mut(), &*cascade);
                state.events.push(Event::Turned { cascade: id, at: front, count: chain - chain_before, chain });
                cascade.score(&mut state.tally, now);
            }
        }
        self.reached.clear();
    }
}

/// Credits a caught bubble to its cascade.
pub(crate) fn catch(state: &mut State, id: u32) {
    let Some(cascade) = state.cascades.list.iter_mut().find(|cascade| cascade.id == id) else { return };
    cascade.caught += 1;
    state.tally.cascade_bubbles_caught += 1;
    cascade.score(&mut state.tally, state.now);
    if cascade.scoring && cascade.caught <= CHARGING_BUBBLES {
        player::add_charge(state, BUBBLE_CHARGE * state.twist.bubble_charge);
    }
}
