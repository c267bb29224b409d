//! Decides which effect answers each event, where, and how high.

use super::{Cue, Effect};
use crate::game::sim::{Event, Shape, WIDTH};
use glam::Vec2;

/// The pan at the field's edge. A full pan is harsh in headphones.
const EDGE_PAN: f32 = 0.65;
/// The chains at which a cascade's closing chord grows.
const CLOSING_CHORDS: [(u32, Effect); 3] =
    [(200, Effect::ChainHuge), (60, Effect::ChainLarge), (10, Effect::ChainSmall)];
/// An enemy of this radius in px, or more, dies with the deeper sound.
const LARGE_RADIUS: f32 = 15.0;

/// Gathers a frame's cues, at most one for each effect.
#[derive(Default)]
pub(super) struct Listener {
    cues: Vec<Cue>,
    harp: Harp,
    catches: Streak,
    pearls: Streak,
}

impl Listener {
    pub fn hear(&mut self, event: &Event) {
        let cue = match *event {
            Event::Fired { at } => placed(Effect::Shot, at),
            Event::Stepped { at } => placed(Effect::Step, at),
            Event::Grazed { at } => placed(Effect::Graze, at),
            Event::SnapReady => Cue::of(Effect::SnapReady),
            Event::SnapDenied => Cue::of(Effect::SnapDenied),
            Event::Snapped { at } => placed(Effect::Snap, at),
            Event::Turned { cascade, at, count, chain } => {
                self.harp.follow(cascade, chain, at);
                crowd(Effect::Fizz, at, count)
            }
            Event::CascadeEnded { chain, .. } => {
                let Some(&(_, effect)) = CLOSING_CHORDS.iter().find(|(least, _)| chain >= *least) else { return };
                Cue::of(effect)
            }
            Event::Caught { at, count } => Cue { rung: self.catches.rung(), ..crowd(Effect::Catch, at, count) },
            Event::Popped { at, count } => crowd(Effect::Pop, at, count),
            Event::Vented { at } => placed(Effect::Vent, at),
            Event::PearlCaught { at } => Cue { rung: self.pearls.rung(), ..placed(Effect::Pearl, at) },
            Event::ShotLevelRose { level } => Cue { rung: level as i8, ..Cue::of(Effect::ShotLevel) },
            Event::ExtraLife => Cue::of(Effect::ExtraLife),
            Event::Struck { at } => placed(Effect::Struck, at),
            Event::HitUndone { at } => placed(Effect::HitUndone, at),
            Event::Hit { at } => placed(Effect::Hit, at),
            Event::EnemyFired { at, shape, .. } => placed(volley_of(shape), at),
            Event::BeamWarned { at } => placed(Effect::BeamWarning, at),
            Event::BeamFired { at } => placed(Effect::Beam, at),
            Event::EnemyHit { at, boss } => placed(if boss { Effect::BossHit } else { Effect::EnemyHit }, at),
            Event::EnemyKilled { at, species } => {
                placed(if species.radius() >= LARGE_RADIUS { Effect::KillLarge } else { Effect::KillSmall }, at)
            }
            Event::StageBegan { .. } => Cue::of(Effect::StageBegins),
            Event::TideRose { .. } => Cue::of(Effect::TideRises),
            Event::BossEntered { midboss, .. } => {
                Cue::of(if midboss { Effect::MidbossEnters } else { Effect::BossEnters })
            }
            Event::AttackBegan { .. } => Cue::of(Effect::AttackBegins),
            Event::TimerWarning { seconds_left } => {
                Cue { rung: 5 - seconds_left.min(5) as i8, ..Cue::of(Effect::Countdown) }
            }
            Event::AttackBeaten { at, unhit_bonus, .. } => {
                if unhit_bonus > 0 {
                    self.cue(Cue::of(Effect::AttackUnhit));
                }
                placed(Effect::AttackBeaten, at)
            }
            Event::AttackTimedOut => Cue::of(Effect::AttackTimedOut),
            Event::BossDefeated { at, midboss, .. } => {
                placed(if midboss { Effect::MidbossDies } else { Effect::BossDies }, at)
            }
            Event::StageCleared { .. } => Cue::of(Effect::StageCleared),
            Event::Won => Cue::of(Effect::Won),
            Event::Lost => Cue::of(Effect::Lost),
        };
        self.cue(cue);
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.cues.iter().all(|earlier| earlier.effect != cue.effect) {
            self.cues.push(cue);
        }
    }

