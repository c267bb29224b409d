//! Turns the simulation's events into cues: which effect plays, with what pan and pitch.

use super::{Cue, Effect};
use crate::game::sim::{Event, Medal, Shape, WIDTH};
use glam::Vec2;

/// The pan at the field's edge. A full pan is harsh in headphones.
const EDGE_PAN: f32 = 0.65;
/// The chord that ends a cascade, by the least chain that earns it.
const CLOSING_CHORDS: [(u32, Effect); 3] =
    [(200, Effect::ChainHuge), (60, Effect::ChainLarge), (10, Effect::ChainSmall)];
/// An enemy of this radius in px, or more, dies with the deeper sound.
const LARGE_RADIUS: f32 = 15.0;

/// Gathers a frame's cues, at most one for each effect.
#[derive(Default)]
pub(super) struct CueQueue {
    cues: Vec<Cue>,
    arpeggio: Arpeggio,
    catches: Streak,
    pearls: Streak,
}

impl CueQueue {
    pub fn add_event(&mut self, event: &Event) {
        let cue = match *event {
            Event::Fired { at } => panned(Effect::Shot, at),
            Event::Stepped { at } => panned(Effect::Step, at),
            Event::Grazed { at } => panned(Effect::Graze, at),
            Event::SnapReady => Cue::of(Effect::SnapReady),
            Event::SnapDenied => Cue::of(Effect::SnapDenied),
            Event::Snapped { at } => panned(Effect::Snap, at),
            Event::Turned { cascade, at, count, chain } => {
                self.arpeggio.set_chain(cascade, chain, at);
                panned_group(Effect::Fizz, at, count)
            }
            Event::Burst { at, .. } => panned(Effect::Burst, at),
            Event::CascadeEnded { chain, .. } => {
                let Some(&(_, effect)) = CLOSING_CHORDS.iter().find(|(least, _)| chain >= *least) else { return };
                Cue::of(effect)
            }
            Event::Caught { at, count } => {
                Cue { degree: self.catches.degree(), ..panned_group(Effect::Catch, at, count) }
            }
            Event::Popped { at, count } => panned_group(Effect::Pop, at, count),
            Event::Vented { at } => panned(Effect::Vent, at),
            Event::PearlCaught { at } => Cue { degree: self.pearls.degree(), ..panned(Effect::Pearl, at) },
            Event::ShotLevelRose { level } => Cue { degree: level as i8, ..Cue::of(Effect::ShotLevel) },
            Event::ExtraLife => Cue::of(Effect::ExtraLife),
            Event::Touched { at } => panned(Effect::Struck, at),
            Event::HitUndone { at } => panned(Effect::HitUndone, at),
            Event::Hit { at } => panned(Effect::Hit, at),
            Event::EnemyFired { at, shape, .. } => panned(volley_of(shape), at),
            Event::BeamWarned { at } => panned(Effect::BeamWarning, at),
            Event::BeamFired { at } => panned(Effect::Beam, at),
            Event::EnemyHit { at, boss } => panned(if boss { Effect::BossHit } else { Effect::EnemyHit }, at),
            Event::EnemyKilled { at, species } => {
                panned(if species.radius() >= LARGE_RADIUS { Effect::KillLarge } else { Effect::KillSmall }, at)
            }
            Event::StageBegan { .. } => Cue::of(Effect::StageBegins),
            Event::TideRose { .. } => Cue::of(Effect::TideRises),
            Event::BossEntered { midboss, .. } => {
                Cue::of(if midboss { Effect::MidbossEnters } else { Effect::BossEnters })
            }
            Event::AttackBegan { .. } => Cue::of(Effect::AttackBegins),
            Event::TimerWarning { seconds_left } => {
                Cue { degree: 5 - seconds_left.min(5) as i8, ..Cue::of(Effect::Countdown) }
            }
            Event::LureLit => Cue::of(Effect::SnapReady),
            Event::LureBurst { at } => panned(Effect::BossEnraged, at),
            Event::AttackBeaten { at } => panned(Effect::AttackBeaten, at),
            Event::AttackScored { medal, .. } => Cue::of(match medal {
                Medal::None => return,
                Medal::Bronze => Effect::MedalBronze,
                Medal::Silver => Effect::MedalSilver,
                Medal::Gold => Effect::MedalGold,
            }),
            Event::BossStaggered { at, .. } => panned(Effect::BossStaggered, at),
            Event::BossEnraged { at } => panned(Effect::BossEnraged, at),
            Event::BossEscaped { .. } => Cue::of(Effect::BossEscapes),
            Event::AttackTimedOut => Cue::of(Effect::AttackTimedOut),
            Event::BossDefeated { at, midboss, .. } => {
                panned(if midboss { Effect::MidbossDies } else { Effect::BossDies }, at)
            }
            Event::StageCleared { .. } => Cue::of(Effect::StageCleared),
            Event::Won => Cue::of(Effect::Won),
            Event::Lost => Cue::of(Effect::Lost),
        };
        self.add(cue);
    }

