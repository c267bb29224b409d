//! The novice: acts on what it saw a quarter of a second ago, misjudges speeds, steers roughly, and snaps late.

use super::dodging::{DodgeParams, Dodger, Move};
use super::goal;
use super::observation::{Observation, Observer};
use crate::game::sim::angle::heading;
use crate::game::sim::*;
use glam::vec2;
use std::collections::VecDeque;

/// 250 ms.
const REACTION_TICKS: usize = 15;
/// It makes up its mind this often, in ticks, and holds its keys in between.
const DECISION_TICKS: u64 = 7;
/// How far off its steering can be, in radians, and the length of a press, in ticks.
const STEERING_ERROR: f32 = 0.25;
const PRESS_ERROR: f32 = 1.5;
/// How far off it can be about where it is, in px, and about how fast things move, as a share.
const PLACE_ERROR: f32 = 3.5;
const SPEED_ERROR: f32 = 0.15;
/// On top of its reaction, a touch startles it for up to this many ticks.
const STARTLE_TICKS: u32 = 16;
const GOOD_CHAIN: u32 = 50;
/// The height that it shoots from, in px.
const FIRING_HEIGHT: f32 = 540.0;
/// It chases no bubble above this height, in px.
const HIGHEST_CHASE: f32 = 300.0;

const DODGING: DodgeParams = DodgeParams {
    moves: &[(true, 5.0), (false, 4.0), (false, 9.0), (false, 20.0)],
    horizon: 40.0,
    margin: 12.0,
    margin_per_tick: 0.1,
};

pub struct Novice {
    observer: Observer,
    /// The oldest is the one that it acts on.
    recent: VecDeque<Observation>,
    dodger: Dodger,
    rng: Rng,
    held: Move,
    /// The ticks until its finger comes down on the snap key.
    snap_in: Option<u32>,
    /// It doesn't snap again before it has seen what the last snap did.
    next_snap: u64,
}

impl Novice {
    pub fn new(seed: u64) -> Self {
        Self {
            observer: Observer::default(),
            recent: (0..=REACTION_TICKS).map(|_| Observation::default()).collect(),
            dodger: Dodger::default(),
            rng: Rng::new(!seed),
            held: Move::default(),
            snap_in: None,
            next_snap: 0,
        }
    }

    pub fn play(&mut self, sim: &Sim) -> Input {
        self.observer.observe(sim, &mut self.recent[0]);
        self.recent.rotate_left(1);
        if sim.ticks().is_multiple_of(DECISION_TICKS) {
            self.decide(sim);
        }
        self.held.ticks -= 1.0;
        let direction = if self.held.ticks >= 0.0 { self.held.direction } else { glam::Vec2::ZERO };
        Input { focus: self.held.focus, fire: true, snap: self.snaps(sim), ..Input::steering(direction) }
    }

    fn decide(&mut self, sim: &Sim) {
        let (observation, rng) = (&mut self.recent[0], &self.rng);
        let off = |error: f32| rng.between(-error, error);
        // Like a person, it supposes that things have kept going since it saw them.
        let misjudged = 1.0 + off(SPEED_ERROR);
        for hazard in &mut observation.hazards {
            hazard.velocity *= misjudged;
            hazard.pos += hazard.velocity * REACTION_TICKS as f32;
        }
        let me = sim.player().body.pos + vec2(off(PLACE_ERROR), off(PLACE_ERROR));
        let goal = (goal::richest_bubbles(observation, me).filter(|bubbles| bubbles.y > HIGHEST_CHASE))
            .or_else(|| goal::nearest_pearl(observation, me))
            .unwrap_or_else(|| goal::firing_position(observation, me, FIRING_HEIGHT));
        let step = self.dodger.choose(&DODGING, &observation.hazards, me, goal, 0.0);
        let direction = heading(off(STEERING_ERROR)).rotate(step.direction);
        self.held = Move { direction, ticks: step.ticks + off(PRESS_ERROR), ..step };
    }

    fn snaps(&mut self, sim: &Sim) -> bool {
        let observation = &self.recent[0];
        let tempted = observation.chain >= GOOD_CHAIN && sim.player().snaps() >= 2;
        if self.snap_in.is_none() && sim.ticks() >= self.next_snap && (observation.touched || tempted) {
            self.snap_in = Some(self.rng.below(STARTLE_TICKS));
        }
        let now = self.snap_in == Some(0);
        self.snap_in = self.snap_in.and_then(|ticks| ticks.checked_sub(1));
        if now {
            self.next_snap = sim.ticks() + u64::from(TICKS_PER_SECOND);
        }
        now
    }
}
