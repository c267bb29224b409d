//! What the tank costs on this machine.

use super::dials::Tuning;
use crate::game::sim::KeyPlan;

/// A reading is the mean of this many ticks, which also makes up for a browser's coarse clock.
const TICKS_A_READING: u32 = 60;
/// After this many ticks, every bubble afloat was let out under the present tuning.
const SETTLING_TICKS: u32 = 150 + TICKS_A_READING;

/// Means, in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub tick: f64,
    pub drawing: f64,
}

#[derive(Default)]
pub struct Meter {
    pub reading: Option<Reading>,
    pub prewarming: f64,
    /// The last settled cost of a tick with reuse off and with it on, and the tuning at the time.
    settled: [Option<(Tuning, f64)>; 2],
    ticks_since_change: u32,
    /// Seconds spent on ticks and on drawing, and how many ticks and frames that was.
    sums: ([f64; 2], [u32; 2]),
}

impl Meter {
    pub fn add_frame(&mut self, tuning: Tuning, ticks: u32, ticking: f64, drawing: f64) {
        let (seconds, counts) = &mut self.sums;
        *seconds = [seconds[0] + ticking, seconds[1] + drawing];
        *counts = [counts[0] + ticks, counts[1].saturating_add(1)];
        self.ticks_since_change = self.ticks_since_change.saturating_add(ticks);
        if counts[0] >= TICKS_A_READING {
            let [tick, drawing] = [0, 1].map(|part| seconds[part] / f64::from(counts[part]));
            (self.reading, self.sums) = (Some(Reading { tick, drawing }), Default::default());
            if self.ticks_since_change >= SETTLING_TICKS {
                self.settled[usize::from(tuning.reuses())] = Some((tuning, tick));
            }
        }
    }

    pub fn note_change(&mut self) {
        (self.ticks_since_change, self.sums) = Default::default();
    }

    /// What a tick cost with reuse the other way and all else the same, if that has been tried.
    pub fn tick_the_other_way(&self, tuning: Tuning) -> Option<f64> {
        let but_reuse = |tuning: Tuning| Tuning { plan: KeyPlan { max_idle: None, ..tuning.plan }, ..tuning };
        let (then, tick) = self.settled[usize::from(!tuning.reuses())]?;
        (but_reuse(then) == but_reuse(tuning)).then_some(tick)
    }
}

/// A time in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    match seconds {
        // A browser's clock moves in steps.
        ..=0.0 => "≈ 0".into(),
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