    /// The cues of a frame that lasted `dt` seconds.
    pub fn take_cues(&mut self, dt: f32) -> impl Iterator<Item = Cue> {
        let dt = dt.max(0.0);
        self.catches.pass(dt);
        self.pearls.pass(dt);
        self.cues.extend(self.harp.pluck(dt));
        self.cues.drain(..)
    }
}

fn placed(effect: Effect, at: Vec2) -> Cue {
    Cue { pan: (at.x / WIDTH * 2.0 - 1.0).clamp(-1.0, 1.0) * EDGE_PAN, ..Cue::of(effect) }
}

/// One sound for `count` things: up to twice as strong as for one.
fn crowd(effect: Effect, at: Vec2, count: u32) -> Cue {
    Cue { gain: 2.0 - 1.0 / (count.max(1) as f32).sqrt(), ..placed(effect, at) }
}

fn volley_of(shape: Shape) -> Effect {
    match shape {
        Shape::Bead | Shape::Petal => Effect::VolleyLight,
        Shape::Spine | Shape::Star => Effect::VolleySharp,
        Shape::Orb | Shape::Globe => Effect::VolleyHeavy,
    }
}

/// Plays the newest cascade as a run up the tune's scale. Its top line follows the chain, and softer
/// notes ripple below it while the chain is between two rungs.
#[derive(Default)]
struct Harp {
    cascade: Option<u32>,
    /// The note that the chain has earned since the last pluck.
    earned: Option<Cue>,
    /// The highest rung played in this cascade.
    reached: Option<i8>,
    ripples: usize,
    wait_seconds: f32,
}

impl Harp {
    /// A little under three ticks, so that rounding can't stretch it to four.
    const NOTE_SECONDS: f32 = 0.045;
    /// Three octaves of a five-note scale, reached by a chain of 312.
    const TOP_RUNG: i8 = 15;
    const RUNGS_PER_ROOT_OF_CHAIN: f32 = 0.85;
    const RIPPLE_RUNGS: [i8; 3] = [-2, -1, 0];
    const RIPPLE_GAIN: f32 = 0.6;

    fn follow(&mut self, cascade: u32, chain: u32, at: Vec2) {
        let rung = (((chain as f32).sqrt() * Self::RUNGS_PER_ROOT_OF_CHAIN) as i8).min(Self::TOP_RUNG);
        if self.earned.is_some() && self.cascade > Some(cascade) {
            return;
        }
        // A chain never shrinks: this is a restarted run, which numbers its cascades anew.
        if self.cascade != Some(cascade) || self.reached > Some(rung) {
            *self = Self { cascade: Some(cascade), wait_seconds: self.wait_seconds, ..Self::default() };
        }
        self.earned = Some(Cue { rung, ..placed(Effect::Chime, at) });
    }

    fn pluck(&mut self, dt: f32) -> Option<Cue> {
        self.wait_seconds = (self.wait_seconds - dt).max(0.0);
        if self.wait_seconds > 0.0 {
            return None;
        }
        let note = self.earned.take()?;
        self.wait_seconds = Self::NOTE_SECONDS;
        if self.reached < Some(note.rung) {
            self.reached = Some(note.rung);
            self.ripples = 0;
            return Some(note);
        }
        let below = Self::RIPPLE_RUNGS[self.ripples];
        self.ripples = (self.ripples + 1) % Self::RIPPLE_RUNGS.len();
        Some(Cue { rung: note.rung + below, gain: Self::RIPPLE_GAIN, ..note })
    }
}

/// Climbs the scale while pickups follow each other closely, then circles its top notes.
#[derive(Default)]
struct Streak {
    lasted_seconds: f32,
    left_seconds: f32,
}

impl Streak {
    const LAPSE_SECONDS: f32 = 0.6;
    const SECONDS_PER_RUNG: f32 = 0.11;
    const CLIMB_RUNGS: u32 = 4;
    const CIRCLE_RUNGS: u32 = 4;

    fn rung(&mut self) -> i8 {
        self.left_seconds = Self::LAPSE_SECONDS;
        let step = (self.lasted_seconds / Self::SECONDS_PER_RUNG) as u32;
        step.checked_sub(Self::CLIMB_RUNGS).map_or(step, |past| Self::CLIMB_RUNGS + past % Self::CIRCLE_RUNGS) as i8
    }

    fn pass(&mut self, dt: f32) {
        self.left_seconds -= dt;
        self.lasted_seconds += dt;
        if self.left_seconds <= 0.0 {
            *self = Self::default();
        }
    }
}
