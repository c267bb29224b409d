//! Cascades and their blasts. A blast turns the bullets that it reaches into bubbles, and each of those blasts in turn.

use super::grid::Grid;
use super::objects::Serial;
use super::tally::Tally;
use crate::Handle;
use glam::Vec2;

/// A chain this long shows that a player has learnt the snap.
pub const FIRST_CHAIN: u32 = 20;

/// A caught bubble scores this many times its cascade's chain.
pub(crate) const POINTS_PER_LINK: u64 = 10;
/// The same for a snap made late in an attack, so that it isn't worth dragging one out.
pub(crate) const LATE_POINTS_PER_LINK: u64 = 2;
/// A longer chain has more bubbles, but no richer ones. Otherwise the finale's would outweigh the rest of the run.
const RICHEST_CHAIN: u32 = 300;
/// From a new link to its own blast.
pub(crate) const FUSE_TICKS: u32 = 4;
const RING_TICKS: u32 = 12;
const BLAST_TICKS: u32 = 20;
/// A blast has its full size after this many of its ticks, and lingers for the rest.
const BLAST_GROWTH_TICKS: u32 = 10;
const FLOOD_TICKS: u32 = 90;

/// All that follows from one snap.
#[derive(Clone, Debug)]
pub struct Cascade {
    pub id: u32,
    pub origin: Vec2,
    pub began: u32,
    /// Its links: one for each bullet turned into a bubble, and several for each creature killed.
    pub chain: u32,
    pub caught: u32,
    /// The running total. Bubbles caught early gain as the chain grows.
    pub points: u64,
    /// A snap that undid a hit earns nothing: no points, no charge, and no damage to a boss.
    pub scoring: bool,
    pub(crate) points_per_link: u64,
    pub reached_boss: bool,
    pub ended: Option<u32>,
    pub last_change: u32,
    /// Where its latest link was.
    pub front: Vec2,
    /// Creatures with a later serial came after the snap, and are spared.
    pub(crate) newest: Serial,
}

impl Cascade {
    /// Whether it was snapped late in an attack, and so is worth little.
    pub fn is_late(&self) -> bool {
        self.points_per_link < POINTS_PER_LINK
    }

    /// Each link is a bubble too.
    pub(crate) fn add_links(&mut self, links: u32, at: Vec2, tally: &mut Tally) {
        self.chain += links;
        self.front = at;
        tally.cascade_bubbles += links;
    }

    /// Brings the score up to date with the chain and the bubbles caught.
    pub(crate) fn score(&mut self, tally: &mut Tally, now: u32) {
        self.last_change = now;
        if self.scoring {
            let points = self.points_per_link * u64::from(self.chain.min(RICHEST_CHAIN)) * u64::from(self.caught);
            // In whole tens, as every other score is.
            let points = points / 10 * 10;
            tally.best_chain = tally.best_chain.max(self.chain);
            tally.add_for_bubbles(points - self.points);
            self.points = points;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastKind {
    /// The snap's own.
    Ring,
    /// A bullet's or a creature's, this many blasts on from where it began.
    Link(u8),
    /// The lure's, which ends the finale.
    Flood,
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub at: Vec2,
    pub full_radius: f32,
    pub kind: BlastKind,
    pub cascade: u32,
    pub(crate) begins: u32,
    /// Bullets with a later serial came after the snap or burst that led to it, and are spared.
    pub(crate) newest: Serial,
}

impl Blast {
    pub(crate) fn ticks(&self) -> u32 {
        match self.kind {
            BlastKind::Ring => RING_TICKS,
            BlastKind::Link(_) => BLAST_TICKS,
            BlastKind::Flood => FLOOD_TICKS,
        }
    }

    /// That of the blasts that it sets off.
    pub(crate) fn next_kind(&self) -> BlastKind {
        BlastKind::Link(if let BlastKind::Link(generation) = self.kind { generation + 1 } else { 1 })
    }

    /// Below 0 before it begins, and 1 at its end.
    pub fn progress(&self, now: f32) -> f32 {
        (now - self.begins as f32) / self.ticks() as f32
    }

    pub fn radius(&self, now: f32) -> f32 {
        let growth = if let BlastKind::Link(_) = self.kind { BLAST_GROWTH_TICKS } else { self.ticks() };
        let to_go = 1.0 - ((now - self.begins as f32) / growth as f32).clamp(0.0, 1.0);
        self.full_radius * (1.0 - to_go * to_go)
    }
}

#[derive(Default)]
pub(crate) struct Cascades {
    pub list: Vec<Cascade>,
    /// Oldest first, which settles who turns a bullet that several reach.
    pub blasts: Vec<Blast>,
    pub grid: Grid<(Serial, Handle)>,
    /// This tick's bullets, each with the index of the blast that reached it.
    pub reached: Vec<(Serial, Handle, usize)>,
}
