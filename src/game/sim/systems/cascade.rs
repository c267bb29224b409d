//! The snap, and the cascade of blasts that it sets off.

use super::{bubbles, player};
use crate::game::sim::state::*;

const RING_DAMAGE: u32 = 150;
const INVULNERABLE_TICKS: u32 = 45;

/// A first-generation blast, in px. Each generation is smaller by `SHRINKING`, or a cascade would never end.
const BLAST_RADIUS: f32 = 48.0;
const SHRINKING: f32 = 0.95;
const SMALLEST_BLAST: f32 = 16.0;
/// From a bullet being turned to its own blast.
const FUSE_TICKS: u32 = 4;
/// No blast outlives its snap by more than this, which with a freeze or two is under 4 s.
const LONGEST_CASCADE_TICKS: u32 = 225;
/// A cascade is kept until its last bubble must have surfaced, since catching one adds to its score.
const REMEMBERED_TICKS: u32 = 1_200;

/// A caught bubble scores this many times its cascade's chain.
const POINTS_PER_LINK: u64 = 10;
const BUBBLE_CHARGE: f32 = 0.5;
/// Later bubbles of a cascade give no charge, so that one snap can't pay for the next.
const CHARGING_BUBBLES: u32 = 80;

/// The radius of the blasts that one of this radius sets off, if any.
pub(crate) fn next_radius(radius: f32) -> Option<f32> {
    Some((radius * SHRINKING).min(BLAST_RADIUS)).filter(|&next| next >= SMALLEST_BLAST)
}

pub(crate) fn snap(game: &mut Game, input: Input) {
    if !input.snap {
        return;
    }
    let state = game.state_mut();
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
    for enemy in &mut state.targets {
        if enemy.vulnerable && enemy.body.pos.distance(at) <= RING_RADIUS + enemy.radius {
            enemy.damage += RING_DAMAGE;
        }
    }
    state.cascades.blasts.push(Blast { at, full_radius: RING_RADIUS, generation: 0, cascade: id, begins: now, newest });
    state.cascades.list.push(Cascade {
        id,
        origin: at,
        began: now,
        chain: 0,
        caught: 0,
        points: 0,
        scoring: !undoing,
        ended: None,
        last_change: now,
        front: at,
        newest,
    });
}

pub(crate) fn spread(game: &mut Game) {
    let state = game.state_mut();
    let now = state.now;
    state.cascades.list.retain(|cascade| now - cascade.began < REMEMBERED_TICKS);
    if state.cascades.blasts.is_empty() {
        return;
    }
    let mut cascades = std::mem::take(&mut state.cascades);
    cascades.find_reached(game, now);
    cascades.turn_reached(game, now);
    cascades.blasts.retain(|blast| now < blast.begins + blast.ticks());
    let state = game.state_mut();
    for cascade in cascades.list.iter_mut().filter(|cascade| cascade.ended.is_none()) {
        if now - cascade.began >= LONGEST_CASCADE_TICKS {
            cascades.blasts.retain(|blast| blast.cascade != cascade.id);
        }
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
                cascade.chain += 1;
                cascade.front = body.pos;
                self.blasts.extend(next_radius(blast.full_radius).map(|full_radius| Blast {
                    at: body.pos,
                    full_radius,
                    generation: blast.generation + 1,
                    cascade: cascade.id,
                    begins: now + FUSE_TICKS,
                    newest: cascade.newest,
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

impl Cascade {
    fn score(&mut self, tally: &mut Tally, now: u32) {
        self.last_change = now;
        if self.scoring {
            let points = POINTS_PER_LINK * u64::from(self.chain) * u64::from(self.caught);
            tally.add_for_bubbles(points - self.points);
            tally.best_chain = tally.best_chain.max(self.chain);
            self.points = points;
        }
    }
}

/// Credits a caught bubble to its cascade.
pub(crate) fn catch(state: &mut State, id: u32) {
    let Some(cascade) = state.cascades.list.iter_mut().find(|cascade| cascade.id == id) else { return };
    cascade.caught += 1;
    cascade.score(&mut state.tally, state.now);
    if cascade.caught <= CHARGING_BUBBLES {
        player::add_charge(state, BUBBLE_CHARGE);
    }
}
