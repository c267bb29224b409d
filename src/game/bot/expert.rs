//! The expert: sees at once, steers exactly, and snaps when the forecast chain peaks.

use super::dodging::{DodgeParams, Dodger};
use super::goal;
use super::observation::{FORECAST_EVERY, Observation, Observer};
use crate::game::sim::*;

const DODGING: DodgeParams = DodgeParams {
    moves: &[(true, 2.0), (true, 7.0), (false, 2.0), (false, 6.0), (false, 13.0), (false, 26.0)],
    horizon: 44.0,
    margin: 6.0,
    margin_per_tick: 0.1,
};
/// The chain that it wants from a snap, with one, two and three in the claw. The last could undo a hit, so it is
/// spent least readily.
const WANTED_CHAIN: [u32; 3] = [130, 80, 40];
/// The same in a fight: for a chain that would reach the boss, and for one that wouldn't.
const WANTED_CHAIN_ON_BOSS: [u32; 3] = [55, 45, 30];
const WANTED_CHAIN_OFF_BOSS: [u32; 3] = [260, 200, 130];
/// Early in an attack it holds out for up to this many times those chains on the boss, for this many ticks.
const PATIENCE: (f32, f32) = (2.2, 12.0 * TICKS_PER_SECOND as f32);
/// The height that it shoots from, in px: far enough up to graze, and to be near a pattern's densest part.
const FIRING_HEIGHT: f32 = 440.0;
/// How far below a boss it waits with a snap, in px.
const STRIKING_DISTANCE: f32 = 180.0;
const RING_SLACK: f32 = 12.0;
/// The ticks that it takes to answer a touch with a snap.
const UNDO_REACTION: u32 = 9;
/// A staller lets a boss's health run down in step with this last part of the timer, in ticks.
const STALLER_ENDGAME: f32 = 30.0 * TICKS_PER_SECOND as f32;

/// A way to play.
#[derive(Clone, Copy, Debug)]
pub struct PlayStyle {
    pub snapping: Snapping,
    /// It follows a cascade's bubbles up the field.
    pub chases: bool,
    /// It keeps each attack going for its cascades, and beats it only in the last seconds.
    pub stalls: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snapping {
    Never,
    /// To undo a hit, and in the finale.
    WhenItMust,
    ForChains,
    /// Whenever it has the charge, and the last cascade is over.
    AtOnce,
}

impl PlayStyle {
    /// The way that the game is meant to be played.
    pub const BOLD: Self = Self { snapping: Snapping::ForChains, chases: true, stalls: false };
}

pub struct Expert {
    style: PlayStyle,
    observer: Observer,
    observation: Observation,
    dodger: Dodger,
    /// The forecast on the tick before.
    last_chain: u32,
    touched_for: u32,
    /// Since the attack under way began.
    attack_ticks: u32,
}

impl Expert {
    pub fn new(style: PlayStyle, claw: &'static Claw) -> Self {
        Self {
            style,
            observer: Observer::default(),
            observation: Observation::default(),
            dodger: Dodger::new(claw),
            last_chain: 0,
            touched_for: 0,
            attack_ticks: 0,
        }
    }

    pub fn play(&mut self, sim: &Sim) -> Input {
        self.observer.observe(sim, &mut self.observation);
        let (observation, me) = (&self.observation, sim.player().body.pos);
        let snaps = if self.seeks_chains() { sim.player().snaps() } else { 0 };
        let height = match observation.boss {
            // With a snap to spare, it goes near enough for the ring itself to touch the boss.
            Some(boss @ BossStatus { lure: None, .. }) if snaps >= 2 => {
                boss.pos.y + boss.species.radius() + sim.claw().ring_radius + RING_SLACK
            }
            Some(boss) if snaps >= 1 => boss.lure.unwrap_or(boss.pos).y + STRIKING_DISTANCE,
            _ => FIRING_HEIGHT,
        };
        let goal = (self.style.chases.then(|| goal::richest_bubbles(observation, me)).flatten())
            .or_else(|| goal::nearest_pearl(observation, me))
            .unwrap_or_else(|| goal::firing_position(observation, me, height.min(FIRING_HEIGHT)));
        let safe = sim.player().invulnerable_ticks.saturating_sub(4) as f32;
        let step = self.dodger.choose(&DODGING, &observation.hazards, me, goal, safe);
        let fire = !self.spares_boss(0.0);
        Input { focus: step.focus, fire, snap: self.wants_to_snap(sim), ..Input::steering(step.direction) }
    }

    fn seeks_chains(&self) -> bool {
        match self.style.snapping {
            Snapping::Never => false,
            Snapping::WhenItMust => self.observation.boss.is_some_and(|boss| boss.lure.is_some()),
            Snapping::ForChains | Snapping::AtOnce => true,
        }
    }

    /// Whether it is stalling, and a blow of this share of the boss's health would end the attack too soon.
    fn spares_boss(&self, blow: f32) -> bool {
        let Some(attack) = self.observation.boss.and_then(|boss| boss.attack) else { return false };
        let ticks_to_spare = attack.ticks_left.saturating_sub(4 * TICKS_PER_SECOND) as f32;
        let too_soon = if blow > 0.0 { attack.health < blow } else { attack.health < ticks_to_spare / STALLER_ENDGAME };
        self.style.stalls && ticks_to_spare > 0.0 && too_soon
    }

    fn wants_to_snap(&mut self, sim: &Sim) -> bool {
        self.touched_for = if self.observation.touched { self.touched_for + 1 } else { 0 };
        let attacked = self.observation.boss.is_some_and(|boss| boss.attack.is_some());
        self.attack_ticks = if attacked { self.attack_ticks + 1 } else { 0 };
        let Forecast { chain, hits_boss } = self.observation.forecast;
        let last_chain = std::mem::replace(&mut self.last_chain, chain);
        // A path to the boss doesn't last, so one that has stopped growing is taken at once.
        let levelled = hits_boss && chain == last_chain && sim.ticks().is_multiple_of(FORECAST_EVERY);
        let past_its_peak = chain < last_chain || levelled;
        let snaps = sim.player().snaps() as usize;
        if snaps == 0 || self.style.snapping == Snapping::Never {
            return false;
        }
        if self.observation.touched {
            return self.touched_for >= UNDO_REACTION;
        }
        let cascading = sim.cascades().iter().any(|cascade| cascade.ended.is_none());
        if self.style.snapping == Snapping::AtOnce {
            return chain > 0 && !cascading;
        }
        let wanted = match self.observation.boss {
            _ if self.observation.prompt == Some(Prompt::Snap) => {
                return self.seeks_chains() && sim.cascades().is_empty();
            }
            Some(_) if hits_boss && self.spares_boss(0.6) => return false,
            Some(_) if hits_boss => {
                let early = (1.0 - self.attack_ticks as f32 / PATIENCE.1).max(0.0);
                WANTED_CHAIN_ON_BOSS.map(|chain| (chain as f32 * (1.0 + (PATIENCE.0 - 1.0) * early)) as u32)
            }
            Some(_) if !self.style.stalls => WANTED_CHAIN_OFF_BOSS,
            _ => WANTED_CHAIN,
        };
        self.seeks_chains() && past_its_peak && !cascading && chain >= wanted[snaps - 1]
    }
}
