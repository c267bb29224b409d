//! The expert: sees at once, steers exactly, and snaps at the top of a swell.

use super::dodging::{Dodger, Temper};
use super::goal;
use super::sight::{Eyes, Sight};
use crate::game::sim::*;

const TEMPER: Temper = Temper {
    strides: &[(true, 2.0), (true, 7.0), (false, 2.0), (false, 6.0), (false, 13.0), (false, 26.0)],
    horizon: 44.0,
    margin: 6.0,
    doubt: 0.1,
};
/// The chain that it wants from a snap, with one, two and three in the claw. The last could undo a hit, so it is dear.
const WANTED_CHAIN: [u32; 3] = [130, 80, 40];
/// The height that it shoots from, in px: far enough up to graze, and to be near a pattern's heart.
const STATION: f32 = 440.0;
/// The ticks that it takes to answer a touch with a snap.
const UNDO_REACTION: u32 = 9;

/// A way to play.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub snaps: bool,
    /// It follows a cascade's bubbles up the field.
    pub chases: bool,
    /// It keeps right beside a boss.
    pub camps: bool,
    /// It holds its fire against a boss, so that every attack times out.
    pub stalls: bool,
}

impl Habits {
    /// The way that the game is meant to be played.
    pub const BOLD: Self = Self { snaps: true, chases: true, camps: false, stalls: false };
}

pub struct Expert {
    habits: Habits,
    eyes: Eyes,
    sight: Sight,
    dodger: Dodger,
    /// The claw's glow at the last different reading.
    last_chain: u32,
    struck_for: u32,
}

impl Expert {
    pub fn new(habits: Habits) -> Self {
        Self {
            habits,
            eyes: Eyes::default(),
            sight: Sight::default(),
            dodger: Dodger::default(),
            last_chain: 0,
            struck_for: 0,
        }
    }

    pub fn play(&mut self, sim: &Sim) -> Input {
        self.eyes.look(sim, &mut self.sight);
        let (sight, habits, me) = (&self.sight, self.habits, sim.player().body.pos);
        let goal = (habits.camps.then(|| goal::beside_boss(sight)).flatten())
            .or_else(|| habits.chases.then(|| goal::richest_bubbles(sight, me)).flatten())
            .or_else(|| goal::nearest_pearl(sight, me))
            .unwrap_or_else(|| goal::firing_position(sight, me, STATION));
        let safe = sim.player().safe_ticks.saturating_sub(4) as f32;
        let step = self.dodger.choose(&TEMPER, &sight.hazards, me, goal, safe);
        Input {
            focus: step.focus,
            fire: !(habits.stalls && sim.boss().is_some()),
            snap: self.wants_to_snap(sim) && habits.snaps,
            ..Input::steering(step.direction)
        }
    }

    fn wants_to_snap(&mut self, sim: &Sim) -> bool {
        self.struck_for = if self.sight.struck { self.struck_for + 1 } else { 0 };
        let chain = self.sight.chain;
        let past_its_peak = chain < std::mem::replace(&mut self.last_chain, chain);
        let cascading = sim.cascades().iter().any(|cascade| cascade.ended.is_none());
        match sim.player().snaps() {
            0 => false,
            _ if self.sight.struck => self.struck_for >= UNDO_REACTION,
            snaps => past_its_peak && !cascading && chain >= WANTED_CHAIN[snaps as usize - 1],
        }
    }
}
