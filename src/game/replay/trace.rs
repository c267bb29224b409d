//! Where a run's shrimp was on each tick, and what it had scored. A race needs no more of the other run than this.

use glam::Vec2;

use crate::game::content::Start;
use crate::game::earnings::score_of;
use crate::game::sim::{Event, Sim};
use crate::game::view::Ghost;

/// How long a ghost takes to appear in a new section, and to fade once it has nothing left to do.
const FADE_TICKS: f32 = 20.0;
/// How long a snap's ring shows.
const SNAP_TICKS: usize = 30;

#[derive(Clone, Default)]
pub struct Trace(Vec<Moment>);

/// A run as one tick left it.
#[derive(Clone, Copy, Default)]
struct Moment {
    score: u64,
    at: Vec2,
    /// Counts the points at which two runs are brought into step. Riptide runs by the clock, and has none.
    section: u16,
    /// 0 outside Riptide.
    tide: u8,
    was_hit: bool,
    snapped: bool,
}

impl Trace {
    /// Call it after every tick.
    pub fn record(&mut self, start: Start, sim: &Sim) {
        if self.0.len() as u64 >= sim.ticks() {
            return;
        }
        let section = self.0.last().map_or(0, |last| last.section);
        let (score, at, tide) = (score_of(start, sim), sim.player().body.pos, sim.tide().unwrap_or(0) as u8);
        let mut moment = Moment { score, at, section, tide, ..Moment::default() };
        for event in sim.events() {
            match event {
                Event::Snapped { .. } => moment.snapped = true,
                Event::Hit { .. } => moment.was_hit = true,
                Event::StageBegan { .. }
                | Event::BossEntered { .. }
                | Event::AttackBegan { .. }
                | Event::BossDefeated { .. }
                | Event::BossEscaped { .. } => moment.section += u16::from(start != Start::Riptide),
                _ => {}
            }
        }
        self.0.push(moment);
    }

    pub fn rewind_to(&mut self, tick: u64) {
        self.0.truncate(tick as usize);
    }

    /// The score at its end.
    pub fn score(&self) -> u64 {
        self.0.last().map_or(0, |last| last.score)
    }

    /// The hits taken in each tide of a Riptide.
    pub fn hits_by_tide(&self) -> Vec<usize> {
        let tides = self.0.chunk_by(|one, next| one.tide == next.tide).filter(|tide| tide[0].tide > 0);
        tides.map(|tide| tide.iter().filter(|moment| moment.was_hit).count()).collect()
    }

    /// This run as a ghost in `racer`'s: in the same section, and as far into it. If it was quicker there, it waits
    /// at the section's end. `None` for a run of no ticks.
    pub fn ghost_in(&self, racer: &Self) -> Option<Ghost> {
        let section = racer.0.last().map_or(0, |last| last.section);
        let elapsed = (racer.0.len() - racer.first_of(section)).saturating_sub(1);
        let first = self.first_of(section);
        let index = (first + elapsed).min(self.first_of(section + 1).checked_sub(1)?);
        let waited = if first == self.0.len() { FADE_TICKS } else { (first + elapsed - index) as f32 };
        let (now, is_moving) = (self.0[index], waited == 0.0);
        let since_snap = self.0[..=index].iter().rev().take(SNAP_TICKS).position(|moment| moment.snapped);
        Some(Ghost {
            at: now.at,
            previous: if is_moving && index > first { self.0[index - 1].at } else { now.at },
            opacity: (elapsed as f32 / FADE_TICKS).min(1.0 - waited / FADE_TICKS).clamp(0.0, 1.0),
            snap: since_snap.map(|ticks| (self.0[index - ticks].at, ticks as f32 / SNAP_TICKS as f32)),
            score: now.score,
        })
    }

    fn first_of(&self, section: u16) -> usize {
        self.0.partition_point(|moment| moment.section < section)
    }
}