    pub fn add(&mut self, cue: Cue) {
        if self.cues.iter().all(|earlier| earlier.effect != cue.effect) {
            self.cues.push(cue);
        }
    }

    /// Removes and returns the cues of a frame that lasted `dt` seconds.
    pub fn take_cues(&mut self, dt: f32) -> impl Iterator<Item = Cue> {
        let dt = dt.max(0.0);
        self.catches.advance(dt);
        self.pearls.advance(dt);
        self.cues.extend(self.arpeggio.next_note(dt));
        self.cues.drain(..)
    }
}

fn panned(effect: Effect, at: Vec2) -> Cue {
    Cue { pan: (at.x / WIDTH * 2.0 - 1.0).clamp(-1.0, 1.0) * EDGE_PAN, ..Cue::of(effect) }
}

/// One cue for `count` simultaneous events, with up to twice the gain of one.
fn panned_group(effect: Effect, at: Vec2, count: u32) -> Cue {
    Cue { gain: 2.0 - 1.0 / (count.max(1) as f32).sqrt(), ..panned(effect, at) }
}

fn volley_of(shape: Shape) -> Effect {
    match shape {
        Shape::Bead | Shape::Petal => Effect::VolleyLight,
        Shape::Spine | Shape::Star => Effect::VolleySharp,
        Shape::Orb | Shape::Globe => Effect::VolleyHeavy,
    }
}

/// Plays the newest cascade as a rising run on the tune's scale. The pitch follows the chain; until the chain reaches
/// the next degree, softer filler notes cycle just below it.
#[derive(Default)]
struct Arpeggio {
    cascade: Option<u32>,
    /// The note for the chain's latest length, waiting to be played.
    pending: Option<Cue>,
    /// The highest degree played in this cascade.
    highest: Option<i8>,
    filler_index: usize,
    wait_seconds: f32,
}

impl Arpeggio {
    /// A little under three ticks, so that rounding can't stretch it to four.
    const NOTE_SECONDS: f32 = 0.045;
    /// Three octaves of a five-note scale, reached by a chain of 312.
    const TOP_DEGREE: i8 = 15;
    const DEGREES_PER_SQRT_CHAIN: f32 = 0.85;
    const FILLER_DEGREES: [i8; 3] = [-2, -1, 0];
    const FILLER_GAIN: f32 = 0.6;

    fn set_chain(&mut self, cascade: u32, chain: u32, at: Vec2) {
        let degree = (((chain as f32).sqrt() * Self::DEGREES_PER_SQRT_CHAIN) as i8).min(Self::TOP_DEGREE);
        if self.pending.is_some() && self.cascade > Some(cascade) {
            return;
        }
        // Start over for a new cascade. A chain never shrinks, so a lower degree under the same id means that the run
        // was restarted.
        if self.cascade != Some(cascade) || self.highest > Some(degree) {
            *self = Self { cascade: Some(cascade), wait_seconds: self.wait_seconds, ..Self::default() };
        }
        self.pending = Some(Cue { degree, ..panned(Effect::Chime, at) });
    }

    fn next_note(&mut self, dt: f32) -> Option<Cue> {
        self.wait_seconds = (self.wait_seconds - dt).max(0.0);
        if self.wait_seconds > 0.0 {
            return None;
        }
        let note = self.pending.take()?;
        self.wait_seconds = Self::NOTE_SECONDS;
        if self.highest < Some(note.degree) {
            self.highest = Some(note.degree);
            self.filler_index = 0;
            return Some(note);
        }
        let below = Self::FILLER_DEGREES[self.filler_index];
        self.filler_index = (self.filler_index + 1) % Self::FILLER_DEGREES.len();
        Some(Cue { degree: note.degree + below, gain: Self::FILLER_GAIN, ..note })
    }
}

/// The pitch of pickups: it rises while they follow each other closely, then cycles through its top notes.
#[derive(Default)]
struct Streak {
    lasted_seconds: f32,
    left_seconds: f32,
}

impl Streak {
    const TIMEOUT_SECONDS: f32 = 0.6;
    const SECONDS_PER_DEGREE: f32 = 0.11;
    const CLIMB_DEGREES: u32 = 4;
    const CYCLE_DEGREES: u32 = 4;

    fn degree(&mut self) -> i8 {
        self.left_seconds = Self::TIMEOUT_SECONDS;
        let step = (self.lasted_seconds / Self::SECONDS_PER_DEGREE) as u32;
        step.checked_sub(Self::CLIMB_DEGREES).map_or(step, |past| Self::CLIMB_DEGREES + past % Self::CYCLE_DEGREES)
            as i8
    }

    fn advance(&mut self, dt: f32) {
        self.left_seconds -= dt;
        self.lasted_seconds += dt;
        if self.left_seconds <= 0.0 {
            *self = Self::default();
        }
    }
}
