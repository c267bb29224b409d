//! The expert: sees at once, steers exactly, and snaps when the forecast chain peaks.

use super::dodging::{DodgeParams, Dodger};
use super::goal;
use super::observation::{Observation, Observer};
use crate::game::sim::*;

const DODGING: DodgeParams = DodgeParams {
    moves: &[(true, 2.0), (true, 7.0), (false, 2.0), (false, 6.0), (false, 13.0), (false, 26.0)],
    horizon: 44.0,
    margin: 6.0,
    margin_per_tick: 0.1,
};
/// The chain that it wants from a snap, with one, two and three in the claw. The last snap could undo a hit, so it is spent least readily.
const WANTED_CHAIN: [u32; 3] = [130, 80, 40];
/// The height that it shoots from, in px: far enough up to graze, and to be near a pattern's densest part.
const FIRING_HEIGHT: f32 = 440.0;
/// The ticks that it takes to answer a touch with a snap.
const UNDO_REACTION: u32 = 9;

/// A way to play.
#[derive(Clone, Copy, Debug)]
pub struct PlayStyle {
    pub snaps: bool,
    /// It follows a cascade's bubbles up the field.
    pub chases: bool,
    /// It keeps right beside a boss.
    pub camps: bool,
    /// It holds its fire against a boss, so that every attack times out.
    pub stalls: bool,
}

impl PlayStyle {
    /// The way that the game is meant to be played.
    pub const BOLD: Self = Self { snaps: true, chases: true, camps: false, stalls: false };
}

pub struct Expert {
    style: PlayStyle,
    observer: Observer,
    observation: Observation,
    dodger: Dodger,
    /// The forecast on the tick before.
    last_chain: u32,
    touched_for: u32,
}

impl Expert {
    pub fn new(style: PlayStyle) -> Self {
        Self {
            style,
            observer: Observer::default(),
            observation: Observation::default(),
            dodger: Dodger::default(),
            last_chain: 0,
            touched_for: 0,
        }
    }

    pub fn play(&mut self, sim: &Sim) -> Input {
        self.observer.observe(sim, &mut self.observation);
        let (observation, style, me) = (&self.observation, self.style, sim.player().body.pos);
        let goal = (style.camps.then(|| goal::beside_boss(observation)).flatten())
            .or_else(|| style.chases.then(|| goal::richest_bubbles(observation, me)).flatten())
            .or_else(|| goal::nearest_pearl(observation, me))
            .unwrap_or_else(|| goal::firing_position(observation, me, FIRING_HEIGHT));
        let safe = sim.player().invulnerable_ticks.saturating_sub(4) as f32;
        let step = self.dodger.choose(&DODGING, &observation.hazards, me, goal, safe);
        Input {
            focus: step.focus,
            fire: !(style.stalls && sim.boss().is_some()),
            snap: self.wants_to_snap(sim) && style.snaps,
            ..Input::steering(step.direction)
        }
    }

    fn wants_to_snap(&mut self, sim: &Sim) -> bool {
        self.touched_for = if self.observation.touched { self.touched_for + 1 } else { 0 };
        let chain = self.observation.chain;
        let past_its_peak = chain < std::mem::replace(&mut self.last_chain, chain);
        let cascading = sim.cascades().iter().any(|cascade| cascade.ended.is_none());
        match sim.player().snaps() {
            0 => false,
            _ if self.observation.touched => self.touched_for >= UNDO_REACTION,
            snaps => past_its_peak && !cascading && chain >= WANTED_CHAIN[snaps as usize - 1],
        }
    }
}
