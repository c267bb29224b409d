//! The snap, and the cascade of blasts that it sets off.

use super::grid::Grid;
use super::*;
use crate::Handle;
use glam::Vec2;

/// The snap's own ring, in px.
pub const RING_RADIUS: f32 = 96.0;
const RING_TICKS: u32 = 12;
const RING_DAMAGE: u32 = 150;
const SAFE_TICKS: u32 = 45;

/// A first-generation blast, in px. Each generation is smaller by `SHRINKING`, or a cascade would never end.
const BLAST_RADIUS: f32 = 48.0;
const SHRINKING: f32 = 0.95;
const SMALLEST_BLAST: f32 = 16.0;
/// From a bubble to its blast.
const FUSE_TICKS: u32 = 4;
const BLAST_TICKS: u32 = 20;
/// A blast has its full size after this many of its ticks, and lingers for the rest.
const BLAST_GROWTH_TICKS: u32 = 10;
/// No blast outlives its snap by more than this, which with a freeze or two is under 4 s.
const LONGEST_CASCADE_TICKS: u32 = 225;
/// By now, a cascade's last bubble has surfaced.
const REMEMBERED_TICKS: u32 = 1_200;

/// A caught bubble scores this many times its cascade's chain.
const POINTS_PER_LINK: u64 = 10;
const BUBBLE_CHARGE: f32 = 0.5;
/// Later bubbles of a cascade give no charge, so that one snap can't pay for the next.
const CHARGING_BUBBLES: u32 = 80;

/// All that follows from one snap.
#[derive(Clone, Debug)]
pub struct Cascade {
    pub id: u32,
    pub origin: Vec2,
    pub began: u32,
    /// Bullets turned.
    pub chain: u32,
    pub caught: u32,
    /// The running total. Bubbles caught early gain as the chain grows.
    pub points: u64,
    /// A snap that undid a hit scores nothing.
    pub scoring: bool,
    pub ended: Option<u32>,
    pub last_change: u32,
    /// The latest bullet turned.
    pub front: Vec2,
    /// Bullets after this one were fired after the snap.
    newest: Serial,
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub at: Vec2,
    /// Its full radius.
    pub reach: f32,
    /// 0 is the snap's own ring.
    pub generation: u8,
    pub cascade: u32,
    begins: u32,
    newest: Serial,
}

impl Blast {
    fn ticks(&self) -> u32 {
        if self.generation == 0 { RING_TICKS } else { BLAST_TICKS }
    }

    /// Below 0 before it begins, and 1 at its end.
    pub fn progress(&self, now: f32) -> f32 {
        (now - self.begins as f32) / self.ticks() as f32
    }

    pub fn radius(&self, now: f32) -> f32 {
        let growth = if self.generation == 0 { RING_TICKS } else { BLAST_GROWTH_TICKS };
        let to_go = 1.0 - ((now - self.begins as f32) / growth as f32).clamp(0.0, 1.0);
        self.reach * (1.0 - to_go * to_go)
    }
}

#[derive(Default)]
pub(super) struct Cascades {
    pub list: Vec<Cascade>,
    /// Oldest first, which settles who turns a bullet that several reach.
    pub blasts: Vec<Blast>,
    grid: Grid<(Serial, Handle)>,
    /// This tick's bullets, each with the index of the blast that reached it.
    reached: Vec<(Serial, Handle, usize)>,
}

/// The reach of the generation after a blast or ring of this reach.
pub(super) fn reach_after(reach: f32) -> Option<f32> {
    Some((reach * SHRINKING).min(BLAST_RADIUS)).filter(|&next| next >= SMALLEST_BLAST)
}

pub(super) fn snap(game: &mut Game, input: Input) {
    if !input.snap {
        return;
    }
    let state = game.state_mut();
    if state.player.snaps() == 0 {
        state.events.push(Event::SnapDenied);
        return;
    }
    let (at, now, id, newest) = (state.player.body.pos, state.now, state.tally.snaps, state.next_serial());
    let undoing = state.player.struck.take().is_some();
    state.player.charge -= SNAP_COST;
    state.player.safe_ticks = state.player.safe_ticks.max(SAFE_TICKS);
    state.player.last_snap = Some(now);
    state.tally.snaps += 1;
    state.events.push(Event::Snapped { at });
    state.events.extend(undoing.then_some(Event::HitUndone { at }));
    for enemy in &mut state.targets {
        if enemy.open && enemy.body.pos.distance(at) <= RING_RADIUS + enemy.radius {
            enemy.damage += RING_DAMAGE;
        }
    }
    state.cascades.blasts.push(Blast { at, reach: RING_RADIUS, generation: 0, cascade: id, begins: now, newest });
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

pub(super) fn spread(game: &mut Game) {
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
                pools::collect(game, handle);
                bubbles::turn(game, body, shape, Source::Cascade(cascade.id));
                cascade.chain += 1;
                cascade.front = body.pos;
                self.blasts.extend(reach_after(blast.reach).map(|reach| Blast {
                    at: body.pos,
                    reach,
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
pub(super) fn catch(state: &mut State, id: u32) {
    let Some(cascade) = state.cascades.list.iter_mut().find(|cascade| cascade.id == id) else { return };
    cascade.caught += 1;
    cascade.score(&mut state.tally, state.now);
    if cascade.caught <= CHARGING_BUBBLES {
        player::add_charge(state, BUBBLE_CHARGE);
    }
}
