//! The bots with a person's limits. They act on what they saw a moment ago, misjudge speeds, steer roughly and snap late.

use super::dodging::{DodgeParams, Dodger, Move};
use super::goal;
use super::observation::{Observation, Observer};
use crate::game::sim::angle::heading;
use crate::game::sim::*;
use glam::vec2;
use std::collections::VecDeque;

/// How slow one is.
pub struct Reflexes {
    reaction_ticks: usize,
    /// It makes up its mind this often, and holds its keys in between.
    decision_ticks: u64,
    /// It supposes that things have kept going since it saw them, as a practised player does.
    anticipates: bool,
    /// It doesn't snap until the lesson has told it to, and then takes this long to find the key.
    reading_ticks: Option<u32>,
}

impl Reflexes {
    pub const NOVICE: Self = Self { reaction_ticks: 15, decision_ticks: 7, anticipates: true, reading_ticks: None };
    pub const NEWCOMER: Self =
        Self { reaction_ticks: 20, decision_ticks: 10, anticipates: false, reading_ticks: Some(120) };
}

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
/// The height that it goes to when a prompt calls it nearer, in px.
const APPROACH_HEIGHT: f32 = 420.0;
/// It chases no bubble above this height, in px.
const HIGHEST_CHASE: f32 = 300.0;

const DODGING: DodgeParams = DodgeParams {
    moves: &[(true, 5.0), (false, 4.0), (false, 9.0), (false, 20.0)],
    horizon: 40.0,
    margin: 12.0,
    margin_per_tick: 0.1,
};

pub struct Novice {
    reflexes: Reflexes,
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
    pub fn new(reflexes: Reflexes, seed: u64, claw: &'static Claw) -> Self {
        Self {
            observer: Observer::default(),
            recent: (0..=reflexes.reaction_ticks).map(|_| Observation::default()).collect(),
            dodger: Dodger::new(claw),
            rng: Rng::new(!seed),
            held: Move::default(),
            snap_in: None,
            next_snap: 0,
            reflexes,
        }
    }

    pub fn play(&mut self, sim: &Sim) -> Input {
        self.observer.observe(sim, &mut self.recent[0]);
        self.recent.rotate_left(1);
        if sim.ticks().is_multiple_of(self.reflexes.decision_ticks) {
            self.decide(sim);
        }
        self.held.ticks -= 1.0;
        let direction = if self.held.ticks >= 0.0 { self.held.direction } else { glam::Vec2::ZERO };
        Input { focus: self.held.focus, fire: true, snap: self.snaps(sim), ..Input::steering(direction) }
    }

    fn decide(&mut self, sim: &Sim) {
        let (observation, rng) = (&mut self.recent[0], &self.rng);
        let off = |error: f32| rng.between(-error, error);
        let anticipation = if self.reflexes.anticipates { self.reflexes.reaction_ticks as f32 } else { 0.0 };
        let misjudged = 1.0 + off(SPEED_ERROR);
        for hazard in &mut observation.hazards {
            hazard.velocity *= misjudged;
            hazard.pos += hazard.velocity * anticipation;
        }
        let me = sim.player().body.pos + vec2(off(PLACE_ERROR), off(PLACE_ERROR));
        let told_to_approach = matches!(observation.prompt, Some(Prompt::Approach | Prompt::Lure));
        let height = if told_to_approach { APPROACH_HEIGHT } else { FIRING_HEIGHT };
        let goal = (goal::richest_bubbles(observation, me).filter(|bubbles| bubbles.y > HIGHEST_CHASE))
            .or_else(|| goal::nearest_pearl(observation, me))
            .unwrap_or_else(|| goal::firing_position(observation, me, height));
        let step = self.dodger.choose(&DODGING, &observation.hazards, me, goal, 0.0);
        let direction = heading(off(STEERING_ERROR)).rotate(step.direction);
        self.held = Move { direction, ticks: step.ticks + off(PRESS_ERROR), ..step };
    }

    fn snaps(&mut self, sim: &Sim) -> bool {
        let observation = &self.recent[0];
        let (Forecast { chain, hits_boss }, told) = (observation.forecast, observation.prompt == Some(Prompt::Snap));
        let tempted = chain >= GOOD_CHAIN && sim.player().snaps() >= if hits_boss { 1 } else { 2 };
        if self.snap_in.is_none() && sim.ticks() >= self.next_snap {
            self.snap_in = match self.reflexes.reading_ticks.filter(|_| sim.tally().snaps == 0) {
                Some(reading_ticks) => told.then_some(reading_ticks),
                None => (observation.touched || tempted || told).then(|| self.rng.below(STARTLE_TICKS)),
            };
        }
        let now = self.snap_in == Some(0);
        self.snap_in = self.snap_in.and_then(|ticks| ticks.checked_sub(1));
        if now {
            self.next_snap = sim.ticks() + u64::from(TICKS_PER_SECOND);
        }
        now
    }
}
